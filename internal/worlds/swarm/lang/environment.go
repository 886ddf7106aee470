package lang

import (
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// MaxAreas limits an environment.
const MaxAreas = 10_000

// Area is a labelled circle or rectangle. Its border is inside it.
type Area struct {
	Label   string
	IsRound bool
	X, Y    float64
	// A circle's radius is both.
	HalfWidth, HalfHeight float64
}

// Holds reports whether a point is in the area.
func (a *Area) Holds(x, y float64) bool {
	dx, dy := math.Abs(x-a.X), math.Abs(y-a.Y)
	return dx <= a.HalfWidth && dy <= a.HalfHeight && (!a.IsRound || math.Sqrt(float64(dx*dx)+float64(dy*dy)) <= a.HalfWidth)
}

// Environment is some areas, and the text that they came from.
type Environment struct {
	Text  string
	Areas []Area
}

// Labels returns those of the areas, each once, in order.
func (e *Environment) Labels() (labels []string) {
	for i := range e.Areas {
		labels = append(labels, e.Areas[i].Label)
	}
	slices.Sort(labels)
	return slices.Compact(labels)
}

var shapes = map[string][]string{"CIRCLE": {"x", "y", "radius"}, "RECTANGLE": {"x", "y", "width", "height"}}

// ParseEnvironment reads lines of
//
//	label CIRCLE x y radius
//	label RECTANGLE x y width height
func ParseEnvironment(text, file string, faults *source.Faults) *Environment {
	e := &Environment{Text: text}
	for words := range lines(text, file, faults) {
		shape := words[min(1, len(words)-1)]
		kind := strings.ToUpper(shape.Text)
		switch names, first := shapes[kind], strings.ToUpper(words[0].Text); {
		case names == nil && shapes[first] != nil, len(words) == 1 && names != nil:
			faults.Fail(words[0], "want a label first, as in: home %s %s", first, strings.Join(shapes[first], " "))
		case names == nil && keywords[first].name != "":
			faults.Fail(words[0], "%s belongs in a program; an environment has lines such as: home CIRCLE 0 0 5", first)
		case names == nil:
			faults.Fail(shape, "got %s, want a label and then a shape%s", source.Quote(shape.Text), source.Choices(kind, []string{"CIRCLE", "RECTANGLE"}))
		case len(words) != 2+len(names):
			faults.Fail(shape, "got %d numbers, want %s %s", len(words)-2, kind, strings.Join(names, " "))
		case len(e.Areas) == MaxAreas:
			faults.Fail(words[0], "more areas than the limit of %d", MaxAreas)
			return e
		default:
			e.Areas = append(e.Areas, area(words, names, faults))
		}
	}
	return e
}

func area(words []source.Field, names []string, faults *source.Faults) Area {
	var n [4]float64
	name := label(words[0], faults)
	for i, w := range words[2:] {
		n[i] = number(w, names[i], faults)
	}
	if len(names) == len(n) {
		return Area{name, false, n[0], n[1], math.Abs(n[2]) / 2, math.Abs(n[3]) / 2}
	} else if n[2] < 0 {
		faults.Warn(words[4], "a circle with a negative radius holds nothing")
	}
	return Area{name, true, n[0], n[1], n[2], n[2]}
}
