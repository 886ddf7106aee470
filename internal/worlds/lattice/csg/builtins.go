package csg

import (
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/sim"
)

type namedValue struct {
	name token
	value
}

// arguments are a call's values, before they are matched to parameters.
type arguments struct {
	callee     token
	positional []value
	named      []namedValue
	warn       func(error)
}

// bind matches values to the parameters, in order or by name, and to those that go by name only.
func (a *arguments) bind(parameters []string, byNameOnly ...string) map[string]value {
	if len(a.positional) > len(parameters) {
		a.positional[len(parameters)].at.fail("too many values for %s(%s)", a.callee.text, strings.Join(parameters, ", "))
	}
	given := map[string]value{}
	for i, v := range a.positional {
		given[parameters[i]] = v
	}
	known := slices.Concat(parameters, byNameOnly)
	for _, arg := range a.named {
		i := slices.Index(known, arg.name.text)
		if i < 0 {
			if i = slices.Index(known, arg.name.word()); i < 0 {
				arg.name.fail("%s has no parameter %s%s", a.callee.text, arg.name, source.Choices(arg.name.text, known))
			}
		}
		if _, twice := given[known[i]]; twice {
			arg.name.fail("%s is given twice", known[i])
		}
		given[known[i]] = arg.value
	}
	return given
}

func (a *arguments) need(given map[string]value, name string) value {
	v, has := given[name]
	if !has {
		a.callee.fail("%s needs a value for %s", a.callee.text, name)
	}
	return v
}

// gather turns loose numbers, as in cube(1, 2, 3), into one list.
func (a *arguments) gather() {
	var list []float64
	for _, v := range a.positional[:min(3, len(a.positional))] {
		if v.kind == numberValue {
			list = append(list, v.number)
		}
	}
	if len(list) == 3 {
		a.positional = append([]value{{kind: listValue, list: list, at: a.positional[0].at}}, a.positional[3:]...)
	}
}

// only returns the value of a call's one parameter.
func (a *arguments) only(name string) value {
	a.gather()
	return a.need(a.bind([]string{name}), name)
}

// radius returns the first of the named radii that is given; names that begin with d are diameters.
func (a *arguments) radius(given map[string]value, names ...string) float64 {
	for _, name := range names {
		if v, has := given[name]; has && name[0] == 'd' {
			return v.asSize() / 2
		} else if has {
			return v.asSize()
		}
	}
	return a.need(given, names[0]).number
}

func (v value) asFactors(z float64) portable.Vec {
	if v.kind == numberValue {
		return portable.Vec{v.number, v.number, v.number}
	}
	return v.asVec(z)
}

var primitives = map[string]func(*arguments) *node{
	"cube": func(a *arguments) *node {
		a.gather()
		given := a.bind([]string{"size", "center"})
		v := a.need(given, "size")
		box := portable.Box{High: v.asFactors(0)}
		if box.IsEmpty() {
			v.at.fail("got a negative side, want sizes of 0 or more")
		}
		if given["center"].asBool() {
			box = box.Moved(box.High.Scale(-0.5))
		}
		return cube(box)
	},
	"sphere": func(a *arguments) *node { return sphere(a.radius(a.bind([]string{"r"}, "d"), "r", "d")) },
	"cylinder": func(a *arguments) *node {
		parameters := []string{"h", "r1", "r2", "center"}
		if len(a.positional) == 3 && a.positional[2].kind == boolValue {
			parameters = []string{"h", "r1", "center"}
		}
		given := a.bind(parameters, "r", "d", "d1", "d2")
		height, base := a.need(given, "h").asSize(), 0.0
		if given["center"].asBool() {
			base = float64(-height / 2)
		}
		return cone(base, height, a.radius(given, "r1", "d1", "r", "d"), a.radius(given, "r2", "d2", "r", "d", "r1", "d1"))
	},
	"torus": func(a *arguments) *node {
		given := a.bind([]string{"R", "r"})
		return torus(a.need(given, "R").asSize(), a.need(given, "r").asSize())
	},
}

// An operator acts on the solids of the statement that follows it.
type operator func(children []*node) *node

var operators = map[string]func(*arguments) operator{
	"union":        combining(union),
	"difference":   combining(difference),
	"intersection": combining(intersection),
	"translate": func(a *arguments) operator {
		offset := a.only("v").asVec(0)
		return transforming(translation(offset), translation(offset.Scale(-1)))
	},
	"scale": func(a *arguments) operator {
		v := a.only("v")
		factors := v.asFactors(1)
		if min(math.Abs(factors[0]), math.Abs(factors[1]), math.Abs(factors[2])) < 1/MaxNumber {
			v.at.fail("a scale of 0 leaves nothing of the solid")
		}
		return transforming(scaling(factors), scaling(portable.Vec{1 / factors[0], 1 / factors[1], 1 / factors[2]}))
	},
	"rotate": func(a *arguments) operator {
		v := a.only("a")
		degrees := portable.Vec{2: v.number}
		if v.kind != numberValue {
			degrees = v.asVec(0)
		}
		// VisibleSim turns about z first, then y, then x: the reverse of OpenSCAD.
		turn := rotation(0, degrees[0]).after(rotation(1, degrees[1])).after(rotation(2, degrees[2]))
		return transforming(turn, turn.transposed())
	},
	"color": func(a *arguments) operator {
		a.gather()
		v := a.need(a.bind([]string{"c", "alpha"}), "c").want(listValue)
		if len(v.list) != 3 && len(v.list) != 4 {
			v.at.fail("got %d numbers, want [red, green, blue]", len(v.list))
		}
		if slices.ContainsFunc(v.list, func(part float64) bool { return part > 1 && part != 255 }) {
			a.warn(v.at.pos.Errorf("a solid's colours go from 0 to 1; larger numbers count as 1"))
		}
		part := func(i int) uint8 { return uint8(max(0, min(v.list[i], 1)) * 255) }
		return func(children []*node) *node {
			n := wrap(children)
			n.color, n.isColored = sim.RGB(part(0), part(1), part(2)), true
			return n
		}
	},
}

func combining(op operation) func(*arguments) operator {
	return func(a *arguments) operator {
		a.bind(nil)
		return func(children []*node) *node { return combine(op, children) }
	}
}

func transforming(forward, backward affine) operator {
	return func(children []*node) *node {
		n := wrap(children)
		n.transform = &[2]affine{forward, backward}
		// VisibleSim moves only the two extreme corners, and its files are placed by that box.
		n.anchor = portable.EmptyBox().Grow(forward.apply(n.anchor.Low)).Grow(forward.apply(n.anchor.High))
		return n
	}
}
