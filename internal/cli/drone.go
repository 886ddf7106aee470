package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/drone"
	"github.com/myriad/myriad/internal/worlds/drone/parts"
	"github.com/myriad/myriad/internal/worlds/drone/settings"
	"github.com/myriad/myriad/internal/worlds/modules/launch"
	"github.com/myriad/myriad/module"
)

type droneFlags struct {
	runFlags
	file, pilot, logs                         string
	hasAutopilot, inBrowser, apart, isVerbose bool
}

func (a *App) droneCommand() *cobra.Command {
	var f droneFlags
	cmd := &cobra.Command{
		Use: "drone", Short: "Fly a drone to its targets, in the terminal", Args: noArgs,
		Example: "  myriad drone\n  myriad drone --autopilot --set difficulty=hard\n  myriad drone -t --pilot my-pilot --record game.mcap",
		RunE: func(cmd *cobra.Command, _ []string) error {
			f.inBrowser = !f.headless && (f.inBrowser || f.listen != "" || f.noOpen)
			if err := f.check(cmd); err != nil {
				return err
			} else if f.hasAutopilot && f.pilot != "" {
				return usageError(cmd, "--autopilot and --pilot both say who flies; choose one")
			}
			s, err := f.settings(a.warn)
			if f.hasAutopilot = f.hasAutopilot || f.inBrowser && f.pilot == ""; err != nil {
				return err
			} else if !f.headless && !f.inBrowser {
				return a.playInTerminal(cmd.Context(), &f, s, cmd.Flags().Changed("seed"))
			} else if !f.isPiloted() {
				a.warn(errors.New("nobody flies; add --autopilot or --pilot"))
			}
			run, _, err := a.playDrone(cmd.Context(), &f, s, &job{}, nil)
			if run == nil {
				return err
			}
			return errors.Join(err, a.print(run, f.json))
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.file, "settings", "", "the settings and the leaderboard are in this `FILE` (default: "+settings.FileName+" here, or else your own)")
	flags.BoolVar(&f.hasAutopilot, "autopilot", false, "let it fly by itself")
	flags.StringVar(&f.pilot, "pilot", "", "let the module in this `FOLDER` fly")
	flags.BoolVar(&f.inBrowser, "view", false, "watch a pilot in the viewer")
	flags.BoolVar(&f.apart, "processes", false, "with -t or --view too, run each part as a process")
	flags.StringVar(&f.logs, "logs", "", "keep the parts' logs in this `FOLDER` (default: logs; none with -t or --view alone)")
	flags.BoolVar(&f.isVerbose, "debug", false, "log every tick")
	f.add(flags)
	flags.Lookup("set").Usage = "override a setting, as `NAME=VALUE`"
	cmd.AddCommand(&cobra.Command{Use: "part NAME", Hidden: true, Args: cobra.ExactArgs(1), RunE: func(cmd *cobra.Command, args []string) error {
		if i := slices.IndexFunc(parts.Programs, func(p *module.Program) bool { return p.Name() == args[0] }); i >= 0 {
			parts.Programs[i].Main()
		}
		return usageError(cmd, "the game has no part %s", source.Quote(args[0]))
	}})
	return cmd
}

func (f *droneFlags) isPiloted() bool { return f.hasAutopilot || f.pilot != "" }

// settings also settles which file gets the scores.
func (f *droneFlags) settings(warn func(error)) (s settings.Settings, err error) {
	s, f.file, err = settings.Find(f.file, warn)
	for i := 0; i < len(f.params) && err == nil; i++ {
		err = s.Set(f.params[i])
	}
	return s, cmp.Or(err, atomicfile.Distinct(f.file, f.recording, f.series))
}

// playDrone runs one game as a job, and returns its last view too.
func (a *App) playDrone(ctx context.Context, f *droneFlags, s settings.Settings, j *job, show func(drone.View)) (*report.Run, drone.View, error) {
	j.loadBegan, j.view, s.IsVerbose = time.Now(), modulesView, f.isVerbose
	setup := drone.Setup{Rules: s.Rules, HasAutopilot: f.hasAutopilot, Pilot: f.pilot, Show: show, Launch: launch.Options{
		Seed: f.seed.value, Myriad: a.Source, Logs: f.logs, Terminal: a.Stderr, Note: a.note, Warn: a.warn,
	}}
	if f.apart || f.isVerbose || f.pilot != "" {
		setup.Launch.Logs = cmp.Or(f.logs, "logs")
	}
	if self, err := os.Executable(); f.apart && err == nil && runtime.GOOS != "windows" {
		setup.Command = []string{self, "drone", "part"}
	}
	g, err := drone.Start(ctx, setup)
	if err != nil {
		return nil, drone.View{}, err
	}
	player := "keys"
	if f.isPiloted() {
		player = map[bool]string{true: "autopilot", false: "pilot"}[f.hasAutopilot]
	}
	j.world, j.setup = g, record.Setup{World: record.Drone, Program: player, Seed: f.seed.value, Title: fmt.Sprintf("drone, %s, by the %s", s.Difficulty(), player)}
	for _, assignment := range s.Assignments() {
		j.setup.Options = append(j.setup.Options, record.Option{Name: "set", Value: assignment})
	}
	run, err := a.drive(ctx, j, &f.runFlags)
	if outcome := cmp.Or(g.View().Outcome, "unfinished"); run != nil {
		run.Threads, run.Facts, run.Remarks = 1, report.Object{{Key: "outcome", Value: outcome}}, [][2]string{{"outcome", outcome}}
	}
	return run, g.View(), errors.Join(err, g.Close(), g.Verdict())
}

// droneBuilder plays a user's pilot from the recording, so its code is not needed.
func droneBuilder(ctx context.Context, r *record.Recording) (builder, error) {
	s, flags := settings.Usual(), pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.Func("set", "", s.Set)
	return func() (world.World, error) {
		setup := drone.Setup{Rules: s.Rules, HasAutopilot: r.Setup.Program == "autopilot", Launch: launch.Options{Seed: r.Setup.Seed}}
		if r.Setup.Program == "pilot" {
			setup.Launch.Recording = r
		}
		g, err := drone.Start(ctx, setup)
		if err != nil {
			return nil, err
		}
		return g, nil
	}, setOptions(flags, r)
}
