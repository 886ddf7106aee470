package swarm

import (
	"cmp"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// A zone is all the areas that share a label.
type zone struct {
	label string
	// areas is in the order of the environment's text, and tree holds the same areas.
	areas []lang.Area
	tree  *areaTree
}

// A zonedArea is an area with the index of its zone.
type zonedArea struct {
	lang.Area
	zone int
}

// zonesOf returns an environment's zones, sorted by label, and one tree of all their areas.
func zonesOf(environment *lang.Environment) ([]zone, *areaTree) {
	byLabel := map[string][]lang.Area{}
	for _, area := range environment.Areas {
		byLabel[area.Label] = append(byLabel[area.Label], area)
	}
	var zones []zone
	var all []zonedArea
	for i, label := range environment.Labels() {
		var own []zonedArea
		for _, area := range byLabel[label] {
			own = append(own, zonedArea{Area: area, zone: i})
		}
		all = append(all, own...)
		zones = append(zones, zone{label: label, areas: byLabel[label], tree: newAreaTree(own)})
	}
	return zones, newAreaTree(all)
}

// areasWithLabel returns the tree of a label's areas, or nil if no area has the label.
func (c *code) areasWithLabel(label string) *areaTree {
	index, isKnown := slices.BinarySearchFunc(c.zones, label, func(z zone, label string) int {
		return cmp.Compare(z.label, label)
	})
	if !isKnown {
		return nil
	}
	return c.zones[index].tree
}

// maxLeafAreas is the most areas in a leaf of an areaTree.
const maxLeafAreas = 8

// An areaTree is a bounding volume hierarchy. It finds the areas at a point without testing them all.
type areaTree struct {
	// These bound all areas under this node.
	minX, maxX, minY, maxY float64
	// A leaf has areas, and any other node has two children.
	areas    []zonedArea
	children []*areaTree
}

// newAreaTree splits the areas at their median along the longer side of their bounds. It reorders them.
func newAreaTree(areas []zonedArea) *areaTree {
	t := &areaTree{minX: math.Inf(1), maxX: math.Inf(-1), minY: math.Inf(1), maxY: math.Inf(-1)}
	for _, a := range areas {
		// The margin is far above any rounding error, so the bounds hold every point that the area contains.
		margin := float64(1e-9 * (math.Abs(a.X) + math.Abs(a.Y) + math.Abs(a.HalfWidth) + math.Abs(a.HalfHeight)))
		t.minX = min(t.minX, a.X-a.HalfWidth-margin)
		t.maxX = max(t.maxX, a.X+a.HalfWidth+margin)
		t.minY = min(t.minY, a.Y-a.HalfHeight-margin)
		t.maxY = max(t.maxY, a.Y+a.HalfHeight+margin)
	}
	if len(areas) <= maxLeafAreas {
		t.areas = areas
		return t
	}

	splitsX := t.maxX-t.minX >= t.maxY-t.minY
	slices.SortFunc(areas, func(a, b zonedArea) int {
		if splitsX {
			return cmp.Compare(a.X, b.X)
		}
		return cmp.Compare(a.Y, b.Y)
	})
	middle := len(areas) / 2
	t.children = []*areaTree{newAreaTree(areas[:middle]), newAreaTree(areas[middle:])}
	return t
}

func (t *areaTree) boundsContain(x, y float64) bool {
	return x >= t.minX && x <= t.maxX && y >= t.minY && y <= t.maxY
}

// contains reports whether any of the areas contains a point.
func (t *areaTree) contains(x, y float64) bool {
	for i := range t.areas {
		if t.areas[i].Contains(x, y) {
			return true
		}
	}
	for _, child := range t.children {
		if child.boundsContain(x, y) && child.contains(x, y) {
			return true
		}
	}
	return false
}

// appendZonesAt appends the zone of each area that contains a point. A zone may occur several times.
func (t *areaTree) appendZonesAt(zones []int, x, y float64) []int {
	for i := range t.areas {
		if t.areas[i].Contains(x, y) {
			zones = append(zones, t.areas[i].zone)
		}
	}
	for _, child := range t.children {
		if child.boundsContain(x, y) {
			zones = child.appendZonesAt(zones, x, y)
		}
	}
	return zones
}

// A segment is the straight path from one point to another.
type segment struct{ fromX, fromY, toX, toY float64 }

// intersects reports whether a path touches any of the areas.
func (t *areaTree) intersects(path segment) bool {
	missesInX := max(path.fromX, path.toX) < t.minX || min(path.fromX, path.toX) > t.maxX
	missesInY := max(path.fromY, path.toY) < t.minY || min(path.fromY, path.toY) > t.maxY
	if missesInX || missesInY {
		return false
	}
	return slices.ContainsFunc(t.areas, func(area zonedArea) bool { return path.intersects(&area.Area) }) ||
		slices.ContainsFunc(t.children, func(child *areaTree) bool { return child.intersects(path) })
}

// intersects reports whether the path touches an area. Points on the path are given as fractions from 0 to 1.
func (s segment) intersects(area *lang.Area) bool {
	dx, dy := s.toX-s.fromX, s.toY-s.fromY
	if area.IsRound {
		// The path touches a circle if its point nearest to the centre does.
		nearest := 0.0
		if lengthSquared := float64(dx*dx) + float64(dy*dy); lengthSquared > 0 {
			projection := float64((area.X-s.fromX)*dx) + float64((area.Y-s.fromY)*dy)
			nearest = min(max(projection/lengthSquared, 0), 1)
		}
		return area.Contains(s.fromX+float64(nearest*dx), s.fromY+float64(nearest*dy))
	}
	enterX, leaveX := slabInterval(s.fromX-area.X, dx, area.HalfWidth)
	enterY, leaveY := slabInterval(s.fromY-area.Y, dy, area.HalfHeight)
	return max(0, enterX, enterY) <= min(1, leaveX, leaveY)
}

// slabInterval returns the range of t for which start + t*delta is within halfSize of 0. If there
// is none, enter is above leave.
func slabInterval(start, delta, halfSize float64) (enter, leave float64) {
	switch {
	case delta != 0:
		lowerEdge := (-halfSize - start) / delta
		upperEdge := (halfSize - start) / delta
		return min(lowerEdge, upperEdge), max(lowerEdge, upperEdge)
	case math.Abs(start) <= halfSize:
		return 0, 1
	default:
		return 1, 0
	}
}
