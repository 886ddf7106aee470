package drone

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/drone/parts"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
)

// play returns the view of every tick. The keys are pressed a second apart.
func play(t *testing.T, s Config, keys ...string) (views []View) {
	s.Show = func(v View) { views = append(views, v) }
	g, err := Start(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	var commands []world.TimedCommand
	for i, key := range keys {
		commands = append(commands, world.TimedCommand{At: time.Duration(i) * time.Second, Command: world.ParseCommand("key " + key)})
	}
	if _, err := world.Repeat(t.Context(), g, commands, time.Hour); err != nil || g.Close() != nil {
		t.Fatal(err)
	}
	return views
}

func TestTheAutopilotTakesEveryPoint(t *testing.T) {
	for seed := range uint64(13) {
		s, best := Config{Rules: rules.Usual(), HasAutopilot: true}, int32(145)
		if s.Launch.Seed, s.Rules.IsHard = seed, seed >= 10; s.Rules.IsHard {
			best = 590
		}
		if views := play(t, s); views[len(views)-1].Outcome != parts.Won || views[len(views)-1].Score != best {
			t.Errorf("seed %d: got %+v", seed, views[len(views)-1])
		}
	}
}

func TestKeysAddUpAndTheClockIsTrue(t *testing.T) {
	s := Config{Rules: rules.Usual()}
	s.Rules.Range = 0
	views := play(t, s, "right", "down-right", "up-left", "stop")
	for second, want := range []rules.Vec{{0.1, 0}, {0.2, 0.1}, {0.1, 0}, {}} {
		if d := views[10*second+9].Drone; views[10*second].Drone.Push != want || math.Abs(d.VX-100*want[0])+math.Abs(d.VY-100*want[1]) > 1e-6 {
			t.Errorf("second %d: got %+v, want the push %v", second, d, want)
		}
	}
	if last := views[len(views)-1]; len(views) != 501 || last.Outcome != parts.TimeUp || views[123].SecondsLeft != 37.7 {
		t.Errorf("got %d ticks, and %+v", len(views), last)
	}
}

func TestAHardMapMovesEveryFiveSecondsOfEachLevel(t *testing.T) {
	s := Config{Rules: rules.Usual(), HasAutopilot: true}
	s.Rules.IsHard = true
	views, began := play(t, s), 0
	for i := 1; i < len(views)-1; i++ {
		if views[i].Level != views[i-1].Level {
			began = i
		}
		if moved := !slices.Equal(views[i].Obstacles, views[i-1].Obstacles); moved != ((i-began)%50 == 0) || len(views[i].Targets) != len(views[i].Values) {
			t.Fatalf("tick %d of level %d: got %+v", i-began, views[i].Level, views[i])
		}
	}
}
