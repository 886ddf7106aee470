package render

import (
	"context"
	"image"
	"math"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/lattice/latticetest"
	"github.com/myriad/myriad/internal/worlds/lattice/programs"
	"github.com/myriad/myriad/sim"
)

func stageOf(xml string) (*scene.Stage, *scene.State) {
	return latticetest.Setup{XML: xml, Program: programs.Flood}.New().Watch()
}

func picture(stage *scene.Stage, state *scene.State, o Options) *image.RGBA {
	o.Width = 160
	o.Height = 120
	framer := NewFramer(stage, &o)
	framer.Include(state)
	drawn, _ := Draw(context.Background(), stage, state, state.Time, framer.Camera(), &o)
	return drawn
}

// area returns the box round the opaque pixels in which one channel leads, and their number.
func area(p *image.RGBA, channel int) (box image.Rectangle, count int) {
	for y := range p.Rect.Dy() {
		for x := range p.Rect.Dx() {
			c := p.Pix[p.PixOffset(x, y):]
			if c[3] > 127 && int(c[channel]) > 40+int(max(c[(channel+1)%3], c[(channel+2)%3])) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
				count++
			}
		}
	}
	return box, count
}

const red, blue = 0, 2

func TestEveryFamilyFillsItsPictureAndStaysInside(t *testing.T) {
	for family, size := range map[string]string{
		"BB": "4,4,4", "RB": "4,4,4", "C3D": "4,4,4", "C3DS": "4,4,4", "DAT": "4,4,4", "OKT": "4,4,4", "MR": "4,4,4",
		"SB": "6,6", "HEX": "6,6", "N2D": "6,6", "C2D": "9,1,9",
	} {
		stage, state := stageOf(`<world family="` + family + `" gridSize="` + size + `">
			<blockList color="blue"><blockBox/></blockList></world>`)
		p := picture(stage, state, Options{})
		if box, _ := area(p, blue); !box.In(p.Rect.Inset(2)) || box.Dx() < 115 && box.Dy() < 80 || p.Pix[3] != 0 {
			t.Errorf("%s covers %v, and the corner's opacity is %d", family, box, p.Pix[3])
		}
	}
}

func TestABallIsAsLargeAsTheCameraSays(t *testing.T) {
	stage, state := stageOf(`<world family="C3D" gridSize="1,1,1">
		<blockList color="blue"><block position="0,0,0"/></blockList></world>`)
	options := Options{Target: new(stage.Lattice.Center(scene.Cell{})), Distance: 50, Angle: 20, NoShadows: true}
	_, count := area(picture(stage, state, options), blue)
	radius := 60 * math.Tan(math.Asin(5.0/50)) / tanHalf(20)
	if want := math.Pi * radius * radius; math.Abs(float64(count)/want-1) > 0.02 {
		t.Errorf("it covers %d pixels, want %.0f", count, want)
	}
}

func TestAnUnknownWorldIsDrawnByItsGeometry(t *testing.T) {
	state := &scene.State{
		Bodies:     []scene.Body{{Color: sim.Red}},
		BodyStates: []scene.BodyState{{X: 50, Y: 50}},
		Decor:      &scene.Decor{Figures: []scene.Figure{{Shape: "tower", Radius: 5, Height: 40}}},
	}
	box, _ := area(picture(&scene.Stage{Look: "new", High: vec{100, 100, 50}}, state, Options{}), red)
	if box.Dy() < 60 || box.Dy() < 2*box.Dx() {
		t.Errorf("with height, the tower covers %v", box)
	}
	box, _ = area(picture(&scene.Stage{Look: "new", High: vec{100, 100, 0}}, state, Options{}), red)
	if box.Dy() < 60 {
		t.Errorf("on a map, the tower covers %v", box)
	}
}

func TestACutShowsTheInside(t *testing.T) {
	stage, state := stageOf(latticetest.Cube("RB", 3))
	state.Bodies[13].Color = sim.Red
	_, whole := area(picture(stage, state, Options{}), red)
	_, cut := area(picture(stage, state, Options{Cut: stage.Lattice.CutAt(2, 1, 2)}), red)
	if whole > 0 || cut < 100 {
		t.Errorf("the core covers %d pixels, and %d when cut", whole, cut)
	}
}

func TestAHighlightShowsOnAModuleAndInAnEmptyCell(t *testing.T) {
	for _, family := range []string{"RB", "C3D"} {
		for _, cell := range []scene.Cell{{0, 0, 0}, {2, 0, 0}} {
			stage, state := stageOf(`<world family="` + family + `" gridSize="3,1,1">
				<blockList color="gray"><block position="0,0,0"/></blockList></world>`)
			_, plain := area(picture(stage, state, Options{}), red)
			state.Highlights = map[scene.Cell]sim.Color{cell: sim.Red}
			if _, marked := area(picture(stage, state, Options{}), red); plain > 0 || marked < 1000 {
				t.Errorf("%s: %d pixels are red, and %d with a highlight at %v", family, plain, marked, cell)
			}
		}
	}
}

func TestARollingCatomKeepsTouchingItsPivot(t *testing.T) {
	w := latticetest.Setup{
		XML: `<world family="C2D" gridSize="4,1,3">
			<blockList><block position="1,0,1"/><block position="2,0,0"/></blockList></world>`,
		Program: programs.Flood, Scenario: "1ms roll 1 cw",
	}.New()
	if _, err := w.Advance(t.Context(), 10*time.Millisecond); err != nil {
		t.Fatal(err)
	}
	stage, state := w.Watch()
	trip := state.Trips[0]
	s := compose(stage, state, (trip.Start+trip.End)/2, &Options{})
	gap := s.opaque[0].center.Sub(s.opaque[1].center)
	if length(gap.Sub(vec{2: s.robotSize})) > 0.01*s.robotSize {
		t.Errorf("half way, it is at %v from its pivot, want straight above", gap)
	}
}
