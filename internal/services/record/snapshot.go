package record

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record/pb"
)

// nextSnapshots encodes about maxRows bodies. A larger snapshot goes in pieces.
func (e *changesEncoder) nextSnapshots() []*pb.Snapshot {
	var pieces []*pb.Snapshot
	room := maxRows
	for len(e.rest.Snapshots) > 0 && room > 0 {
		snapshot := &e.rest.Snapshots[0]
		bodies := snapshot.BodyStates[e.bodiesDone:min(len(snapshot.BodyStates), e.bodiesDone+room)]
		piece := encodeBodyStates(bodies)
		piece.TimeNs = int64(snapshot.At)
		piece.Continues = e.bodiesDone > 0
		room -= len(bodies) + 1
		if snapshot.Decor != nil && !piece.Continues {
			// A decor can hold whole files, so a message has at most one.
			piece.Decor = encodeDecor(snapshot.Decor)
			room = 0
		}
		pieces = append(pieces, piece)

		e.bodiesDone += len(bodies)
		if e.bodiesDone == len(snapshot.BodyStates) {
			e.rest.Snapshots = e.rest.Snapshots[1:]
			e.bodiesDone = 0
		}
	}
	return pieces
}

// encodeBodyStates returns a snapshot that has only its columns.
func encodeBodyStates(rows []scene.BodyState) *pb.Snapshot {
	return &pb.Snapshot{
		Rows:    uint32(len(rows)),
		X:       column(rows, func(s *scene.BodyState) float32 { return s.X }),
		Y:       column(rows, func(s *scene.BodyState) float32 { return s.Y }),
		Z:       column(rows, func(s *scene.BodyState) float32 { return s.Z }),
		Heading: column(rows, func(s *scene.BodyState) float32 { return s.Heading }),
		Figure:  column(rows, func(s *scene.BodyState) uint32 { return uint32(s.Figure) }),
		Lights:  column(rows, func(s *scene.BodyState) uint32 { return uint32(s.Lights) }),
		Speed:   column(rows, func(s *scene.BodyState) float32 { return s.Speed }),
		Line:    column(rows, func(s *scene.BodyState) uint32 { return uint32(s.Line) }),
		Signals: column(rows, func(s *scene.BodyState) uint64 { return s.Signals }),
	}
}

// addSnapshots appends snapshots to the pending changes, and joins those that came in pieces.
func (d *segmentDecoder) addSnapshots(pieces []*pb.Snapshot) error {
	c := d.pending
	for _, piece := range pieces {
		snapshot, err := decodeSnapshot(piece)
		switch {
		case err != nil:
			return err
		case snapshot.At < scene.BeforeStart || snapshot.At > c.Time:
			return fmt.Errorf("changes up to %v hold a snapshot at %v", c.Time, snapshot.At)
		case !piece.Continues:
			c.Snapshots = append(c.Snapshots, snapshot)
		case len(c.Snapshots) == 0:
			return errors.New("a snapshot lacks its beginning")
		default:
			last := &c.Snapshots[len(c.Snapshots)-1]
			last.BodyStates = append(last.BodyStates, snapshot.BodyStates...)
		}
	}
	return nil
}

// decodeSnapshot decodes one piece of a snapshot. All its numbers must be finite.
func decodeSnapshot(m *pb.Snapshot) (scene.Snapshot, error) {
	var d stageDecoder
	finite := func(x float32) float32 { return float32(d.finite(float64(x))) }
	t := newTable[scene.BodyState](m.Rows)
	fill(t, m.X, func(s *scene.BodyState, v float32) { s.X = finite(v) })
	fill(t, m.Y, func(s *scene.BodyState, v float32) { s.Y = finite(v) })
	fill(t, m.Z, func(s *scene.BodyState, v float32) { s.Z = finite(v) })
	fill(t, m.Heading, func(s *scene.BodyState, v float32) { s.Heading = finite(v) })
	fill(t, m.Figure, func(s *scene.BodyState, v uint32) { s.Figure = uint8(v) })
	fill(t, m.Lights, func(s *scene.BodyState, v uint32) { s.Lights = scene.Lights(v) })
	fill(t, m.Speed, func(s *scene.BodyState, v float32) { s.Speed = finite(v) })
	fill(t, m.Line, func(s *scene.BodyState, v uint32) { s.Line = uint16(v) })
	fill(t, m.Signals, func(s *scene.BodyState, v uint64) { s.Signals = v })
	snapshot := scene.Snapshot{At: time.Duration(m.TimeNs), BodyStates: t.rows, Decor: d.decor(m.Decor)}
	return snapshot, cmp.Or(t.err, d.err)
}
