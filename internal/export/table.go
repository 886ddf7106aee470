package export

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/myriad/myriad/internal/record"
	"github.com/myriad/myriad/internal/report"
	"github.com/myriad/myriad/internal/scene"
)

const header = "time_s,id,x,y,z,orientation,color,number,status\n"

// A table writes rows of robots. Its first error sticks.
type table struct {
	out io.Writer
	err error
}

func newTable(out io.Writer) *table {
	_, err := io.WriteString(out, header)
	return &table{out, err}
}

func (t *table) row(at time.Duration, s *scene.State, body uint32) {
	b, number, status := &s.Bodies[body], "", "standing"
	if b.HasNumber {
		number = strconv.FormatInt(b.Number, 10)
	}
	switch _, isMoving := s.Trips[body]; {
	case b.IsGone:
		status = "removed"
	case b.IsCrashed:
		status = "crashed"
	case isMoving:
		status = "moving"
	}
	if t.err == nil {
		_, t.err = fmt.Fprintf(t.out, "%s,%d,%d,%d,%d,%d,%v,%s,%s\n",
			report.Seconds(max(at, 0)), b.ID, b.Cell[0], b.Cell[1], b.Cell[2], b.Orientation, b.Color, number, status)
	}
}

func (t *table) all(at time.Duration, s *scene.State) {
	for i := range s.Bodies {
		if !s.Bodies[i].IsGone {
			t.row(at, s, uint32(i))
		}
	}
}

// Snapshots writes a row for each robot at each of some times.
func Snapshots(out io.Writer, r *record.Recording, times []time.Duration) error {
	t, player := newTable(out), scene.Player{Timeline: r}
	for _, at := range times {
		state, _, err := player.Seek(at)
		if err != nil {
			return err
		}
		t.all(at, state)
	}
	return t.err
}

// History writes a row for each robot at one time, and then one for each instant, up to another, at which it changes.
func History(out io.Writer, r *record.Recording, from, to time.Duration) error {
	t := newTable(out)
	state, _, err := (&scene.Player{Timeline: r}).Seek(from)
	if err != nil {
		return err
	}
	t.all(from, state)
	err = r.EachChanges(func(c *scene.Changes, _ *scene.State) error {
		steps := stepsOf(c)
		for i, s := range steps {
			if s.at <= from || s.at > to {
				continue
			}
			if state.Apply(&s.change, s.at); i+1 == len(steps) || steps[i+1].at != s.at || steps[i+1].body != s.body {
				t.row(s.at, state, s.body)
			}
		}
		return t.err
	})
	return cmp.Or(err, t.err)
}

// A step is one entry of some changes.
type step struct {
	at     time.Duration
	body   uint32
	change scene.Changes
}

func stepsOf(c *scene.Changes) (steps []step) {
	for i, p := range c.Places {
		steps = append(steps, step{p.At, p.Body, scene.Changes{Places: c.Places[i : i+1]}})
	}
	for i, p := range c.Paints {
		steps = append(steps, step{p.At, p.Body, scene.Changes{Paints: c.Paints[i : i+1]}})
	}
	for i, l := range c.Labels {
		steps = append(steps, step{l.At, l.Body, scene.Changes{Labels: c.Labels[i : i+1]}})
	}
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.body, b.body)) })
	return steps
}

// Series writes the run's counts and metrics, as often as they were recorded.
func Series(out io.Writer, r *record.Recording, from, to time.Duration) error {
	series := report.NewSeries(out)
	for reading, err := range r.Readings() {
		if err == nil && reading.At >= from && reading.At <= to {
			err = series.Add(reading.At, reading.Stats)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
