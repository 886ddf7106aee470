// Package export turns a recording into tables, pictures and videos.
//
// It runs nothing, and knows no world. What it writes follows from the recorded stage: robots on a
// lattice have cells, robots on a free stage have positions in metres, and a bus whose stage is empty
// has only its messages. Every file appears whole or not at all, also if the export is interrupted.
package export

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/chart"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/topics"
)

// MaxFrames limits a video, or a strip.
const MaxFrames = 1_000_000

const defaultVideoLength = 10 * time.Second

// Request says what to make of a recording.
type Request struct {
	Look
	// CSV, Series, PNG and Video are the files to write. An empty path is left out.
	CSV, Series, PNG, Video string
	// Messages is a file for the messages of a recorded bus.
	Messages string
	// World, if set, names the mounted world that was recorded, for a last column of the table of robots.
	World string
	// At lists the instants to show. Frames instead chooses so many, evenly spaced.
	At     []time.Duration
	Frames int
	// From and To bound the export. world.Forever stands for the recording's end.
	From, To time.Duration
	// Columns is the number of pictures in a row of a strip, or 0 for all.
	Columns int
	// FPS is a video's frame rate. Speed is its simulated seconds per second, or 0 for the default length.
	FPS   int
	Speed float64
	// Progress gets a progress bar during a video.
	Progress io.Writer
	// Warn is told of a picture whose name suggests another format than it has.
	Warn func(error)
}

// An interval is a stretch of simulated time, with both ends included.
type interval struct{ from, to time.Duration }

// Write makes the files.
func (q *Request) Write(ctx context.Context, r *record.Recording) error {
	span, instants, err := q.chooseTimes(r)
	if err != nil {
		return err
	}
	if err := q.DeclareFiles(world.NewFiles(nil, false), r); err != nil {
		return err
	}
	if err := writeMessages(ctx, q.Messages, r, span); err != nil {
		return err
	}
	hasOnlyMessages := r.Stage.IsEmpty() && r.Stage.Graph != nil
	if hasOnlyMessages && q.CSV+q.PNG+q.Video != "" {
		return q.writeWithoutWorld(ctx, r, span)
	}

	if err := writeSeries(ctx, q.Series, r, span); err != nil {
		return err
	}
	if err := q.writeRobots(ctx, r, span, instants); err != nil {
		return err
	}
	if err := q.writePicture(ctx, r, span, instants); err != nil {
		return err
	}
	return q.writeVideo(ctx, r, span)
}

// DeclareFiles adds the recording and the outputs to a set. It is an error if any two are the same file.
func (q *Request) DeclareFiles(files *world.Files, r *record.Recording) error {
	return cmp.Or(
		files.WillRead(r.Path),
		files.WillWrite("--csv", q.CSV),
		files.WillWrite("--series", q.Series),
		files.WillWrite("--messages", q.Messages),
		files.WillWrite("--png", q.PNG),
		files.WillWrite("--video", q.Video),
	)
}

// chooseTimes returns the interval to export, and the instants that the user has chosen, if any.
func (q *Request) chooseTimes(r *record.Recording) (span interval, instants []time.Duration, err error) {
	first, last := r.Span()
	for _, at := range append([]time.Duration{q.From}, q.At...) {
		if at > last && at != world.Forever {
			return span, nil, source.Errorf("%s is after the recording's end, at %s",
				report.Duration(at), report.Duration(max(last, 0)))
		}
	}
	clamp := func(at time.Duration) time.Duration { return min(max(at, first), last) }
	span = interval{from: clamp(q.From), to: min(q.To, last)}
	if span.from > span.to {
		return span, nil, source.Errorf("--from is after --to")
	}
	if q.Frames > 0 {
		return span, evenlySpaced(span.from, span.to, q.Frames), nil
	}
	for _, at := range q.At {
		instants = append(instants, clamp(at))
	}
	return span, instants, nil
}

// writePicture draws the chosen instants, or else the end of the interval.
func (q *Request) writePicture(ctx context.Context, r *record.Recording, span interval, times []time.Duration) error {
	if q.PNG == "" {
		return nil
	}
	q.warnUnlessNamedPNG()
	if times == nil {
		times = []time.Duration{span.to}
	}
	isStrip := len(times) > 1
	pictures := sequence{Options: q.renderOptions(r.Stage, isStrip), recording: r, times: times, analysis: q.Analysis}
	pictures.Captions = isStrip && !q.NoCaptions
	return pictures.writeStrip(ctx, q.PNG, q.Columns)
}

// warnUnlessNamedPNG warns if the picture's name has the extension of another format.
func (q *Request) warnUnlessNamedPNG() {
	if extension := strings.ToLower(filepath.Ext(q.PNG)); extension != "" && extension != ".png" {
		q.Warn(fmt.Errorf("%s will hold a PNG picture, whatever its name", q.PNG))
	}
}

// writeVideo draws the interval as a video.
func (q *Request) writeVideo(ctx context.Context, r *record.Recording, span interval) error {
	if q.Video == "" {
		return nil
	}
	seconds := defaultVideoLength.Seconds()
	if q.Speed > 0 {
		seconds = (span.to - span.from).Seconds() / q.Speed
	}
	frames := cmp.Or(float64(q.Frames), seconds*float64(q.FPS)+1)
	if frames > MaxFrames {
		return source.Errorf("the video would have %.0f frames, above the limit of %d; choose a higher --speed",
			frames, MaxFrames)
	}
	times := evenlySpaced(span.from, span.to, int(frames))
	pictures := sequence{Options: q.renderOptions(r.Stage, false), recording: r, times: times, analysis: q.Analysis}
	pictures.Captions = !q.NoCaptions
	if pictures.Background == nil {
		return source.Errorf("a video cannot be transparent; give --background a colour")
	}
	progress := report.NewCounter(q.Progress, len(times))
	defer progress.Clear()
	return pictures.writeVideo(ctx, q.Video, q.FPS, func(done int) { progress.Count(done, "frames") })
}

// writeWithoutWorld writes the messages and the plots of a bus that has no world to show.
func (q *Request) writeWithoutWorld(ctx context.Context, r *record.Recording, span interval) error {
	graph := r.Stage.Graph
	if q.Video != "" || q.At != nil || q.Frames > 0 {
		return source.Errorf(
			"these modules mount no world, so there is nothing for --video, --at or --frames; use --from and --to")
	}
	if q.PNG != "" && graph.Plots == nil {
		return source.Errorf("these modules have neither a world nor a Plotter, so there is no picture; use --csv")
	}

	if err := writeSeries(ctx, q.Series, r, span); err != nil {
		return err
	}
	if err := writeMessages(ctx, q.CSV, r, span); err != nil || q.PNG == "" {
		return err
	}
	return q.writePlots(ctx, r, span)
}

// writePlots draws a bus's plots. They are SVG or PDF if the picture's name says so, and otherwise PNG.
func (q *Request) writePlots(ctx context.Context, r *record.Recording, span interval) error {
	figure, err := topics.Plot(r.Stage.Graph, messagesBetween(ctx, r, span))
	if err != nil {
		return err
	}
	format, err := chart.FormatOf(q.PNG)
	if err != nil {
		format = "png"
		q.warnUnlessNamedPNG()
	}
	return writeFile(ctx, q.PNG, func(out io.Writer) error { return figure.Write(out, format) })
}
