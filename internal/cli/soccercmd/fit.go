package soccercmd

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/worlds/soccer"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/soccer/calibrate"
)

func fitCommand(c *command.Context) *cobra.Command {
	var f soccer.SettingsFlags
	var folder string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "fit FILE...",
		Short: "Fit the ball and the robots to your own field's measurements",
		Long: `Fit the ball's and the robots' numbers, check them on held-out tracks, and write settings.

A file is an SSL game log, or CSV with one of these headers. Any may be gzipped.
  t_s,x_m,y_m[,z_m][,track]
  t_s,cmd_forward_m_s,cmd_left_m_s,cmd_turn_rad_s,forward_m_s,left_m_s,turn_rad_s[,team][,track]`,
		Example: "  myriad soccer fit kicks.log.gz drives.csv -o our-field\n  myriad soccer --settings our-field/field.xml",
		RunE: func(cmd *cobra.Command, files []string) error {
			if len(files) == 0 {
				return command.UsageError(cmd, "want a game log or a CSV file")
			}
			began := time.Now()
			s, err := chosenSettings(&f, c.Env())
			var data calibrate.Data
			for i := 0; i < len(files) && err == nil; i++ {
				err = data.Read(files[i], c.Warn)
			}
			if err != nil {
				return err
			}
			loaded := time.Now()
			r, written := data.Fit(s), []string{}
			if r.IsEmpty() {
				err = errors.New("there is too little data to be sure of any number, so nothing is written; give at least four long, free kicks, chips or drives")
			} else {
				written, err = r.Save(folder)
			}
			if asJSON {
				return cmp.Or(append(basicsOf(&r.Settings, 0, began, loaded), fitObject(r, written)...).Write(c.Stdout), err)
			}
			return cmp.Or(fitPage(c, r, files, written).Write(c.Stdout), err)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&folder, "out", "o", "fitted", "write the settings, the robots and a plot into this `FOLDER`")
	f.Add(flags)
	flags.BoolVar(&asJSON, "json", false, "print the results as one JSON object")
	return cmd
}

func fitObject(r *calibrate.Result, written []string) report.Object {
	parts, numbers := []report.Object{}, report.Object{}
	for _, p := range r.Parts {
		parts = append(parts, report.Object{
			{Key: "name", Value: p.Name}, {Key: "tracks", Value: p.Tracks}, {Key: "held_out", Value: p.HeldOut}, {Key: "unit", Value: p.Unit},
			{Key: "rmse_before", Value: p.Before}, {Key: "rmse_after", Value: p.After}, {Key: "delay_s", Value: p.Delay},
		})
		for _, n := range p.Numbers {
			numbers = append(numbers, report.Field{Key: n.Setting, Value: report.Object{
				{Key: "value", Value: n.Value}, {Key: "standard_error", Value: n.Error}, {Key: "was", Value: n.Was}, {Key: "taken", Value: n.IsTaken},
			}})
		}
	}
	return report.Object{{Key: "parts", Value: parts}, {Key: "settings", Value: numbers}, {Key: "files", Value: written}}
}

func fitPage(c *command.Context, r *calibrate.Result, files, written []string) *report.Page {
	page := report.NewPage(c.Stdout, "fit to "+source.Plural(len(files), "file"))
	for _, p := range r.Parts {
		if p.Numbers == nil {
			page.Lines([2]string{p.Name, fmt.Sprintf("found %d, which is too few", p.Tracks)})
			continue
		}
		rows := [][]string{{strings.ToUpper(p.Name[:1]) + p.Name[1:], "was", "fitted", "±", ""}}
		for _, n := range p.Numbers {
			if n.IsTaken {
				rows = append(rows, []string{n.Setting, source.Number(n.Was), source.Number(n.Value), source.Digits(n.Error, 2), ""})
			} else {
				rows = append(rows, []string{n.Setting, source.Number(n.Was), "", "", "too unsure; kept"})
			}
		}
		page.Table(rows)
		lines := [][2]string{
			{"tracks", fmt.Sprintf("%d, of which %d are held out", p.Tracks, p.HeldOut)},
			{"their error (RMS)", fmt.Sprintf("%.1f m%s, and %.1f before", 1e3*p.After, p.Unit, 1e3*p.Before)},
		}
		if !math.IsNaN(p.Delay) {
			lines = append(lines, [2]string{"delay", fmt.Sprintf("%.0f ms, which is no part of the model", 1e3*p.Delay)})
		}
		page.Lines(lines...)
	}
	if len(written) > 0 {
		page.Lines([2]string{"written", strings.Join(written, ", ")}, [2]string{"to use them", "myriad soccer --settings " + written[0]})
	}
	return page
}
