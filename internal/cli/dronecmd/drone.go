// Package dronecmd is "myriad drone".
package dronecmd

import (
	"cmp"
	"context"
	"errors"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/drone"
	"github.com/myriad/myriad/internal/worlds/drone/parts"
	"github.com/myriad/myriad/internal/worlds/drone/settings"
)

type runFlags struct {
	command.RunFlags
	// settingsFile also receives the scores.
	settingsFile      string
	assignments       []string
	pilotFolder, logs string
	hasAutopilot      bool
	inBrowser         bool
	asProcesses       bool
	isVerbose         bool
}

// Command returns "myriad drone".
func Command(c *command.Context, kind *world.Kind) *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   kind.Name,
		Short: kind.Summary,
		Example: "  myriad drone\n  myriad drone --autopilot --set difficulty=hard\n" +
			"  myriad drone -t --pilot my-pilot --record game.mcap",
		Args: command.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.Check(cmd); err != nil {
				return err
			}
			if f.hasAutopilot && f.pilotFolder != "" {
				return command.UsageError(cmd, "--autopilot and --pilot both say who flies; choose one")
			}
			return run(cmd.Context(), c, &f, cmd.Flags().Changed("seed"))
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.settingsFile, "settings", "",
		"the settings and the leaderboard are in this `FILE` (default: "+settings.FileName+" here, or else your own)")
	flags.StringArrayVar(&f.assignments, "set", nil, "override a setting, as `NAME=VALUE`")
	flags.BoolVar(&f.hasAutopilot, "autopilot", false, "let it fly by itself")
	flags.StringVar(&f.pilotFolder, "pilot", "", "let the module in this `FOLDER` fly")
	flags.BoolVar(&f.inBrowser, "view", false, "watch a pilot in the viewer")
	flags.BoolVar(&f.asProcesses, "processes", false, "with -t or --view too, run each part as a process")
	flags.StringVar(&f.logs, "logs", "",
		"keep the parts' logs in this `FOLDER` (default: logs; none with -t or --view alone)")
	flags.BoolVar(&f.isVerbose, "debug", false, "log every tick")
	f.Add(flags)
	cmd.AddCommand(partCommand())
	return cmd
}

// partCommand runs one of the game's parts as a module. The game starts it for each of its processes.
func partCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "part NAME",
		Hidden: true,
		Args:   cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			for _, program := range parts.Programs {
				if program.Name() == args[0] {
					// Main does not return.
					program.Main()
				}
			}
			return command.UsageError(cmd, "the game has no part %s", source.Quote(args[0]))
		},
	}
}

// run plays on the terminal screen, or runs one game headless or in the viewer.
func run(ctx context.Context, c *command.Context, f *runFlags, hasSeed bool) error {
	inBrowser := !f.Headless && (f.inBrowser || f.Listen != "" || f.NoOpen)
	if inBrowser && f.pilotFolder == "" {
		// The viewer takes no keys, so something else must fly.
		f.hasAutopilot = true
	}
	chosen, err := f.loadSettings(c)
	if err != nil {
		return err
	}
	if !f.Headless && !inBrowser {
		return playInTerminal(ctx, c, f, chosen, hasSeed)
	}
	if f.player() == drone.Keys {
		c.Warn(errors.New("nobody flies; add --autopilot or --pilot"))
	}
	result, _, err := play(ctx, c, f, f.setup(c, chosen), command.Job{})
	return errors.Join(err, c.Print(result, f.JSON))
}

func (f *runFlags) player() drone.Player {
	switch {
	case f.hasAutopilot:
		return drone.Autopilot
	case f.pilotFolder != "":
		return drone.Pilot
	default:
		return drone.Keys
	}
}

// loadSettings reads the settings, and settles which file gets the scores.
func (f *runFlags) loadSettings(c *command.Context) (settings.Settings, error) {
	if f.settingsFile == "" {
		f.settingsFile = settings.DefaultPath()
	} else if !settings.Exists(f.settingsFile) {
		c.Note("%s is not there yet, so the game has its default settings; the first score makes the file", f.settingsFile)
	}
	chosen, err := settings.Load(f.settingsFile, c.Warn)
	if err != nil {
		return chosen, err
	}
	if f.player() == drone.Keys {
		chosen.TuneForKeyboard()
	}
	for _, assignment := range f.assignments {
		if err := chosen.Set(assignment); err != nil {
			return chosen, err
		}
	}
	// A clash of files is reported now, and not after the menus.
	_, err = f.env(c)
	return chosen, err
}

// env returns the environment of one game, in which no output can replace the settings file.
func (f *runFlags) env(c *command.Context) (world.Env, error) {
	env := c.RunEnv(&f.RunFlags)
	return env, cmp.Or(
		env.Files.WillRead(f.settingsFile),
		env.Files.WillWrite("--record", f.Recording),
		env.Files.WillWrite("--series", f.Series),
	)
}

// setup turns the flags and the chosen settings into the set-up of one game.
func (f *runFlags) setup(c *command.Context, chosen settings.Settings) *drone.Setup {
	setup := c.Kind(drone.Name).NewSetup().(*drone.Setup)
	setup.Rules = drone.Rules(chosen.Rules)
	setup.Rules.IsVerbose = f.isVerbose
	setup.Player = f.player()
	setup.PilotFolder = f.pilotFolder
	setup.Terminal = c.Stderr
	setup.Logs = f.logs
	if f.asProcesses || f.isVerbose || f.pilotFolder != "" {
		setup.Logs = cmp.Or(f.logs, "logs")
	}
	// Windows cannot hand a child the bus's pipes, so there the parts stay in this process.
	if self, err := os.Executable(); f.asProcesses && err == nil && runtime.GOOS != "windows" {
		setup.PartCommand = []string{self, drone.Name, "part"}
	}
	return setup
}

// play runs one game, and returns its last view beside its report.
func play(
	ctx context.Context, c *command.Context, f *runFlags, setup *drone.Setup, job command.Job,
) (*report.Run, drone.View, error) {
	env, err := f.env(c)
	if err != nil {
		return nil, drone.View{}, err
	}
	s, err := simulation.Start(ctx, simulation.Spec{Kind: c.Kind(drone.Name), Setup: setup, Env: env})
	if err != nil {
		return nil, drone.View{}, err
	}
	defer s.Close()
	result, err := c.Run(ctx, s, &f.RunFlags, job)
	view := s.World.(*drone.Game).View()
	if result != nil {
		outcome := cmp.Or(view.Outcome, "unfinished")
		result.Facts = report.Object{{Key: "outcome", Value: outcome}}
		result.Remarks = [][2]string{{"outcome", outcome}}
	}
	return result, view, err
}
