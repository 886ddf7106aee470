package soccercmd

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/worlds/soccer"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/chart"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/soccer/calibrate"
	physics "github.com/myriad/myriad/soccer"
)

type shotFlags struct {
	soccer.SettingsFlags
	calibrate.Shot
	asJSON bool
}

func (f *shotFlags) add(flags *pflag.FlagSet) {
	inSeconds := func(text string) (float64, error) {
		d, err := flagvalue.Interval(text)
		return d.Seconds(), err
	}
	flags.SortFlags = false
	flagvalue.Define(flags, &f.Speed, flagvalue.NumberIn(0, calibrate.MaxShot), "kick", "", "2", "kick the ball at this `SPEED`, in m/s")
	flagvalue.Define(flags, &f.Elevation, flagvalue.NumberIn(0, 90), "chip", "", "", "and so many `DEGREES` upwards")
	flagvalue.Define(flags, &f.Heading, flagvalue.NumberIn(-360, 360), "heading", "", "", "and so many `DEGREES` anticlockwise from +x")
	flagvalue.Define(flags, &f.From, func(text string) (physics.Vec, error) {
		n, _, err := source.ParseTuple(text, 2, 2, "X,Y")
		return physics.Vec{X: n[0], Y: n[1]}, err
	}, "from", "", "", "start at `X,Y`, in metres")
	flags.BoolVar(&f.Rolls, "rolling", false, "start with the spin of a ball that rolls")
	flagvalue.Define(flags, &f.Duration, inSeconds, "until", "s", "", "stop after this `TIME` (default: when the ball does)")
	flagvalue.Define(flags, &f.Every, inSeconds, "every", "", "5ms", "the `TIME` between rows")
	f.Add(flags)
	flags.BoolVar(&f.asJSON, "json", false, "print the results as one JSON object")
}

// basicsOf returns the keys that every JSON report has, for a result that no world made.
func basicsOf(result any, seconds float64, began, loaded time.Time) report.Object {
	return (&report.Run{
		Digest: new(digest.Walker).Value(0, result).Sum(), Seed: world.DefaultSeed,
		Simulated: time.Duration(seconds * 1e9).Round(time.Microsecond), Loading: loaded.Sub(began), Running: time.Since(loaded),
	}).Basics()
}

// trajectory returns that in a file, or without one a fresh shot's.
func trajectory(c *command.Context, f *shotFlags, path string) (t *calibrate.Trajectory, basics report.Object, err error) {
	began := time.Now()
	s, err := chosenSettings(&f.SettingsFlags, c.Env())
	loaded := time.Now()
	if err == nil && path == "" {
		t, err = f.Run(s.Config())
	} else if err == nil {
		t, err = calibrate.ReadTrajectory(path, s.Ball.Radius)
	}
	if err != nil {
		return nil, nil, err
	}
	return t, basicsOf(t, t.Duration(), began, loaded), nil
}

func shotCommand(c *command.Context) *cobra.Command {
	var f shotFlags
	var output string
	cmd := &cobra.Command{
		Use: "shot", Short: "Write the path of a ball that is kicked on open ground", Args: command.NoArgs,
		Example: "  myriad soccer shot --kick 4 --preset er-force-2016\n  myriad soccer shot --kick 4 --chip 45 -o chip.json",
		RunE: func(*cobra.Command, []string) error {
			t, basics, err := trajectory(c, &f, "")
			if err != nil {
				return err
			}
			write := t.WriteCSV
			if f.asJSON || strings.EqualFold(filepath.Ext(output), ".json") {
				write = append(basics, report.Object{
					{Key: "format_version", Value: calibrate.TrajectoryVersion}, {Key: "success", Value: true},
					{Key: "parameters", Value: report.Object{{Key: "ball_radius_m", Value: t.Radius}}},
					{Key: "trajectory_columns", Value: calibrate.Columns}, {Key: "trajectory", Value: t.Moments},
				}...).Write
			}
			if output == "" {
				return write(c.Stdout)
			}
			return atomicfile.Write(output, write)
		},
	}
	f.add(cmd.Flags())
	cmd.Flags().StringVarP(&output, "out", "o", "", "write to this `FILE`: CSV, or JSON if its name says so")
	return cmd
}

type compareFlags struct {
	shotFlags
	measured, reference, plot string
	offset                    float64
	mustAgree                 bool
}

func compareCommand(c *command.Context) *cobra.Command {
	var f compareFlags
	cmd := &cobra.Command{
		Use:   "compare [TRAJECTORY]",
		Short: "Hold a ball's path against a measured one, or against published numbers",
		Long:  "Hold a trajectory, ours or the fork's, against measurements. With none, it takes a fresh shot.",
		Example: `  myriad soccer compare --kick 4 --settings field.xml --measured-csv kick.csv --plot kick.png
  myriad soccer compare shot.json --reference-json paper.json --require-agreement`,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) > 1:
				return command.UsageError(cmd, "want at most one trajectory")
			case f.measured == "" && f.reference == "":
				return command.UsageError(cmd, "say what to compare with: --measured-csv or --reference-json")
			case f.mustAgree && f.reference == "":
				return command.UsageError(cmd, "--require-agreement goes with --reference-json")
			}
			return compare(c, &f, append(args, "")[0])
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.measured, "measured-csv", "", "compare with this `FILE` of t_s,x_m,y_m and perhaps z_m")
	flagvalue.Define(flags, &f.offset, source.ParseNumber, "time-offset-s", "", "", "add these `SECONDS` to its times")
	flags.StringVar(&f.reference, "reference-json", "", "compare with the slide, roll and switch in this `FILE`")
	flags.BoolVar(&f.mustAgree, "require-agreement", false, "exit with 1 unless all three are within its tolerances")
	flagvalue.Define(flags, &f.plot, plotPath, "plot", "", "", "draw both in this PNG, SVG or PDF `FILE`")
	f.add(flags)
	return cmd
}

func plotPath(path string) (string, error) {
	_, err := chart.FormatOf(path)
	return path, err
}

// A comparison gathers what there is to report.
type comparison struct {
	json     report.Object
	page     *report.Page
	figure   chart.Figure
	mismatch error
}

func compare(c *command.Context, f *compareFlags, path string) (err error) {
	var measured *calibrate.Measured
	if f.measured != "" {
		if measured, err = calibrate.ReadMeasured(f.measured, f.offset); err != nil {
			return err
		}
		f.AtLeast = min(measured.End(), time.Hour.Seconds())
	}
	t, basics, err := trajectory(c, &f.shotFlags, path)
	found := comparison{json: basics, page: report.NewPage(c.Stdout, cmp.Or(path, fmt.Sprintf("a shot at %g m/s", f.Speed)))}
	if err == nil && measured != nil {
		err = found.addMeasured(t, measured)
	}
	if err == nil && f.reference != "" {
		err = found.addReference(t, f.reference)
	}
	if err == nil && f.plot != "" {
		err = found.figure.Save(f.plot)
	}
	if err != nil {
		return err
	} else if !f.mustAgree {
		found.mismatch = nil
	}
	if f.asJSON {
		return cmp.Or(found.json.Write(c.Stdout), found.mismatch)
	}
	return cmp.Or(found.page.Write(c.Stdout), found.mismatch)
}

func (c *comparison) addMeasured(t *calibrate.Trajectory, measured *calibrate.Measured) error {
	d, err := measured.Compare(t)
	c.json = append(c.json, report.Object{
		{Key: "samples", Value: d.Samples}, {Key: "xy_rmse_m", Value: d.XYRMSE}, {Key: "xy_max_error_m", Value: d.XYMax}, {Key: "z_rmse_m", Value: d.ZRMSE},
	}...)
	c.page.Table([][]string{
		{"Against " + source.Plural(d.Samples, "sample"), "mm"},
		{"mean error (RMS)", source.Digits(1e3*d.XYRMSE, 3)}, {"greatest error", source.Digits(1e3*d.XYMax, 3)}, {"in height (RMS)", source.Digits(1e3*d.ZRMSE, 3)},
	})
	c.figure = append(c.figure, d.Figure...)
	return err
}

func (c *comparison) addReference(t *calibrate.Trajectory, path string) error {
	r, err := calibrate.ReadReference(path)
	if err != nil {
		return err
	}
	c.figure = append(c.figure, r.Compare(t)...)
	rows := [][]string{{"Against the reference", "simulated", "reference", "tolerance", ""}}
	for i, k := range r {
		verdict := "agrees"
		if !k.Agrees() {
			verdict, c.mismatch = "differs", errors.New("the ball does not agree with "+path)
		}
		rows = append(rows, []string{[...]string{"slide, m/s²", "roll, m/s²", "switch"}[i], source.Digits(k.Got, 3), source.Number(k.Reference), source.Number(k.Tolerance), verdict})
		c.json = append(c.json, report.Field{Key: k.Name, Value: report.Object{
			{Key: "simulated", Value: k.Got}, {Key: "reference", Value: k.Reference}, {Key: "tolerance", Value: k.Tolerance}, {Key: "agrees", Value: k.Agrees()},
		}})
	}
	c.page.Table(rows)
	c.json = append(c.json, report.Field{Key: "agrees", Value: c.mismatch == nil})
	return nil
}
