package export

import (
	"cmp"
	"errors"
	"strings"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/render"
	"github.com/myriad/myriad/sim"
)

// Look is what the user has asked of a picture. The rest is as the recording has it.
type Look struct {
	Size [2]int
	// Camera is an azimuth, an elevation, and perhaps a distance.
	Camera []float64
	LookAt *scene.Vec
	Angle  float64
	// Background is a colour, or any other word for none.
	Background                      string
	Cut                             Slice
	NoShadows, NoTarget, NoCaptions bool
}

func (l *Look) options(stage *scene.Stage, isStrip bool) render.Options {
	view, fallback := stage.View, [2]int{1280, 720}
	if isStrip {
		fallback = [2]int{640, 480}
	} else if w := view.Window; w[0] > 0 && w[1] > 0 && w[0] <= MostPixels/w[1] {
		fallback = w
	}
	size := cmp.Or(l.Size, fallback)
	o := render.Options{
		Width: size[0], Height: size[1], Target: l.LookAt, Angle: l.Angle, Cut: l.Cut.of(&stage.Lattice),
		NoTarget: l.NoTarget, NoShadows: l.NoShadows || view.Shadows != nil && !*view.Shadows,
	}
	if l.Camera != nil {
		o.Bearing, o.Distance = &render.Bearing{Azimuth: l.Camera[0], Elevation: l.Camera[1]}, append(l.Camera, 0)[2]
	}
	switch color, notColor := source.ParseColor(l.Background); {
	case notColor == nil:
		o.Background = &[2]sim.Color{color, color}
	case l.Background == "":
		top := cmp.Or(view.Background, new(sim.White))
		o.Background = &[2]sim.Color{*top, *cmp.Or(view.Gradient, top)}
	}
	return o
}

// Slice keeps the cells whose coordinate on an axis is below a bound, for a side of 1, or above it, for -1.
type Slice struct {
	axis        int
	side, bound float64
}

// ParseSlice reads such as x<10.
func ParseSlice(text string) (Slice, error) {
	text = strings.ToLower(strings.ReplaceAll(text, " ", "")) + "  "
	s := Slice{axis: strings.IndexByte("xyz", text[0]), side: map[byte]float64{'<': 1, '>': -1}[text[1]]}
	number, isInclusive := strings.CutPrefix(text[2:], "=")
	bound, err := source.ParseWhole(number, -1<<24, 1<<24)
	if s.axis < 0 || s.side == 0 || err != nil {
		return s, errors.New("want an axis, < or >, and a cell's coordinate, such as 'x<10' or 'z>=3'")
	}
	if s.bound = float64(bound); isInclusive {
		s.bound += s.side
	}
	return s, nil
}

func (s Slice) of(l *scene.Lattice) scene.Cut {
	if s.side == 0 || l.Size == (scene.Vec{}) {
		return scene.Cut{}
	}
	return l.CutAt(s.axis, s.side, s.bound)
}
