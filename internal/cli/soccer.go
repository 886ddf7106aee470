package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/services/viewer"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/server"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/soccer"
)

// soccerView is what the viewer must know of soccer, live or recorded.
var soccerView = viewer.Source{IsRoutine: match.IsRoutine, NoRebuild: "only the present has details", SavedAs: "soccer_*.conf", HistoryBytes: 32 << 20}

type soccerFlags struct {
	runFlags
	settings    settingsFlags
	match       matchFlags
	server      server.Options
	isOffline   bool
	ticks       int
	lockTimeout time.Duration
}

func (f *soccerFlags) add(flags *pflag.FlagSet) {
	shortFor := func(name, key, usage string) {
		flags.Func(name, usage, func(value string) error {
			f.params = append(f.params, key+"="+value)
			return new(settings.Default()).Set(key, value)
		})
	}
	f.settings.add(flags)
	flags.StringArrayVar(&f.server.Vision, "vision", nil, "send vision to `HOST:PORT`; may be repeated (default: the settings', 224.5.23.2:10020)")
	flags.StringArrayVar(&f.server.Tracker, "tracker", nil, "send tracked frames to `HOST:PORT`, such as 224.5.23.2:10010")
	shortFor("blue-port", "port.blue", "take blue's commands on `PORT` (default 10301); 0 picks a free one")
	shortFor("yellow-port", "port.yellow", "take yellow's on `PORT` (default 10302)")
	shortFor("sim-port", "port.simulator", "take teleports and configuration on `PORT` (default 10300)")
	shortFor("legacy-port", "port.legacy", "take grSim's own packets on `PORT` (default 20011)")
	flags.BoolVar(&f.server.IsOpen, "lan", false, "take commands from other hosts, and let multicast reach them")
	flags.StringVar(&f.server.Interface, "interface", "", "send multicast through the interface `NAME`")
	shortFor("wheel-units", "radio.wheel_units", "read wheel commands in these `UNITS`: rad/s as grSim does, or m/s as the protocol says")
	define(flags, &f.server.LockStep, parseLockStep, "lockstep", "", "", "let the teams step time, over TCP; first wait for these `TEAMS`: blue, yellow, both or any")
	define(flags, &f.lockTimeout, parseInterval, "lockstep-timeout", "", "5s", "drop a team that keeps the other waiting for this `TIME`")
	flags.BoolVar(&f.isOffline, "offline", false, "open no port and send no vision; with -t, run flat out")
	f.match.add(flags)
	define(flags, &f.ticks, wholeIn[int](1, 1<<31-1), "ticks", "", "", "stop after `N` ticks")
	f.runFlags.add(flags)
	flags.Lookup("headless").Usage = "run without the viewer; -H is the same"
	flags.Lookup("speed").Usage = "run at `X` times real time, or max (default 1)"
	flags.Lookup("set").Usage = "change a setting, as `NAME=VALUE`; \"myriad soccer settings\" lists them"
	flags.BoolVarP(&f.headless, "H", "H", false, "")
	flags.Lookup("H").Hidden = true
}

func parseLockStep(text string) (*server.LockStep, error) {
	awaited, isKnown := map[string][2]bool{"any": {}, "both": {true, true}, "blue": {soccer.Blue: true}, "yellow": {soccer.Yellow: true}}[strings.ToLower(text)]
	if !isKnown {
		return nil, errors.New("want blue, yellow, both or any")
	}
	return &server.LockStep{Awaited: awaited}, nil
}

func (a *App) soccerCommand() *cobra.Command {
	var f soccerFlags
	cmd := &cobra.Command{
		Use:   "soccer",
		Short: "Simulate RoboCup Small Size soccer, in place of grSim",
		Long:  "Serve a Small Size field to your team's software, on grSim's ports and with its settings.\n\nPresets:" + presetHelp(),
		Example: `  myriad soccer
  myriad soccer -H --settings field.xml --vision 127.0.0.1:10006 --record match.mcap
  myriad soccer --preset division-b --set yellow.scripted=true`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if f.realtime && f.fastest {
				return usageError(cmd, "-r runs in real time and -R flat out; choose one")
			}
			return a.runSoccer(cmd.Context(), &f)
		},
	}
	cmd.Flags().SortFlags = false
	f.add(cmd.Flags())
	cmd.AddCommand(a.settingsCommand(), a.benchCommand(), a.shotCommand(), a.compareCommand(), a.fitCommand(), a.batchCommand())
	return cmd
}

func (a *App) runSoccer(ctx context.Context, f *soccerFlags) error {
	began := time.Now()
	personal, s, err := a.baseSettings(f)
	if err == nil {
		f.settings.assignments = f.params
		s, err = a.settingsOf(&f.settings, s)
	}
	if err != nil {
		return err
	}
	m, err := f.match.build(f.seed.value, f.files(withSettings(&s)))
	if err != nil {
		return err
	}
	if f.ticks > 0 {
		f.until = limit{m.TimeOf(uint64(f.ticks)), "from --ticks"}
	}
	teams := m.Current().Teams
	title := fmt.Sprintf("soccer, %d v %d in Division %c", teams[0].Robots, teams[1].Robots, 'A'+s.Division)
	j := &job{
		setup: record.Setup{World: record.Soccer, Seed: f.seed.value, Options: f.match.options(), Title: title},
		world: m, view: soccerView, loadBegan: began, plan: &runner.Plan{Speed: 1, IsPunctual: true, IsPaused: f.server.LockStep != nil},
	}
	if f.isOffline && f.headless {
		j.plan.Speed = 0
	} else if !f.isOffline {
		j.attach = func(control *runner.Control) (func(), error) { return a.serveSoccer(m, control, f) }
	}
	if personal != nil {
		j.listeners = append(j.listeners, editKeeper{personal, a.warn})
	}
	run, err := a.drive(ctx, j, &f.runFlags)
	if run == nil {
		return err
	}
	run.Threads = 1
	return errors.Join(err, a.print(run, f.json))
}

func (a *App) serveSoccer(m *match.Match, control *runner.Control, f *soccerFlags) (func(), error) {
	if f.server.Warn = a.warn; f.server.LockStep != nil {
		f.server.LockStep.Timeout = f.lockTimeout
	}
	s, err := server.Listen(m, control, f.server)
	if err != nil {
		return nil, err
	}
	if targets := s.Targets(); targets != nil {
		a.note("vision goes to %s", strings.Join(targets, " and "))
	}
	if !f.server.IsOpen {
		a.note("commands are taken from this host alone; --lan opens the ports and multicast to others")
	}
	fmt.Fprintln(a.Stderr, s.Ready())
	return s.Close, nil
}

// An editKeeper saves the settings that are changed in the viewer.
type editKeeper struct {
	*settings.Personal
	warn func(error)
}

func (editKeeper) Begin(*scene.Stage, *scene.State) error { return nil }

func (k editKeeper) Update(u *runner.Update) error {
	if u.Command == nil {
		return nil
	}
	if words := strings.SplitN(u.Command.String(), " ", 3); words[0] == "set" {
		if err := k.Keep(words[1], words[2]); err != nil {
			k.warn(fmt.Errorf("the edit holds for this run only: %w", err))
		}
	}
	return nil
}

func (a *App) settingsCommand() *cobra.Command {
	var f settingsFlags
	cmd := &cobra.Command{
		Use: "settings", Short: "List every setting, as a run would have it", Args: noArgs,
		Example: "  myriad soccer settings\n  myriad soccer settings --settings field.xml > field.conf",
		RunE: func(*cobra.Command, []string) error {
			s, err := a.chosenSettings(&f)
			if err == nil {
				_, err = fmt.Fprint(a.Stdout, s.Listing())
			}
			return err
		},
	}
	f.addWithSet(cmd.Flags())
	return cmd
}
