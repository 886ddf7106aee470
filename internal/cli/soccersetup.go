package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/scenario"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/worlds/soccer/fixture"
	"github.com/myriad/myriad/internal/worlds/soccer/fork"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
)

// settingsFlags say where soccer's settings come from.
type settingsFlags struct {
	file                 string
	presets, assignments []string
}

func (f *settingsFlags) add(flags *pflag.FlagSet) {
	flags.StringVar(&f.file, "settings", "", "for this run only, use this `FILE`, grSim's or ours, in place of your own settings")
	flags.StringArrayVar(&f.presets, "preset", nil, "the same, with a built-in set of this `NAME`; may be repeated")
}

func (f *settingsFlags) addWithSet(flags *pflag.FlagSet) {
	f.add(flags)
	flags.StringArrayVar(&f.assignments, "set", nil, "change a setting, as `NAME=VALUE`")
}

func presetHelp() string {
	var text strings.Builder
	for _, p := range settings.Presets {
		fmt.Fprintf(&text, "\n  %-14s %s", p.Name, p.Summary)
	}
	return text.String()
}

// settingsOf lays a file, the presets and some assignments over each other.
func (a *App) settingsOf(f *settingsFlags, s settings.Settings) (settings.Settings, error) {
	if f.file != "" {
		if err := s.Load(f.file, nil, a.warn); err != nil {
			return s, err
		}
	}
	for _, name := range f.presets {
		if err := s.ApplyPreset(name); err != nil {
			return s, err
		}
	}
	err := s.Assign(f.assignments...)
	return s, err
}

// chosenSettings returns those that a run would have.
func (a *App) chosenSettings(f *settingsFlags) (settings.Settings, error) {
	_, s, err := a.personalSettings(f)
	if err != nil {
		return s, err
	}
	return a.settingsOf(f, s)
}

// personalSettings returns the user's own, unless the flags name others. Only then is the result nil.
func (a *App) personalSettings(f *settingsFlags) (*settings.Personal, settings.Settings, error) {
	if f.file != "" || f.presets != nil {
		return nil, settings.Default(), nil
	}
	p, err := settings.LoadPersonal(a.warn)
	if err == nil && p.Read != nil {
		a.note("settings from %s", strings.Join(p.Read, " and "))
	}
	return p, p.Settings, err
}

// baseSettings returns those over which a run's flags lie: an imported recording's, which also sets its length, or the user's.
func (a *App) baseSettings(f *soccerFlags) (*settings.Personal, settings.Settings, error) {
	if f.match.imported == "" {
		return a.personalSettings(&f.settings)
	}
	r, err := fork.Load(f.match.imported, nil, a.warn)
	if err != nil {
		return nil, settings.Settings{}, err
	}
	a.note("%s is grSim's; its settings, placement and commands carry over, but the physics differs, and so will the paths", f.match.imported)
	if f.isOffline = true; f.ticks == 0 && f.until == (limit{}) {
		f.ticks = int(r.Ticks)
	}
	return nil, r.Settings, nil
}

// importing calls use with a recording of ours, made from one of the fork's.
func (a *App) importing(ctx context.Context, path string, use func(recording string) error) error {
	folder, err := os.MkdirTemp("", "myriad-import")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }() // the system clears what is left
	made, quiet := filepath.Join(folder, filepath.Base(path)), App{Stdout: io.Discard, Stderr: a.Stderr}
	if err := quiet.execute(ctx, []string{"soccer", "-t", "--import", path, "--record", made}); err != nil {
		return err
	}
	return use(made)
}

// recordedSettings is the input, in a recording, that holds all of them.
const recordedSettings = "(settings)"

// matchFlags are the rest of what decides a soccer run.
type matchFlags struct{ fixture, scenario, imported string }

func (f *matchFlags) add(flags *pflag.FlagSet) {
	flags.StringVar(&f.fixture, "fixture", "", "arrange and drive the robots as the fixture `NAME` does")
	flags.StringVar(&f.scenario, "scenario", "", "carry out the timed commands in `FILE`")
	flags.StringVar(&f.imported, "import", "", "take the settings, placement and commands from this JSON `FILE`, which grSim_replay recorded")
}

func (f *matchFlags) options() []record.Option {
	return []record.Option{
		{Name: "fixture", Value: f.fixture}, {Name: "scenario", Value: f.scenario}, {Name: "import", Value: f.imported},
		{Name: "integration", Value: match.Integration},
	}
}

// withSettings returns an opener that has the settings as a file. A run and its repeat both read that, and so agree to the bit.
func withSettings(s *settings.Settings) source.Opener {
	return func(path string) (io.ReadCloser, error) {
		if path == recordedSettings {
			return io.NopCloser(strings.NewReader(s.Text(settings.Default()))), nil
		}
		return source.Open(path)
	}
}

func (f *matchFlags) build(seed uint64, files source.Opener) (*match.Match, error) {
	setup := match.Setup{Settings: settings.Default(), Seed: seed}
	err := setup.Settings.Load(recordedSettings, files, nil)
	if err == nil && f.fixture != "" {
		setup.Fixture = new(fixture.Fixture)
		*setup.Fixture, err = fixture.Find(f.fixture)
	}
	if err == nil && f.scenario != "" {
		setup.Scenario, err = scenario.Load(f.scenario, files)
	}
	if err == nil && f.imported != "" {
		var r *fork.Recording
		if r, err = fork.Load(f.imported, files, func(error) {}); err == nil { // its notes came with its settings
			setup.Scenario = append(r.Scenario, setup.Scenario...) //nolint:gocritic // r is used once
		}
	}
	if err != nil {
		return nil, err
	}
	return match.New(setup)
}

func soccerBuilder(r *record.Recording) (builder, error) {
	var f matchFlags
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	f.add(flags)
	flags.Func("integration", "", func(name string) error {
		if name != match.Integration {
			return fmt.Errorf("it has only %s; use a newer one", match.Integration)
		}
		return nil
	})
	return func() (world.World, error) {
		inputs, err := r.Inputs()
		if err != nil {
			return nil, err
		}
		return f.build(r.Setup.Seed, inputs.Open)
	}, setOptions(flags, r)
}
