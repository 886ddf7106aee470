package record

import (
	"iter"
	"slices"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record/pb"
)

// encodePlacements returns the columns that say where bodies stand, and where they are going.
func encodePlacements(rows []scene.Place) *pb.Stances {
	m := &pb.Stances{
		Id:          deltaColumn(rows, func(p *scene.Place) int64 { return int64(p.ID) }),
		Cell:        cellColumns(rows, func(p *scene.Place) *scene.Cell { return &p.Cell }),
		Orientation: column(rows, func(p *scene.Place) uint32 { return uint32(p.Orientation) }),
		Crashed:     column(rows, func(p *scene.Place) bool { return p.IsCrashed }),
		Gone:        column(rows, func(p *scene.Place) bool { return p.IsGone }),
		TripEndNs:   deltaColumn(rows, func(p *scene.Place) int64 { return int64(p.Trip.End) }),
	}
	// Every trip has an end, so without one there are no trips.
	if m.TripEndNs != nil {
		m.TripTo = cellColumns(rows, func(p *scene.Place) *scene.Cell { return &p.Trip.To })
		m.TripPath = column(rows, func(p *scene.Place) int32 { return p.Trip.Path })
		m.TripStartNs = deltaColumn(rows, func(p *scene.Place) int64 { return int64(p.Trip.Start) })
	}
	return m
}

// encodeBodies yields the messages that follow a key, and hold its bodies.
func encodeBodies(state *scene.State) iter.Seq[*pb.Bodies] {
	return func(yield func(*pb.Bodies) bool) {
		places := make([]scene.Place, min(len(state.Bodies), maxRows))
		index := uint32(0)
		for rows := range slices.Chunk(state.Bodies, maxRows) {
			for i := range rows {
				places[i] = scene.Place{Placement: rows[i].Placement, ID: rows[i].ID, Trip: state.Trips[index]}
				index++
			}
			m := &pb.Bodies{
				Rows:   uint32(len(rows)),
				Stance: encodePlacements(places[:len(rows)]),
				Color:  column(rows, func(b *scene.Body) uint32 { return uint32(b.Color) }),
				Number: &pb.Numbers{
					Shown: column(rows, func(b *scene.Body) bool { return b.HasNumber }),
					Value: column(rows, func(b *scene.Body) int64 { return b.Number }),
				},
			}
			if !yield(m) {
				return
			}
		}
	}
}

// A changesEncoder splits one set of changes into messages of moderate size.
type changesEncoder struct {
	// rest holds the changes that are not yet encoded.
	rest scene.Changes
	// bodiesDone and bytesDone say how much earlier messages hold of rest's first snapshot, and of
	// its first bus message.
	bodiesDone int
	bytesDone  int
}

// next returns the next message. Its field Continued says whether another follows.
func (e *changesEncoder) next() *pb.Changes {
	m := &pb.Changes{
		TimeNs:       int64(e.rest.Time),
		Places:       encodePlaces(takeFirst(&e.rest.Places, maxRows)),
		Paints:       encodePaints(takeFirst(&e.rest.Paints, maxRows)),
		Labels:       encodeLabels(takeFirst(&e.rest.Labels, maxRows)),
		Lines:        encodeLines(takeFirst(&e.rest.Lines, linesThatFit(e.rest.Lines))),
		Highlights:   encodeHighlights(takeFirst(&e.rest.Highlights, maxRows)),
		Snapshots:    e.nextSnapshots(),
		Publications: e.nextPublications(),
	}
	m.Continued = e.hasRest()
	return m
}

// hasRest reports whether any list that next writes has more. It names them, and does not ask
// Changes.Len, since a list that is counted there and not written here would never run out.
func (e *changesEncoder) hasRest() bool {
	c := &e.rest
	lattice := len(c.Places) + len(c.Paints) + len(c.Labels) + len(c.Highlights)
	return lattice+len(c.Lines)+len(c.Snapshots)+len(c.Messages) > 0
}

// takeFirst removes the first n rows, or all if there are fewer, and returns them.
func takeFirst[Row any](rows *[]Row, n int) []Row {
	n = min(n, len(*rows))
	first := (*rows)[:n]
	*rows = (*rows)[n:]
	return first
}

// linesThatFit returns how many of the first lines may go into one message.
func linesThatFit(lines []scene.Line) int {
	size := 0
	for i := range min(len(lines), maxRows) {
		size += min(len(lines[i].Text), maxLineBytes)
		if size > targetMessageBytes {
			return i
		}
	}
	return maxRows
}

// encodeEvents returns the columns that every kind of change has: its time and its body.
func encodeEvents[Row any](rows []Row, time, body func(*Row) int64) *pb.Events {
	return &pb.Events{Rows: uint32(len(rows)), TimeNs: deltaColumn(rows, time), Body: deltaColumn(rows, body)}
}

func encodePlaces(rows []scene.Place) *pb.Places {
	if len(rows) == 0 {
		return nil
	}
	return &pb.Places{
		Events: encodeEvents(rows,
			func(p *scene.Place) int64 { return int64(p.At) },
			func(p *scene.Place) int64 { return int64(p.Body) }),
		Stance: encodePlacements(rows),
	}
}

func encodePaints(rows []scene.Paint) *pb.Paints {
	if len(rows) == 0 {
		return nil
	}
	return &pb.Paints{
		Events: encodeEvents(rows,
			func(p *scene.Paint) int64 { return int64(p.At) },
			func(p *scene.Paint) int64 { return int64(p.Body) }),
		Color: column(rows, func(p *scene.Paint) uint32 { return uint32(p.Color) }),
	}
}

// encodeLabels returns the columns of the changes to bodies' numbers, or nil if there are none.
func encodeLabels(rows []scene.Label) *pb.Labels {
	if len(rows) == 0 {
		return nil
	}
	return &pb.Labels{
		Events: encodeEvents(rows,
			func(l *scene.Label) int64 { return int64(l.At) },
			func(l *scene.Label) int64 { return int64(l.Body) }),
		Number: &pb.Numbers{
			Shown: column(rows, func(l *scene.Label) bool { return l.HasNumber }),
			Value: column(rows, func(l *scene.Label) int64 { return l.Number }),
		},
	}
}

func encodeLines(rows []scene.Line) *pb.Lines {
	if len(rows) == 0 {
		return nil
	}
	return &pb.Lines{
		Events: encodeEvents(rows,
			func(l *scene.Line) int64 { return int64(l.At) },
			func(l *scene.Line) int64 { return int64(l.Body) }),
		Text: column(rows, func(l *scene.Line) string { return truncateLine(l.Text) }),
	}
}
