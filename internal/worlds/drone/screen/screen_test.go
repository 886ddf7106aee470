package screen

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/worlds/drone"
	"github.com/myriad/myriad/internal/worlds/drone/parts"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/internal/worlds/drone/settings"
)

func TestAKeyLightsThePadWithoutWaitingForATick(t *testing.T) {
	m := newModel(Options{Settings: settings.Original()})
	m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	m.page = gamePage
	m.game.control = runner.NewControl(runner.Plan{})
	lit := litStyle.Render(" ↗ r ")

	m.Update(tea.KeyPressMsg{Code: 'r', Text: "R"})
	if !strings.Contains(m.View().Content, lit) {
		t.Errorf("got\n%s", m.View().Content)
	}
	m.Update(highlightExpired(1))
	if strings.Contains(m.View().Content, lit) {
		t.Error("it stays lit")
	}
}

func TestTypingReplacesTheNameAndThenEditsIt(t *testing.T) {
	m := newModel(Options{Settings: settings.Original()})
	m.Update(tea.PasteMsg{Content: "Aa\x1b"})
	m.Update(tea.KeyPressMsg{Code: tea.KeyLeft})
	m.Update(tea.KeyPressMsg{Code: 'd', Text: "d"})
	if m.Settings.Name != "Ada" {
		t.Errorf("got %q", m.Settings.Name)
	}
}

func TestEveryPageFillsTheTerminalExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		letter := rapid.SampledFrom([]string{"a", "界"}).Draw(t, "letter")
		chosen := settings.Original()
		chosen.Name = settings.CleanName(strings.Repeat(letter, rapid.IntRange(0, 200).Draw(t, "length")))
		chosen.Players = slices.Repeat([]settings.Player{{Name: chosen.Name, Score: 590}}, 12)

		m := newModel(Options{Settings: chosen})
		m.page = page(rapid.IntRange(0, int(gameOverPage)).Draw(t, "page"))
		m.width = rapid.IntRange(minWidth, 130).Draw(t, "width")
		m.height = rapid.IntRange(minHeight, 40).Draw(t, "height")
		m.game.rank = rapid.IntRange(settings.Unranked, 9).Draw(t, "rank")
		edge := rapid.SampledFrom([]float64{0, rules.MapSize})
		m.handleTick(drone.View{
			Game:      parts.Game{Level: 1, Score: 28, Values: []int32{28}},
			Drone:     parts.Drone{X: edge.Draw(t, "x"), Y: edge.Draw(t, "y"), VX: -727.3},
			Targets:   []rules.Vec{{94, 94}},
			Obstacles: []rules.Vec{{5, 94}},
		})

		if width, height := lipgloss.Size(m.View().Content); width != m.width || height != m.height {
			t.Fatalf("got %d×%d:\n%s", width, height, m.View().Content)
		}
	})
}
