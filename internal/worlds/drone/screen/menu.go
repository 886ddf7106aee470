package screen

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/myriad/myriad/internal/worlds/drone"
	"github.com/myriad/myriad/internal/worlds/drone/settings"
)

const title = `█▀▄ █▀█ █▀█ █▄ █ █▀▀
█▄▀ █▀▄ █▄█ █ ▀█ ██▄`

type menu struct {
	// isEdited says that typing adds to the name, and no longer replaces it.
	isEdited bool
	choice   int
	keys     []rune // of a custom pad so far
	refusal  string
}

func (m *model) open(p page) {
	if m.page, m.menu = p, (menu{}); p == choosingDifficulty {
		m.choice = m.Settings.Factor() - 1
	}
}

func (m *model) typeName(text string) {
	if !m.isEdited {
		m.Settings.Name = ""
	}
	m.Settings.Name, m.isEdited = settings.CleanName(m.Settings.Name+text), true
}

func (m *model) pressInMenu(key tea.KeyPressMsg, letter rune) tea.Cmd {
	shortcut := strings.IndexRune(map[page]string{choosingKeys: "yn12", choosingDifficulty: "eh12"}[m.page], unicode.ToLower(letter))
	switch name := []rune(m.Settings.Name); {
	case key.Code == tea.KeyEscape:
		m.open(min(max(m.page-1, naming), choosingKeys))
	case m.page == naming && key.Code == tea.KeyEnter:
		if m.Settings.Name = strings.TrimSpace(m.Settings.Name); m.Settings.Name != "" {
			m.open(choosingKeys)
		}
	case m.page == naming && (key.Code == tea.KeyBackspace || key.String() == "ctrl+h"):
		m.Settings.Name, m.isEdited = string(name[:max(len(name)-1, 0)]), true
	case m.page == naming && letter != 0:
		m.typeName(key.Text)
	case m.page == settingKeys:
		m.setKey(key.Code, letter)
	case m.page == naming:
	case slices.Contains([]rune{tea.KeyUp, tea.KeyDown, tea.KeyLeft, tea.KeyRight, tea.KeyTab}, key.Code):
		m.choice = 1 - m.choice
	case shortcut >= 0:
		return m.choose(shortcut % 2)
	case key.Code == tea.KeyEnter:
		return m.choose(m.choice)
	}
	return nil
}

func (m *model) choose(choice int) tea.Cmd {
	if m.page == choosingDifficulty {
		m.Settings.IsHard = choice == 1
		return m.begin()
	}
	m.open([]page{choosingDifficulty, settingKeys}[choice])
	return nil
}

func (m *model) setKey(code, letter rune) {
	switch err := settings.CheckKey(letter, m.keys); {
	case code == tea.KeyBackspace:
		m.keys, m.refusal = m.keys[:max(len(m.keys)-1, 0)], ""
	case letter == 0:
		m.refusal = "take a letter, a digit or a sign"
	case err != nil:
		m.refusal = err.Error()
	case len(m.keys) < len(m.Settings.Keys)-1:
		m.keys, m.refusal = append(m.keys, letter), ""
	default:
		m.Settings.Keys = [9]rune(append(m.keys, letter))
		m.open(choosingDifficulty)
	}
}

func (m *model) choices(lines ...string) string {
	for i, line := range lines {
		if lines[i] = "  " + line; i == m.choice {
			lines[i] = accent.Render("▸ " + line)
		}
	}
	return lipgloss.JoinVertical(lipgloss.Left, lines...)
}

func (m *model) drawMenu() string {
	const nameRoom = 30
	var body []string
	switch m.page {
	case naming:
		name := ansi.TruncateLeft(m.Settings.Name, lipgloss.Width(m.Settings.Name)-nameRoom, "…")
		if !m.isEdited {
			name = lit.Render(name)
		}
		body = []string{"Your name", box.Width(nameRoom + 7).Render(name + accent.Render("▏")), "", m.drawLeaders(min(m.height-13, 5))}
	case choosingKeys:
		body = []string{"Use these keys?", drawPad(m.Settings.Keys[:], -1), m.choices("y  Yes", "n  No, choose my own")}
	case settingKeys:
		body = []string{fmt.Sprintf("Press the key for %s", accent.Render(drone.KeyNames[len(m.keys)])), drawPad(m.keys, len(m.keys)), danger.Render(m.refusal), ""}
	default:
		body = []string{"Difficulty", "", m.choices("1  Easy   the map stays still", "2  Hard   the map moves, and points double"), "",
			faint.Render("Take every " + good.Render("number") + faint.Render(" before the time is up.")), faint.Render("Each key adds a push; the middle one lets go.")}
	}
	return lipgloss.JoinVertical(lipgloss.Center, slices.Concat([]string{accent.Render(title), ""}, body, []string{"", faint.Render("enter next · esc back · ctrl+c quit")})...)
}
