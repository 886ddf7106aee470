package cli

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/scenario"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/meld"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
	"github.com/myriad/myriad/internal/worlds/lattice/shape"
)

// worldFlags name a configuration.
type worldFlags struct {
	path   string
	family *family.Family
	// shape, if set, is made up, and then read as if from path.
	shape *shape.Request
}

func (f *worldFlags) add(flags *pflag.FlagSet) {
	flags.StringVarP(&f.path, "config", "c", "config.xml", "the configuration `FILE`")
	define(flags, &f.shape, func(text string) (*shape.Request, error) {
		request, err := shape.Parse(text)
		return &request, err
	}, "shape", "", "", "in place of a file, a `SHAPE:SIZE` that 'lattice generate' knows, such as cube:20")
	addFamilyFlag(flags, &f.family, "the file's, else BB")
}

func (f *worldFlags) check(cmd *cobra.Command) error {
	if f.shape != nil && cmd.Flags().Changed("config") {
		return usageError(cmd, "choose one of -c and --shape")
	}
	return nil
}

// opener returns one that has the shape's file too.
func (f *worldFlags) opener(files source.Opener, usual func() *family.Family, seed uint64) source.Opener {
	if f.shape == nil {
		return files
	}
	f.path = fmt.Sprintf("%s-%d.xml", f.shape.Shape, f.shape.Size)
	return func(path string) (io.ReadCloser, error) {
		if path != f.path {
			return files.Open(path)
		}
		f.shape.Family, f.shape.Seed = cmp.Or(f.family, usual(), family.BB), seed
		text, err := f.shape.Text()
		return io.NopCloser(strings.NewReader(text)), err
	}
}

func addFamilyFlag(flags *pflag.FlagSet, target **family.Family, fallback string) {
	define(flags, target, family.Lookup, "family", "k", "",
		fmt.Sprintf("the `FAMILY`: %s, or a long name (default: %s)", strings.Join(family.Tags(), ", "), fallback))
}

// load reads the configuration, and tells the user what is doubtful in it.
func (a *App) load(f *worldFlags, options config.Options) (*config.Config, error) {
	options.Family = f.family
	c, err := config.Load(f.path, options)
	if err != nil {
		return nil, err
	}
	if c.FamilyAssumed {
		a.note("%s names no family, so it is read as BB (BlinkyBlocks); choose another with -k", f.path)
	}
	for _, warning := range c.Warnings {
		a.warn(warning)
	}
	return c, nil
}

// faultFlags are the rest of what decides a lattice run, beside its file, program and seed.
type faultFlags struct {
	engine.Settings
	scenario string
}

func (f *faultFlags) add(flags *pflag.FlagSet) {
	flags.BoolVar(&f.KeepConnected, "keep-connected", false, "fail at the first move that splits the ensemble")
	define(flags, &f.Loss, parseChance, "loss", "", "", "lose each message with chance `P`")
	define(flags, &f.Jitter, source.ParseDuration, "jitter", "", "", "lengthen each transfer by a random `TIME` up to this")
	flags.StringVar(&f.scenario, "scenario", "", "carry out the timed commands in `FILE`: tap, add, remove, crash, cut, restore, roll")
	define(flags, &f.RadioRange, parsePositive, "radio-range", "", "", "how many `CELLS` MultiRobots reach (default: the file's, else all)")
}

func (f *faultFlags) complete(c *config.Config, files source.Opener) (err error) {
	if f.RadioRange > 0 && !c.Family.UsesRadio {
		return source.Errorf("--radio-range is for MultiRobots (-k MR), and these are %s", c.Family.Name)
	}
	if f.scenario != "" {
		f.Scenario, err = scenario.Load(f.scenario, files)
	}
	return err
}

// options returns the set-up as a recording holds it, which latticeBuilder reads.
func (f *faultFlags) options(c *config.Config) (options []record.Option) {
	add := func(isSet bool, name, value string) {
		if isSet {
			options = append(options, record.Option{Name: name, Value: value})
		}
	}
	exactly := func(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }
	add(true, "config", c.Path)
	add(true, "family", c.Family.Tag)
	add(f.KeepConnected, "keep-connected", "true")
	add(f.Loss > 0, "loss", exactly(f.Loss))
	add(f.Jitter > 0, "jitter", f.Jitter.String())
	add(f.scenario != "", "scenario", f.scenario)
	add(f.RadioRange > 0, "radio-range", exactly(f.RadioRange))
	for _, param := range f.Params {
		add(true, "set", param)
	}
	return options
}

func latticeBuilder(r *record.Recording, programs *catalog, threads int) (builder, error) {
	if _, unknown := programs.find(r.Setup.Program); unknown != nil && !meld.IsFile(r.Setup.Program) {
		return nil, source.Errorf("the program %s is not in this binary; use the one that made the recording", source.Quote(r.Setup.Program))
	}
	var file worldFlags
	faults := faultFlags{Settings: engine.Settings{Seed: r.Setup.Seed, Threads: threads}}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	file.add(flags)
	faults.add(flags)
	flags.StringArrayVar(&faults.Params, "set", nil, "")
	if err := setOptions(flags, r); err != nil {
		return nil, err
	}
	var definition *program.Definition
	load := sync.OnceValues(func() (*config.Config, error) {
		inputs, err := r.Inputs()
		if err == nil {
			definition, err = programs.choose(r.Setup.Program, faults.Params, inputs.Open, nil)
		}
		if err != nil {
			return nil, err
		}
		c, err := config.Load(file.path, config.Options{Family: file.family, Seed: r.Setup.Seed, Files: inputs.Open})
		if err != nil {
			return nil, err
		}
		return c, faults.complete(c, inputs.Open)
	})
	return func() (world.World, error) {
		c, err := load()
		if err != nil {
			return nil, err
		}
		return definition.New(c, faults.Settings)
	}, nil
}

// setOptions gives flags the values in a recording's set-up.
func setOptions(flags *pflag.FlagSet, r *record.Recording) (err error) {
	for _, o := range r.Setup.Options {
		if refusal := flags.Set(o.Name, o.Value); refusal != nil {
			err = cmp.Or(err, source.Pos{File: r.Path}.Errorf("this Myriad cannot repeat its set-up: %v", refusal))
		}
	}
	return err
}
