package soccercmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/worlds/soccer"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
)

// chosenSettings returns the settings that a run with these flags would have.
func chosenSettings(f *soccer.SettingsFlags, env world.Env) (settings.Settings, error) {
	base, _, err := baseSettings(f, env)
	if err != nil {
		return base, err
	}
	return f.Apply(base, env)
}

// baseSettings returns the settings that the flags are laid over. These are the user's personal
// ones, unless the flags name a file or a preset; then they are the defaults, and personal is nil.
func baseSettings(f *soccer.SettingsFlags, env world.Env) (base settings.Settings, personal *settings.Personal, err error) {
	if f.File != "" || f.Presets != nil {
		return settings.Default(), nil, nil
	}
	personal, err = settings.LoadPersonal(env.Warn)
	if err == nil && personal.Read != nil {
		env.Note("settings from %s", strings.Join(personal.Read, " and "))
	}
	return personal.Settings, personal, err
}

func presetHelp() string {
	var text strings.Builder
	for _, preset := range settings.Presets {
		fmt.Fprintf(&text, "\n  %-14s %s", preset.Name, preset.Summary)
	}
	return text.String()
}

func settingsCommand(c *command.Context) *cobra.Command {
	var f soccer.SettingsFlags
	cmd := &cobra.Command{
		Use:     "settings",
		Short:   "List every setting, as a run would have it",
		Example: "  myriad soccer settings\n  myriad soccer settings --settings field.xml > field.conf",
		Args:    command.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			s, err := chosenSettings(&f, c.Env())
			if err != nil {
				return err
			}
			_, err = fmt.Fprint(c.Stdout, s.Listing())
			return err
		},
	}
	f.Add(cmd.Flags())
	return cmd
}

// An editKeeper is a runner.Listener that saves the settings which are changed in the viewer.
type editKeeper struct {
	personal *settings.Personal
	warn     func(error)
}

func (editKeeper) Begin(*scene.Stage, *scene.State) error { return nil }

func (k editKeeper) Update(u *runner.Update) error {
	if u.Command == nil {
		return nil
	}
	words := strings.SplitN(u.Command.String(), " ", 3)
	if words[0] != "set" {
		return nil
	}
	if err := k.personal.Keep(words[1], words[2]); err != nil {
		k.warn(fmt.Errorf("the edit holds for this run only: %w", err))
	}
	return nil
}
