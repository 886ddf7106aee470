package record

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record/pb"
	"github.com/myriad/myriad/sim"
)

func encodeVector(v scene.Vec) *pb.Vector { return &pb.Vector{X: v[0], Y: v[1], Z: v[2]} }

func encodeStage(s *scene.Stage) *pb.Stage {
	l, v := &s.Lattice, &s.View
	cell := func(c scene.Cell) *pb.Cell { return &pb.Cell{X: c[0], Y: c[1], Z: c[2]} }
	pose := func(p scene.Pose) *pb.Pose { return &pb.Pose{Offset: encodeVector(p.Offset), Turn: p.Turn[:]} }
	m := &pb.Stage{
		Look: s.Look, Names: s.Names, Graph: encodeGraph(s.Graph), Low: encodeVector(s.Low), High: encodeVector(s.High),
		Lattice: &pb.Lattice{
			Origin: encodeVector(l.Origin), Axes: each(l.Axes[:], encodeVector), OddShift: encodeVector(l.OddShift), Size: encodeVector(l.Size),
			EvenNeighbors: each(l.Neighbors[0], cell), OddNeighbors: each(l.Neighbors[1], cell), Hides: l.Hides,
		},
		Paths: each(s.Paths, func(p scene.Path) *pb.Path { return &pb.Path{Poses: each(p, pose)} }),
		View: &pb.View{
			Width: uint32(v.Window[0]), Height: uint32(v.Window[1]), Background: (*uint32)(v.Background), Gradient: (*uint32)(v.Gradient),
			Shadows: v.Shadows, ShowGrid: v.ShowGrid, Camera: encodeViewpoint(v.Camera), Spotlight: encodeViewpoint(v.Spotlight),
		},
	}
	if s.IsFree() {
		m.Lattice = nil
	}
	return m
}

func encodeViewpoint(v *scene.Viewpoint) *pb.Viewpoint {
	if v == nil {
		return nil
	}
	return &pb.Viewpoint{
		Target: encodeVector(v.Target), Azimuth: v.Azimuth, Elevation: v.Elevation, Distance: v.Distance, Angle: v.Angle, Near: v.Near, Far: v.Far,
	}
}

func encodeTiles(kind pb.Tiles_Kind, rows []scene.Tile) *pb.Tiles {
	return &pb.Tiles{
		Kind: kind, Rows: uint32(len(rows)), Cell: cells(rows, func(t *scene.Tile) *scene.Cell { return &t.Cell }),
		Color: column(rows, func(t *scene.Tile) uint32 { return uint32(t.Color) }),
	}
}

// A stageDecoder keeps its first fault.
type stageDecoder struct{ err error }

func (d *stageDecoder) require(holds bool, fault string) {
	if !holds && d.err == nil {
		d.err = errors.New("the stage has " + fault)
	}
}

func (d *stageDecoder) number(x float64) float64 {
	d.require(!math.IsNaN(x) && !math.IsInf(x, 0), "a number that is not finite")
	return x
}

func (d *stageDecoder) vector(v *pb.Vector) scene.Vec {
	return scene.Vec{d.number(v.GetX()), d.number(v.GetY()), d.number(v.GetZ())}
}

func decodeStage(m *pb.Stage) (*scene.Stage, error) {
	var d stageDecoder
	v := m.View
	if v == nil {
		v = &pb.View{}
	}
	return &scene.Stage{
		Look: m.Look, Names: m.Names, Graph: d.graph(m.Graph), Low: d.vector(m.Low), High: d.vector(m.High), Lattice: d.lattice(m.Lattice), Paths: each(m.Paths, d.path),
		View: scene.View{
			Window: [2]int{int(v.Width), int(v.Height)}, Background: (*sim.Color)(v.Background), Gradient: (*sim.Color)(v.Gradient),
			Shadows: v.Shadows, ShowGrid: v.ShowGrid, Camera: d.viewpoint(v.Camera), Spotlight: d.viewpoint(v.Spotlight),
		},
	}, d.err
}

func (d *stageDecoder) lattice(m *pb.Lattice) scene.Lattice {
	if m == nil {
		return scene.Lattice{}
	}
	const mostNeighbors, farthestNeighbor, smallest, largest = 32, 8, 1e-6, 1e6
	offset := func(c *pb.Cell) scene.Cell {
		d.require(min(c.X, c.Y, c.Z) >= -farthestNeighbor && max(c.X, c.Y, c.Z) <= farthestNeighbor, "a neighbour that is far away")
		return scene.Cell{c.X, c.Y, c.Z}
	}
	l := scene.Lattice{
		Origin: d.vector(m.GetOrigin()), OddShift: d.vector(m.GetOddShift()), Size: d.vector(m.GetSize()), Hides: m.GetHides(),
		Neighbors: [2][]scene.Cell{each(m.GetEvenNeighbors(), offset), each(m.GetOddNeighbors(), offset)},
	}
	copy(l.Axes[:], each(m.GetAxes(), d.vector))
	d.require(l.Axes[0].Cross(l.Axes[1]).Dot(l.Axes[2]) != 0, "no lattice with three axes")
	d.require(slices.Min(l.Size[:]) >= smallest && slices.Max(l.Size[:]) <= largest, "bodies of no sensible size")
	d.require(len(l.Neighbors[0]) == len(l.Neighbors[1]) && len(l.Neighbors[0]) <= mostNeighbors, "too many neighbours to a cell")
	return l
}

func (d *stageDecoder) path(m *pb.Path) scene.Path {
	d.require(len(m.Poses) >= 2, "a path without two ends")
	return each(m.Poses, func(p *pb.Pose) (pose scene.Pose) {
		d.require(copy(pose.Turn[:], each(p.Turn, d.number)) == len(pose.Turn), "a turn that is no quaternion")
		pose.Offset = d.vector(p.Offset)
		return pose
	})
}

func (d *stageDecoder) viewpoint(m *pb.Viewpoint) *scene.Viewpoint {
	if m == nil {
		return nil
	}
	return &scene.Viewpoint{
		Target: d.vector(m.Target), Azimuth: d.number(m.Azimuth), Elevation: d.number(m.Elevation),
		Distance: d.number(m.Distance), Angle: d.number(m.Angle), Near: d.number(m.Near), Far: d.number(m.Far),
	}
}

func addTiles(s *scene.Stage, m *pb.Tiles) error {
	t := newTable[scene.Tile](m.Rows)
	t.fillCells(m.Cell, func(t *scene.Tile) *scene.Cell { return &t.Cell })
	fill(t, m.Color, func(t *scene.Tile, v uint32) { t.Color = sim.Color(v) })
	switch m.Kind {
	case pb.Tiles_GHOST:
		s.Ghosts = append(s.Ghosts, t.rows...)
	case pb.Tiles_OBSTACLE:
		s.Obstacles = append(s.Obstacles, t.rows...)
	}
	if max(len(s.Ghosts), len(s.Obstacles)) > maxBodies {
		return fmt.Errorf("the stage has more tiles than the limit of %d", maxBodies)
	}
	return t.err
}
