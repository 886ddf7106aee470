package soccercmd

import (
	"context"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/soccer"
	"github.com/myriad/myriad/internal/worlds/soccer/calibrate"
	physics "github.com/myriad/myriad/soccer"
)

// calibrationFlags are those that shot, compare and fit have in common.
type calibrationFlags struct {
	settings soccer.SettingsFlags
	asJSON   bool
}

func (f *calibrationFlags) add(flags *pflag.FlagSet) {
	f.settings.Add(flags)
	flags.BoolVar(&f.asJSON, "json", false, "print the results as one JSON object")
}

// addShotFlags defines the flags that describe a kick.
func addShotFlags(flags *pflag.FlagSet, shot *calibrate.Shot) {
	parseSeconds := func(text string) (float64, error) {
		interval, err := flagvalue.Interval(text)
		return interval.Seconds(), err
	}
	parsePoint := func(text string) (physics.Vec, error) {
		numbers, _, err := source.ParseTuple(text, 2, 2, "X,Y")
		return physics.Vec{X: numbers[0], Y: numbers[1]}, err
	}
	flagvalue.Define(flags, &shot.Speed, flagvalue.NumberIn(0, calibrate.MaxShotSpeed), "kick", "", "2",
		"kick the ball at this `SPEED`, in m/s")
	flagvalue.Define(flags, &shot.Elevation, flagvalue.NumberIn(0, 90), "chip", "", "",
		"kick it this many `DEGREES` upwards")
	flagvalue.Define(flags, &shot.Heading, flagvalue.NumberIn(-360, 360), "heading", "", "",
		"kick it this many `DEGREES` anticlockwise from +x")
	flagvalue.Define(flags, &shot.From, parsePoint, "from", "", "", "start at `X,Y`, in metres")
	flags.BoolVar(&shot.IsRolling, "rolling", false, "start with the spin of a ball that rolls")
	flagvalue.Define(flags, &shot.Duration, parseSeconds, "until", "s", "",
		"stop after this `TIME` (default: when the ball does)")
	flagvalue.Define(flags, &shot.Interval, parseSeconds, "every", "", "5ms", "the `TIME` between rows")
}

// basicsOf returns the keys that every JSON report has, for a result that no world made.
// The times are those at which the command began, and at which it had loaded its input.
func basicsOf(result any, simulatedSeconds float64, began, loaded time.Time) report.Object {
	run := report.Run{
		Digest:    new(digest.Walker).Value(0, result).Sum(),
		Seed:      world.DefaultSeed,
		Simulated: time.Duration(simulatedSeconds * float64(time.Second)).Round(time.Microsecond),
		Loading:   loaded.Sub(began),
		Running:   time.Since(loaded),
	}
	return run.Basics()
}

type shotFlags struct {
	calibrationFlags
	shot   calibrate.Shot
	output string
}

// shotCommand returns "myriad soccer shot".
func shotCommand(c *command.Context) *cobra.Command {
	var f shotFlags
	cmd := &cobra.Command{
		Use:   "shot",
		Short: "Write the path of a ball that is kicked on open ground",
		Example: `  myriad soccer shot --kick 4 --preset er-force-2016
  myriad soccer shot --kick 4 --chip 45 -o chip.json`,
		Args: command.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return runShot(cmd.Context(), c, &f) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	addShotFlags(flags, &f.shot)
	f.add(flags)
	flags.StringVarP(&f.output, "out", "o", "", "write to this `FILE`: CSV, or JSON if its name says so")
	return cmd
}

// runShot writes a trajectory to a file, or else to standard output.
func runShot(ctx context.Context, c *command.Context, f *shotFlags) error {
	ctx, stop := command.UntilInterrupted(ctx)
	defer stop()

	began := time.Now()
	env := c.Env()
	chosen, err := chosenSettings(&f.settings, env)
	if err != nil {
		return err
	}
	if err := env.Files.WillWrite("--out", f.output); err != nil {
		return err
	}
	loaded := time.Now()
	trajectory, err := f.shot.Run(ctx, chosen.Config())
	if err != nil {
		return err
	}

	write := trajectory.WriteCSV
	if f.asJSON || strings.EqualFold(filepath.Ext(f.output), ".json") {
		write = append(basicsOf(trajectory, trajectory.Duration(), began, loaded), trajectory.JSON()...).Write
	}
	if f.output == "" {
		return write(c.Stdout)
	}
	return atomicfile.Write(f.output, write)
}
