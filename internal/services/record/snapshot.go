package record

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record/pb"
	"github.com/myriad/myriad/sim"
)

// encodeSnapshots takes as many of them off c as make a message of a moderate size.
func encodeSnapshots(c *scene.Changes, rowsSent *int) (messages []*pb.Snapshot) {
	for room := maxRows; len(c.Snapshots) > 0 && room > 0; {
		s := &c.Snapshots[0]
		rows := s.Spots[*rowsSent:min(len(s.Spots), *rowsSent+room)]
		m := &pb.Snapshot{
			TimeNs: int64(s.At), Rows: uint32(len(rows)), Continues: *rowsSent > 0,
			X: column(rows, func(s *scene.Spot) float32 { return s.X }), Y: column(rows, func(s *scene.Spot) float32 { return s.Y }),
			Z: column(rows, func(s *scene.Spot) float32 { return s.Z }), Heading: column(rows, func(s *scene.Spot) float32 { return s.Heading }),
			Figure: column(rows, func(s *scene.Spot) uint32 { return uint32(s.Figure) }),
			Lights: column(rows, func(s *scene.Spot) uint32 { return uint32(s.Lights) }),
			Speed:  column(rows, func(s *scene.Spot) float32 { return s.Speed }), Line: column(rows, func(s *scene.Spot) uint32 { return uint32(s.Line) }),
			Signals: column(rows, func(s *scene.Spot) uint64 { return s.Signals }),
		}
		if s.Decor != nil && !m.Continues {
			m.Decor, room = encodeDecor(s.Decor), 0 // it can hold whole files
		}
		if *rowsSent += len(rows); *rowsSent == len(s.Spots) {
			c.Snapshots, *rowsSent = c.Snapshots[1:], 0
		}
		messages, room = append(messages, m), room-len(rows)-1
	}
	return messages
}

func encodeDecor(d *scene.Decor) *pb.Decor {
	return &pb.Decor{
		Signals: each(d.Signals, plain), EpochNs: int64(d.Epoch),
		Notes: each(d.Notes, func(n scene.Note) *pb.Note { return &pb.Note{Name: plain(n.Name), Text: plain(n.Text)} }),
		Patches: each(d.Patches, func(p scene.Patch) *pb.Patch {
			return &pb.Patch{Center: encodeVector(p.Center), Size: encodeVector(p.Size), Round: p.IsRound, Stroke: p.Stroke, Color: uint32(p.Color), Label: plain(p.Label)}
		}),
		Arrows: each(d.Arrows, func(a scene.Arrow) *pb.Arrow {
			return &pb.Arrow{X: a.X, Y: a.Y, Dx: a.DX, Dy: a.DY, Color: uint32(a.Color)}
		}),
		Blocks: each(d.Blocks, func(b scene.Block) *pb.Block {
			return &pb.Block{Low: encodeVector(b.Low), High: encodeVector(b.High), Color: uint32(b.Color)}
		}),
		Figures: each(d.Figures, func(f scene.Figure) *pb.Mannequin {
			return &pb.Mannequin{Name: plain(f.Name), Shape: f.Shape, Radius: f.Radius, Height: f.Height, Front: f.Front}
		}),
	}
}

func (d *segmentDecoder) addSnapshots(messages []*pb.Snapshot) error {
	for _, m := range messages {
		t, numbers := newTable[scene.Spot](m.Rows), stageDecoder{}
		finite := func(x float32) float32 { return float32(numbers.number(float64(x))) }
		fill(t, m.X, func(s *scene.Spot, v float32) { s.X = finite(v) })
		fill(t, m.Y, func(s *scene.Spot, v float32) { s.Y = finite(v) })
		fill(t, m.Z, func(s *scene.Spot, v float32) { s.Z = finite(v) })
		fill(t, m.Heading, func(s *scene.Spot, v float32) { s.Heading = finite(v) })
		fill(t, m.Figure, func(s *scene.Spot, v uint32) { s.Figure = uint8(v) })
		fill(t, m.Lights, func(s *scene.Spot, v uint32) { s.Lights = scene.Lights(v) })
		fill(t, m.Speed, func(s *scene.Spot, v float32) { s.Speed = finite(v) })
		fill(t, m.Line, func(s *scene.Spot, v uint32) { s.Line = uint16(v) })
		fill(t, m.Signals, func(s *scene.Spot, v uint64) { s.Signals = v })
		at, decor, list := time.Duration(m.TimeNs), numbers.decor(m.Decor), &d.open.Snapshots
		switch err := cmp.Or(t.err, numbers.err); {
		case err != nil:
			return err
		case at < scene.BeforeStart || at > d.open.Time:
			return fmt.Errorf("changes up to %v hold a snapshot at %v", d.open.Time, at)
		case !m.Continues:
			*list = append(*list, scene.Snapshot{At: at, Spots: t.rows, Decor: decor})
		case len(*list) == 0:
			return errors.New("a snapshot lacks its beginning")
		default:
			last := &(*list)[len(*list)-1]
			last.Spots = append(last.Spots, t.rows...)
		}
	}
	return nil
}

func (d *stageDecoder) decor(m *pb.Decor) *scene.Decor {
	if m == nil {
		return nil
	}
	return &scene.Decor{
		Signals: m.Signals, Epoch: time.Duration(m.EpochNs),
		Notes: each(m.Notes, func(n *pb.Note) scene.Note { return scene.Note{Name: n.Name, Text: n.Text} }),
		Patches: each(m.Patches, func(p *pb.Patch) scene.Patch {
			return scene.Patch{Center: d.vector(p.Center), Size: d.vector(p.Size), IsRound: p.Round, Stroke: d.number(p.Stroke), Color: sim.Color(p.Color), Label: p.Label}
		}),
		Arrows: each(m.Arrows, func(a *pb.Arrow) scene.Arrow {
			d.number(float64(a.X + a.Y + a.Dx + a.Dy))
			return scene.Arrow{X: a.X, Y: a.Y, DX: a.Dx, DY: a.Dy, Color: sim.Color(a.Color)}
		}),
		Blocks: each(m.Blocks, func(b *pb.Block) scene.Block {
			return scene.Block{Low: d.vector(b.Low), High: d.vector(b.High), Color: sim.Color(b.Color)}
		}),
		Figures: each(m.Figures, func(f *pb.Mannequin) scene.Figure {
			d.require(f.Radius > 0, "a figure of no size")
			return scene.Figure{Name: f.Name, Shape: f.Shape, Radius: d.number(f.Radius), Height: d.number(f.Height), Front: d.number(f.Front)}
		}),
	}
}
