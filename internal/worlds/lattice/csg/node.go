package csg

import (
	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/sim"
)

// tolerance keeps a cell that lies exactly on a surface from depending on rounding.
const tolerance = 1e-9

type operation uint8

const (
	union operation = iota
	// A difference is its first child, less all the others.
	difference
	intersection
)

// A transform maps a node's coordinates to its parent's, and back.
type transform struct {
	forward affine
	inverse affine
}

// A node is part of a solid's tree: a primitive, or a set operation on its children.
type node struct {
	// contains tests a point in the primitive's own coordinates. It is nil unless the node is a primitive.
	contains func(local portable.Vec) bool
	op       operation
	children []*node

	isColored bool
	color     sim.Color
	// transform is nil if the node has its parent's coordinates.
	transform *transform

	// anchorBox is the bounding box as VisibleSim works it out, in the parent's coordinates. It may be too small.
	anchorBox portable.Box
	// bounds truly holds the node. After resolveTransforms it is in the solid's coordinates.
	bounds portable.Box
	// toLocal maps the solid's coordinates to a primitive's.
	toLocal *affine
}

func (n *node) isPrimitive() bool { return n.contains != nil }

// padded grows a box by the tolerance.
func padded(b portable.Box) portable.Box {
	pad := portable.Vec{tolerance, tolerance, tolerance}
	return portable.Box{Low: b.Low.Sub(pad), High: b.High.Add(pad)}
}

// combine returns the result of a set operation, which for one child is that child.
func combine(op operation, children []*node) *node {
	if len(children) == 1 {
		return children[0]
	}
	n := newGroup(children)
	n.op = op
	if op != union {
		n.anchorBox = children[0].anchorBox
	}
	return n
}

// newGroup returns a union that is always a new node, so that it can be given a colour or a transform.
func newGroup(children []*node) *node {
	n := &node{op: union, children: children, anchorBox: portable.EmptyBox()}
	for _, child := range children {
		n.anchorBox = n.anchorBox.Union(child.anchorBox)
	}
	return n
}

// resolveTransforms multiplies the transforms down to the primitives, and works out all bounds.
// Testing a point then takes one transform for each primitive, however deep the tree is.
func (n *node) resolveTransforms(toSolid, toLocal affine) {
	if n.transform != nil {
		toSolid = toSolid.after(n.transform.forward)
		toLocal = n.transform.inverse.after(toLocal)
	}
	if n.isPrimitive() {
		n.toLocal = &toLocal
		n.bounds = padded(toSolid.applyToBox(n.bounds))
		return
	}

	n.bounds = portable.EmptyBox()
	for i, child := range n.children {
		child.resolveTransforms(toSolid, toLocal)
		// A difference or an intersection lies within its first child.
		if i == 0 || n.op == union {
			n.bounds = n.bounds.Union(child.bounds)
		}
	}
}

// at reports whether p is inside the node, and its colour there. That is the colour of the outermost
// color() around the primitive that holds p, or else the given one.
func (n *node) at(p portable.Vec, color sim.Color) (sim.Color, bool) {
	if !n.bounds.Contains(p) {
		return 0, false
	}
	isInside := n.isPrimitive() && n.contains(n.toLocal.apply(p))
	for i, child := range n.children {
		childColor, isInChild := child.at(p, color)
		isSubtracted := n.op == difference && i > 0
		switch {
		case isSubtracted:
			isInside = !isInChild
		case isInChild:
			isInside = true
			color = childColor
		default:
			isInside = false
		}
		// One hit decides a union, and one miss decides the other operations.
		if isInside == (n.op == union) {
			break
		}
	}
	if n.isColored {
		color = n.color
	}
	return color, isInside
}

// prunedTo returns a node that equals n inside region, without the parts that lie elsewhere.
// It returns nil if nothing of n lies in the region.
func (n *node) prunedTo(region *portable.Box) *node {
	if !n.bounds.Intersects(region) {
		return nil
	}
	if n.isPrimitive() {
		return n
	}

	var kept []*node
	for i, child := range n.children {
		part := child.prunedTo(region)
		isEssential := n.op == intersection || n.op == difference && i == 0
		if part != nil {
			kept = append(kept, part)
		} else if isEssential {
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
