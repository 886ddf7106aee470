package export

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/services/report"
)

// The columns for a lattice, and for a world without one.
const (
	latticeHeader = "time_s,id,x,y,z,orientation,color,number,status\n"
	freeHeader    = "time_s,id,name,x_m,y_m,z_m,heading_rad\n"
)

// A table writes rows of robots. Its first error sticks.
type table struct {
	out   io.Writer
	stage *scene.Stage
	err   error
}

func newTable(out io.Writer, stage *scene.Stage) *table {
	header := latticeHeader
	if stage.IsFree() {
		header = freeHeader
	}
	_, err := io.WriteString(out, header)
	return &table{out, stage, err}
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
	if t.stage.IsFree() {
		t.spots(at, s)
		return
	}
	for i := range s.Bodies {
		if !s.Bodies[i].IsGone {
			t.row(at, s, uint32(i))
		}
	}
}

var notPlain = regexp.MustCompile(`^\PL+|[^\pL\pN ]+`) // which a spreadsheet could take for a formula, or for two cells

func (t *table) spots(at time.Duration, s *scene.State) {
	for body, spot := range s.Placed(at) {
		name := ""
		if int(body) < len(t.stage.Names) {
			name = notPlain.ReplaceAllString(t.stage.Names[body], "")
		}
		if t.err == nil {
			_, t.err = fmt.Fprintf(t.out, "%s,%d,%s,%g,%g,%g,%g\n", report.Seconds(max(at, 0)), s.Bodies[body].ID, name, spot.X, spot.Y, spot.Z, spot.Heading)
		}
	}
}

// Snapshots writes a row for each robot at each of some times.
func Snapshots(out io.Writer, r *record.Recording, times []time.Duration) error {
	t, player := newTable(out, r.Stage), scene.Player{Timeline: r}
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
	t := newTable(out, r.Stage)
	state, _, err := (&scene.Player{Timeline: r}).Seek(from)
	if err != nil {
		return err
	}
	t.all(from, state)
	err = r.EachChanges(func(c *scene.Changes, _ *scene.State) error {
		for _, snapshot := range c.Snapshots {
			if snapshot.At > from && snapshot.At <= to { // a key repeats the one before it
				state.Apply(c, snapshot.At)
				t.spots(snapshot.At, state)
				from = snapshot.At
			}
		}
		if r.Stage.IsFree() {
			return t.err
		}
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
