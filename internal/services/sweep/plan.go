// Package sweep runs a command for every combination of some parameters and seeds, and makes
// tables and plots of the results.
//
// A sweep goes through four stages:
//
//	Plan     the sweep's file: a command, the values to put in it, and the plots
//	Results  an index of the runs that the output folder already holds
//	Batch    the runs that are missing; it runs each in a process, and appends the result to a journal
//	Collect  the tables, plots and report, which are made from the journals alone
//
// The journals are the only state, so a sweep can be stopped at any moment, and be shared among
// machines. They also hold a hash of each input, so results from different inputs are never mixed.
// The package knows a run only by its command line and the JSON object that it prints.
package sweep

import (
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/chart"
)

// Format versions. Each is the version that is written, and the newest that is read.
const (
	// FileVersion is the version of a sweep's file.
	FileVersion = 1
	// ResultsVersion is the version of a journal. Version 2 added model versions, inputs that
	// are absent, and binaries that stand in for an earlier one.
	ResultsVersion = 2
)

// seedAxis is the name of the last axis.
const seedAxis = "seed"

// Plan is what a sweep's file asks for.
type Plan struct {
	Title string
	// Path is the sweep's file, and Folder is the folder in which the commands run. Both are absolute.
	Path, Folder string
	// Command has placeholders such as {size}. The first word "myriad" stands for this binary.
	Command []string
	// Axes lists the parameters, and then the seeds. Runs are numbered as an odometer counts,
	// so the last axis changes fastest.
	Axes []Axis
	// Inputs lists files that the results depend on, beyond those that the runs report.
	Inputs []string
	// TimeLimit is each run's limit of real time, and MemoryLimit its limit in bytes.
	TimeLimit   time.Duration
	MemoryLimit int64
	Plots       []Plot
	Slurm       Slurm
	// Warnings say why the sweep may not do what its author means.
	Warnings []error
}

// Axis is a parameter's name and its values.
type Axis struct {
	Name   string
	Values []string
}

// Plot draws some columns of the results against another.
type Plot struct {
	// Name is the plot's file name, without an extension.
	Name, Title string
	X           string
	Y           []string
	// XAxis and YAxis hold the labels, scales and ranges that the user has asked for.
	XAxis, YAxis chart.Axis
	// By lists the parameters whose combinations get a line each. Nil means all that vary.
	By []string
	// Against lists the folders of other sweeps whose results are drawn too.
	Against []string
}

// Slurm is what to ask of a cluster.
type Slurm struct {
	// Options are passed to sbatch.
	Options []string
	// Tasks limits the size of the job array, and CPUs is the number of cores of each task.
	Tasks, CPUs int
}

// Runs returns the number of runs.
func (p *Plan) Runs() int {
	count := 1
	for _, axis := range p.Axes {
		count *= len(axis.Values)
	}
	return count
}

func (p *Plan) parameters() []Axis { return p.Axes[:len(p.Axes)-1] }

func (p *Plan) seeds() []string { return p.Axes[len(p.Axes)-1].Values }

// axisIndex returns the index of the axis with a name, or -1.
func (p *Plan) axisIndex(name string) int {
	return slices.IndexFunc(p.Axes, func(a Axis) bool { return a.Name == name })
}

func namesOf(axes []Axis) []string {
	var names []string
	for _, axis := range axes {
		names = append(names, axis.Name)
	}
	return names
}

// valuesOf returns a run's value on each axis.
func (p *Plan) valuesOf(run int) []string {
	values := make([]string, len(p.Axes))
	for i, axis := range slices.Backward(p.Axes) {
		values[i] = axis.Values[run%len(axis.Values)]
		run /= len(axis.Values)
	}
	return values
}

// placeholder matches a name in braces. It also matches a doubled brace, which stands for one.
var placeholder = regexp.MustCompile(`\{\{|\}\}|\{[\pL_][\pL\d_.-]*\}`)

// Words returns a run's command. A value stays within its word, whatever it holds.
func (p *Plan) Words(run int) []string {
	values := p.valuesOf(run)
	substitute := func(found string) string {
		if found == "{{" || found == "}}" {
			return found[:1]
		}
		return values[p.axisIndex(strings.Trim(found, "{}"))]
	}
	words := make([]string, len(p.Command))
	for i, word := range p.Command {
		words[i] = placeholder.ReplaceAllStringFunc(word, substitute)
	}
	return words
}

// describe names a combination by its values on some axes, as in "BB, size = 10".
func (p *Plan) describe(values []string, axes []int) string {
	var parts []string
	for _, i := range axes {
		if isSelfExplanatory(values[i]) {
			parts = append(parts, values[i])
		} else {
			parts = append(parts, p.Axes[i].Name+" = "+values[i])
		}
	}
	return strings.Join(parts, ", ")
}

// isSelfExplanatory reports whether a value is a name, and so needs no parameter's name before it.
func isSelfExplanatory(value string) bool {
	first, _ := utf8.DecodeRuneInString(value)
	_, err := source.ParseBool(value)
	isBool := err == nil
	return unicode.IsLetter(first) && !isBool
}

// varyingAxes returns the indexes of the parameters that have several values.
func (p *Plan) varyingAxes() []int {
	var axes []int
	for i, axis := range p.parameters() {
		if len(axis.Values) > 1 {
			axes = append(axes, i)
		}
	}
	return axes
}
