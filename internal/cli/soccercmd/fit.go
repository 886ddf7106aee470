package soccercmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/soccer/calibrate"
)

// maxListedTracks limits each list of tracks on the page. The JSON has them all.
const maxListedTracks = 8

var errTooLittleData = errors.New("there is too little data to be sure of any number, so nothing is written; " +
	"give at least four long, free kicks, rolls, chips or drives")

type fitFlags struct {
	calibrationFlags
	folder string
}

// fitCommand returns "myriad soccer fit".
func fitCommand(c *command.Context) *cobra.Command {
	var f fitFlags
	cmd := &cobra.Command{
		Use:   "fit FILE...",
		Short: "Fit the ball and the robots to your own field's measurements",
		Long: `Fit the ball's and the robots' numbers, check them on held-out tracks, and write settings.

A file is an SSL game log, or CSV with one of these headers. Any may be gzipped.
  t_s,x_m,y_m[,z_m][,track]
  t_s,cmd_forward_m_s,cmd_left_m_s,cmd_turn_rad_s,forward_m_s,left_m_s,turn_rad_s[,team][,track]`,
		Example: `  myriad soccer fit kicks.log.gz drives.csv -o our-field
  myriad soccer --settings our-field/field.xml`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return command.UsageError(cmd, "want a game log or a CSV file")
			}
			return runFit(cmd.Context(), c, &f, paths)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&f.folder, "out", "o", "fitted", "write the settings, the robots and a plot into this `FOLDER`")
	f.add(flags)
	return cmd
}

// runFit prints its report even if no estimate is good enough, and then fails.
func runFit(ctx context.Context, c *command.Context, f *fitFlags, paths []string) error {
	ctx, stop := command.UntilInterrupted(ctx)
	defer stop()

	began := time.Now()
	env := c.Env()
	initial, err := chosenSettings(&f.settings, env)
	if err != nil {
		return err
	}
	if err := calibrate.DeclareOutputs(env.Files, f.folder); err != nil {
		return err
	}
	data, err := calibrate.ReadData(ctx, env.Files.Open, paths, env.Warn)
	if err != nil {
		return err
	}
	loaded := time.Now()
	result, err := data.Fit(ctx, initial)
	if err != nil {
		return err
	}

	var written []string
	failure := errTooLittleData
	if !result.IsEmpty() {
		written, failure = result.Save(f.folder)
	}
	if f.asJSON {
		err = append(basicsOf(&result.Settings, 0, began, loaded), fitJSON(result, written)...).Write(c.Stdout)
	} else {
		page := report.NewPage(c.Stdout, "fit to "+source.Plural(len(paths), "file"))
		addFit(page, result, written)
		err = page.Write(c.Stdout)
	}
	return cmp.Or(err, failure)
}

func trackJSON(track calibrate.Track, more ...report.Field) report.Object {
	return append(report.Object{{Key: "file", Value: track.File}, {Key: "track", Value: track.Name}}, more...)
}

// fitJSON gives an empty list, and never null, where there is nothing to list.
func fitJSON(result *calibrate.Result, written []string) report.Object {
	parts := []report.Object{}
	estimates := report.Object{}
	for _, part := range result.Parts {
		parts = append(parts, partJSON(part))
		for _, estimate := range part.Estimates {
			estimates = append(estimates, report.Field{Key: estimate.Setting, Value: report.Object{
				{Key: "value", Value: estimate.Value},
				{Key: "standard_error", Value: estimate.StandardError},
				{Key: "was", Value: estimate.Previous},
				{Key: "taken", Value: estimate.IsTaken},
			}})
		}
	}
	skipped := []report.Object{}
	for _, p := range result.Skipped {
		skipped = append(skipped, trackJSON(p.Track, report.Field{Key: "reason", Value: p.Reason}))
	}
	return report.Object{
		{Key: "parts", Value: parts},
		{Key: "settings", Value: estimates},
		{Key: "skipped", Value: skipped},
		{Key: "files", Value: append([]string{}, written...)},
	}
}

// partJSON describes the fit of one kind of motion, without its estimates.
func partJSON(part *calibrate.Part) report.Object {
	predictions := []report.Object{}
	for _, heldOut := range part.HeldOut {
		predictions = append(predictions, trackJSON(heldOut.Track,
			report.Field{Key: "rmse_before", Value: heldOut.ErrorBefore},
			report.Field{Key: "rmse_after", Value: heldOut.ErrorAfter}))
	}
	return report.Object{
		{Key: "name", Value: part.Name},
		{Key: "tracks", Value: part.Tracks},
		{Key: "held_out", Value: len(part.HeldOut)},
		{Key: "unit", Value: part.Unit},
		{Key: "rmse_before", Value: part.ErrorBefore},
		{Key: "rmse_after", Value: part.ErrorAfter},
		{Key: "delay_s", Value: part.Delay},
		{Key: "predictions", Value: predictions},
	}
}

// addFit shows each part, then the tracks that were skipped, and then the files that were written.
func addFit(page *report.Page, result *calibrate.Result, written []string) {
	for _, part := range result.Parts {
		if part.Estimates == nil {
			page.Lines([2]string{part.Name, fmt.Sprintf("found %d, which is too few", part.Tracks)})
			continue
		}
		addEstimates(page, part)
		addPredictions(page, part)
	}

	var lines [][2]string
	for _, p := range result.Skipped[:min(len(result.Skipped), maxListedTracks)] {
		lines = append(lines, [2]string{"skipped", source.Printable(p.Track.String()) + ": " + p.Reason})
	}
	if unlisted := len(result.Skipped) - len(lines); unlisted > 0 {
		lines = append(lines, [2]string{"skipped", fmt.Sprintf("%d more, which --json lists", unlisted)})
	}
	if lines != nil {
		page.Lines(lines...)
	}

	if len(written) > 0 {
		page.Lines(
			[2]string{"written", strings.Join(written, ", ")},
			[2]string{"to use them", source.ShellLine("myriad", "soccer", "--settings", written[0])})
	}
}

// addEstimates shows an estimate that was not taken too, unless it is smaller than its own standard error.
func addEstimates(page *report.Page, part *calibrate.Part) {
	heading := strings.ToUpper(part.Name[:1]) + part.Name[1:]
	rows := [][]string{{heading, "was", "fitted", "±", ""}}
	for _, e := range part.Estimates {
		row := []string{e.Setting, source.Number(e.Previous)}
		switch {
		case e.IsTaken:
			row = append(row, source.Number(e.Value), source.Digits(e.StandardError, 2), "")
		case e.StandardError < e.Value:
			row = append(row, source.Digits(e.Value, 2), source.Digits(e.StandardError, 2), "too unsure; kept")
		default:
			row = append(row, "", "", "not in the data; kept")
		}
		rows = append(rows, row)
	}
	page.Table(rows)

	lines := [][2]string{{"tracks", fmt.Sprintf("%d, with %d held out", part.Tracks, len(part.HeldOut))}}
	if !math.IsNaN(part.Delay) {
		milliseconds := int(math.Round(1000 * part.Delay))
		lines = append(lines, [2]string{"delay", fmt.Sprintf("%d ms, which is no part of the model", milliseconds)})
	}
	page.Lines(lines...)
}

// addPredictions shows the errors on the held-out tracks, in thousandths of the part's unit.
func addPredictions(page *report.Page, part *calibrate.Part) {
	rowOf := func(name string, before, after float64) []string {
		return []string{name, fmt.Sprintf("%.1f", 1000*before), fmt.Sprintf("%.1f", 1000*after)}
	}
	rows := [][]string{{fmt.Sprintf("Prediction error (RMS, m%s)", part.Unit), "before", "after"}}
	for _, heldOut := range part.HeldOut[:min(len(part.HeldOut), maxListedTracks)] {
		rows = append(rows, rowOf(source.Printable(heldOut.Track.String()), heldOut.ErrorBefore, heldOut.ErrorAfter))
	}
	if len(part.HeldOut) > 1 {
		rows = append(rows, rowOf(fmt.Sprintf("all %d held out", len(part.HeldOut)), part.ErrorBefore, part.ErrorAfter))
	}
	page.Table(rows)
}
