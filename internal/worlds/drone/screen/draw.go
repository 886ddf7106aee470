package screen

import (
	"fmt"
	"math"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/myriad/myriad/internal/worlds/drone/parts"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/internal/worlds/drone/settings"
)

const leastWidth, leastHeight, sideWidth = 64, 18, 24

// The colours are the terminal's own, so that they suit a light one too.
var (
	plain  = lipgloss.NewStyle()
	faint  = plain.Foreground(lipgloss.BrightBlack)
	accent = plain.Foreground(lipgloss.BrightBlue).Bold(true)
	good   = plain.Foreground(lipgloss.Green).Bold(true)
	danger = plain.Foreground(lipgloss.Red).Bold(true)
	gold   = plain.Foreground(lipgloss.Yellow).Bold(true)
	lit    = accent.Reverse(true)
	box    = plain.Border(lipgloss.RoundedBorder()).BorderForeground(lipgloss.BrightBlack)
)

func (m *model) isCramped() bool {
	return m.width > 0 && (m.width < leastWidth || m.height < leastHeight)
}

func (m *model) View() tea.View {
	var content string
	switch {
	case m.width == 0:
	case m.isCramped():
		content = ansi.Wrap(fmt.Sprintf("The terminal is too small: %d×%d. The game needs %d×%d.", m.width, m.height, leastWidth, leastHeight), m.width, "")
	case m.page < playing:
		content = m.drawMenu()
	default:
		content = m.drawGame()
	}
	return tea.View{Content: lipgloss.Place(m.width, m.height, lipgloss.Center, lipgloss.Center, content), AltScreen: true, WindowTitle: "Drone"}
}

// spread puts two texts at the ends of a line, and cuts the first if it must.
func spread(left, right string, width int) string {
	room := width - lipgloss.Width(right)
	left = ansi.Truncate(left, room-1, "…")
	return left + strings.Repeat(" ", max(room-lipgloss.Width(left), 0)) + right
}

func (m *model) drawGame() string {
	field := box.Render(m.drawField(m.width-sideWidth-4, m.height-4))
	if banner := m.drawBanner(); banner != "" {
		banner = box.BorderForeground(lipgloss.BrightBlue).Padding(0, 2).Align(lipgloss.Center).Render(banner)
		over := lipgloss.NewLayer(banner).X((lipgloss.Width(field) - lipgloss.Width(banner)) / 2).Y((lipgloss.Height(field) - lipgloss.Height(banner)) / 2).Z(1)
		field = lipgloss.NewCompositor(lipgloss.NewLayer(field), over).Render()
	}
	side := plain.MaxHeight(m.height-2).Width(sideWidth+2).Padding(0, 1).Render(m.drawSide())
	return m.drawHeader() + "\n" + lipgloss.JoinHorizontal(lipgloss.Top, field, side)
}

func (m *model) drawHeader() string {
	v, clock := &m.view, plain.Bold(true)
	if v.SecondsLeft < 10 && v.Level > 0 {
		clock = danger
	}
	figures := fmt.Sprintf("%s  Level %d/%d  Time %s  Score %s ", m.Settings.Difficulty(), v.Level, rules.LastLevel,
		clock.Render(fmt.Sprintf("%2.0f", math.Ceil(v.SecondsLeft))), gold.Render(fmt.Sprintf("%3d", v.Score)))
	left := int(math.Ceil(float64(m.width-2) * v.SecondsLeft / float64(max(m.Settings.Level(int(v.Level)).Seconds, 1))))
	left = min(max(left, 0), m.width-2)
	bar := clock.Inherit(accent).Render(strings.Repeat("━", left)) + faint.Render(strings.Repeat("─", m.width-2-left))
	return spread(" "+accent.Render(m.Settings.Name), figures, m.width) + "\n " + bar + " "
}

func (m *model) drawBanner() string {
	switch {
	case m.isPaused:
		return accent.Render("Paused") + "\n" + faint.Render("p resume · q quit")
	case m.page != over:
		return ""
	}
	lines := []string{danger.Render("Time is up"), "", fmt.Sprintf("%s points at level %d", gold.Render(fmt.Sprint(m.view.Score)), m.view.Level)}
	if m.view.Outcome == parts.Won {
		lines[0] = good.Render("You win!")
	}
	if m.place >= 0 {
		lines = append(lines, fmt.Sprintf("Number %d on the leaderboard", m.place+1))
	}
	return strings.Join(append(lines, "", faint.Render("enter play again"), faint.Render(map[bool]string{false: "esc menu · "}[m.IsPiloted]+"q quit")), "\n")
}

func drawPad(keys []rune, shining int) string {
	var rows [3]string
	for i, arrow := range []rune("↖↑↗←·→↙↓↘") {
		key := "_"
		if i < len(keys) {
			key = strings.ReplaceAll(string(keys[i]), " ", "␣")
		}
		if i == shining {
			rows[i/3] += lit.Render(fmt.Sprintf(" %c %s ", arrow, key))
		} else {
			rows[i/3] += fmt.Sprintf(" %s %s ", faint.Render(string(arrow)), key)
		}
	}
	return box.Render(strings.Join(rows[:], "\n"))
}

func (m *model) drawSide() string {
	d := &m.view.Drone
	lines := []string{lipgloss.PlaceHorizontal(sideWidth, lipgloss.Center, drawPad(m.Settings.Keys[:], m.lit))}
	add := func(name string, v rules.Vec, digits int) {
		figures := strings.ReplaceAll(fmt.Sprintf("%7.*f%7.*f", digits, v[0], digits, v[1]), "-0."+strings.Repeat("0", digits), " 0."+strings.Repeat("0", digits))
		lines = append(lines, spread(faint.Render(name), figures, sideWidth))
	}
	add("position", d.At(), 1)
	add("speed", rules.Vec{d.VX, d.VY}, 1)
	add("push", d.Push, 2)
	add("repulsion", d.Repulsion, 2)
	add("pull", d.Attraction, 2)
	return strings.Join(append(lines, faint.Render("p pause · q quit"), "", m.drawLeaders(m.height-15)), "\n")
}

func (m *model) drawLeaders(most int) string {
	players := m.Settings.Players[:min(len(m.Settings.Players), settings.Places, max(most, 0))]
	if len(players) == 0 {
		return ""
	}
	lines := []string{faint.Render(spread("Leaderboard", "lv score", sideWidth))}
	for i, p := range players {
		style := plain
		if i == m.place {
			style = gold
		}
		lines = append(lines, style.Render(spread(fmt.Sprintf("%2d %s", i+1, p.Name), fmt.Sprintf("%2d %5d", p.Level, p.Score), sideWidth)))
	}
	return strings.Join(lines, "\n")
}
