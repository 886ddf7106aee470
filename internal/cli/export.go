package cli

import (
	"cmp"
	"context"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/atomicfile"
	"github.com/myriad/myriad/internal/bus/builtin"
	"github.com/myriad/myriad/internal/export"
	"github.com/myriad/myriad/internal/record"
	"github.com/myriad/myriad/internal/report"
	"github.com/myriad/myriad/internal/scene"
	"github.com/myriad/myriad/internal/source"
	"github.com/myriad/myriad/internal/world"
)

const (
	mostFrames    = 1_000_000
	defaultLength = 10 * time.Second
)

type exportFlags struct {
	pictureFlags
	csv, series, png, video string
	at                      []time.Duration
	from, to                time.Duration
	frames, columns, fps    int
	speed                   float64
}

func (a *App) exportCommand() *cobra.Command {
	var f exportFlags
	cmd := &cobra.Command{
		Use:   "export FILE",
		Short: "Turn a recording into a table, a picture or a video",
		Example: `  myriad export run.mcap --png end.png
  myriad export run.mcap --png strip.png --frames 4 --size 600x600 --camera 30,20
  myriad export run.mcap --video run.mp4 --speed 20
  myriad export run.mcap --csv modules.csv --at 1s,2s`,
		Args: oneRecording,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case f.csv+f.series+f.png+f.video == "":
				return usageError(cmd, "say what to write: --png, --video, --csv or --series")
			case f.at != nil && (f.frames > 0 || f.video != ""):
				return usageError(cmd, "--at cannot go with --frames or --video; bound those with --from and --to")
			}
			ctx, stop := untilInterrupted(cmd.Context())
			defer stop()
			return a.withRecording(ctx, args[0], func(r *record.Recording) error { return a.export(ctx, r, &f) })
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.png, "png", "", "write a picture of the end, or of the chosen instants side by side, to this `FILE`")
	flags.StringVar(&f.video, "video", "", "have ffmpeg write a video to this `FILE`, such as run.mp4 or run.gif")
	flags.StringVar(&f.csv, "csv", "", "write every change of every robot, or all robots at the chosen instants, to this `FILE`")
	flags.StringVar(&f.series, "series", "", "write the metrics and counts over time to this CSV `FILE`")
	define(flags, &f.at, listOf(parseInstant), "at", "", "", "choose these `TIMES`, such as start,2.5s,end")
	define(flags, &f.frames, wholeIn[int](1, mostFrames), "frames", "", "", "choose `N` instants, equally far apart")
	define(flags, &f.from, parseInstant, "from", "", "start", "begin at this `TIME`")
	define(flags, &f.to, parseInstant, "to", "", "end", "end at this `TIME`")
	define(flags, &f.columns, wholeIn[int](1, mostFrames), "columns", "", "", "put `N` pictures in a row (default: all)")
	define(flags, &f.fps, wholeIn[int](1, 240), "fps", "", "30", "give a video `N` frames a second")
	define(flags, &f.speed, parseSpeed, "speed", "", "", "play a video at `X` times real time (default: to last 10 s)")
	f.add(flags)
	return cmd
}

// instants returns the stretch to export, and the instants that the user has chosen in it, if any.
func (f *exportFlags) instants(r *record.Recording) (from, to time.Duration, chosen []time.Duration, err error) {
	first, last := r.Span()
	within := func(at time.Duration) time.Duration {
		if at > last && at != world.Forever {
			err = source.Errorf("%s is after the recording's end, at %s", report.Duration(at), report.Duration(max(last, 0)))
		}
		return min(max(at, first), last)
	}
	from, to = within(f.from), min(f.to, last)
	for _, at := range f.at {
		chosen = append(chosen, within(at))
	}
	if err == nil && from > to {
		err = source.Errorf("--from is after --to")
	}
	if f.frames > 0 {
		chosen = export.Spread(from, to, f.frames)
	}
	return from, to, chosen, err
}

func (a *App) export(ctx context.Context, r *record.Recording, f *exportFlags) error {
	from, to, chosen, err := f.instants(r)
	if err != nil {
		return err
	}
	if err := distinctFiles(r.Path, f.csv, f.series, f.png, f.video); err != nil {
		return err
	}
	if r.Stage.Look == scene.Modules && f.csv+f.png+f.video != "" {
		return exportModules(r, f, from, to)
	}
	write := func(path string, fill func(io.Writer) error) {
		if path != "" && err == nil {
			err = atomicfile.Write(path, fill)
		}
	}
	write(f.series, func(out io.Writer) error { return export.Series(out, r, from, to) })
	write(f.csv, func(out io.Writer) error {
		if chosen != nil {
			return export.Snapshots(out, r, chosen)
		}
		return export.History(out, r, from, to)
	})
	if f.png != "" && err == nil {
		shots := export.Shots{Options: f.options(r.Stage, len(chosen) > 1), Times: chosen}
		shots.Captions = len(chosen) > 1 && !f.noCaptions
		if chosen == nil {
			shots.Times = []time.Duration{to}
		}
		var encode func(io.Writer) error
		encode, err = shots.Strip(ctx, r, f.columns)
		write(f.png, encode)
	}
	if f.video != "" && err == nil {
		err = a.film(ctx, r, f, from, to)
	}
	return err
}

// exportModules writes the messages and the plots of a bus that has no world to show.
func exportModules(r *record.Recording, f *exportFlags, from, to time.Duration) (err error) {
	if f.video != "" || f.at != nil || f.frames > 0 {
		return source.Errorf("these modules mount no world, so there is nothing for --video, --at or --frames; use --from and --to")
	} else if f.series != "" {
		err = atomicfile.Write(f.series, func(out io.Writer) error { return export.Series(out, r, from, to) })
	}
	if f.csv != "" && err == nil {
		err = atomicfile.Write(f.csv, func(out io.Writer) error { return builtin.WriteTable(out, r.Stage.Graph, r.Between(from, to)) })
	}
	if f.png == "" || err != nil {
		return err
	} else if r.Stage.Graph.Plots == nil {
		return source.Errorf("these modules have neither a world nor a Plotter, so there is no picture; use --csv")
	}
	plots, err := builtin.PlotsOf(r.Stage.Graph, r.Between(from, to))
	if err != nil {
		return err
	}
	return plots.Save(f.png)
}

func (a *App) film(ctx context.Context, r *record.Recording, f *exportFlags, from, to time.Duration) error {
	length := defaultLength.Seconds()
	if f.speed > 0 {
		length = (to - from).Seconds() / f.speed
	}
	frames := cmp.Or(float64(f.frames), length*float64(f.fps)+1)
	if frames > mostFrames {
		return source.Errorf("the video would have %.0f frames, above the limit of %d; choose a higher --speed", frames, mostFrames)
	}
	shots := export.Shots{Options: f.options(r.Stage, false), Times: export.Spread(from, to, int(frames))}
	if shots.Captions = !f.noCaptions; shots.Background == nil {
		return source.Errorf("a video cannot be transparent; give --background a colour")
	}
	progress := report.NewProgress(a.Stderr, time.Duration(len(shots.Times)))
	defer progress.Clear()
	return shots.Film(ctx, r, f.video, f.fps, func(done int) { progress.Count(done, "frames") })
}

// distinctFiles refuses to write two things to one file, or one over an input.
func distinctFiles(paths ...string) error {
	for i, path := range paths {
		for _, other := range paths[:i] {
			if path != "" && other != "" && record.IsSameFile(path, other) {
				return source.Errorf("%s is named twice, and one use would destroy the other", path)
			}
		}
	}
	return nil
}
