package drone

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/drone/parts"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
)

// play returns the view of every tick, and the final digest. The keys are pressed a second apart.
func play(t *testing.T, config Config, keys ...string) ([]View, uint64) {
	var views []View
	config.Show = func(view View) { views = append(views, view) }
	game, err := Start(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	var commands []world.TimedCommand
	for i, key := range keys {
		at := time.Duration(i) * time.Second
		commands = append(commands, world.TimedCommand{At: at, Command: world.ParseCommand("key " + key)})
	}
	_, err = world.Repeat(t.Context(), game, commands, time.Hour)
	if err := errors.Join(err, game.Close()); err != nil {
		t.Fatal(err)
	}
	return views, game.Digest()
}

func TestTheAutopilotTakesEveryPoint(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many whole games")
	}
	for seed := range uint64(13) {
		config := Config{Rules: rules.Original(), HasAutopilot: true}
		config.Launch.Seed = seed
		want := int32(145)
		if seed >= 10 {
			config.Rules.IsHard = true
			want = 590
		}
		if seed%3 == 0 {
			config.Rules.Physics = rules.KeyboardPhysics()
		}
		views, _ := play(t, config)
		if last := views[len(views)-1]; last.Outcome != parts.Won || last.Score != want {
			t.Errorf("seed %d: got %+v", seed, last)
		}
	}
}

func TestKeysAddUpAndTheClockIsTrue(t *testing.T) {
	config := Config{Rules: rules.Original()}
	config.Rules.Range = 0
	views, _ := play(t, config, "right", "down-right", "up-left", "stop")

	for second, wantPush := range []rules.Vec{{0.1, 0}, {0.2, 0.1}, {0.1, 0}, {}} {
		push := views[10*second].Drone.Push
		settled := views[10*second+9].Drone
		speedError := rules.Vec{settled.VX, settled.VY}.Sub(wantPush.Scale(100)).Length()
		if push != wantPush || speedError > 1e-6 {
			t.Errorf("second %d: got %+v, want the push %v", second, settled, wantPush)
		}
	}
	if last := views[len(views)-1]; len(views) != 501 || last.Outcome != parts.TimeUp || views[123].SecondsLeft != 37.7 {
		t.Errorf("got %d ticks, and %+v", len(views), last)
	}
}

func TestAHardMapMovesEveryFiveSecondsOfEachLevel(t *testing.T) {
	config := Config{Rules: rules.Original(), HasAutopilot: true}
	config.Rules.IsHard = true
	views, _ := play(t, config)

	levelStart := 0
	for i := 1; i < len(views)-1; i++ {
		view, previous := views[i], views[i-1]
		if view.Level != previous.Level {
			levelStart = i
		}
		hasMoved := !slices.Equal(view.Obstacles, previous.Obstacles)
		shouldMove := (i-levelStart)%50 == 0
		if hasMoved != shouldMove || len(view.Targets) != len(view.Values) {
			t.Fatalf("tick %d of level %d: got %+v", i-levelStart, view.Level, view)
		}
	}
}

func TestTheDigestCoversARuleThatNoMessageShows(t *testing.T) {
	config := Config{Rules: rules.Original()}
	_, before := play(t, config)
	config.Rules.KeyForce *= 2
	if _, after := play(t, config); after == before {
		t.Error("the digest is the same")
	}
}

func TestTheViewerOffersToSaveOnlyAGameThatCanBeSaved(t *testing.T) {
	game, err := Start(t.Context(), Config{Rules: rules.Original()})
	if err != nil {
		t.Fatal(err)
	}
	_, canSave := world.As[world.Saver](game)
	if err := game.Close(); err != nil {
		t.Fatal(err)
	}
	if name := Kind(nil).Viewing.SavedAs; canSave != (name != "") {
		t.Errorf("the game can be saved: %t, and the viewer would save it as %q", canSave, name)
	}
}
