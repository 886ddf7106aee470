package screen

import (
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
	m := &model{Options: Options{Settings: settings.Usual()}, width: 80, height: 24, page: playing, lit: -1, control: runner.NewControl(runner.Plan{})}
	shining := lit.Render(" ↗ r ")
	if m.Update(tea.KeyPressMsg{Code: 'r', Text: "R"}); !strings.Contains(m.View().Content, shining) {
		t.Errorf("got\n%s", m.View().Content)
	}
	if m.Update(unlit(1)); strings.Contains(m.View().Content, shining) {
		t.Error("it stays lit")
	}
}

func TestEveryPageFillsTheTerminalExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := settings.CleanName(strings.Repeat(rapid.SampledFrom([]string{"a", "界"}).Draw(t, "letter"), rapid.IntRange(0, 200).Draw(t, "length")))
		m := &model{
			Options: Options{Settings: settings.Usual()}, page: page(rapid.IntRange(0, int(over)).Draw(t, "page")),
			width: rapid.IntRange(leastWidth, 130).Draw(t, "width"), height: rapid.IntRange(leastHeight, 40).Draw(t, "height"),
		}
		for range 12 {
			m.Settings.Name, m.Settings.Players = name, append(m.Settings.Players, settings.Player{Name: name, Score: 590})
		}
		corner := rules.Vec{rapid.SampledFrom([]float64{0, 100}).Draw(t, "x"), rapid.SampledFrom([]float64{0, 100}).Draw(t, "y")}
		m.see(drone.View{
			Game: parts.Game{Level: 1, Score: 28, Values: []int32{28}}, Drone: parts.Drone{X: corner[0], Y: corner[1], VX: -727.3},
			Targets: []rules.Vec{{94, 94}}, Obstacles: []rules.Vec{{5, 94}},
		})
		if width, height := lipgloss.Size(m.View().Content); width != m.width || height != m.height {
			t.Fatalf("got %d×%d:\n%s", width, height, m.View().Content)
		}
	})
}
