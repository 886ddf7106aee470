package record

import (
	"iter"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record/pb"
)

func encodeStances(rows []scene.Place) *pb.Stances {
	s := &pb.Stances{
		Id:          deltas(rows, func(p *scene.Place) int64 { return int64(p.ID) }),
		Cell:        cells(rows, func(p *scene.Place) *scene.Cell { return &p.Cell }),
		Orientation: column(rows, func(p *scene.Place) uint32 { return uint32(p.Orientation) }),
		Crashed:     column(rows, func(p *scene.Place) bool { return p.IsCrashed }),
		Gone:        column(rows, func(p *scene.Place) bool { return p.IsGone }),
		TripEndNs:   deltas(rows, func(p *scene.Place) int64 { return int64(p.Trip.End) }),
	}
	if s.TripEndNs != nil {
		s.TripTo = cells(rows, func(p *scene.Place) *scene.Cell { return &p.Trip.To })
		s.TripPath = column(rows, func(p *scene.Place) int32 { return p.Trip.Path })
		s.TripStartNs = deltas(rows, func(p *scene.Place) int64 { return int64(p.Trip.Start) })
	}
	return s
}

// encodeBodies returns the messages that follow a key.
func encodeBodies(s *scene.State) iter.Seq[*pb.Bodies] {
	return func(yield func(*pb.Bodies) bool) {
		places, index := make([]scene.Place, min(len(s.Bodies), maxRows)), uint32(0)
		for rows := range slices.Chunk(s.Bodies, maxRows) {
			for i := range rows {
				places[i] = scene.Place{Stance: rows[i].Stance, ID: rows[i].ID, Trip: s.Trips[index]}
				index++
			}
			if !yield(&pb.Bodies{
				Rows: uint32(len(rows)), Stance: encodeStances(places[:len(rows)]),
				Color: column(rows, func(b *scene.Body) uint32 { return uint32(b.Color) }),
				Number: &pb.Numbers{
					Shown: column(rows, func(b *scene.Body) bool { return b.HasNumber }),
					Value: column(rows, func(b *scene.Body) int64 { return b.Number }),
				},
			}) {
				return
			}
		}
	}
}

func encodeEvents[Row any](rows []Row, at func(*Row) int64, body func(*Row) int64) *pb.Events {
	return &pb.Events{Rows: uint32(len(rows)), TimeNs: deltas(rows, at), Body: deltas(rows, body)}
}

// take splits off the first n rows, or all if there are fewer.
func take[Row any](rows *[]Row, n int) (first []Row) {
	n = min(n, len(*rows))
	first, *rows = (*rows)[:n], (*rows)[n:]
	return first
}

// linesThatFit returns how many of the first lines make a message of a moderate size.
func linesThatFit(lines []scene.Line) int {
	size := 0
	for i := range min(len(lines), maxRows) {
		if size += min(len(lines[i].Text), maxLine); size > 1<<20 {
			return i
		}
	}
	return maxRows
}

// encodeChanges takes the first rows of each table off c, and returns their message.
// rowsSent and bytesSent count what earlier messages hold of the first snapshot, and of the first publication.
func encodeChanges(c *scene.Changes, rowsSent, bytesSent *int) *pb.Changes {
	m := &pb.Changes{TimeNs: int64(c.Time)}
	if rows := take(&c.Places, maxRows); len(rows) > 0 {
		m.Places = &pb.Places{
			Events: encodeEvents(rows, func(p *scene.Place) int64 { return int64(p.At) }, func(p *scene.Place) int64 { return int64(p.Body) }),
			Stance: encodeStances(rows),
		}
	}
	if rows := take(&c.Paints, maxRows); len(rows) > 0 {
		m.Paints = &pb.Paints{
			Events: encodeEvents(rows, func(p *scene.Paint) int64 { return int64(p.At) }, func(p *scene.Paint) int64 { return int64(p.Body) }),
			Color:  column(rows, func(p *scene.Paint) uint32 { return uint32(p.Color) }),
		}
	}
	if rows := take(&c.Labels, maxRows); len(rows) > 0 {
		m.Labels = &pb.Labels{
			Events: encodeEvents(rows, func(l *scene.Label) int64 { return int64(l.At) }, func(l *scene.Label) int64 { return int64(l.Body) }),
			Number: &pb.Numbers{
				Shown: column(rows, func(l *scene.Label) bool { return l.HasNumber }),
				Value: column(rows, func(l *scene.Label) int64 { return l.Number }),
			},
		}
	}
	if rows := take(&c.Lines, linesThatFit(c.Lines)); len(rows) > 0 {
		m.Lines = &pb.Lines{
			Events: encodeEvents(rows, func(l *scene.Line) int64 { return int64(l.At) }, func(l *scene.Line) int64 { return int64(l.Body) }),
			Text:   column(rows, func(l *scene.Line) string { return clip(l.Text) }),
		}
	}
	m.Snapshots, m.Publications = encodeSnapshots(c, rowsSent), encodeMessages(c, bytesSent)
	m.Continued = c.Len() > 0
	return m
}

// logTime is MCAP's time, which cannot be negative.
func logTime(at time.Duration) uint64 { return uint64(max(at, 0)) }
