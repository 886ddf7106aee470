package export

import (
	"cmp"
	"context"
	"image"
	"image/draw"
	"image/png"
	"io"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/services/render"
	"github.com/myriad/myriad/internal/services/report"
)

// MaxPixels limits a picture, or all those of a strip together.
const MaxPixels = 1 << 27

// maxFramedInstants is roughly how many of a long list of instants the camera makes room for.
const maxFramedInstants = 24

// A sequence is pictures of one recording at some instants, all from one camera.
type sequence struct {
	render.Options
	recording *record.Recording
	times     []time.Duration
	// analysis may be nil. analyzed holds the placements for which it made the current overlay.
	analysis *scene.Analysis
	analyzed []scene.Placement
}

// evenlySpaced returns count instants from first to last, to the microsecond. A count of 1 gives only the last.
func evenlySpaced(first, last time.Duration, count int) []time.Duration {
	var times []time.Duration
	for i := range count - 1 {
		offset := time.Duration(float64(last-first) * float64(i) / float64(count-1))
		times = append(times, max(first, (first+offset).Truncate(time.Microsecond)))
	}
	if count > 1 {
		// Truncation would turn scene.BeforeStart into 0.
		times[0] = first
	}
	return append(times, last)
}

// chooseCamera returns a camera that suits a sample of the instants, which includes the last.
func (s *sequence) chooseCamera(ctx context.Context, player *scene.Player) (scene.Viewpoint, error) {
	framer := render.NewFramer(s.recording.Stage, &s.Options)
	stride := len(s.times)/maxFramedInstants + 1
	for i, at := range s.times {
		if i%stride != 0 && i != len(s.times)-1 {
			continue
		}
		state, _, err := player.Seek(at)
		if err != nil || ctx.Err() != nil {
			return scene.Viewpoint{}, cmp.Or(err, context.Cause(ctx))
		}
		framer.Include(state)
	}
	return framer.Camera(), nil
}

// updateOverlay runs the analysis, unless the bodies stand as they did in the last picture.
func (s *sequence) updateOverlay(ctx context.Context, state *scene.State) (err error) {
	if s.analysis == nil {
		return nil
	}
	placements := state.Destinations()
	if s.Overlay == nil || !slices.Equal(placements, s.analyzed) {
		s.analyzed = placements
		s.Overlay, err = s.analysis.Run(ctx, placements)
	}
	return cmp.Or(context.Cause(ctx), err)
}

// drawEach draws the pictures in turn, and passes each to take with its index.
func (s *sequence) drawEach(ctx context.Context, take func(i int, picture *image.RGBA) error) error {
	player := &scene.Player{Timeline: s.recording}
	camera, err := s.chooseCamera(ctx, player)
	if err != nil {
		return err
	}
	for i, at := range s.times {
		state, _, err := player.Seek(at)
		if err != nil {
			return err
		}
		if err := s.updateOverlay(ctx, state); err != nil {
			return err
		}
		picture, err := render.Draw(ctx, s.recording.Stage, state, at, camera, &s.Options)
		if err != nil {
			return err
		}
		if s.Captions {
			render.Caption(picture, report.Roughly(max(at, 0)), &s.Options)
		}
		if err := take(i, picture); err != nil {
			return err
		}
	}
	return nil
}

// writeStrip writes the pictures as one PNG file, in rows of the given length. With 0 they form one row.
func (s *sequence) writeStrip(ctx context.Context, path string, columns int) error {
	if columns == 0 || columns > len(s.times) {
		columns = len(s.times)
	}
	rows := (len(s.times) + columns - 1) / columns
	if pixels := columns * rows * s.Width * s.Height; pixels > MaxPixels {
		return source.Errorf("the picture would have %d pixels, above the limit of %d; choose a smaller --size",
			pixels, MaxPixels)
	}

	strip := image.NewRGBA(image.Rect(0, 0, columns*s.Width, rows*s.Height))
	if s.Background != nil {
		// This shows where the last row is not full.
		draw.Draw(strip, strip.Rect, image.NewUniform(render.RGBA(s.Background[1])), image.Point{}, draw.Src)
	}
	err := s.drawEach(ctx, func(i int, picture *image.RGBA) error {
		corner := image.Pt(i%columns*s.Width, i/columns*s.Height)
		draw.Draw(strip, picture.Rect.Add(corner), picture, image.Point{}, draw.Src)
		return nil
	})
	if err != nil {
		return err
	}
	return writeFile(ctx, path, func(out io.Writer) error { return png.Encode(out, strip) })
}
