package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/scenario"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/worlds/swarm"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// grouped is a flag that may be repeated, as VALUE or GROUP=VALUE.
type grouped[T any] struct {
	parse  func(string) (T, error)
	groups []string
	values []T
}

func (*grouped[T]) String() string { return "" }
func (*grouped[T]) Type() string   { return "value" }

func (g *grouped[T]) Set(text string) error {
	group, rest, hasGroup := strings.Cut(text, "=")
	if !hasGroup || !lang.IsLabel(group) {
		group, rest = "", text
	}
	value, err := g.parse(rest)
	g.groups, g.values = append(g.groups, strings.ToLower(group)), append(g.values, value)
	return err
}

// of returns a group's value, or else that given with no group, or else a default.
func (g *grouped[T]) of(group string, value T) T {
	for _, wanted := range []string{"", group} {
		for i := range g.groups {
			if g.groups[i] == wanted {
				value = g.values[i]
			}
		}
	}
	return value
}

// swarmSetup is the flags that decide a swarm's run.
type swarmSetup struct {
	environment, scenario string
	programs, tables      grouped[string]
	counts                grouped[int]
	areas                 grouped[[4]float64]
	directions            grouped[swarm.Motion]
	speeds                grouped[float64]
	pace                  float64
	options               []record.Option
}

// noted is a flag that a recording must repeat.
type noted struct {
	pflag.Value
	note func(string)
}

func (n noted) Set(text string) error {
	n.note(text)
	return n.Value.Set(text)
}

func tupleOf(count int, want string) func(string) ([4]float64, error) {
	return func(text string) ([4]float64, error) {
		numbers, _, err := source.ParseTuple(text, count, count, want)
		for _, x := range numbers {
			if x > lang.MaxNumber || x < -lang.MaxNumber {
				err = fmt.Errorf("want numbers up to %g", lang.MaxNumber)
			}
		}
		return numbers, err
	}
}

func parsePace(text string) (float64, error) {
	if d, err := source.ParseDuration(text); err == nil && strings.HasSuffix(text, "s") {
		text = fmt.Sprint(d.Seconds())
	}
	return numberIn(swarm.MinPace, swarm.MaxPace)(text)
}

func (f *swarmSetup) add(into *pflag.FlagSet) {
	path := func(text string) (string, error) { return text, nil }
	f.programs.parse, f.tables.parse, f.counts.parse = path, path, wholeIn[int](0, swarm.MaxRobots)
	f.areas.parse, f.speeds.parse = tupleOf(4, "x1,x2,y1,y2"), numberIn(-lang.MaxNumber, lang.MaxNumber)
	f.directions.parse = func(text string) (swarm.Motion, error) {
		if strings.EqualFold(text, "random") {
			return swarm.Motion{IsRandom: true}, nil
		}
		n, err := tupleOf(2, "dx,dy or random")(text)
		return swarm.Motion{DX: n[0], DY: n[1]}, err
	}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.StringVar(&f.environment, "env", "", "the areas are in this `FILE`")
	flags.VarP(&f.programs, "program", "p", "the robots run this `FILE`")
	flags.Var(&f.tables, "robots", "add the robots in this CSV `FILE` of robot,x,y,dx,dy,speed and perhaps group")
	flags.Var(&f.counts, "random", "add `N` robots at random places")
	flags.Var(&f.areas, "area", "those places are within `X1,X2,Y1,Y2` (default -20,20,-10,10)")
	flags.Var(&f.directions, "direction", "those robots head for `DX,DY`, or random (default 1,0)")
	flags.Var(&f.speeds, "start-speed", "and start at this `SPEED` (default 0)")
	define(flags, &f.pace, parsePace, "dt", "", "1", "a step takes so many `SECONDS`")
	flags.StringVar(&f.scenario, "scenario", "", "carry out the timed commands in `FILE`")
	flags.VisitAll(func(flag *pflag.Flag) {
		flag.Value = noted{flag.Value, func(text string) { f.options = append(f.options, record.Option{Name: flag.Name, Value: text}) }}
		into.AddFlag(flag)
	})
}

func (f *swarmSetup) texts(setup *swarm.Setup, files source.Opener, warn func(error)) (err error) {
	var faults source.Faults
	read := func(path string) string {
		if path == "" {
			return ""
		}
		text, unread := files.ReadAll(path, lang.MaxSize)
		err = errors.Join(err, unread)
		return string(text)
	}
	setup.Environment, setup.Programs = lang.ParseEnvironment(read(f.environment), f.environment, &faults), map[string]*lang.Program{}
	isSound := err == nil && faults.Report(nil) == nil
	for i, path := range f.programs.values {
		group := f.programs.groups[i]
		if setup.Programs[group] != nil {
			return source.Errorf("-p: %s is a second program for the same robots; write GROUP=FILE, and --random GROUP=N or a group column", path)
		}
		if setup.Programs[group] = lang.ParseProgram(read(path), path, &faults); isSound {
			setup.Programs[group].CheckAgainst(setup.Environment, &faults)
		}
	}
	return errors.Join(err, faults.Report(warn))
}

func (f *swarmSetup) build(seed uint64, threads int, files source.Opener, warn func(error)) (*swarm.Swarm, error) {
	setup := swarm.Setup{Pace: f.pace, Seed: seed, Threads: threads}
	err := f.texts(&setup, files, warn)
	if err == nil && f.scenario != "" {
		setup.Scenario, err = scenario.Load(f.scenario, files)
	}
	for i := 0; i < len(f.tables.values) && err == nil; i++ {
		b := swarm.Batch{Group: f.tables.groups[i]}
		b.Table, err = swarm.LoadTable(f.tables.values[i], files, warn)
		setup.Batches = append(setup.Batches, b)
	}
	if err != nil {
		return nil, err
	}
	for i, group := range f.counts.groups {
		b := swarm.Batch{Group: group, Count: f.counts.values[i], Area: f.areas.of(group, [4]float64{-20, 20, -10, 10}), Motion: f.directions.of(group, swarm.Motion{DX: 1})}
		b.Speed = f.speeds.of(group, 0)
		setup.Batches = append(setup.Batches, b)
	}
	for _, group := range slices.Concat(f.areas.groups, f.directions.groups, f.speeds.groups) {
		if len(f.counts.groups) == 0 || group != "" && !slices.Contains(f.counts.groups, group) {
			return nil, source.Errorf("--area, --direction and --start-speed are for the robots of --random %sN, and there are none", strings.TrimPrefix(group+"=", "="))
		}
	}
	return swarm.New(setup)
}

func swarmBuilder(r *record.Recording, threads int) (builder, error) {
	var f swarmSetup
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	f.add(flags)
	return func() (world.World, error) {
		inputs, err := r.Inputs()
		if err != nil {
			return nil, err
		}
		return f.build(r.Setup.Seed, threads, inputs.Open, nil)
	}, setOptions(flags, r)
}
