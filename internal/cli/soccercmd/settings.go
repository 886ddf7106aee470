package soccercmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/worlds/soccer"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
)

// chosenSettings returns the settings that a run with these flags would have.
func chosenSettings(f *soccer.SettingsFlags, env world.Env) (settings.Settings, error) {
	base, _, err := f.Base(env)
	if err != nil {
		return base, err
	}
	return f.Apply(base, env)
}

func presetHelp() string {
	var text strings.Builder
	for _, preset := range settings.Presets {
		fmt.Fprintf(&text, "\n  %-14s %s", preset.Name, preset.Summary)
	}
	return text.String()
}

// settingsCommand returns "myriad soccer settings".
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

// An editSaver is a runner.Listener that saves the settings which are changed in the viewer.
type editSaver struct {
	personal *settings.Personal
	warn     func(error)
}

func (editSaver) Begin(*scene.Stage, *scene.State) error { return nil }

// Update implements runner.Listener. It sees only the commands that the match has accepted.
func (s editSaver) Update(u *runner.Update) error {
	if u.Command == nil {
		return nil
	}
	verb, assignment, _ := strings.Cut(u.Command.String(), " ")
	if !strings.EqualFold(verb, "set") {
		return nil
	}
	name, value, _ := strings.Cut(assignment, " ")
	if err := s.personal.SaveEdit(name, value); err != nil {
		s.warn(fmt.Errorf("the edit holds for this run only: %w", err))
	}
	return nil
}
