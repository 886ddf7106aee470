package soccer

import (
	"strings"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/soccer/fork"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
)

// SettingsFlags say where the settings come from.
type SettingsFlags struct {
	File    string
	Presets []string
	// Assignments holds NAME=VALUE in the order of the command line.
	Assignments []string
}

// Add defines --settings, --preset and --set.
func (f *SettingsFlags) Add(flags *pflag.FlagSet) {
	flags.StringVar(&f.File, "settings", "",
		"for this run only, use this `FILE`, grSim's or ours, in place of your own settings")
	flags.StringArrayVar(&f.Presets, "preset", nil,
		"for this run only, use the built-in preset `NAME` in place of your own settings; may be repeated")
	const setUsage = "change a setting, as `NAME=VALUE`; \"myriad soccer settings\" lists them"
	flags.Func("set", setUsage, func(assignment string) error {
		f.Assignments = append(f.Assignments, assignment)
		return nil
	})
}

// Apply lays the file, then the presets and then the assignments over some base settings.
func (f *SettingsFlags) Apply(base settings.Settings, env world.Env) (settings.Settings, error) {
	s := base
	if f.File != "" {
		if err := s.Load(f.File, env.Files.Open, env.Warn); err != nil {
			return s, err
		}
	}
	for _, name := range f.Presets {
		if err := s.ApplyPreset(name); err != nil {
			return s, err
		}
	}
	for _, assignment := range f.Assignments {
		name, value, _ := strings.Cut(assignment, "=")
		if err := settings.CheckComma(name, value); err != nil && env.Model != 1 {
			return s, err
		}
	}
	err := s.Assign(f.Assignments...)
	return s, err
}

// Base returns the settings that the flags are laid over. These are the user's personal settings,
// unless the flags name a file or a preset. Then they are the defaults, and personal is nil.
func (f *SettingsFlags) Base(env world.Env) (base settings.Settings, personal *settings.Personal, err error) {
	if f.File != "" || f.Presets != nil {
		return settings.Default(), nil, nil
	}
	personal, err = settings.LoadPersonal(env.Files.Open, env.Warn)
	if err != nil {
		return base, nil, err
	}
	if personal.Paths != nil {
		env.Note("settings from %s", strings.Join(personal.Paths, " and "))
	}
	return personal.Settings, personal, nil
}

// Flags are all the flags that decide a soccer run.
type Flags struct {
	SettingsFlags
	Fixture, Scenario, Import string
}

// Add defines the flags.
func (f *Flags) Add(flags *pflag.FlagSet) {
	f.AddForMatch(flags)
	flags.StringVar(&f.Fixture, "fixture", "", "arrange and drive the robots as the fixture `NAME` does")
	flags.StringVar(&f.Import, "import", "",
		"take the settings, placement and commands from this JSON `FILE`, which grSim_replay recorded")
}

// AddForMatch defines the flags that a refereed match has too. It leaves out those that drive the robots.
func (f *Flags) AddForMatch(flags *pflag.FlagSet) {
	f.SettingsFlags.Add(flags)
	flags.StringVar(&f.Scenario, "scenario", "", "carry out the timed commands in `FILE`")
}

// Setup returns the set-up that the flags make of some base settings.
func (f *Flags) Setup(base settings.Settings, env world.Env) (*Setup, error) {
	s, err := f.Apply(base, env)
	if err != nil {
		return nil, err
	}
	return &Setup{Settings: s, Fixture: f.Fixture, Scenario: f.Scenario, Import: f.Import}, nil
}

// ImportedSettings returns the settings of the recording that --import names.
func (f *Flags) ImportedSettings(env world.Env) (settings.Settings, error) {
	recording, err := fork.Load(f.Import, env.Files.Open, env.Warn)
	if err != nil {
		return settings.Settings{}, err
	}
	env.Note("%s is grSim's; its settings, placement and commands carry over, "+
		"but the physics differs, and so will the paths", f.Import)
	return recording.Settings, nil
}
