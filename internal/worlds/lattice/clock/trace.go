package clock

import (
	"io"
	"slices"

	"github.com/myriad/myriad/internal/input/source"
)

// MaxTracePoints limits the rows of a trace.
const MaxTracePoints = 2_000_000

// Trace is recorded clock noise: the noise at each of some increasing simulated times, all in microseconds.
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
		if err := t.addRow(row); err != nil {
			return nil, err
		}
	}
	if len(t.times) == 0 {
		return nil, source.Pos{File: file}.Errorf("found no rows; want a time and a noise on each, in microseconds")
	}
	return t, nil
}

// addRow appends a point, unless it would make the clock run backwards.
func (t *Trace) addRow(row []source.Field) error {
	if len(row) != 2 {
		return row[0].Pos.Errorf("got %d values, want a time and a noise, in microseconds", len(row))
	}
	at, err := row[0].Number()
	if err != nil {
		return err
	}
	noise, err := row[1].Number()
	if err != nil {
		return err
	}

	switch last := len(t.times) - 1; {
	case len(t.times) == MaxTracePoints:
		return row[0].Pos.Errorf("more rows than the limit of %d", MaxTracePoints)
	case last >= 0 && at <= t.times[last]:
		return row[0].Pos.Errorf("got time %s, want one later than that of the row above", row[0].Text)
	case last >= 0 && t.noise[last]-noise >= at-t.times[last]:
		return row[1].Pos.Errorf("the noise falls faster than time passes, so the clock would run backwards; " +
			"are both in microseconds?")
	}
	t.times = append(t.times, at)
	t.noise = append(t.noise, noise)
	return nil
}

// noiseAt interpolates linearly, and holds the first and the last value beyond the ends.
func (t *Trace) noiseAt(at float64) float64 {
	next, _ := slices.BinarySearch(t.times, at)
	if next == 0 {
		return t.noise[0]
	}
	previous := next - 1
	if next == len(t.times) {
		return t.noise[previous]
	}
	fraction := (at - t.times[previous]) / (t.times[next] - t.times[previous])
	return t.noise[previous] + float64(fraction*(t.noise[next]-t.noise[previous]))
}
