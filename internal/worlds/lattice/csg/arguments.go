package csg

import (
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

type namedValue struct {
	name  token
	value value
}

// The arguments are a call's values, before they are matched to parameters.
type arguments struct {
	callee     token
	positional []value
	named      []namedValue
	Options
}

// bind returns the values by their parameters' names. A parameter of byNameOnly takes no positional value.
func (a *arguments) bind(parameters []string, byNameOnly ...string) map[string]value {
	if len(a.positional) > len(parameters) {
		surplus := a.positional[len(parameters)]
		surplus.at.fail("too many values for %s(%s)", a.callee.text, strings.Join(parameters, ", "))
	}
	given := map[string]value{}
	for i, v := range a.positional {
		given[parameters[i]] = v
	}

	known := slices.Concat(parameters, byNameOnly)
	for _, arg := range a.named {
		// The exact spelling is tried first, since torus has both R and r.
		name := arg.name.text
		if !slices.Contains(known, name) {
			name = arg.name.lower()
		}
		if !slices.Contains(known, name) {
			arg.name.fail("%s has no parameter %s%s", a.callee.text, arg.name, source.Choices(arg.name.text, known))
		}
		if _, isTaken := given[name]; isTaken {
			arg.name.fail("%s is given twice", name)
		}
		given[name] = arg.value
	}
	return given
}

// require returns the value of a parameter that must be given.
func (a *arguments) require(given map[string]value, name string) value {
	v, isGiven := given[name]
	if !isGiven {
		a.callee.fail("%s needs a value for %s", a.callee.text, name)
	}
	return v
}

// gatherVector turns three leading numbers, as in cube(1, 2, 3), into one list.
func (a *arguments) gatherVector() {
	if len(a.positional) < 3 {
		return
	}
	vector := value{kind: listValue, at: a.positional[0].at}
	for _, v := range a.positional[:3] {
		if v.kind != numberValue {
			return
		}
		vector.list = append(vector.list, v.number)
	}
	a.positional = append([]value{vector}, a.positional[3:]...)
}

// single returns the value of a call that has one parameter.
func (a *arguments) single(name string) value {
	a.gatherVector()
	return a.require(a.bind([]string{name}), name)
}

// radius returns the radius from the first of the names that is given. A name that begins with d is a diameter.
func (a *arguments) radius(given map[string]value, names ...string) float64 {
	for _, name := range names {
		v, isGiven := given[name]
		if !isGiven {
			continue
		}
		if strings.HasPrefix(name, "d") {
			return v.asSize() / 2
		}
		return v.asSize()
	}
	a.callee.fail("%s needs a value for %s", a.callee.text, names[0])
	return 0
}
