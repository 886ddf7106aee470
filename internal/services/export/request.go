package export

import (
	"cmp"
	"context"
	"io"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/topics"
)

// MostFrames limits a video, or a strip.
const MostFrames = 1_000_000

const defaultLength = 10 * time.Second

// Request is what to make of a recording.
type Request struct {
	Look
	// CSV, Series, PNG and Video are the files to write, where they are set.
	CSV, Series, PNG, Video string
	At                      []time.Duration
	From, To                time.Duration
	Frames, Columns, FPS    int
	Speed                   float64
	// Progress gets a bar during a video.
	Progress io.Writer
}

// instants returns the stretch to export, and the instants that the user has chosen in it, if any.
func (q *Request) instants(r *record.Recording) (from, to time.Duration, chosen []time.Duration, err error) {
	first, last := r.Span()
	within := func(at time.Duration) time.Duration {
		if at > last && at != world.Forever {
			err = source.Errorf("%s is after the recording's end, at %s", report.Duration(at), report.Duration(max(last, 0)))
		}
		return min(max(at, first), last)
	}
	from, to = within(q.From), min(q.To, last)
	for _, at := range q.At {
		chosen = append(chosen, within(at))
	}
	if err == nil && from > to {
		err = source.Errorf("--from is after --to")
	}
	if q.Frames > 0 {
		chosen = Spread(from, to, q.Frames)
	}
	return from, to, chosen, err
}

// Write makes the files.
func (q *Request) Write(ctx context.Context, r *record.Recording) error {
	from, to, chosen, err := q.instants(r)
	if err != nil {
		return err
	}
	if err := atomicfile.Distinct(r.Path, q.CSV, q.Series, q.PNG, q.Video); err != nil {
		return err
	}
	if r.Stage.IsEmpty() && q.CSV+q.PNG+q.Video != "" {
		return q.writeModules(r, from, to)
	}
	write := func(path string, fill func(io.Writer) error) {
		if path != "" && err == nil {
			err = atomicfile.Write(path, fill)
		}
	}
	write(q.Series, func(out io.Writer) error { return Series(out, r, from, to) })
	write(q.CSV, func(out io.Writer) error {
		if chosen != nil {
			return Snapshots(out, r, chosen)
		}
		return History(out, r, from, to)
	})
	if q.PNG != "" && err == nil {
		shots := Shots{Options: q.options(r.Stage, len(chosen) > 1), Times: chosen}
		shots.Captions = len(chosen) > 1 && !q.NoCaptions
		if chosen == nil {
			shots.Times = []time.Duration{to}
		}
		var encode func(io.Writer) error
		encode, err = shots.Strip(ctx, r, q.Columns)
		write(q.PNG, encode)
	}
	if q.Video != "" && err == nil {
		err = q.film(ctx, r, from, to)
	}
	return err
}

// writeModules writes the messages and the plots of a bus that has no world to show.
func (q *Request) writeModules(r *record.Recording, from, to time.Duration) (err error) {
	if q.Video != "" || q.At != nil || q.Frames > 0 {
		return source.Errorf("these modules mount no world, so there is nothing for --video, --at or --frames; use --from and --to")
	} else if q.Series != "" {
		err = atomicfile.Write(q.Series, func(out io.Writer) error { return Series(out, r, from, to) })
	}
	if q.CSV != "" && err == nil {
		err = atomicfile.Write(q.CSV, func(out io.Writer) error { return topics.WriteTable(out, r.Stage.Graph, r.Between(from, to)) })
	}
	if q.PNG == "" || err != nil {
		return err
	} else if r.Stage.Graph.Plots == nil {
		return source.Errorf("these modules have neither a world nor a Plotter, so there is no picture; use --csv")
	}
	plots, err := topics.Plot(r.Stage.Graph, r.Between(from, to))
	if err != nil {
		return err
	}
	return plots.Save(q.PNG)
}

func (q *Request) film(ctx context.Context, r *record.Recording, from, to time.Duration) error {
	length := defaultLength.Seconds()
	if q.Speed > 0 {
		length = (to - from).Seconds() / q.Speed
	}
	frames := cmp.Or(float64(q.Frames), length*float64(q.FPS)+1)
	if frames > MostFrames {
		return source.Errorf("the video would have %.0f frames, above the limit of %d; choose a higher --speed", frames, MostFrames)
	}
	shots := Shots{Options: q.options(r.Stage, false), Times: Spread(from, to, int(frames))}
	if shots.Captions = !q.NoCaptions; shots.Background == nil {
		return source.Errorf("a video cannot be transparent; give --background a colour")
	}
	progress := report.NewCounter(q.Progress, len(shots.Times))
	defer progress.Clear()
	return shots.Film(ctx, r, q.Video, q.FPS, func(done int) { progress.Count(done, "frames") })
}
