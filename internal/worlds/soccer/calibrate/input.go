package calibrate

import (
	"context"
	"errors"
	"io"
	"math"

	"github.com/myriad/myriad/internal/input/source"
)

// Limits on the files.
const (
	MaxRows           = 4_000_000
	MaxTrajectorySize = 256 << 20
	// maxTracks is more than a file can have of tracks that are long enough to fit.
	maxTracks = 400_000
	// maxTrackNameSize is in bytes.
	maxTrackNameSize = 256
	// maxMagnitude limits every number that is read. It leaves room for Unix times in seconds.
	maxMagnitude = 1e12
)

// ErrInterrupted is the error of work whose context has ended.
var ErrInterrupted = errors.New("interrupted; nothing is written")

// interruptedOr returns ErrInterrupted if the context has ended, and otherwise err.
// An interruption closes the files, so it may be the true cause of any other error.
func interruptedOr(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ErrInterrupted
	}
	return err
}

// closingWith returns an opener whose files are closed when the context ends.
// That stops a long read, and also one that waits on a pipe.
func closingWith(ctx context.Context, open source.Opener) source.Opener {
	return func(path string) (io.ReadCloser, error) {
		file, err := open.Open(path)
		if err == nil {
			context.AfterFunc(ctx, func() { _ = file.Close() })
		}
		return file, err
	}
}

// forEachRow passes each row to visit, with the numbers in the named columns. A row in which the
// last two of those are blank is a dropped frame, and is skipped. The slice of numbers is reused.
func forEachRow(table *source.Table, names []string, visit func(source.Row, []float64) error) error {
	columns := make([]int, len(names))
	for i, name := range names {
		columns[i] = table.Column(name)
	}
	last := len(columns) - 1

	numbers := make([]float64, len(names))
	count := 0
	for row, err := range table.Rows() {
		if err != nil {
			return err
		}
		if row.IsBlank(columns[last]) && row.IsBlank(columns[last-1]) {
			continue
		}
		count++
		if count > MaxRows {
			return row.Pos(0).Errorf("more rows than the limit of %d", MaxRows)
		}
		for i, column := range columns {
			numbers[i], err = boundedNumber(row, column)
			if err != nil {
				return err
			}
		}
		if err := visit(row, numbers); err != nil {
			return err
		}
	}
	return nil
}

func boundedNumber(row source.Row, column int) (float64, error) {
	number, err := row.Number(column)
	if err == nil && math.Abs(number) > maxMagnitude {
		return 0, row.Errorf(column, "got %s, which is too large; want seconds, metres or radians",
			source.Quote(row.Text(column)))
	}
	return number, err
}
