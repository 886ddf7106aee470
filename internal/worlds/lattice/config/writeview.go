package config

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/xmlscan"
)

// WithView returns a copy of c that Write saves with the view's window size, camera and
// spotlight, where it has them. Each goes where the file had it, in the file's spelling.
func (c *Config) WithView(view scene.View) *Config {
	changed, world := *c, *c.world
	world.Children = slices.Clone(world.Children)
	replacements := map[*Element]*Element{c.world: &world}
	if size := view.Window; size != [2]int{} {
		visuals := c.Root.Find("visuals")
		switch window := visuals.Find("window"); {
		case window.Attr("size") != nil:
			replacements[window] = window.with("size", fmt.Sprintf("%dx%d", size[0], size[1]))
		case visuals.Attr("windowSize") != nil:
			replacements[visuals] = visuals.with("windowSize", fmt.Sprintf("%dx%d", size[0], size[1]))
		default:
			world.Attrs = withAttr(world.Attrs, "windowSize", fmt.Sprintf("%d,%d", size[0], size[1]))
		}
	}
	world.setViewpoint("spotlight", view.Spotlight)
	world.setViewpoint("camera", view.Camera)
	changed.Root, changed.world = c.Root.replaced(replacements), &world
	return &changed
}

func (e *Element) with(name, value string) *Element {
	changed := *e
	changed.Attrs = withAttr(e.Attrs, name, value)
	return &changed
}

// replaced copies only the elements above those that it replaces, since the rest are known by their addresses.
func (e *Element) replaced(replacements map[*Element]*Element) *Element {
	if other := replacements[e]; other != nil {
		return other
	}
	result := e
	for i, child := range e.Children {
		if other := child.replaced(replacements); other != child {
			if result == e {
				result = new(*e)
				result.Children = slices.Clone(e.Children)
			}
			result.Children[i] = other
		}
	}
	return result
}

func (e *Element) setViewpoint(name string, v *scene.Viewpoint) {
	if v == nil {
		return
	}
	var last *Element // the one that counts
	for _, child := range e.Children {
		if child.Name == name {
			last = child
		}
	}
	saved := &Element{Name: name}
	if last == nil {
		e.Children = slices.Insert(e.Children, 0, saved)
	} else {
		*saved = *last
		e.Children[slices.Index(e.Children, last)] = saved
	}
	set := func(older, newer string, values ...float64) {
		texts := make([]string, len(values))
		for i, value := range values {
			texts[i] = strconv.FormatFloat(math.Round(float64(value*1000))/1000+0, 'f', -1, 64)
		}
		if saved.Attr(newer) != nil {
			saved.Attrs = slices.DeleteFunc(slices.Clone(saved.Attrs), func(a xmlscan.Attr) bool { return a.Name == older && older != newer })
			older = newer
		}
		saved.Attrs = withAttr(saved.Attrs, older, strings.Join(texts, ","))
	}
	set("target", "target", v.Target[:]...)
	set("directionSpherical", "thetaPhiDist", v.Azimuth, v.Elevation, v.Distance)
	if v.Angle > 0 {
		set("angle", "fov", v.Angle)
	}
	if v.Far > v.Near && v.Near > 0 {
		set("near", "near", v.Near)
		set("far", "far", v.Far)
	}
}
