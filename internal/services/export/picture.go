// Package export turns a recording into tables, pictures and videos.
package export

import (
	"context"
	"image"
	"image/draw"
	"image/png"
	"io"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/services/render"
	"github.com/myriad/myriad/internal/services/report"
)

// MostPixels limits a picture, or all those of a strip together.
const MostPixels = 1 << 27

// framedInstants is how many of a long list of instants the camera makes room for.
const framedInstants = 24

// Shots are pictures of one recording at some instants, from one camera.
type Shots struct {
	render.Options
	Times []time.Duration
}

// Spread returns so many instants from first to last, equally far apart to the microsecond.
func Spread(first, last time.Duration, count int) (times []time.Duration) {
	for i := range count - 1 {
		offset := time.Duration(float64(last-first) * float64(i) / float64(count-1))
		times = append(times, max(first, (first+offset).Truncate(time.Microsecond)))
	}
	if count > 1 {
		times[0] = first
	}
	return append(times, last)
}

// each draws the pictures in turn.
func (s *Shots) each(ctx context.Context, r *record.Recording, take func(i int, picture *image.RGBA) error) error {
	player, framer := scene.Player{Timeline: r}, render.NewFramer(r.Stage, &s.Options)
	for i, at := range s.Times {
		if i%(len(s.Times)/framedInstants+1) == 0 || i == len(s.Times)-1 {
			state, _, err := player.Seek(at)
			if err != nil {
				return err
			}
			framer.Include(state)
		}
	}
	camera := framer.Camera()
	for i, at := range s.Times {
		state, _, err := player.Seek(at)
		if err != nil {
			return err
		}
		picture := render.Draw(r.Stage, state, at, camera, &s.Options)
		if s.Captions {
			render.Caption(picture, report.Roughly(max(at, 0)), &s.Options)
		}
		if err := take(i, picture); err != nil {
			return err
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
	}
	return nil
}

// Strip lays the pictures out in rows of so many, or with 0 in one.
func (s *Shots) Strip(ctx context.Context, r *record.Recording, columns int) (func(io.Writer) error, error) {
	if columns == 0 || columns > len(s.Times) {
		columns = len(s.Times)
	}
	rows := (len(s.Times) + columns - 1) / columns
	if pixels := columns * rows * s.Width * s.Height; pixels > MostPixels {
		return nil, source.Errorf("the picture would have %d pixels, above the limit of %d; choose a smaller --size", pixels, MostPixels)
	}
	sheet := image.NewRGBA(image.Rect(0, 0, columns*s.Width, rows*s.Height))
	if s.Background != nil { // for the cells of the last row that stay empty
		draw.Draw(sheet, sheet.Rect, image.NewUniform(render.RGBA(s.Background[1])), image.Point{}, draw.Src)
	}
	err := s.each(ctx, r, func(i int, picture *image.RGBA) error {
		draw.Draw(sheet, picture.Rect.Add(image.Pt(i%columns*s.Width, i/columns*s.Height)), picture, image.Point{}, draw.Src)
		return nil
	})
	return func(out io.Writer) error { return png.Encode(out, sheet) }, err
}
