package csg

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/sim"
)

// An operator makes one solid of the solids in its body.
type operator func(children []*node) *node

// operators holds the built-in operators, by their names in lower case.
var operators = map[string]func(*arguments) operator{
	"union":        setOperator(union),
	"difference":   setOperator(difference),
	"intersection": setOperator(intersection),
	"translate":    newTranslate,
	"scale":        newScale,
	"rotate":       newRotate,
	"color":        newColor,
}

func setOperator(op operation) func(*arguments) operator {
	return func(a *arguments) operator {
		// Binding to no parameters refuses any argument.
		a.bind(nil)
		return func(children []*node) *node { return combine(op, children) }
	}
}

func transformOperator(forward, inverse affine) operator {
	return func(children []*node) *node {
		n := newGroup(children)
		n.transform = &transform{forward: forward, inverse: inverse}
		// VisibleSim transforms only the two extreme corners, and its files are placed by the box that results.
		low := forward.apply(n.anchorBox.Low)
		high := forward.apply(n.anchorBox.High)
		n.anchorBox = portable.EmptyBox().Grow(low).Grow(high)
		return n
	}
}

func newTranslate(a *arguments) operator {
	offset := a.single("v").asVec(0)
	return transformOperator(translation(offset), translation(offset.Scale(-1)))
}

// newScale takes a factor for each axis, or one for all.
func newScale(a *arguments) operator {
	v := a.single("v")
	factors := v.asVecOrScalar(1)
	var inverses portable.Vec
	for axis, factor := range factors {
		if math.Abs(factor) < 1/MaxNumber {
			v.at.fail("a scale of 0 leaves nothing of the solid")
		}
		inverses[axis] = 1 / factor
	}
	return transformOperator(scaling(factors), scaling(inverses))
}

// newRotate takes three angles in degrees, or one about z.
// VisibleSim turns about z first, then y, then x, which is the reverse of OpenSCAD.
func newRotate(a *arguments) operator {
	v := a.single("a")
	degrees := portable.Vec{0, 0, v.number}
	if v.kind != numberValue {
		degrees = v.asVec(0)
	}
	forward := rotation(0, degrees[0]).after(rotation(1, degrees[1])).after(rotation(2, degrees[2]))
	return transformOperator(forward, forward.transposed())
}

// newColor takes channels from 0 to 1, and ignores the opacity.
func newColor(a *arguments) operator {
	a.gatherVector()
	v := a.require(a.bind([]string{"c", "alpha"}), "c")
	channels := v.asList()
	if len(channels) != 3 && len(channels) != 4 {
		v.at.fail("got %d numbers, want [red, green, blue]", len(channels))
	}
	// An author who writes 255 means full intensity, and gets it.
	if slices.ContainsFunc(channels, func(channel float64) bool { return channel > 1 && channel != 255 }) {
		a.Warn(v.at.pos.Errorf("a solid's colours go from 0 to 1; larger numbers count as 1"))
	}

	toByte := func(channel float64) uint8 {
		level := max(0, min(channel, 1)) * 255
		if a.RoundsColors {
			level = math.Round(level)
		}
		return uint8(level)
	}
	color := sim.RGB(toByte(channels[0]), toByte(channels[1]), toByte(channels[2]))
	return func(children []*node) *node {
		n := newGroup(children)
		n.color = color
		n.isColored = true
		return n
	}
}
