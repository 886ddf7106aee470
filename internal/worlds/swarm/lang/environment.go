package lang

import (
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// MaxAreas is the most areas in an environment.
const MaxAreas = 10_000

// Area is a labelled circle or rectangle. Lengths are in metres.
type Area struct {
	Label   string
	IsRound bool
	// X and Y are the centre.
	X, Y float64
	// HalfWidth and HalfHeight are both the radius in a circle. A negative radius makes it empty.
	HalfWidth, HalfHeight float64
}

// Contains reports whether a point lies in the area or on its border.
func (a *Area) Contains(x, y float64) bool {
	dx, dy := math.Abs(x-a.X), math.Abs(y-a.Y)
	isInBox := dx <= a.HalfWidth && dy <= a.HalfHeight
	return isInBox && (!a.IsRound || math.Sqrt(float64(dx*dx)+float64(dy*dy)) <= a.HalfWidth)
}

// Environment is a list of areas, with the text that they were parsed from.
type Environment struct {
	Text  string
	Areas []Area
}

// Labels returns the areas' labels, sorted and without duplicates.
func (e *Environment) Labels() (labels []string) {
	for i := range e.Areas {
		labels = append(labels, e.Areas[i].Label)
	}
	slices.Sort(labels)
	return slices.Compact(labels)
}

// shapeParameters names the numbers that each shape takes.
var shapeParameters = map[string][]string{
	"CIRCLE":    {"x", "y", "radius"},
	"RECTANGLE": {"x", "y", "width", "height"},
}

// ParseEnvironment reads lines of these forms:
//
//	label CIRCLE x y radius
//	label RECTANGLE x y width height
func (v Version) ParseEnvironment(text, file string, faults *source.Faults) *Environment {
	s := scanner{version: v, faults: faults}
	environment := &Environment{Text: text}
	for words := range s.lines(text, file) {
		if !s.checkAreaForm(words) {
			continue
		}
		if len(environment.Areas) == MaxAreas {
			faults.Fail(words[0], "more areas than the limit of %d", MaxAreas)
			break
		}
		environment.Areas = append(environment.Areas, s.area(words))
	}
	return environment
}

// checkAreaForm reports whether a line has a label, a shape, and as many words as the shape needs.
func (s *scanner) checkAreaForm(words []source.Field) bool {
	first := strings.ToUpper(words[0].Text)
	shapeWord := words[min(1, len(words)-1)]
	shape := strings.ToUpper(shapeWord.Text)
	parameters, isShape := shapeParameters[shape]

	switch {
	case shapeParameters[first] != nil && (!isShape || len(words) == 1):
		s.faults.Fail(words[0], "want a label first, as in: home %s %s", first, strings.Join(shapeParameters[first], " "))
	case !isShape && isKeyword(first):
		s.faults.Fail(words[0], "%s belongs in a program; an environment has lines such as: home CIRCLE 0 0 5", first)
	case !isShape:
		hint := source.Choices(shape, []string{"CIRCLE", "RECTANGLE"})
		s.faults.Fail(shapeWord, "got %s, want a label and then a shape%s", source.Quote(shapeWord.Text), hint)
	case len(words) != 2+len(parameters):
		s.faults.Fail(shapeWord, "got %d numbers, want %s %s", len(words)-2, shape, strings.Join(parameters, " "))
	default:
		return true
	}
	return false
}

// area reads a line that has passed checkAreaForm.
func (s *scanner) area(words []source.Field) Area {
	label := s.label(words[0])
	shape := strings.ToUpper(words[1].Text)
	var numbers []float64
	for i, word := range words[2:] {
		numbers = append(numbers, s.number(word, shapeParameters[shape][i]))
	}

	area := Area{Label: label, IsRound: shape == "CIRCLE", X: numbers[0], Y: numbers[1]}
	if !area.IsRound {
		area.HalfWidth = math.Abs(numbers[2]) / 2
		area.HalfHeight = math.Abs(numbers[3]) / 2
		return area
	}
	radius := numbers[2]
	if radius < 0 {
		s.faults.Warn(words[4], "a circle with a negative radius holds nothing")
	}
	area.HalfWidth = radius
	area.HalfHeight = radius
	return area
}
