package record

import (
	"cmp"
	"fmt"
	"math"
	"time"
	"unsafe"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record/pb"
	"github.com/myriad/myriad/sim"
)

// A segmentDecoder builds a segment from its messages, and lets through nothing that
// could make scene.State.Apply, or whoever draws the result, step outside a list.
type segmentDecoder struct {
	scene.Segment
	paths     int
	graph     *scene.Graph
	announced int             // bodies in the key
	born      []time.Duration // when each further body came
	open      *scene.Changes  // that await their last message
	time      time.Duration   // of the last whole changes
	bytes     int
}

func newSegmentDecoder(key *pb.Key, stage *scene.Stage) (*segmentDecoder, error) {
	at := time.Duration(key.TimeNs)
	if key.Bodies > maxBodies || at < scene.BeforeStart {
		return nil, fmt.Errorf("a key of %d bodies at %v is out of range", key.Bodies, at)
	}
	return &segmentDecoder{Segment: scene.Segment{Key: &scene.State{Time: at}}, paths: len(stage.Paths), graph: stage.Graph, announced: int(key.Bodies), time: at}, nil
}

func (d *segmentDecoder) hasWholeKey() bool { return len(d.Key.Bodies) == d.announced }

func (d *segmentDecoder) fillStances(t *table[scene.Place], s *pb.Stances) {
	t.fillDeltas(s.GetId(), func(p *scene.Place, v int64) { p.ID = uint64(v) })
	t.fillCells(s.GetCell(), func(p *scene.Place) *scene.Cell { return &p.Cell })
	fill(t, s.GetOrientation(), func(p *scene.Place, v uint32) { p.Orientation = uint8(v) })
	fill(t, s.GetCrashed(), func(p *scene.Place, v bool) { p.IsCrashed = v })
	fill(t, s.GetGone(), func(p *scene.Place, v bool) { p.IsGone = v })
	t.fillCells(s.GetTripTo(), func(p *scene.Place) *scene.Cell { return &p.Trip.To })
	fill(t, s.GetTripPath(), func(p *scene.Place, v int32) { p.Trip.Path = v })
	t.fillDeltas(s.GetTripStartNs(), func(p *scene.Place, v int64) { p.Trip.Start = time.Duration(v) })
	t.fillDeltas(s.GetTripEndNs(), func(p *scene.Place, v int64) { p.Trip.End = time.Duration(v) })
	for i := range t.rows {
		switch trip := &t.rows[i].Trip; {
		case trip.End == 0:
			*trip = scene.Trip{}
		case trip.Path < scene.NoPath || int(trip.Path) >= d.paths:
			t.failf("a move takes path %d, and the stage has %d", trip.Path, d.paths)
		case trip.Start < 0 || trip.End < trip.Start:
			t.failf("a move lasts from %v to %v", trip.Start, trip.End)
		}
	}
}

func (d *segmentDecoder) addBodies(m *pb.Bodies) error {
	places, bodies := newTable[scene.Place](m.Rows), newTable[scene.Body](m.Rows)
	if len(d.Key.Bodies)+len(bodies.rows) > d.announced {
		return fmt.Errorf("a key has more bodies than the %d that it announces", d.announced)
	}
	d.fillStances(places, m.Stance)
	fill(bodies, m.Color, func(b *scene.Body, v uint32) { b.Color = sim.Color(v) })
	fill(bodies, m.Number.GetShown(), func(b *scene.Body, v bool) { b.HasNumber = v })
	fill(bodies, m.Number.GetValue(), func(b *scene.Body, v int64) { b.Number = v })
	for i := range places.rows {
		p := &places.rows[i]
		if bodies.rows[i].ID, bodies.rows[i].Stance = p.ID, p.Stance; p.Trip.End == 0 {
			continue
		}
		if d.Key.Trips == nil {
			d.Key.Trips = map[uint32]scene.Trip{}
		}
		d.Key.Trips[uint32(len(d.Key.Bodies)+i)] = p.Trip
	}
	d.Key.Bodies = append(d.Key.Bodies, bodies.rows...)
	return cmp.Or(places.err, bodies.err)
}

func decodeEvents[Row any](m *pb.Events, fields func(*Row) (*time.Duration, *uint32)) *table[Row] {
	t := newTable[Row](m.GetRows())
	t.fillDeltas(m.GetTimeNs(), func(r *Row, v int64) {
		at, _ := fields(r)
		*at = time.Duration(v)
	})
	t.fillDeltas(m.GetBody(), func(r *Row, v int64) {
		_, body := fields(r)
		*body = uint32(min(uint64(v), math.MaxUint32))
	})
	return t
}

func placeEvent(p *scene.Place) (*time.Duration, *uint32) { return &p.At, &p.Body }
func paintEvent(p *scene.Paint) (*time.Duration, *uint32) { return &p.At, &p.Body }
func labelEvent(l *scene.Label) (*time.Duration, *uint32) { return &l.At, &l.Body }
func lineEvent(l *scene.Line) (*time.Duration, *uint32)   { return &l.At, &l.Body }

func (t *table[Row]) bytes() int { return len(t.rows) * int(unsafe.Sizeof(t.rows[0])) }

func (d *segmentDecoder) addChanges(m *pb.Changes) error {
	places := decodeEvents(m.Places.GetEvents(), placeEvent)
	d.fillStances(places, m.Places.GetStance())
	paints := decodeEvents(m.Paints.GetEvents(), paintEvent)
	fill(paints, m.Paints.GetColor(), func(p *scene.Paint, v uint32) { p.Color = sim.Color(v) })
	labels := decodeEvents(m.Labels.GetEvents(), labelEvent)
	fill(labels, m.Labels.GetNumber().GetShown(), func(l *scene.Label, v bool) { l.HasNumber = v })
	fill(labels, m.Labels.GetNumber().GetValue(), func(l *scene.Label, v int64) { l.Number = v })
	lines := decodeEvents(m.Lines.GetEvents(), lineEvent)
	fill(lines, m.Lines.GetText(), func(l *scene.Line, v string) { l.Text, d.bytes = v, d.bytes+len(v) })
	if err := cmp.Or(places.err, paints.err, labels.err, lines.err); err != nil {
		return err
	}

	for _, snapshot := range m.Snapshots {
		d.bytes += (1 + int(snapshot.Rows)) * int(unsafe.Sizeof(scene.Spot{}))
	}
	for _, p := range m.Publications {
		d.bytes += len(p.Data) + int(unsafe.Sizeof(scene.Message{}))
	}
	d.bytes += places.bytes() + paints.bytes() + labels.bytes() + lines.bytes() + int(unsafe.Sizeof(*d.open))
	if limit := maxSegmentBytes + maxSegmentBytesPerBody*d.announced; d.bytes > limit {
		return fmt.Errorf("the changes between two keys pass the limit of %d bytes", limit)
	}
	part := &scene.Changes{Time: time.Duration(m.TimeNs), Places: places.rows, Paints: paints.rows, Labels: labels.rows, Lines: lines.rows}
	if d.open == nil {
		d.open = part
	} else {
		d.open.Join(part)
	}
	if err := cmp.Or(d.addSnapshots(m.Snapshots), d.addMessages(m.Publications)); err != nil {
		return err
	}
	if m.Continued {
		return nil
	}
	return d.closeChanges()
}

func (d *segmentDecoder) closeChanges() error {
	c := d.open
	if c.Time < d.time {
		return fmt.Errorf("time goes back from %v to %v", d.time, c.Time)
	}
	for _, p := range c.Places {
		if int(p.Body) == d.announced+len(d.born) && (len(d.born) == 0 || d.born[len(d.born)-1] <= p.At) {
			d.born = append(d.born, p.At)
		}
		if err := d.checkEvent(p.At, p.Body); err != nil {
			return err
		}
	}
	d.Changes, d.time = append(d.Changes, c), c.Time
	err := cmp.Or(checkEvents(d, c.Paints, paintEvent), checkEvents(d, c.Labels, labelEvent), checkEvents(d, c.Lines, lineEvent), d.checkMessages(c.Messages))
	d.open = nil
	return err
}

func checkEvents[Row any](d *segmentDecoder, rows []Row, fields func(*Row) (*time.Duration, *uint32)) error {
	for i := range rows {
		at, body := fields(&rows[i])
		if err := d.checkEvent(*at, *body); err != nil {
			return err
		}
	}
	return nil
}

func (d *segmentDecoder) checkEvent(at time.Duration, body uint32) error {
	if at < 0 || at > d.open.Time {
		return fmt.Errorf("changes up to %v hold one at %v", d.open.Time, at)
	}
	if late := int(body) - d.announced; late >= len(d.born) || late >= 0 && at < d.born[late] {
		return fmt.Errorf("body %d changes at %v, when there is none", body, at)
	}
	return nil
}
