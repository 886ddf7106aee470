package export

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/render"
	"github.com/myriad/myriad/sim"
)

// The size of a picture in pixels, unless the user or the recording gives one.
var (
	defaultSize      = [2]int{1280, 720}
	defaultStripSize = [2]int{640, 480}
)

// Look is what the user has asked of a picture. What is not set is as the recording has it.
type Look struct {
	// Size is a width and a height, in pixels.
	Size [2]int
	// Camera is an azimuth and an elevation in degrees, and perhaps a distance.
	Camera []float64
	LookAt *scene.Vec
	// Angle is the vertical field of view, in degrees.
	Angle float64
	// Background is a colour. Any other word makes the background transparent.
	Background                      string
	Cut                             Slice
	NoShadows, NoTarget, NoCaptions bool
	// Analysis, if set, is drawn over each picture.
	Analysis *scene.Analysis
}

// renderOptions merges the user's wishes with the stage's own.
func (l *Look) renderOptions(stage *scene.Stage, isStrip bool) render.Options {
	view := &stage.View
	size := l.size(view, isStrip)
	options := render.Options{
		Width:        size[0],
		Height:       size[1],
		Target:       l.LookAt,
		Angle:        l.Angle,
		Background:   l.background(view),
		Cut:          l.Cut.plane(stage),
		NoTarget:     l.NoTarget,
		NoShadows:    l.NoShadows || view.Shadows != nil && !*view.Shadows,
		OverlayTexts: !l.NoCaptions,
	}
	if len(l.Camera) >= 2 {
		options.Bearing = &render.Bearing{Azimuth: l.Camera[0], Elevation: l.Camera[1]}
	}
	if len(l.Camera) == 3 {
		options.Distance = l.Camera[2]
	}
	return options
}

func (l *Look) size(view *scene.View, isStrip bool) [2]int {
	width, height := view.Window[0], view.Window[1]
	switch {
	case l.Size != [2]int{}:
		return l.Size
	case isStrip:
		return defaultStripSize
	case width > 0 && height > 0 && width <= MaxPixels/height:
		return view.Window
	}
	return defaultSize
}

// background returns the colours at the top and the bottom, or nil for a transparent background.
func (l *Look) background(view *scene.View) *[2]sim.Color {
	if l.Background == "" {
		top := cmp.Or(view.Background, new(sim.White))
		bottom := cmp.Or(view.Gradient, top)
		return &[2]sim.Color{*top, *bottom}
	}
	flat, err := source.ParseColor(l.Background)
	if err != nil {
		return nil
	}
	return &[2]sim.Color{flat, flat}
}

// Slice keeps the cells on one side of a plane. The zero value keeps all.
type Slice struct {
	axis int
	// side is 1 to keep the cells whose coordinate is below the bound, and -1 for those above it.
	side, bound float64
}

var sliceSyntax = regexp.MustCompile(`^([xyz])([<>])(=?)(.*)$`)

// ParseSlice reads a condition on a coordinate, such as x<10 or z>=3.
func ParseSlice(text string) (Slice, error) {
	const maxCoordinate = 1 << 24
	errSyntax := errors.New("want an axis, < or >, and a cell's coordinate, such as 'x<10' or 'z>=3'")
	match := sliceSyntax.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(text, " ", "")))
	if match == nil {
		return Slice{}, errSyntax
	}
	axis := match[1]
	operator := match[2]
	orEqual := match[3]
	number := match[4]
	bound, err := source.ParseWhole(number, -maxCoordinate, maxCoordinate)
	if err != nil {
		return Slice{}, errSyntax
	}
	s := Slice{axis: strings.Index("xyz", axis), side: 1, bound: float64(bound)}
	if operator == ">" {
		s.side = -1
	}
	if orEqual != "" {
		s.bound += s.side
	}
	return s, nil
}

// plane returns the slice as a cut through a stage. A stage without cells is not cut.
func (s Slice) plane(stage *scene.Stage) scene.Cut {
	if s.side == 0 || stage.IsFree() {
		return scene.Cut{}
	}
	return stage.Lattice.CutAt(s.axis, s.side, s.bound)
}
