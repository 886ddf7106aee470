package config

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/core/scene"
)

// WithView returns a copy of c that Write saves with the view's window size, camera and
// spotlight, if the view has them. Each goes where the file had it, in the file's spelling.
func (c *Config) WithView(view scene.View) *Config {
	world := *c.world
	world.Children = slices.Clone(world.Children)
	replacements := map[*Element]*Element{c.world: &world}

	if view.Window != [2]int{} {
		width, height := view.Window[0], view.Window[1]
		size := fmt.Sprintf("%dx%d", width, height)
		visuals := c.Root.Find("visuals")
		window := visuals.Find("window")
		switch {
		case window.Attr("size") != nil:
			replacements[window] = window.copyWith("size", size)
		case visuals.Attr("windowSize") != nil:
			replacements[visuals] = visuals.copyWith("windowSize", size)
		default:
			world.Attrs = withAttr(world.Attrs, "windowSize", fmt.Sprintf("%d,%d", width, height))
		}
	}
	world.setViewpoint("spotlight", view.Spotlight)
	world.setViewpoint("camera", view.Camera)

	changed := *c
	changed.Root = c.Root.replaced(replacements)
	changed.world = &world
	return &changed
}

// copyWith returns a copy of e in which an attribute has the given value.
func (e *Element) copyWith(name, value string) *Element {
	changed := *e
	changed.Attrs = withAttr(e.Attrs, name, value)
	return &changed
}

// replaced returns the tree of e with some elements replaced. It copies only their ancestors,
// because Config knows the lists of cells by the addresses of their elements.
func (e *Element) replaced(replacements map[*Element]*Element) *Element {
	if replacement := replacements[e]; replacement != nil {
		return replacement
	}
	result := e
	for i, child := range e.Children {
		newChild := child.replaced(replacements)
		if newChild == child {
			continue
		}
		if result == e {
			result = new(*e)
			result.Children = slices.Clone(e.Children)
		}
		result.Children[i] = newChild
	}
	return result
}

// setViewpoint writes a viewpoint, unless it is nil, into the child of that name.
func (e *Element) setViewpoint(name string, v *scene.Viewpoint) {
	if v == nil {
		return
	}
	child := e.editableChild(name)
	child.setNumbers("target", v.Target[:]...)
	child.setNumbers(child.chooseSpelling("directionSpherical", "thetaPhiDist"), v.Azimuth, v.Elevation, v.Distance)
	if v.Angle > 0 {
		child.setNumbers(child.chooseSpelling("angle", "fov"), v.Angle)
	}
	if v.Far > v.Near && v.Near > 0 {
		child.setNumbers("near", v.Near)
		child.setNumbers("far", v.Far)
	}
}

// editableChild replaces the last child of that name, which is the one that counts, with a copy,
// and returns the copy. If there is no such child, it adds one at the front.
func (e *Element) editableChild(name string) *Element {
	for i, child := range slices.Backward(e.Children) {
		if child.Name == name {
			e.Children[i] = new(*child)
			return e.Children[i]
		}
	}
	child := &Element{Name: name}
	e.Children = slices.Insert(e.Children, 0, child)
	return child
}

// chooseSpelling returns the newer name of an attribute if e uses it, and then drops the older one.
// Otherwise it returns the older name, which every version of VisibleSim reads.
func (e *Element) chooseSpelling(older, newer string) string {
	if e.Attr(newer) == nil {
		return older
	}
	e.Attrs = withoutAttrs(e.Attrs, older)
	return newer
}

// setNumbers sets an attribute to a list of numbers, rounded to three decimals.
func (e *Element) setNumbers(name string, values ...float64) {
	texts := make([]string, len(values))
	for i, value := range values {
		// Adding 0 turns -0 into 0.
		rounded := math.Round(float64(value*1000))/1000 + 0
		texts[i] = strconv.FormatFloat(rounded, 'f', -1, 64)
	}
	e.Attrs = withAttr(e.Attrs, name, strings.Join(texts, ","))
}
