package export

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/topics"
)

// The columns for a stage with a lattice, and for a free stage.
const (
	latticeHeader = "time_s,id,x,y,z,orientation,color,number,status"
	freeHeader    = "time_s,id,name,x_m,y_m,z_m,heading_rad"
)

// writeSeries writes the run's counts and metrics, as often as they were recorded.
func writeSeries(ctx context.Context, path string, r *record.Recording, span interval) error {
	return writeFile(ctx, path, func(out io.Writer) error {
		series := report.NewSeries(out)
		if len(r.Overview) > 0 {
			// Only the last reading has the metrics of the final check.
			series.LateMetrics = r.Overview[len(r.Overview)-1].Stats.Metrics
		}
		for reading, err := range r.Readings() {
			if err != nil || ctx.Err() != nil {
				return err
			}
			if reading.At < span.from || reading.At > span.to {
				continue
			}
			if err := series.Add(reading.At, reading.Stats); err != nil {
				return err
			}
		}
		return nil
	})
}

// writeMessages writes the messages of all topics of a recorded bus.
func writeMessages(ctx context.Context, path string, r *record.Recording, span interval) error {
	if path != "" && r.Stage.Graph == nil {
		return source.Errorf("--messages: %s is not a recording of modules, so it holds none", r.Path)
	}
	return writeFile(ctx, path, func(out io.Writer) error {
		return topics.WriteTable(out, r.Stage.Graph, messagesBetween(ctx, r, span))
	})
}

// writeRobots writes all robots at each of some instants. With no instants it writes their history in an interval.
func (q *Request) writeRobots(ctx context.Context, r *record.Recording, span interval, instants []time.Duration) error {
	return writeFile(ctx, q.CSV, func(out io.Writer) error {
		t := newRobotTable(out, r.Stage, q.World)
		if instants == nil {
			return t.writeHistory(ctx, r, span)
		}
		player := scene.Player{Timeline: r}
		for i := 0; i < len(instants) && t.err == nil; i++ {
			state, _, err := player.Seek(instants[i])
			if err != nil {
				return err
			}
			t.writeAll(instants[i], state)
		}
		return t.err
	})
}

// A robotTable writes rows of robots. After its first error it writes nothing more.
type robotTable struct {
	out   io.Writer
	stage *scene.Stage
	// nameCells holds the stage's names, ready to be written.
	nameCells []string
	// rowEnd is the line feed, after the cell of the world if there is that column.
	rowEnd string
	err    error
}

func newRobotTable(out io.Writer, stage *scene.Stage, worldName string) *robotTable {
	t := &robotTable{out: out, stage: stage, rowEnd: "\n"}
	for _, name := range stage.Names {
		t.nameCells = append(t.nameCells, textCell(name))
	}
	header := latticeHeader
	if stage.IsFree() {
		header = freeHeader
	}
	if worldName != "" {
		header += ",world"
		t.rowEnd = "," + textCell(worldName) + "\n"
	}
	t.printf("%s\n", header)
	return t
}

// textCell returns text as one CSV cell, which a spreadsheet does not take for a formula.
func textCell(text string) string {
	var line strings.Builder
	_ = csv.NewWriter(&line).WriteAll([][]string{{source.GuardCell(text)}}) // A Builder cannot fail.
	return strings.TrimSuffix(line.String(), "\n")
}

func (t *robotTable) printf(format string, args ...any) {
	if t.err == nil {
		_, t.err = fmt.Fprintf(t.out, format, args...)
	}
}

// writeAll writes a row for each robot that has not been removed.
func (t *robotTable) writeAll(at time.Duration, state *scene.State) {
	if t.stage.IsFree() {
		t.writePositions(at, state)
		return
	}
	for i := 0; i < len(state.Bodies) && t.err == nil; i++ {
		if !state.Bodies[i].IsGone {
			t.writeCell(at, state, uint32(i))
		}
	}
}

// writeCell writes the row of one robot on a lattice.
func (t *robotTable) writeCell(at time.Duration, state *scene.State, index uint32) {
	body := &state.Bodies[index]
	number := ""
	if body.HasNumber {
		number = strconv.FormatInt(body.Number, 10)
	}
	_, isMoving := state.Trips[index]
	status := "standing"
	switch {
	case body.IsGone:
		status = "removed"
	case body.IsCrashed:
		status = "crashed"
	case isMoving:
		status = "moving"
	}
	t.printf("%s,%d,%d,%d,%d,%d,%v,%s,%s%s", report.Seconds(max(at, 0)), body.ID,
		body.Cell[0], body.Cell[1], body.Cell[2], body.Orientation, body.Color, number, status, t.rowEnd)
}

// writePositions writes a row for each robot on a free stage.
func (t *robotTable) writePositions(at time.Duration, state *scene.State) {
	seconds := report.Seconds(max(at, 0))
	for index, current := range state.Placed(at) {
		name := ""
		if int(index) < len(t.nameCells) {
			name = t.nameCells[index]
		}
		t.printf("%s,%d,%s,%g,%g,%g,%g%s", seconds, state.Bodies[index].ID, name,
			current.X, current.Y, current.Z, current.Heading, t.rowEnd)
	}
}

// writeHistory writes all robots at the start of an interval, and then each robot whenever it changes.
func (t *robotTable) writeHistory(ctx context.Context, r *record.Recording, span interval) error {
	player := scene.Player{Timeline: r}
	state, _, err := player.Seek(span.from)
	if err != nil {
		return err
	}
	t.writeAll(span.from, state)
	err = r.EachChanges(func(changes *scene.Changes, _ *scene.State) error {
		if t.stage.IsFree() {
			span.from = t.writeSnapshots(changes, state, span)
		} else {
			t.writeEvents(changes, state, span)
		}
		return cmp.Or(t.err, context.Cause(ctx))
	})
	return cmp.Or(err, t.err)
}

// writeSnapshots applies changes, writes their snapshots after the start of an interval, and returns how
// far it came. The caller goes on from there, since each key repeats the snapshot before it.
func (t *robotTable) writeSnapshots(changes *scene.Changes, state *scene.State, span interval) time.Duration {
	reached := span.from
	for _, snapshot := range changes.Snapshots {
		if snapshot.At > reached && snapshot.At <= span.to {
			state.Apply(changes, snapshot.At)
			t.writePositions(snapshot.At, state)
			reached = snapshot.At
		}
	}
	// A command at an instant that is already written gets no rows, but it may add or remove robots.
	if changes.Time >= span.from {
		state.Apply(changes, span.to)
	}
	return reached
}

// writeEvents applies the changes after the start of an interval. It writes one row for each robot and instant.
func (t *robotTable) writeEvents(changes *scene.Changes, state *scene.State, span interval) {
	events := eventsOf(changes)
	for i, e := range events {
		if e.at <= span.from || e.at > span.to {
			continue
		}
		state.Apply(&e.change, e.at)
		hasMore := i+1 < len(events) && events[i+1].at == e.at && events[i+1].body == e.body
		if !hasMore {
			t.writeCell(e.at, state, e.body)
		}
	}
}

// An event is one change to one robot.
type event struct {
	at     time.Duration
	body   uint32
	change scene.Changes
}

// eventsOf lists the changes to places, colours and numbers, by time and then by robot.
func eventsOf(c *scene.Changes) []event {
	var events []event
	for i, p := range c.Places {
		events = append(events, event{at: p.At, body: p.Body, change: scene.Changes{Places: c.Places[i : i+1]}})
	}
	for i, p := range c.Paints {
		events = append(events, event{at: p.At, body: p.Body, change: scene.Changes{Paints: c.Paints[i : i+1]}})
	}
	for i, l := range c.Labels {
		events = append(events, event{at: l.At, body: l.Body, change: scene.Changes{Labels: c.Labels[i : i+1]}})
	}
	slices.SortStableFunc(events, func(a, b event) int {
		return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.body, b.body))
	})
	return events
}
