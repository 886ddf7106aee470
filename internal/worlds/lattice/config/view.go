package config

import (
	"fmt"
	"strings"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
)

func (r *reader) readView() {
	visuals := r.Root.Find("visuals")
	window, render, v := visuals.Find("window"), visuals.Find("render"), &r.View

	// Of each setting's spellings, the newest comes last and wins.
	v.Window = optional(r, r.world, "windowSize", parseWindow, v.Window)
	v.Window = optional(r, visuals, "windowSize", parseWindow, v.Window)
	v.Window = optional(r, window, "size", parseWindow, v.Window)
	color, flag := pointerTo(source.ParseColor), pointerTo(source.ParseBool)
	v.Background = optional(r, window, "backgroundColor", color, optional(r, visuals, "backgroundColor", color, nil))
	v.Gradient = optional(r, window, "gradientColor", color, optional(r, visuals, "backgroundGradientColor", color, nil))
	v.Shadows = optional(r, render, "shadows", flag, optional(r, visuals, "enableShadows", flag, nil))
	v.ShowGrid = optional(r, render, "grid", flag, optional(r, visuals, "showGrid", flag, nil))

	for _, e := range r.world.Children {
		switch e.Name {
		case "camera":
			v.Camera = r.readViewpoint(e)
		case "spotlight":
			v.Spotlight = r.readViewpoint(e)
		}
	}
}

func (r *reader) readViewpoint(e *Element) *scene.Viewpoint {
	number := func(name string, fallback float64) float64 { return optional(r, e, name, source.ParseNumber, fallback) }
	direction := optional(r, e, "thetaPhiDist", parseVec, optional(r, e, "directionSpherical", parseVec, portable.Vec{}))
	return &scene.Viewpoint{
		Target:  optional(r, e, "target", parseVec, portable.Vec{}),
		Azimuth: direction[0], Elevation: direction[1], Distance: direction[2],
		Angle: number("fov", number("angle", 0)), Near: number("near", 0), Far: number("far", 0),
	}
}

func parseWindow(text string) ([2]int, error) {
	numbers, _, err := source.ParseTuple(strings.NewReplacer("x", ",", "X", ",", "×", ",").Replace(text), 2, 2, "")
	if err != nil || min(numbers[0], numbers[1]) < 1 || max(numbers[0], numbers[1]) > 100_000 {
		return [2]int{}, fmt.Errorf("got %s, want a width and a height in pixels, such as 1280x720", source.Quote(text))
	}
	return [2]int{int(numbers[0]), int(numbers[1])}, nil
}

func pointerTo[T any](parse func(string) (T, error)) func(string) (*T, error) {
	return func(text string) (*T, error) {
		value, err := parse(text)
		return &value, err
	}
}
