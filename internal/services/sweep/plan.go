// Package sweep runs a command for every combination of some parameters and seeds, and makes tables and plots of the results.
package sweep

import (
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/myriad/myriad/internal/input/source"
)

// FormatVersion is that of a sweep's file, and of the folder of its results.
const FormatVersion = 1

// Plan is what a sweep's file asks for.
type Plan struct {
	Title string
	// Folder is the file's, in which the commands run. It is absolute.
	Folder string
	// Command has places such as {size}. The word myriad stands for this binary.
	Command []string
	// Axes are the parameters, and last the seeds. Runs count through them as digits do.
	Axes   []Axis
	Inputs []string
	Time   time.Duration
	Memory int64
	Plots  []Plot
	Slurm  Slurm
}

// Axis is a name, and the values that it takes.
type Axis struct {
	Name   string
	Values []string
}

// Plot is a column of the results against another, with a line for each combination of some parameters.
type Plot struct {
	Name, Title    string
	X, Y           string
	XLabel, YLabel string
	IsLogX, IsLogY bool
	By             []string
}

// Slurm is what to ask of a cluster.
type Slurm struct {
	// Options are for sbatch.
	Options     []string
	Tasks, CPUs int
}

const seedAxis = "seed"

// Runs returns how many there are.
func (p *Plan) Runs() int {
	count := 1
	for _, a := range p.Axes {
		count *= len(a.Values)
	}
	return count
}

func (p *Plan) parameters() []Axis { return p.Axes[:len(p.Axes)-1] }

func (p *Plan) seeds() []string { return p.Axes[len(p.Axes)-1].Values }

func (p *Plan) axis(name string) int {
	return slices.IndexFunc(p.Axes, func(a Axis) bool { return a.Name == name })
}

// valuesOf returns a run's, by axis.
func (p *Plan) valuesOf(run int) []string {
	values := make([]string, len(p.Axes))
	for i, a := range slices.Backward(p.Axes) {
		values[i], run = a.Values[run%len(a.Values)], run/len(a.Values)
	}
	return values
}

// place matches a doubled brace too, which stands for one.
var place = regexp.MustCompile(`\{\{|\}\}|\{[\pL_][\pL\d_.-]*\}`)

// Words returns a run's command. A value stays within its word, whatever it holds.
func (p *Plan) Words(run int) []string {
	values, words := p.valuesOf(run), slices.Clone(p.Command)
	for i, word := range words {
		words[i] = place.ReplaceAllStringFunc(word, func(found string) string {
			if len(found) == 2 {
				return found[:1]
			}
			return values[p.axis(strings.Trim(found, "{}"))]
		})
	}
	return words
}

func speaksForItself(value string) bool {
	first, _ := utf8.DecodeRuneInString(value)
	_, notBool := source.ParseBool(value)
	return unicode.IsLetter(first) && notBool != nil
}

// describe names a combination by some of the parameters.
func (p *Plan) describe(values []string, axes []int) string {
	var parts []string
	for _, i := range axes {
		if speaksForItself(values[i]) {
			parts = append(parts, values[i])
		} else {
			parts = append(parts, p.Axes[i].Name+" = "+values[i])
		}
	}
	return strings.Join(parts, ", ")
}

// varying returns the parameters that have several values.
func (p *Plan) varying() (axes []int) {
	for i, a := range p.parameters() {
		if len(a.Values) > 1 {
			axes = append(axes, i)
		}
	}
	return axes
}
