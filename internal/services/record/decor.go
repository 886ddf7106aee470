package record

import (
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record/pb"
	"github.com/myriad/myriad/sim"
)

func encodeDecor(d *scene.Decor) *pb.Decor {
	return &pb.Decor{
		Signals: mapSlice(d.Signals, validUTF8),
		EpochNs: int64(d.Epoch),
		Notes:   mapSlice(d.Notes, encodeNote),
		Patches: mapSlice(d.Patches, encodePatch),
		Arrows:  mapSlice(d.Arrows, encodeArrow),
		Blocks:  mapSlice(d.Blocks, encodeBlock),
		Figures: mapSlice(d.Figures, encodeFigure),
	}
}

// decor is the inverse of encodeDecor.
func (d *stageDecoder) decor(m *pb.Decor) *scene.Decor {
	if m == nil {
		return nil
	}
	return &scene.Decor{
		Signals: m.Signals,
		Epoch:   time.Duration(m.EpochNs),
		Notes:   mapSlice(m.Notes, decodeNote),
		Patches: mapSlice(m.Patches, d.patch),
		Arrows:  mapSlice(m.Arrows, d.arrow),
		Blocks:  mapSlice(m.Blocks, d.block),
		Figures: mapSlice(m.Figures, d.figure),
	}
}

func encodeNote(n scene.Note) *pb.Note {
	return &pb.Note{Name: validUTF8(n.Name), Text: validUTF8(n.Text)}
}

func decodeNote(m *pb.Note) scene.Note { return scene.Note{Name: m.Name, Text: m.Text} }

func encodePatch(p scene.Patch) *pb.Patch {
	return &pb.Patch{
		Center: encodeVector(p.Center),
		Size:   encodeVector(p.Size),
		Round:  p.IsRound,
		Stroke: p.Stroke,
		Color:  uint32(p.Color),
		Label:  validUTF8(p.Label),
	}
}

func (d *stageDecoder) patch(m *pb.Patch) scene.Patch {
	return scene.Patch{
		Center:  d.vector(m.Center),
		Size:    d.vector(m.Size),
		IsRound: m.Round,
		Stroke:  d.finite(m.Stroke),
		Color:   sim.Color(m.Color),
		Label:   m.Label,
	}
}

func encodeArrow(a scene.Arrow) *pb.Arrow {
	return &pb.Arrow{X: a.X, Y: a.Y, Dx: a.DX, Dy: a.DY, Color: uint32(a.Color)}
}

func (d *stageDecoder) arrow(m *pb.Arrow) scene.Arrow {
	// A sum is finite only if all its terms are.
	d.finite(float64(m.X + m.Y + m.Dx + m.Dy))
	return scene.Arrow{X: m.X, Y: m.Y, DX: m.Dx, DY: m.Dy, Color: sim.Color(m.Color)}
}

func encodeBlock(b scene.Block) *pb.Block {
	return &pb.Block{Low: encodeVector(b.Low), High: encodeVector(b.High), Color: uint32(b.Color)}
}

func (d *stageDecoder) block(m *pb.Block) scene.Block {
	return scene.Block{Low: d.vector(m.Low), High: d.vector(m.High), Color: sim.Color(m.Color)}
}

func encodeFigure(f scene.Figure) *pb.Mannequin {
	return &pb.Mannequin{Name: validUTF8(f.Name), Shape: f.Shape, Radius: f.Radius, Height: f.Height, Front: f.Front}
}

func (d *stageDecoder) figure(m *pb.Mannequin) scene.Figure {
	d.require(m.Radius > 0, "a figure of no size")
	return scene.Figure{
		Name:   m.Name,
		Shape:  m.Shape,
		Radius: d.finite(m.Radius),
		Height: d.finite(m.Height),
		Front:  d.finite(m.Front),
	}
}
