package screen

import (
	"slices"
	"strings"
	"unicode"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/myriad/myriad/internal/worlds/drone"
	"github.com/myriad/myriad/internal/worlds/drone/settings"
)

const logo = `█▀▄ █▀█ █▀█ █▄ █ █▀▀
█▄▀ █▀▄ █▄█ █ ▀█ ██▄`

// nameFieldWidth is the part of a name that is visible while it is typed, in cells.
const nameFieldWidth = 30

// menu is the state of the menu page that is open.
type menu struct {
	name textinput.Model
	// isNameSelected says that the whole name is selected, so that typing replaces it.
	isNameSelected bool
	// choice is the selected one of two lines.
	choice int
	// customPad holds the keys that have been chosen so far, and refusal says why the last one was not taken.
	customPad []rune
	refusal   string
}

// shortcuts holds the keys that pick the first and the second choice of a page.
var shortcuts = map[page][2]string{
	confirmPadPage: {"y1", "n2"},
	difficultyPage: {"e1", "h2"},
}

func (m *model) openMenu(p page) {
	m.page = p
	m.menu = menu{name: newNameField(m.Settings.Name), isNameSelected: true}
	if p == difficultyPage && m.Settings.IsHard {
		m.menu.choice = 1
	}
}

func newNameField(name string) textinput.Model {
	field := textinput.New()
	field.Prompt = ""
	field.CharLimit = settings.MaxNameLength
	// Pasting is left to the terminal, so no clipboard program is ever started.
	field.KeyMap.Paste.SetEnabled(false)
	field.SetStyles(textinput.Styles{Cursor: textinput.CursorStyle{Color: lipgloss.BrightBlue}})
	field.SetWidth(nameFieldWidth)
	field.SetValue(name)
	field.Focus()
	return field
}

// editName passes a key or a paste to the name's field.
func (m *model) editName(event tea.Msg, insertsText bool) {
	if m.menu.isNameSelected && insertsText {
		m.menu.name.Reset()
	}
	m.menu.isNameSelected = false
	// The field's commands only make its cursor blink, and this cursor is steady.
	m.menu.name, _ = m.menu.name.Update(event)
	m.Settings.Name = settings.CleanName(m.menu.name.Value())
}

// handleMenuKey goes back a page at Escape, and passes any other key to the current menu.
func (m *model) handleMenuKey(key tea.KeyPressMsg) tea.Cmd {
	switch {
	case key.Code == tea.KeyEscape && m.page <= confirmPadPage:
		m.openMenu(namePage)
	case key.Code == tea.KeyEscape:
		m.openMenu(confirmPadPage)
	case m.page == namePage:
		m.handleNameKey(key)
	case m.page == customPadPage:
		m.handleCustomPadKey(key)
	default:
		return m.handleChoiceKey(key)
	}
	return nil
}

func (m *model) handleNameKey(key tea.KeyPressMsg) {
	if key.Code != tea.KeyEnter {
		m.editName(key, key.Text != "")
		return
	}
	m.Settings.Name = strings.TrimSpace(m.Settings.Name)
	if m.Settings.Name != "" {
		m.openMenu(confirmPadPage)
	}
}

// handleCustomPadKey adds a key to the new pad or takes one back. The ninth key completes the pad.
func (m *model) handleCustomPadKey(key tea.KeyPressMsg) {
	chosen := m.menu.customPad
	character := characterOf(key)
	err := settings.CheckKey(character, chosen)
	m.menu.refusal = ""
	switch {
	case key.Code == tea.KeyBackspace:
		m.menu.customPad = chosen[:max(len(chosen)-1, 0)]
	case character == 0:
		m.menu.refusal = "take a letter, a digit or a sign"
	case err != nil:
		m.menu.refusal = err.Error()
	default:
		m.menu.customPad = append(m.menu.customPad, character)
	}

	if len(m.menu.customPad) == len(m.Settings.Pad) {
		m.Settings.Pad = settings.Pad(m.menu.customPad)
		m.openMenu(difficultyPage)
	}
}

// handleChoiceKey handles a page with two choices.
func (m *model) handleChoiceKey(key tea.KeyPressMsg) tea.Cmd {
	switch key.Code {
	case tea.KeyUp, tea.KeyDown, tea.KeyLeft, tea.KeyRight, tea.KeyTab:
		m.menu.choice = 1 - m.menu.choice
	case tea.KeyEnter:
		return m.choose(m.menu.choice)
	}
	for choice, keys := range shortcuts[m.page] {
		if strings.ContainsRune(keys, unicode.ToLower(characterOf(key))) {
			return m.choose(choice)
		}
	}
	return nil
}

func (m *model) choose(choice int) tea.Cmd {
	isSecond := choice == 1
	switch {
	case m.page == difficultyPage:
		m.Settings.IsHard = isSecond
		return m.startGame()
	case isSecond:
		m.openMenu(customPadPage)
	default:
		m.openMenu(difficultyPage)
	}
	return nil
}

func (m *model) drawMenu() string {
	header := []string{accentStyle.Render(logo), ""}
	footer := []string{"", faintStyle.Render("enter next · esc back · ctrl+c quit")}
	return lipgloss.JoinVertical(lipgloss.Center, slices.Concat(header, m.drawMenuBody(), footer)...)
}

// drawMenuBody returns the blocks of text between the logo and the hints.
func (m *model) drawMenuBody() []string {
	switch m.page {
	case namePage:
		// The rest of the page takes otherLines, and the leaderboard gets what is left, up to maxPlayers.
		const otherLines, maxPlayers = 13, 5
		return []string{"Your name", m.drawNameField(), "", m.drawLeaderboard(min(m.height-otherLines, maxPlayers))}
	case confirmPadPage:
		choices := m.drawChoices("y  Yes", "n  No, choose my own")
		return []string{"Use these keys?", drawPad(m.Settings.Pad[:], noKey), choices}
	case customPadPage:
		next := len(m.menu.customPad)
		prompt := "Press the key for " + accentStyle.Render(drone.KeyNames[next])
		return []string{prompt, drawPad(m.menu.customPad, next), dangerStyle.Render(m.menu.refusal), ""}
	default:
		return []string{
			"Difficulty",
			"",
			m.drawChoices("1  Easy   the map stays still", "2  Hard   the map moves, and points double"),
			"",
			faintStyle.Render("Take every ") + goodStyle.Render("number") + faintStyle.Render(" before the time is up."),
			faintStyle.Render("Each key adds a push; the middle one lets go."),
		}
	}
}

func (m *model) drawNameField() string {
	// The box has room for the cursor, for a double-width character at each end, and for its border.
	const boxWidth = nameFieldWidth + 7
	field := m.menu.name
	if m.menu.isNameSelected {
		styles := field.Styles()
		styles.Focused.Text = litStyle
		field.SetStyles(styles)
	}
	return boxStyle.Width(boxWidth).Render(ansi.Truncate(field.View(), boxWidth-2, ""))
}

func (m *model) drawChoices(first, second string) string {
	lines := []string{first, second}
	for i, line := range lines {
		if i == m.menu.choice {
			lines[i] = accentStyle.Render("▸ " + line)
		} else {
			lines[i] = "  " + line
		}
	}
	return lipgloss.JoinVertical(lipgloss.Left, lines...)
}
