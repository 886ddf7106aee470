package soccercmd

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/chart"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/soccer/calibrate"
)

type compareFlags struct {
	calibrationFlags
	calibrate.Comparison
	mustAgree bool
}

// compareCommand returns "myriad soccer compare".
func compareCommand(c *command.Context) *cobra.Command {
	var f compareFlags
	cmd := &cobra.Command{
		Use:   "compare [TRAJECTORY]",
		Short: "Compare a ball's path with a measured one, or with published numbers",
		Long:  "Compare a trajectory, ours or the fork's, with measurements. Without a trajectory, a shot is simulated.",
		Example: `  myriad soccer compare --kick 4 --settings field.xml --measured-csv kick.csv --plot kick.png
  myriad soccer compare shot.json --reference-json paper.json --require-agreement`,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) > 1:
				return command.UsageError(cmd, "want at most one trajectory")
			case f.MeasuredPath == "" && f.ReferencePath == "":
				return command.UsageError(cmd, "say what to compare with: --measured-csv or --reference-json")
			case f.mustAgree && f.ReferencePath == "":
				return command.UsageError(cmd, "--require-agreement goes with --reference-json")
			case len(args) == 1:
				f.TrajectoryPath = args[0]
			}
			return runCompare(cmd.Context(), c, &f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.MeasuredPath, "measured-csv", "", "compare with this `FILE` of t_s,x_m,y_m and perhaps z_m")
	flagvalue.Define(flags, &f.TimeOffset, source.ParseNumber, "time-offset-s", "", "",
		"add these `SECONDS` to its times")
	flags.StringVar(&f.ReferencePath, "reference-json", "", "compare with the slide, roll and switch in this `FILE`")
	flags.BoolVar(&f.mustAgree, "require-agreement", false, "exit with 1 unless all three are within its tolerances")
	flagvalue.Define(flags, &f.PlotPath, parsePlotPath, "plot", "", "", "draw both in this PNG, SVG or PDF `FILE`")
	addShotFlags(flags, &f.Shot)
	f.add(flags)
	return cmd
}

func parsePlotPath(path string) (string, error) {
	_, err := chart.FormatOf(path)
	return path, err
}

// runCompare prints its findings even if the required agreement fails.
func runCompare(ctx context.Context, c *command.Context, f *compareFlags) error {
	ctx, stop := command.UntilInterrupted(ctx)
	defer stop()

	began := time.Now()
	env := c.Env()
	chosen, err := chosenSettings(&f.settings, env)
	if err != nil {
		return err
	}
	loaded := time.Now()
	f.Warn = env.Warn
	findings, err := f.Run(ctx, chosen.Config(), env.Files)
	if err != nil {
		return err
	}

	if f.asJSON {
		basics := basicsOf(findings.Trajectory, findings.Trajectory.Duration(), began, loaded)
		err = append(basics, findingsJSON(findings)...).Write(c.Stdout)
	} else {
		title := cmp.Or(f.TrajectoryPath, fmt.Sprintf("a shot at %g m/s", f.Shot.Speed))
		page := report.NewPage(c.Stdout, source.Printable(title))
		addFindings(page, findings)
		err = page.Write(c.Stdout)
	}
	if err == nil && f.mustAgree && !findings.Reference.Agrees() {
		return fmt.Errorf("the ball does not agree with %s", f.ReferencePath)
	}
	return err
}

// findingsJSON has keys only for the comparisons that were made.
func findingsJSON(findings *calibrate.Findings) (object report.Object) {
	if track := findings.TrackErrors; track != nil {
		object = report.Object{
			{Key: "samples", Value: track.Samples},
			{Key: "xy_rmse_m", Value: track.XYRMSE},
			{Key: "xy_max_error_m", Value: track.XYMax},
			{Key: "z_rmse_m", Value: track.ZRMSE},
		}
	}
	if findings.Reference == nil {
		return object
	}
	for _, coefficient := range findings.Reference.Coefficients() {
		object = append(object, report.Field{Key: coefficient.Key, Value: report.Object{
			{Key: "simulated", Value: coefficient.Simulated},
			{Key: "reference", Value: coefficient.Reference},
			{Key: "tolerance", Value: coefficient.Tolerance},
			{Key: "agrees", Value: coefficient.Agrees()},
		}})
	}
	return append(object, report.Field{Key: "agrees", Value: findings.Reference.Agrees()})
}

// addFindings adds a table for each comparison that was made.
func addFindings(page *report.Page, findings *calibrate.Findings) {
	if track := findings.TrackErrors; track != nil {
		page.Table([][]string{
			{"Against " + source.Plural(track.Samples, "sample"), "mm"},
			{"mean error (RMS)", source.Digits(1000*track.XYRMSE, 3)},
			{"greatest error", source.Digits(1000*track.XYMax, 3)},
			{"in height (RMS)", source.Digits(1000*track.ZRMSE, 3)},
		})
	}
	if findings.Reference == nil {
		return
	}
	rows := [][]string{{"Against the reference", "simulated", "reference", "tolerance", ""}}
	for _, coefficient := range findings.Reference.Coefficients() {
		verdict := "differs"
		if coefficient.Agrees() {
			verdict = "agrees"
		}
		rows = append(rows, []string{
			coefficient.Label, source.Digits(coefficient.Simulated, 3),
			source.Number(coefficient.Reference), source.Number(coefficient.Tolerance), verdict,
		})
	}
	page.Table(rows)
}
