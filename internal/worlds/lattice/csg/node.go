package csg

import (
	"math"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/sim"
)

// tolerance keeps a cell that lies exactly on a surface from depending on rounding.
const tolerance = 1e-9

type operation uint8

const (
	union operation = iota
	difference
	intersection
)

// A node is a primitive, when holds is set, or else a combination of its children.
type node struct {
	holds    func(local portable.Vec) bool
	op       operation
	children []*node

	isColored bool
	color     sim.Color
	transform *[2]affine // to the parent's space, and back

	anchor  portable.Box // the bounding box as VisibleSim works it out, in the parent's space
	bounds  portable.Box // one that truly holds the node, in the solid's space
	toLocal *affine      // from the solid's space to a primitive's
}

func padded(b portable.Box) portable.Box {
	pad := portable.Vec{tolerance, tolerance, tolerance}
	return portable.Box{Low: b.Low.Sub(pad), High: b.High.Add(pad)}
}

func primitive(box portable.Box, holds func(portable.Vec) bool) *node {
	return &node{holds: holds, anchor: box, bounds: padded(box)}
}

func around(radius, low, high float64) portable.Box {
	return portable.Box{Low: portable.Vec{-radius, -radius, low}, High: portable.Vec{radius, radius, high}}
}

func cube(box portable.Box) *node {
	withFaces := padded(box)
	return primitive(box, withFaces.Holds)
}

func sphere(radius float64) *node {
	return primitive(around(radius, -radius, radius), func(p portable.Vec) bool {
		return math.Sqrt(p.Dot(p)) <= radius+tolerance
	})
}

func cone(base, height, lowRadius, highRadius float64) *node {
	slope := (highRadius - lowRadius) / max(height, tolerance)
	return primitive(around(max(lowRadius, highRadius), base, base+height), func(p portable.Vec) bool {
		up := p[2] - base
		return up >= -tolerance && up <= height+tolerance &&
			math.Sqrt(float64(p[0]*p[0])+float64(p[1]*p[1])) <= lowRadius+float64(slope*up)+tolerance
	})
}

// torus is VisibleSim's: it measures from the origin, not from the axis, and leaves its surface out.
func torus(ring, tube float64) *node {
	n := primitive(around(ring+tube, -tube, tube), func(p portable.Vec) bool {
		out := math.Sqrt(p.Dot(p)) - ring
		return math.Sqrt(float64(out*out)+float64(p[2]*p[2])) < tube-tolerance
	})
	n.anchor = around(ring, -tube, tube)
	return n
}

func combine(op operation, children []*node) *node {
	if len(children) == 1 {
		return children[0]
	}
	n := wrap(children)
	if n.op = op; op != union {
		n.anchor = children[0].anchor
	}
	return n
}

// wrap returns a new union of children.
func wrap(children []*node) *node {
	n := &node{children: children, anchor: portable.EmptyBox()}
	for _, child := range children {
		n.anchor = n.anchor.Union(child.anchor)
	}
	return n
}

// place hands the transforms down to the primitives, and works out the true bounds.
func (n *node) place(toSolid, toLocal affine) {
	if n.transform != nil {
		toSolid, toLocal = toSolid.after(n.transform[0]), n.transform[1].after(toLocal)
	}
	if n.holds != nil {
		n.toLocal, n.bounds = &toLocal, padded(toSolid.cover(n.bounds))
		return
	}
	n.bounds = portable.EmptyBox()
	for i, child := range n.children {
		if child.place(toSolid, toLocal); i == 0 || n.op == union {
			n.bounds = n.bounds.Union(child.bounds)
		}
	}
}

// at reports whether p is inside, and its colour: that of the outermost color(), else the one given.
func (n *node) at(p portable.Vec, color sim.Color) (sim.Color, bool) {
	if !n.bounds.Holds(p) {
		return 0, false
	}
	inside := n.holds != nil && n.holds(n.toLocal.apply(p))
	for i, child := range n.children {
		childColor, inChild := child.at(p, color)
		switch {
		case n.op == difference && i > 0:
			inside = !inChild
		case inChild:
			color, inside = childColor, true
		default:
			inside = false
		}
		if inside == (n.op == union) { // the remaining children cannot change the answer
			break
		}
	}
	if n.isColored {
		color = n.color
	}
	return color, inside
}

// within returns a node that equals n inside region, without the parts that lie elsewhere, or nil.
func (n *node) within(region *portable.Box) *node {
	if !n.bounds.Meets(region) {
		return nil
	}
	if n.holds != nil {
		return n
	}
	var kept []*node
	for i, child := range n.children {
		if part := child.within(region); part != nil {
			kept = append(kept, part)
		} else if n.op == intersection || n.op == difference && i == 0 {
			return nil
		}
	}
	if len(kept) == 0 {
		return nil
	}
	if len(kept) == 1 && !n.isColored {
		return kept[0]
	}
	pruned := *n
	pruned.children = kept
	return &pruned
}
