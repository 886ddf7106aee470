package swarm

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// Flags are the flags that decide a swarm's run.
type Flags struct {
	environment, scenario string
	stepSeconds           float64
	programs, tables      groupFlag[string]
	counts                groupFlag[int]
	areas                 groupFlag[[4]float64]
	directions            groupFlag[*[2]float64]
	speeds                groupFlag[float64]
}

// Add defines the flags.
func (f *Flags) Add(flags *pflag.FlagSet) {
	parsePath := func(text string) (string, error) { return text, nil }
	flags.StringVar(&f.environment, "env", "", "the areas are in this `FILE`")
	flags.FuncP("program", "p", "the robots run this `FILE`", f.programs.setter(parsePath))
	flags.Func("robots", "add the robots in this CSV `FILE` of robot,x,y,dx,dy,speed and perhaps group",
		f.tables.setter(parsePath))
	flags.Func("random", "add `N` robots at random places", f.counts.setter(flagvalue.WholeIn[int](0, MaxRobots)))
	flags.Func("area", "those places are within `X1,X2,Y1,Y2` (default -20,20,-10,10)",
		f.areas.setter(parseArea))
	flags.Func("direction", "those robots head for `DX,DY`, or random (default 1,0)",
		f.directions.setter(parseDirection))
	flags.Func("start-speed", "and start at this `SPEED` (default 0)",
		f.speeds.setter(flagvalue.NumberIn(-lang.MaxNumber, lang.MaxNumber)))
	flagvalue.Define(flags, &f.stepSeconds, parseStepSeconds, "dt", "", "1", "a step takes so many `SECONDS`")
	flags.StringVar(&f.scenario, "scenario", "", "carry out the timed commands in `FILE`")
}

// Setup returns the set-up that the parsed flags give.
func (f *Flags) Setup() (*Setup, error) {
	return f.setupWith(RandomRobots{Area: [4]float64{-20, 20, -10, 10}, Direction: &[2]float64{1, 0}})
}

// setupWith takes what the flags leave unsaid about random robots from defaults.
func (f *Flags) setupWith(defaults RandomRobots) (*Setup, error) {
	for _, group := range slices.Concat(f.areas.groups, f.directions.groups, f.speeds.groups) {
		hasRandomRobots := slices.Contains(f.counts.groups, group) || group == "" && len(f.counts.groups) > 0
		if !hasRandomRobots {
			prefix := strings.TrimPrefix(group+"=", "=")
			return nil, source.Errorf(
				"--area, --direction and --start-speed are for the robots of --random %sN, and there are none", prefix)
		}
	}
	s := &Setup{
		Environment: f.environment,
		Programs:    filesOf(f.programs),
		Tables:      filesOf(f.tables),
		StepSeconds: f.stepSeconds,
		Scenario:    f.scenario,
	}
	for i, group := range f.counts.groups {
		s.Random = append(s.Random, RandomRobots{
			Group:     group,
			Count:     f.counts.values[i],
			Area:      f.areas.valueFor(group, defaults.Area),
			Direction: f.directions.valueFor(group, defaults.Direction),
			Speed:     f.speeds.valueFor(group, defaults.Speed),
		})
	}
	return s, nil
}

// A groupFlag is a flag that may be repeated, as VALUE or as GROUP=VALUE. The two lists are parallel.
type groupFlag[T any] struct {
	groups []string
	values []T
}

// setter returns the function that parses and stores one occurrence of the flag.
func (g *groupFlag[T]) setter(parse flagvalue.Parser[T]) func(string) error {
	return func(text string) error {
		group, rest, hasGroup := strings.Cut(text, "=")
		if !hasGroup || !lang.IsLabel(group) {
			group = ""
			rest = text
		}
		value, err := parse(rest)
		g.groups = append(g.groups, strings.ToLower(group))
		g.values = append(g.values, value)
		return err
	}
}

// valueFor returns the last value for a group, or else the last one for no group, or else the fallback.
func (g *groupFlag[T]) valueFor(group string, fallback T) T {
	for _, wanted := range []string{group, ""} {
		for i, given := range slices.Backward(g.groups) {
			if given == wanted {
				return g.values[i]
			}
		}
	}
	return fallback
}

func filesOf(flag groupFlag[string]) []GroupFile {
	var files []GroupFile
	for i, group := range flag.groups {
		files = append(files, GroupFile{Group: group, Path: flag.values[i]})
	}
	return files
}

// parseCoordinates reads exactly count numbers. The form names them in an error message.
func parseCoordinates(text string, count int, form string) ([4]float64, error) {
	numbers, _, err := source.ParseTuple(text, count, count, form)
	for _, x := range numbers {
		if math.Abs(x) > lang.MaxNumber {
			err = fmt.Errorf("want numbers up to %g", lang.MaxNumber)
		}
	}
	return numbers, err
}

func parseArea(text string) ([4]float64, error) { return parseCoordinates(text, 4, "x1,x2,y1,y2") }

// parseDirection returns nil for "random".
func parseDirection(text string) (*[2]float64, error) {
	if strings.EqualFold(text, "random") {
		return nil, nil
	}
	numbers, err := parseCoordinates(text, 2, "dx,dy or random")
	return &[2]float64{numbers[0], numbers[1]}, err
}

// parseStepSeconds reads a bare number of seconds, or a duration such as 250ms.
func parseStepSeconds(text string) (float64, error) {
	if duration, err := source.ParseDuration(text); err == nil && strings.HasSuffix(text, "s") {
		text = fmt.Sprint(duration.Seconds())
	}
	return flagvalue.NumberIn(MinPace, MaxPace)(text)
}
