package screen

import (
	"fmt"
	"math"
	"strings"

	"charm.land/bubbles/v2/progress"
	"charm.land/bubbles/v2/table"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/myriad/myriad/internal/worlds/drone/parts"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/internal/worlds/drone/settings"
)

// These sizes are in the terminal's cells.
const (
	minWidth     = 64
	minHeight    = 18
	sidebarWidth = 24
	headerHeight = 2
	// borderSize is what a border, or a margin of one cell, adds to a width or a height.
	borderSize = 2
)

// hurrySeconds is the time left at which the clock turns red.
const hurrySeconds = 10

// The colours are the terminal's own, so that they suit a light background too.
var (
	plainStyle  = lipgloss.NewStyle()
	faintStyle  = plainStyle.Foreground(lipgloss.BrightBlack)
	accentStyle = plainStyle.Foreground(lipgloss.BrightBlue).Bold(true)
	goodStyle   = plainStyle.Foreground(lipgloss.Green).Bold(true)
	dangerStyle = plainStyle.Foreground(lipgloss.Red).Bold(true)
	scoreStyle  = plainStyle.Foreground(lipgloss.Yellow).Bold(true)
	litStyle    = accentStyle.Reverse(true)
	boxStyle    = plainStyle.Border(lipgloss.RoundedBorder()).BorderForeground(lipgloss.BrightBlack)
	bannerStyle = boxStyle.BorderForeground(lipgloss.BrightBlue).Padding(0, 2).Align(lipgloss.Center)
)

func (m *model) isTooSmall() bool {
	return m.width > 0 && (m.width < minWidth || m.height < minHeight)
}

// View implements tea.Model.
func (m *model) View() tea.View {
	var content string
	switch {
	case m.width == 0:
		// The terminal's size is not known yet.
	case m.isTooSmall():
		const complaint = "The terminal is too small: %d×%d. The game needs %d×%d."
		content = ansi.Wrap(fmt.Sprintf(complaint, m.width, m.height, minWidth, minHeight), m.width, "")
	case m.page.isMenu():
		content = m.drawMenu()
	default:
		content = m.drawGame()
	}
	return tea.View{
		Content:     lipgloss.Place(m.width, m.height, lipgloss.Center, lipgloss.Center, content),
		AltScreen:   true,
		WindowTitle: "Drone",
	}
}

// justify puts two texts at the ends of a line, and shortens the left one if it must.
func justify(left, right string, width int) string {
	room := width - lipgloss.Width(right)
	left = ansi.Truncate(left, room-1, "…")
	return left + strings.Repeat(" ", max(room-lipgloss.Width(left), 0)) + right
}

// overlay draws one block of text over the middle of another.
func overlay(back, front string) string {
	x := (lipgloss.Width(back) - lipgloss.Width(front)) / 2
	y := (lipgloss.Height(back) - lipgloss.Height(front)) / 2
	return lipgloss.NewCompositor(lipgloss.NewLayer(back), lipgloss.NewLayer(front).X(x).Y(y).Z(1)).Render()
}

func (m *model) drawGame() string {
	bodyHeight := m.height - headerHeight
	sidebar := plainStyle.MaxHeight(bodyHeight).Width(sidebarWidth+borderSize).Padding(0, 1).Render(m.drawSidebar())
	field := boxStyle.Render(m.game.drawMap(m.width-sidebarWidth-2*borderSize, bodyHeight-borderSize))
	if banner := m.drawBanner(); banner != "" {
		field = overlay(field, bannerStyle.Render(banner))
	}
	return m.drawHeader() + "\n" + lipgloss.JoinHorizontal(lipgloss.Top, field, sidebar)
}

// drawHeader draws the line of figures, and under it a bar of the time that is left.
func (m *model) drawHeader() string {
	view := &m.game.view
	clockStyle := plainStyle.Bold(true)
	bar := progress.New(progress.WithoutPercentage(), progress.WithFillCharacters('━', '─'))
	bar.SetWidth(m.width - borderSize)
	bar.FullColor = lipgloss.BrightBlue
	bar.EmptyColor = lipgloss.BrightBlack
	if view.Level > 0 && view.SecondsLeft < hurrySeconds {
		clockStyle = dangerStyle
		bar.FullColor = lipgloss.Red
	}

	clock := clockStyle.Render(fmt.Sprintf("%2.0f", math.Ceil(view.SecondsLeft)))
	score := scoreStyle.Render(fmt.Sprintf("%3d", view.Score))
	figures := fmt.Sprintf("%s  Level %d/%d  Time %s  Score %s ",
		m.Settings.Difficulty(), view.Level, rules.LastLevel, clock, score)
	levelSeconds := max(m.Settings.Level(int(view.Level)).Seconds, 1)
	firstLine := justify(" "+accentStyle.Render(m.Settings.Name), figures, m.width)
	return firstLine + "\n " + bar.ViewAs(view.SecondsLeft/float64(levelSeconds)) + " "
}

// drawBanner returns the text that covers the map while the game is paused or over, or else "".
func (m *model) drawBanner() string {
	if m.game.isPaused {
		return accentStyle.Render("Paused") + "\n" + faintStyle.Render("p resume · q quit")
	}
	if m.page != gameOverPage {
		return ""
	}

	view := &m.game.view
	title := dangerStyle.Render("Time is up")
	if view.Outcome == parts.Won {
		title = goodStyle.Render("You win!")
	}
	score := scoreStyle.Render(fmt.Sprint(view.Score))
	lines := []string{title, "", fmt.Sprintf("%s points at level %d", score, view.Level)}
	if m.game.rank != settings.Unranked {
		lines = append(lines, fmt.Sprintf("Number %d on the leaderboard", m.game.rank+1))
	}
	leaveHint := "esc menu · q quit"
	if m.IsPiloted {
		leaveHint = "q quit"
	}
	lines = append(lines, "", faintStyle.Render("enter play again"), faintStyle.Render(leaveHint))
	return strings.Join(lines, "\n")
}

// drawPad draws the pad with the keys that are known so far, and highlights one.
func drawPad(keys []rune, litKey int) string {
	var rows [parts.PadSide]string
	for i, arrow := range []rune("↖↑↗←·→↙↓↘") {
		label := "_"
		if i < len(keys) {
			label = strings.ReplaceAll(string(keys[i]), " ", "␣")
		}
		cell := fmt.Sprintf(" %s %s ", faintStyle.Render(string(arrow)), label)
		if i == litKey {
			cell = litStyle.Render(fmt.Sprintf(" %c %s ", arrow, label))
		}
		rows[i/parts.PadSide] += cell
	}
	return boxStyle.Render(strings.Join(rows[:], "\n"))
}

// drawSidebar draws the pad, the drone's readings and the leaderboard.
func (m *model) drawSidebar() string {
	// All but the leaderboard's rows take this many of the terminal's lines.
	const otherLines = 15
	d := &m.game.view.Drone
	return strings.Join([]string{
		lipgloss.PlaceHorizontal(sidebarWidth, lipgloss.Center, drawPad(m.Settings.Pad[:], m.litKey)),
		drawReading("position", d.Position(), 1),
		drawReading("speed", rules.Vec{d.VX, d.VY}, 1),
		drawReading("push", d.Push, 2),
		drawReading("repulsion", d.Repulsion, 2),
		drawReading("pull", d.Attraction, 2),
		faintStyle.Render("p pause · q quit"),
		"",
		m.drawLeaderboard(m.height - otherLines),
	}, "\n")
}

// drawReading draws a named vector. A component that rounds to zero has no minus sign, which would flicker.
func drawReading(name string, v rules.Vec, decimals int) string {
	zero := "0." + strings.Repeat("0", decimals)
	figures := fmt.Sprintf("%7.*f%7.*f", decimals, v[0], decimals, v[1])
	return justify(faintStyle.Render(name), strings.ReplaceAll(figures, "-"+zero, " "+zero), sidebarWidth)
}

// leaderboardColumns are together as wide as the sidebar.
var leaderboardColumns = []table.Column{
	{Title: "Leaderboard", Width: sidebarWidth - 9},
	{Title: " lv", Width: 3},
	{Title: " score", Width: 6},
}

// drawLeaderboard draws the best players, and highlights the last game's entry.
func (m *model) drawLeaderboard(maxRows int) string {
	count := min(len(m.Settings.Players), settings.LeaderboardSize, maxRows)
	if count <= 0 {
		return ""
	}
	var rows []table.Row
	for i, player := range m.Settings.Players[:count] {
		name := fmt.Sprintf("%2d %s", i+1, player.Name)
		rows = append(rows, table.Row{name, fmt.Sprintf("%3d", player.Level), fmt.Sprintf("%6d", player.Score)})
	}

	styles := table.Styles{Header: faintStyle}
	isRankShown := m.game.rank != settings.Unranked && m.game.rank < count
	if isRankShown {
		styles.Selected = scoreStyle
	}
	board := table.New(
		table.WithColumns(leaderboardColumns),
		table.WithRows(rows),
		table.WithStyles(styles),
		table.WithWidth(sidebarWidth),
		table.WithHeight(count+1),
	)
	if isRankShown {
		board.SetCursor(m.game.rank)
	}
	return board.View()
}
