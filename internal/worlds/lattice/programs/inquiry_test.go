package programs

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/shape"
)

func wantText(t *testing.T, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); text != want {
		t.Errorf("\n got %s\nwant %s", text, want)
	}
}

func line(t *testing.T, length int32) *config.Config {
	return generate(t, shape.Request{Shape: "line", Size: length, Family: family.SB})
}

func TestAColourIsTracedBackToTheLeader(t *testing.T) {
	w := setUp(t, Flood, line(t, 4), engine.Settings{})
	w.Trace(3)
	if _, err := w.Advance(t.Context(), 70*time.Microsecond); err != nil {
		t.Fatal(err)
	}
	flights, _ := w.Flights(9)
	wantText(t, flights, "[{[2 0 0] [3 0 0] 64µs 96µs}]")
	details, _ := w.Inspect(3)
	wantText(t, details.State, "[{reached true []} {distance 2 []}]")
	x := w.Explain()
	wantText(t, x.Messages, "[{64µs false 3 2 2} {64µs true 1 4 3}]")
	wantText(t, x.Change, "colour, state")
	wantText(t, x.Causes, "[{0s 1 [0 0 0] start } {32µs 2 [1 0 0] message 1} {64µs 3 [2 0 0] message 2}]")
}

func TestALongChainKeepsBothEnds(t *testing.T) {
	w := setUp(t, Flood, line(t, 1500), engine.Settings{})
	w.Trace(1500)
	finish(t, w)
	x := w.Explain()
	wantText(t, []any{len(x.Causes), x.Skipped}, "[1000 500]")
	wantText(t, []any{x.Causes[0].ID, x.Causes[x.SkippedAt-1].ID}, "[1 100]")
	wantText(t, []any{x.Causes[x.SkippedAt].ID, x.Causes[999].ID}, "[601 1500]")
}

func TestASavedWorldKeepsTheView(t *testing.T) {
	view := scene.View{
		Window: [2]int{640, 480},
		Camera: &scene.Viewpoint{Target: scene.Vec{1, 2, 3}, Azimuth: -30.5, Elevation: 20, Distance: 90, Angle: 40},
	}
	const blocks = `<blockList><block position="0,0,0"/></blockList>
		<spotlight target="9,9,9" directionSpherical="1,2,3"/>`
	for _, file := range []string{
		`<world gridSize="2,2,2">` + blocks + `</world>`,
		`<vs><visuals><window size="9x9"/></visuals>
		<world gridSize="2,2,2"><camera thetaPhiDist="1,1,1" fov="9"/>` + blocks + `</world></vs>`,
	} {
		c, err := config.Read(strings.NewReader(file), "in.xml", config.Options{})
		if err != nil {
			t.Fatal(err)
		}
		var saved strings.Builder
		if err := setUp(t, Idle, c, engine.Settings{}).Save(&saved, view); err != nil {
			t.Fatal(err)
		}
		again, err := config.Read(strings.NewReader(saved.String()), "out.xml", config.Options{})
		if err != nil || again.Modules.Len() != 1 {
			t.Fatalf("%v in %s", err, &saved)
		}
		wantText(t, []any{again.View.Window, *again.View.Camera, *again.View.Spotlight},
			fmt.Sprint([]any{view.Window, *view.Camera, *c.View.Spotlight}))
	}
}
