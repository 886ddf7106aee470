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

// A segmentDecoder builds a segment from its messages. It checks every index and time, so that a
// damaged file cannot make scene.State.Apply, or whoever draws the result, index outside a list.
type segmentDecoder struct {
	scene.Segment
	stage *scene.Stage
	// keyBodies is the number of bodies that the key announces.
	keyBodies int
	// addedAt holds the time at which each body after those was added.
	addedAt []time.Duration
	// pending holds changes whose last message has not come yet, or nil.
	pending *scene.Changes
	// time is that of the last complete changes.
	time time.Duration
	// sizeInBytes estimates the memory of the changes so far.
	sizeInBytes int
}

func newSegmentDecoder(key *pb.Key, stage *scene.Stage) (*segmentDecoder, error) {
	at := time.Duration(key.TimeNs)
	if key.Bodies > maxBodies || at < scene.BeforeStart {
		return nil, fmt.Errorf("a key of %d bodies at %v is out of range", key.Bodies, at)
	}
	return &segmentDecoder{
		Segment:   scene.Segment{Key: &scene.State{Time: at}},
		stage:     stage,
		keyBodies: int(key.Bodies),
		time:      at,
	}, nil
}

func (d *segmentDecoder) hasWholeKey() bool { return len(d.Key.Bodies) == d.keyBodies }

// fillPlacements is the inverse of encodePlacements. It checks each trip against the stage.
func (d *segmentDecoder) fillPlacements(t *table[scene.Place], m *pb.Stances) {
	t.fillDeltas(m.GetId(), func(p *scene.Place, v int64) { p.ID = uint64(v) })
	t.fillCells(m.GetCell(), func(p *scene.Place) *scene.Cell { return &p.Cell })
	fill(t, m.GetOrientation(), func(p *scene.Place, v uint32) { p.Orientation = uint8(v) })
	fill(t, m.GetCrashed(), func(p *scene.Place, v bool) { p.IsCrashed = v })
	fill(t, m.GetGone(), func(p *scene.Place, v bool) { p.IsGone = v })
	t.fillCells(m.GetTripTo(), func(p *scene.Place) *scene.Cell { return &p.Trip.To })
	fill(t, m.GetTripPath(), func(p *scene.Place, v int32) { p.Trip.Path = v })
	t.fillDeltas(m.GetTripStartNs(), func(p *scene.Place, v int64) { p.Trip.Start = time.Duration(v) })
	t.fillDeltas(m.GetTripEndNs(), func(p *scene.Place, v int64) { p.Trip.End = time.Duration(v) })

	paths := len(d.stage.Paths)
	for i := range t.rows {
		trip := &t.rows[i].Trip
		switch {
		case trip.End == 0:
			*trip = scene.Trip{}
		case trip.Path < scene.NoPath || int(trip.Path) >= paths:
			t.failf("a move takes path %d, and the stage has %d", trip.Path, paths)
		case trip.Start < 0 || trip.End < trip.Start:
			t.failf("a move lasts from %v to %v", trip.Start, trip.End)
		}
	}
}

// addBodies appends bodies to the key.
func (d *segmentDecoder) addBodies(m *pb.Bodies) error {
	places := newTable[scene.Place](m.Rows)
	bodies := newTable[scene.Body](m.Rows)
	if len(d.Key.Bodies)+len(bodies.rows) > d.keyBodies {
		return fmt.Errorf("a key has more bodies than the %d that it announces", d.keyBodies)
	}
	d.fillPlacements(places, m.Stance)
	fill(bodies, m.Color, func(b *scene.Body, v uint32) { b.Color = sim.Color(v) })
	fill(bodies, m.Number.GetShown(), func(b *scene.Body, v bool) { b.HasNumber = v })
	fill(bodies, m.Number.GetValue(), func(b *scene.Body, v int64) { b.Number = v })

	for i := range places.rows {
		place := &places.rows[i]
		bodies.rows[i].ID = place.ID
		bodies.rows[i].Placement = place.Placement
		if place.Trip.End == 0 {
			continue
		}
		if d.Key.Trips == nil {
			d.Key.Trips = map[uint32]scene.Trip{}
		}
		d.Key.Trips[uint32(len(d.Key.Bodies)+i)] = place.Trip
	}
	d.Key.Bodies = append(d.Key.Bodies, bodies.rows...)
	return cmp.Or(places.err, bodies.err)
}

// eventFields points to the two fields that every kind of change has.
type eventFields[Row any] func(*Row) (at *time.Duration, body *uint32)

func placeEvent(p *scene.Place) (*time.Duration, *uint32) { return &p.At, &p.Body }
func paintEvent(p *scene.Paint) (*time.Duration, *uint32) { return &p.At, &p.Body }
func labelEvent(l *scene.Label) (*time.Duration, *uint32) { return &l.At, &l.Body }
func lineEvent(l *scene.Line) (*time.Duration, *uint32)   { return &l.At, &l.Body }

func decodeEvents[Row any](m *pb.Events, fields eventFields[Row]) *table[Row] {
	t := newTable[Row](m.GetRows())
	t.fillDeltas(m.GetTimeNs(), func(row *Row, v int64) {
		at, _ := fields(row)
		*at = time.Duration(v)
	})
	t.fillDeltas(m.GetBody(), func(row *Row, v int64) {
		_, body := fields(row)
		// An index that is out of range must stay so, and not wrap round.
		*body = uint32(min(uint64(v), math.MaxUint32))
	})
	return t
}

// addChanges takes one message. One set of changes may be spread over several.
func (d *segmentDecoder) addChanges(m *pb.Changes) error {
	part, err := d.decodeBodyChanges(m)
	if err != nil {
		return err
	}
	if err := d.checkMemory(m); err != nil {
		return err
	}
	if d.pending == nil {
		d.pending = part
	} else {
		d.pending.Join(part)
	}
	if err := cmp.Or(d.addSnapshots(m.Snapshots), d.addPublications(m.Publications)); err != nil {
		return err
	}
	if m.Continued {
		return nil
	}
	return d.completeChanges()
}

// decodeBodyChanges returns a message's places, paints, labels, log lines and highlights.
func (d *segmentDecoder) decodeBodyChanges(m *pb.Changes) (*scene.Changes, error) {
	places := decodeEvents(m.Places.GetEvents(), placeEvent)
	d.fillPlacements(places, m.Places.GetStance())

	paints := decodeEvents(m.Paints.GetEvents(), paintEvent)
	fill(paints, m.Paints.GetColor(), func(p *scene.Paint, v uint32) { p.Color = sim.Color(v) })

	labels := decodeEvents(m.Labels.GetEvents(), labelEvent)
	fill(labels, m.Labels.GetNumber().GetShown(), func(l *scene.Label, v bool) { l.HasNumber = v })
	fill(labels, m.Labels.GetNumber().GetValue(), func(l *scene.Label, v int64) { l.Number = v })

	lines := decodeEvents(m.Lines.GetEvents(), lineEvent)
	fill(lines, m.Lines.GetText(), func(l *scene.Line, text string) {
		l.Text = text
		d.sizeInBytes += len(text)
	})

	highlights := decodeHighlights(m.Highlights, time.Duration(m.TimeNs))

	d.sizeInBytes += places.sizeInBytes() + paints.sizeInBytes() + labels.sizeInBytes() + lines.sizeInBytes()
	d.sizeInBytes += highlights.sizeInBytes()
	changes := &scene.Changes{
		Time:       time.Duration(m.TimeNs),
		Places:     places.rows,
		Paints:     paints.rows,
		Labels:     labels.rows,
		Lines:      lines.rows,
		Highlights: highlights.rows,
	}
	return changes, cmp.Or(places.err, paints.err, labels.err, lines.err, highlights.err)
}

// checkMemory counts a message's snapshots and publications, before they are decoded.
func (d *segmentDecoder) checkMemory(m *pb.Changes) error {
	d.sizeInBytes += int(unsafe.Sizeof(scene.Changes{}))
	for _, snapshot := range m.Snapshots {
		d.sizeInBytes += (1 + int(snapshot.Rows)) * int(unsafe.Sizeof(scene.BodyState{}))
	}
	for _, publication := range m.Publications {
		d.sizeInBytes += len(publication.Data) + int(unsafe.Sizeof(scene.Message{}))
	}
	if limit := maxSegmentBytes + maxSegmentBytesPerBody*d.keyBodies; d.sizeInBytes > limit {
		return fmt.Errorf("the changes between two keys pass the limit of %d bytes", limit)
	}
	return nil
}

// completeChanges checks the pending changes, and appends them to the segment.
func (d *segmentDecoder) completeChanges() error {
	c := d.pending
	if c.Time < d.time {
		return fmt.Errorf("time goes back from %v to %v", d.time, c.Time)
	}
	for _, place := range c.Places {
		// A place for the next free index adds a body. Bodies are added in order of time.
		isNextBody := int(place.Body) == d.keyBodies+len(d.addedAt)
		if isNextBody && (len(d.addedAt) == 0 || d.addedAt[len(d.addedAt)-1] <= place.At) {
			d.addedAt = append(d.addedAt, place.At)
		}
		if err := d.checkEvent(place.At, place.Body); err != nil {
			return err
		}
	}
	err := cmp.Or(
		checkEvents(d, c.Paints, paintEvent),
		checkEvents(d, c.Labels, labelEvent),
		checkEvents(d, c.Lines, lineEvent),
		d.checkMessages(c.Messages),
	)
	d.Changes = append(d.Changes, c)
	d.time = c.Time
	d.pending = nil
	return err
}

func checkEvents[Row any](d *segmentDecoder, rows []Row, fields eventFields[Row]) error {
	for i := range rows {
		at, body := fields(&rows[i])
		if err := d.checkEvent(*at, *body); err != nil {
			return err
		}
	}
	return nil
}

// checkEvent requires that a change is not in the future, and that its body exists at its time.
func (d *segmentDecoder) checkEvent(at time.Duration, body uint32) error {
	if at < 0 || at > d.pending.Time {
		return fmt.Errorf("changes up to %v hold one at %v", d.pending.Time, at)
	}
	added := int(body) - d.keyBodies
	exists := added < 0 || added < len(d.addedAt) && at >= d.addedAt[added]
	if !exists {
		return fmt.Errorf("body %d changes at %v, when there is none", body, at)
	}
	return nil
}
