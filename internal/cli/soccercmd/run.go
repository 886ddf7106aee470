// Package soccercmd is "myriad soccer" and its subcommands.
package soccercmd

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/soccer"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/server"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
)

type runFlags struct {
	command.RunFlags
	setup           soccer.Flags
	server          server.Options
	lockStepTimeout time.Duration
	isOffline       bool
	ticks           int
}

// Command returns "myriad soccer".
func Command(c *command.Context, kind *world.Kind) *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   kind.Name,
		Short: kind.Summary,
		Long: "Serve a Small Size field to your team's software, on grSim's ports and with its settings." +
			"\n\nPresets:" + presetHelp(),
		Example: `  myriad soccer
  myriad soccer -H --settings field.xml --vision 127.0.0.1:10006 --record match.mcap
  myriad soccer --preset division-b --set yellow.scripted=true`,
		Args: command.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.CheckSpeed(cmd); err != nil {
				return err
			}
			return run(cmd.Context(), c, kind, &f)
		},
	}
	cmd.Flags().SortFlags = false
	f.setup.Add(cmd.Flags())
	f.addRunFlags(cmd.Flags())
	cmd.AddCommand(matchCommand(c, kind), settingsCommand(c), benchCommand(c), batchCommand(c))
	cmd.AddCommand(shotCommand(c), compareCommand(c), fitCommand(c))
	return cmd
}

// addRunFlags defines the flags for the network, the pace and the outputs.
func (f *runFlags) addRunFlags(flags *pflag.FlagSet) {
	f.addNetworkFlags(flags)
	flagvalue.Define(flags, &f.ticks, flagvalue.WholeIn[int](1, math.MaxInt32), "ticks", "", "", "stop after `N` ticks")
	f.Add(flags)
	flags.Lookup("headless").Usage = "run without the viewer; -H is the same"
	flags.Lookup("fastest").Usage = "run flat out"
	flags.Lookup("realtime").Usage = "run in real time, even with -t --offline"
	flags.Lookup("speed").Usage = "run at `X` times real time, or max (default 1)"
	flags.BoolVarP(&f.Headless, "H", "H", false, "")
	flags.Lookup("H").Hidden = true
}

// addNetworkFlags defines the flags for ports, vision and lock-step.
func (f *runFlags) addNetworkFlags(flags *pflag.FlagSet) {
	// shortFor defines a flag that is short for --set SETTING=VALUE.
	shortFor := func(name, setting, usage string) {
		flags.Func(name, usage, func(value string) error {
			f.setup.Assignments = append(f.setup.Assignments, setting+"="+value)
			// Trying the value now lets an error name the flag.
			trial := settings.Default()
			return trial.Set(setting, value)
		})
	}
	flags.StringArrayVar(&f.server.Vision, "vision", nil,
		"send vision to `HOST:PORT`; may be repeated (default: the settings', 224.5.23.2:10020)")
	flags.StringArrayVar(&f.server.Tracker, "tracker", nil,
		"send tracked frames to `HOST:PORT`, such as 224.5.23.2:10010")
	shortFor("blue-port", "port.blue", "take blue's commands on `PORT` (default 10301); 0 picks a free one")
	shortFor("yellow-port", "port.yellow", "take yellow's commands on `PORT` (default 10302)")
	shortFor("sim-port", "port.simulator", "take teleports and configuration on `PORT` (default 10300)")
	shortFor("legacy-port", "port.legacy", "take grSim's own packets on `PORT` (default 20011)")
	flags.BoolVar(&f.server.IsOpen, "lan", false, "take commands from other hosts, and let multicast reach them")
	flags.StringVar(&f.server.Interface, "interface", "", "send multicast through the interface `NAME`")
	shortFor("wheel-units", "radio.wheel_units",
		"read wheel commands in these `UNITS`: rad/s as grSim does, or m/s as the protocol says")
	flagvalue.Define(flags, &f.server.LockStep, server.ParseLockStep, "lockstep", "", "",
		"let the teams step time, over TCP; first wait for these `TEAMS`: blue, yellow, both or any")
	flagvalue.Define(flags, &f.lockStepTimeout, flagvalue.Interval, "lockstep-timeout", "", "5s",
		"drop a team that keeps the other waiting for this `TIME`")
	flags.BoolVar(&f.isOffline, "offline", false, "open no port and send no vision; with -t, run flat out")
}

// readSetup returns the set-up, and the user's personal settings if it is based on them.
func (f *runFlags) readSetup(env world.Env) (*soccer.Setup, *settings.Personal, error) {
	var base settings.Settings
	var personal *settings.Personal
	var err error
	if f.setup.Import != "" {
		base, err = f.setup.ImportedSettings(env)
	} else {
		base, personal, err = f.setup.Base(env)
	}
	if err != nil {
		return nil, nil, err
	}
	setup, err := f.setup.Setup(base, env)
	return setup, personal, err
}

// run serves a field until its limit, or until it is interrupted.
func run(ctx context.Context, c *command.Context, kind *world.Kind, f *runFlags) error {
	env := c.RunEnv(&f.RunFlags)
	setup, personal, err := f.readSetup(env)
	if err != nil {
		return err
	}
	s, err := simulation.Start(ctx, simulation.Spec{Kind: kind, Setup: setup, Env: env})
	if err != nil {
		return err
	}
	defer s.Close()
	m := s.World.(*match.Match)

	isOffline := f.isOffline || setup.Import != ""
	job := f.job(m, isOffline)
	if !isOffline {
		job.Attach = func(control *runner.Control) (func(), error) { return serve(c, m, control, f) }
	}
	if personal != nil {
		// An edit of the field is saved for the division that is shown, which --set may have chosen.
		personal.Division = setup.Settings.Division
		job.ViewerListeners = []runner.Listener{editSaver{personal: personal, warn: c.Warn}}
	}
	result, err := c.Run(ctx, s, &f.RunFlags, job)
	return errors.Join(err, c.Print(result, f.JSON))
}

// job returns the pace of a run. It also turns --ticks into the run's limit.
func (f *runFlags) job(m *match.Match, isOffline bool) command.Job {
	if f.ticks > 0 {
		f.Limit = world.Limit{At: m.TimeOf(uint64(f.ticks)), Origin: "from --ticks"}
	}
	// Like grSim, a field starts at once and in real time, unless the teams step it.
	isStepped := f.server.LockStep != nil
	plan := runner.Plan{Speed: 1, IsRealTime: true, IsPaused: isStepped, IsStepped: isStepped}
	if isOffline && f.Headless {
		plan.Speed = 0
	}
	return command.Job{Plan: &plan}
}

// serve opens the league's ports, and returns the function that closes them.
func serve(c *command.Context, m *match.Match, control *runner.Control, f *runFlags) (func(), error) {
	s, err := server.Listen(m, control, f.serverOptions(c))
	if err != nil {
		return nil, err
	}
	announce(c, s)
	return s.Close, nil
}

func (f *runFlags) serverOptions(c *command.Context) server.Options {
	f.server.Warn = c.Warn
	if f.server.LockStep != nil {
		f.server.LockStep.Timeout = f.lockStepTimeout
	}
	return f.server
}

// announce says where vision goes, and which ports are open.
func announce(c *command.Context, s *server.Server) {
	if targets := s.Targets(); targets != nil {
		c.Note("vision goes to %s", strings.Join(targets, " and "))
	}
	if !s.IsOpen {
		c.Note("commands are taken from this host alone; --lan opens the ports and multicast to others")
	}
	fmt.Fprintln(c.Stderr, s.Ready())
}
