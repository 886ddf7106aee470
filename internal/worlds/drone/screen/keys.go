package screen

import (
	"slices"
	"time"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/drone"
	"github.com/myriad/myriad/internal/worlds/drone/settings"
)

// highlightTime is how long a key of the pad stays lit after it is pressed.
const highlightTime = 150 * time.Millisecond

// arrowPad steers whatever the player's own pad is. Its corners are those of a numeric keypad.
var arrowPad = settings.Pad{
	tea.KeyHome, tea.KeyUp, tea.KeyPgUp,
	tea.KeyLeft, tea.KeySpace, tea.KeyRight,
	tea.KeyEnd, tea.KeyDown, tea.KeyPgDown,
}

// characterOf returns the character that a key types, or 0.
func characterOf(key tea.KeyPressMsg) rune {
	if key.Text == "" {
		return 0
	}
	character, _ := utf8.DecodeRuneInString(key.Text)
	return character
}

// handleKey handles the keys that work on every page, and passes the others to the current page.
func (m *model) handleKey(key tea.KeyPressMsg) tea.Cmd {
	letter := unicode.ToLower(characterOf(key))
	isTyping := m.page == namePage || m.page == customPadPage
	switch {
	case key.String() == "ctrl+c", letter == 'q' && !isTyping:
		return m.quit()
	case m.page.isMenu():
		return m.handleMenuKey(key)
	case m.page == gameOverPage:
		return m.handleGameOverKey(key)
	case letter == 'p':
		m.setPaused(!m.game.isPaused || m.isTooSmall())
		return nil
	default:
		return m.steer(key)
	}
}

// quit ends the program. If a game is running, that is ended first, and its Result then ends the program.
func (m *model) quit() tea.Cmd {
	if m.page != gamePage {
		return tea.Quit
	}
	m.isQuitting = true
	if m.game.control != nil {
		m.game.control.Quit()
	}
	return nil
}

func (m *model) handleGameOverKey(key tea.KeyPressMsg) tea.Cmd {
	if key.Code == tea.KeyEnter {
		return m.startGame()
	}
	if key.Code == tea.KeyEscape && !m.IsPiloted {
		m.openMenu(namePage)
	}
	return nil
}

// steer sends a key of the pad to the game, and lights it at once.
func (m *model) steer(key tea.KeyPressMsg) tea.Cmd {
	index := m.padIndexOf(key)
	if index == noKey || m.IsPiloted || m.game.isPaused || m.game.control == nil {
		return nil
	}
	command := world.ParseCommand("key " + drone.KeyNames[index])
	if err := m.game.control.Command(command, func(world.Reply, error) {}); err != nil {
		// The game takes no more requests, so the key is dropped and stays unlit.
		return nil
	}

	m.litKey = index
	m.keyPresses++
	expiry := highlightExpired(m.keyPresses)
	return tea.Tick(highlightTime, func(time.Time) tea.Msg { return expiry })
}

// padIndexOf returns a key's place on the player's pad or on the arrow pad, or noKey. Caps Lock does no harm.
func (m *model) padIndexOf(key tea.KeyPressMsg) int {
	character := characterOf(key)
	for _, candidate := range []rune{character, unicode.ToLower(character)} {
		if index := slices.Index(m.Settings.Pad[:], candidate); index >= 0 {
			return index
		}
	}
	return slices.Index(arrowPad[:], key.Code)
}
