package clock

import (
	"io"
	"slices"

	"github.com/myriad/myriad/internal/input/source"
)

// MaxTracePoints limits a trace.
const MaxTracePoints = 2_000_000

// Trace is recorded clock noise, in microseconds by simulated microseconds.
type Trace struct{ times, noise []float64 }

// ReadTrace reads rows of a time and a noise. Lines of text above the first row are a title or a header.
func ReadTrace(r io.Reader, file string) (*Trace, error) {
	t := &Trace{}
	for row, err := range source.Rows(r, file) {
		if err != nil {
			return nil, err
		}
		if _, notNumber := row[0].Number(); notNumber != nil && len(t.times) == 0 {
			continue
		}
		if err := t.add(row); err != nil {
			return nil, err
		}
	}
	if len(t.times) == 0 {
		return nil, source.Pos{File: file}.Errorf("found no rows; want a time and a noise on each, in microseconds")
	}
	return t, nil
}

func (t *Trace) add(row []source.Field) error {
	if len(row) != 2 {
		return row[0].Pos.Errorf("got %d values, want a time and a noise, in microseconds", len(row))
	}
	at, err := row[0].Number()
	if err != nil {
		return err
	}
	noise, err := row[1].Number()
	switch last := len(t.times) - 1; {
	case err != nil:
		return err
	case last+1 == MaxTracePoints:
		return row[0].Pos.Errorf("more rows than the limit of %d", MaxTracePoints)
	case last >= 0 && at <= t.times[last]:
		return row[0].Pos.Errorf("got time %s, want one later than that of the row above", row[0].Text)
	case last >= 0 && t.noise[last]-noise >= at-t.times[last]:
		return row[1].Pos.Errorf("the noise falls faster than time passes, so the clock would run backwards; are both in microseconds?")
	}
	t.times, t.noise = append(t.times, at), append(t.noise, noise)
	return nil
}

// at interpolates linearly, and holds the first and last values beyond the ends.
func (t *Trace) at(time float64) float64 {
	switch i, _ := slices.BinarySearch(t.times, time); i {
	case 0:
		return t.noise[0]
	case len(t.times):
		return t.noise[i-1]
	default:
		share := (time - t.times[i-1]) / (t.times[i] - t.times[i-1])
		return t.noise[i-1] + float64(share*(t.noise[i]-t.noise[i-1]))
	}
}
