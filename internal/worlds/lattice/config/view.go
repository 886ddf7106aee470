package config

import (
	"fmt"
	"strings"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
)

// maxWindowSide is the largest width or height of a window, in pixels.
const maxWindowSide = 100_000

// readView reads the settings for the viewer. VisibleSim has moved them over time, so most have
// several spellings. The newest is read last, and wins.
func (r *reader) readView() {
	visuals := r.Root.Find("visuals")
	window := visuals.Find("window")
	render := visuals.Find("render")
	parseColor := pointerTo(source.ParseColor)
	parseFlag := pointerTo(source.ParseBool)

	v := &r.View
	v.Window = optional(r, r.world, "windowSize", parseWindowSize, v.Window)
	v.Window = optional(r, visuals, "windowSize", parseWindowSize, v.Window)
	v.Window = optional(r, window, "size", parseWindowSize, v.Window)
	v.Background = optional(r, visuals, "backgroundColor", parseColor, nil)
	v.Background = optional(r, window, "backgroundColor", parseColor, v.Background)
	v.Gradient = optional(r, visuals, "backgroundGradientColor", parseColor, nil)
	v.Gradient = optional(r, window, "gradientColor", parseColor, v.Gradient)
	v.Shadows = optional(r, visuals, "enableShadows", parseFlag, nil)
	v.Shadows = optional(r, render, "shadows", parseFlag, v.Shadows)
	v.ShowGrid = optional(r, visuals, "showGrid", parseFlag, nil)
	v.ShowGrid = optional(r, render, "grid", parseFlag, v.ShowGrid)

	for _, e := range r.world.Children {
		switch e.Name {
		case "camera":
			v.Camera = r.readViewpoint(e)
		case "spotlight":
			v.Spotlight = r.readViewpoint(e)
		}
	}
}

// readViewpoint reads a <camera> or a <spotlight>.
func (r *reader) readViewpoint(e *Element) *scene.Viewpoint {
	direction := optional(r, e, "directionSpherical", parseVec, portable.Vec{})
	direction = optional(r, e, "thetaPhiDist", parseVec, direction)
	angle := optional(r, e, "angle", source.ParseNumber, 0)
	angle = optional(r, e, "fov", source.ParseNumber, angle)
	return &scene.Viewpoint{
		Target:    optional(r, e, "target", parseVec, portable.Vec{}),
		Azimuth:   direction[0],
		Elevation: direction[1],
		Distance:  direction[2],
		Angle:     angle,
		Near:      optional(r, e, "near", source.ParseNumber, 0),
		Far:       optional(r, e, "far", source.ParseNumber, 0),
	}
}

// parseWindowSize reads a width and a height, as 1280x720 or 1280,720.
func parseWindowSize(text string) ([2]int, error) {
	withCommas := strings.NewReplacer("x", ",", "X", ",", "×", ",").Replace(text)
	numbers, _, err := source.ParseTuple(withCommas, 2, 2, "")
	width := numbers[0]
	height := numbers[1]
	if err != nil || min(width, height) < 1 || max(width, height) > maxWindowSide {
		return [2]int{}, fmt.Errorf("got %s, want a width and a height in pixels, such as 1280x720", source.Quote(text))
	}
	return [2]int{int(width), int(height)}, nil
}

// pointerTo adapts a parser to a setting for which nil means that the file does not set it.
func pointerTo[T any](parse func(string) (T, error)) func(string) (*T, error) {
	return func(text string) (*T, error) {
		value, err := parse(text)
		return &value, err
	}
}
