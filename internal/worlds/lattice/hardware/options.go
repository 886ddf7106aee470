package hardware

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/loads"
)

// These are the values of Options.Gravity.
const (
	GravityOff    = "off"
	GravityShow   = "show"
	GravityReport = "report"
	GravityRefuse = "refuse"
)

// ParseGravity reads a value of Options.Gravity.
var ParseGravity = flagvalue.OneOf(GravityOff, GravityShow, GravityReport, GravityRefuse)

// Options are the user's choices of hardware. They are part of a set-up, so their JSON keys are
// part of the recording format. The zero value is a run with no profile and no gravity.
type Options struct {
	// Profile is the built-in profile's name, or the path of a file. It may be empty.
	Profile string `json:"profile,omitempty"`
	// Assignments override the profile's values, as KEY=VALUE.
	Assignments []string `json:"assignments,omitempty"`
	// Gravity says what a run does about loads. Empty means GravityOff.
	Gravity string `json:"gravity,omitempty"`
	// Values holds the value of every key, once Load has run for options other than the zero value.
	// From then on it takes the place of Profile and Assignments.
	Values map[string]string `json:"values,omitempty"`
}

// AddProfileFlags defines the flags that choose the profile's values.
func (o *Options) AddProfileFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.Profile, "hardware", "", "model real robots by a `PROFILE`: "+BlinkyBlocks+", or a YAML file")
	flags.Func("hardware-set", "set one key of the profile, such as mass_kg, as `KEY=VALUE`", func(text string) error {
		o.Assignments = append(o.Assignments, text)
		return nil
	})
}

// AddFlags defines all the flags of a run.
func (o *Options) AddFlags(flags *pflag.FlagSet) {
	o.AddProfileFlags(flags)
	flagvalue.Define(flags, &o.Gravity, ParseGravity, "gravity", "", "",
		"the `MODE` for a move that would tip or break the ensemble: report it, refuse it, or only show the loads")
}

// Flags returns the flags that make these options.
func (o *Options) Flags() (flags []string) {
	if o.Profile != "" {
		flags = append(flags, "--hardware", o.Profile)
	}
	for _, assignment := range o.Assignments {
		flags = append(flags, "--hardware-set", assignment)
	}
	if o.Gravity != "" {
		flags = append(flags, "--gravity", o.Gravity)
	}
	return flags
}

// HasGravity reports whether the user has asked for loads in any way.
func (o *Options) HasGravity() bool { return o.Gravity != "" && o.Gravity != GravityOff }

// JudgesLoads reports whether loads can fail a run or refuse its moves.
func (o *Options) JudgesLoads() bool { return o.Gravity == GravityReport || o.Gravity == GravityRefuse }

// Load completes the options, and returns their profile.
func (o *Options) Load(files source.Opener) (*Profile, error) {
	if o.Values == nil && o.Flags() != nil {
		values, err := o.gatherValues(files)
		if err != nil {
			return nil, err
		}
		o.Values = values
	}

	p := &Profile{}
	if err := p.setAll(o.Values); err != nil {
		return nil, source.Errorf("%s: %v", cmp.Or(o.Profile, "--hardware-set"), err)
	}
	return p, nil
}

// gatherValues merges the defaults, the profile and the assignments, of which the last wins.
func (o *Options) gatherValues(files source.Opener) (map[string]string, error) {
	values := map[string]string{}
	keys := new(Profile).keys()
	for _, k := range keys {
		values[k.name] = k.fallback
	}
	if o.Profile != "" {
		stated, err := readValues(o.Profile, files)
		if err != nil {
			return nil, err
		}
		maps.Copy(values, stated)
	}

	for _, assignment := range o.Assignments {
		name, text, hasValue := strings.Cut(assignment, "=")
		name = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "-", "_")
		i := slices.Index(keyNames(), name)
		switch {
		case i < 0:
			return nil, source.Errorf("--hardware-set: unknown key %s%s",
				source.Quote(name), source.Choices(name, keyNames()))
		case !hasValue:
			return nil, source.Errorf("--hardware-set %s: want %[1]s=VALUE", name)
		}
		values[name] = strings.Trim(text, "[] ")
		if err := keys[i].set(values[name]); err != nil {
			return nil, source.Errorf("--hardware-set %s: %v", name, err)
		}
	}
	return values, nil
}

// setAll sets every key, to its default if the values lack it.
func (p *Profile) setAll(values map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !slices.Contains(keyNames(), name) {
			return fmt.Errorf("this Myriad lacks the key %s; use a newer one", source.Quote(name))
		}
	}
	for _, k := range p.keys() {
		if err := k.set(cmp.Or(values[k.name], k.fallback)); err != nil {
			return fmt.Errorf("%s: %w", k.name, err)
		}
	}
	return p.checkLinks()
}

// Apply completes the options, and puts the profile's times into the settings of a run of a family.
func (o *Options) Apply(settings *engine.Settings, f *family.Family, files source.Opener) error {
	profile, err := o.Load(files)
	if err != nil {
		return err
	}
	settings.Timing = profile.Timing()
	settings.Processor = profile.Processor
	if err := loads.CheckFamily(f); err != nil && o.HasGravity() {
		return source.Errorf("--gravity: %v", err)
	}
	return nil
}

// AddGravity adds the constraint, if loaded options ask for it, to the settings of one world.
// When ctx ends, a world that is finding loads fails.
func (o *Options) AddGravity(ctx context.Context, settings *engine.Settings) error {
	if !o.JudgesLoads() {
		return nil
	}
	profile, err := o.Load(nil)
	if err != nil {
		return err
	}
	warn := settings.Warn
	settings.NewConstraints = func() constraint.Set {
		gravity := loads.NewGravity(ctx, profile.Material, o.Gravity == GravityRefuse)
		gravity.Warn = warn
		return constraint.Set{gravity}
	}
	return nil
}

// Collapse says how the modules in some cells give way under loaded options, or returns nil if they hold.
func (o *Options) Collapse(f *family.Family, cells []grid.Cell) error {
	profile, err := o.Load(nil)
	if err != nil {
		return err
	}
	result, err := loads.Analyze(context.Background(), f.Lattice, cells, profile.Material)
	if err != nil {
		return err
	}
	return result.Collapse()
}

// CheckStart refuses an ensemble that gravity would bring down before any move could be judged.
func (o *Options) CheckStart(c *config.Config) error {
	if !o.JudgesLoads() {
		return nil
	}
	if err := o.Collapse(c.Family, c.Modules.At); err != nil {
		return source.Pos{File: c.Path}.Errorf("--gravity %s needs an ensemble that stands at the start, but %v; "+
			"--gravity show runs it all the same", o.Gravity, err)
	}
	return nil
}
