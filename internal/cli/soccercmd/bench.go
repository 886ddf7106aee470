package soccercmd

import (
	"context"
	"fmt"
	"math"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/soccer"
	"github.com/myriad/myriad/internal/worlds/soccer/batch"
	"github.com/myriad/myriad/internal/worlds/soccer/fixture"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
)

type benchFlags struct {
	soccer.SettingsFlags
	fixture        fixture.Fixture
	ticks, threads int
	seed           command.Seed
	audits, asJSON bool
}

// benchCommand returns "myriad soccer bench".
func benchCommand(c *command.Context) *cobra.Command {
	var f benchFlags
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Time the physics on a standard scene",
		Long: "Time the physics alone, on a Division B field, with commands in every tick.\n\n" +
			"Fixtures: " + strings.Join(fixture.Names, ", ") +
			".\nA number of robots a side may follow, as in pushing-11; the default is 6.",
		Example: "  myriad soccer bench --fixture pushing-6 --ticks 3000 --audit",
		Args:    command.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return bench(cmd.Context(), c, &f) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flagvalue.Define(flags, &f.fixture, fixture.Find, "fixture", "", "driving-6", "the fixture's `NAME`")
	flagvalue.Define(flags, &f.ticks, flagvalue.WholeIn[int](1, math.MaxInt32), "ticks", "", "3600",
		fmt.Sprintf("time `N` ticks, after %d more", fixture.WarmUp))
	flags.BoolVar(&f.audits, "audit", false, "run it again, and measure the overlap after every tick")
	flags.BoolVar(&f.asJSON, "json", false, "print the results as one JSON object")
	f.Add(flags)
	command.AddSeedFlag(flags, &f.seed)
	command.AddThreadsFlag(flags, &f.threads)
	return cmd
}

// batchCommand returns the command through which the Python package steps many pitches.
// It is no part of the public interface.
func batchCommand(c *command.Context) *cobra.Command {
	var f soccer.SettingsFlags
	var pitches, threads int
	cmd := &cobra.Command{
		Use: "batch", Hidden: true, Args: command.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			signal.Ignore(os.Interrupt) // Python handles Ctrl-C, and may want to go on.
			s, err := f.Apply(settings.Default(), c.Env())
			if err != nil {
				return err
			}
			return batch.Serve(s, pitches, threads, cmd.InOrStdin(), c.Stdout)
		},
	}
	f.Add(cmd.Flags())
	flagvalue.Define(cmd.Flags(), &pitches, flagvalue.WholeIn[int](1, batch.MaxPitches), "pitches", "", "1", "")
	command.AddThreadsFlag(cmd.Flags(), &threads)
	return cmd
}

// bench times a fixture. Without --settings it uses the field of Division B, as the fork does.
func bench(ctx context.Context, c *command.Context, f *benchFlags) error {
	began := time.Now()
	base := settings.Default()
	if f.File == "" {
		base.Division = settings.DivisionB
	}
	s, err := f.Apply(base, c.Env())
	if err != nil {
		return err
	}
	loading := time.Since(began)

	result, err := f.fixture.Run(ctx, s.Config(), f.ticks, f.audits)
	if err != nil {
		return err
	}
	return f.print(c, result, float64(f.ticks)*s.Tick, loading)
}

// print reports a benchmark that simulated so many seconds.
func (f *benchFlags) print(c *command.Context, r fixture.Result, seconds float64, loading time.Duration) error {
	speed := seconds / r.Took.Seconds()
	run := report.Run{
		Digest:    r.Pitch.Hash(),
		Seed:      f.seed.Value,
		Simulated: time.Duration(seconds * 1e9).Round(time.Microsecond),
		Loading:   loading,
		Running:   r.Took,
		Facts: report.Object{
			{Key: "fixture", Value: f.fixture.Name},
			{Key: "robots", Value: 2 * f.fixture.Robots},
			{Key: "ticks", Value: f.ticks},
			{Key: "ms_per_tick", Value: r.Took.Seconds() * 1e3 / float64(f.ticks)},
			{Key: "sim_s_per_s", Value: speed},
		},
	}
	lines := [][2]string{
		{"speed", source.Number(math.Trunc(speed)) + " simulated seconds a second"},
		{"a tick", report.Roughly(r.Took / time.Duration(f.ticks))},
		{"digest", fmt.Sprintf("%016x", run.Digest)},
	}

	if f.audits {
		run.Facts = append(run.Facts,
			report.Field{Key: "max_overlap_m", Value: r.MaxOverlap},
			report.Field{Key: "contacts", Value: r.TotalContacts},
			report.Field{Key: "max_contacts", Value: r.MaxContacts})
		total := source.Number(float64(r.TotalContacts))
		lines = append(lines,
			[2]string{"greatest overlap", fmt.Sprintf("%.3f mm", 1e3*r.MaxOverlap)},
			[2]string{"contacts", fmt.Sprintf("%s in all, and at most %d at once", total, r.MaxContacts)})
	}
	title := fmt.Sprintf("%s, for %s", f.fixture.Name, source.Plural(f.ticks, "tick"))
	return c.Tell(f.asJSON, run.Basics(), title, lines)
}
