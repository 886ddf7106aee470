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

// Limits on a recorded lattice.
const (
	maxNeighbors = 32
	// maxNeighborOffset is in cells, along any axis.
	maxNeighborOffset = 8
	minBodySize       = 1e-6
	maxBodySize       = 1e6
)

// A stageDecoder decodes and checks the parts of a stage or a decor. It keeps its first error.
type stageDecoder struct{ err error }

// require notes an error unless a condition holds. The fault completes "the stage has".
func (d *stageDecoder) require(condition bool, fault string) {
	if !condition && d.err == nil {
		d.err = errors.New("the stage has " + fault)
	}
}

// finite returns x, and notes an error if it is infinite or NaN.
func (d *stageDecoder) finite(x float64) float64 {
	d.require(!math.IsNaN(x) && !math.IsInf(x, 0), "a number that is not finite")
	return x
}

func encodeVector(v scene.Vec) *pb.Vector { return &pb.Vector{X: v[0], Y: v[1], Z: v[2]} }

func (d *stageDecoder) vector(m *pb.Vector) scene.Vec {
	return scene.Vec{d.finite(m.GetX()), d.finite(m.GetY()), d.finite(m.GetZ())}
}

// encodeStage leaves out the ghosts and obstacles, which follow in messages of their own.
func encodeStage(s *scene.Stage) *pb.Stage {
	m := &pb.Stage{
		Look:  s.Look,
		Names: mapSlice(s.Names, validUTF8),
		Graph: encodeGraph(s.Graph),
		Low:   encodeVector(s.Low),
		High:  encodeVector(s.High),
		Paths: mapSlice(s.Paths, encodePath),
		View:  encodeView(&s.View),
		// A recording takes no commands, and so needs none of the other hooks.
		HasCaption: s.Hooks.HasCaption,
	}
	if !s.IsFree() {
		m.Lattice = encodeLattice(&s.Lattice)
	}
	return m
}

// decodeStage is the inverse of encodeStage.
func decodeStage(m *pb.Stage) (*scene.Stage, error) {
	var d stageDecoder
	stage := &scene.Stage{
		Look:    m.Look,
		Names:   m.Names,
		Hooks:   scene.Hooks{HasCaption: m.HasCaption},
		Graph:   d.graph(m.Graph),
		Low:     d.vector(m.Low),
		High:    d.vector(m.High),
		Lattice: d.lattice(m.Lattice),
		Paths:   mapSlice(m.Paths, d.path),
		View:    d.view(m.View),
	}
	return stage, d.err
}

func encodeLattice(l *scene.Lattice) *pb.Lattice {
	encodeCell := func(c scene.Cell) *pb.Cell { return &pb.Cell{X: c[0], Y: c[1], Z: c[2]} }
	return &pb.Lattice{
		Origin:        encodeVector(l.Origin),
		Axes:          mapSlice(l.Axes[:], encodeVector),
		OddShift:      encodeVector(l.OddShift),
		Size:          encodeVector(l.Size),
		EvenNeighbors: mapSlice(l.Neighbors[0], encodeCell),
		OddNeighbors:  mapSlice(l.Neighbors[1], encodeCell),
		Hides:         l.Hides,
	}
}

// lattice decodes a lattice, and checks that it can be drawn. A stage without one gets the zero value.
func (d *stageDecoder) lattice(m *pb.Lattice) scene.Lattice {
	if m == nil {
		return scene.Lattice{}
	}
	even := mapSlice(m.EvenNeighbors, d.neighborOffset)
	odd := mapSlice(m.OddNeighbors, d.neighborOffset)
	l := scene.Lattice{
		Origin:    d.vector(m.Origin),
		OddShift:  d.vector(m.OddShift),
		Size:      d.vector(m.Size),
		Hides:     m.Hides,
		Neighbors: [2][]scene.Cell{even, odd},
	}
	copy(l.Axes[:], mapSlice(m.Axes, d.vector))

	cellVolume := l.Axes[0].Cross(l.Axes[1]).Dot(l.Axes[2])
	d.require(cellVolume != 0, "no lattice with three axes")
	d.require(slices.Min(l.Size[:]) >= minBodySize && slices.Max(l.Size[:]) <= maxBodySize,
		"bodies of no sensible size")
	d.require(len(even) == len(odd) && len(even) <= maxNeighbors, "too many neighbours to a cell")
	return l
}

func (d *stageDecoder) neighborOffset(m *pb.Cell) scene.Cell {
	isNear := min(m.X, m.Y, m.Z) >= -maxNeighborOffset && max(m.X, m.Y, m.Z) <= maxNeighborOffset
	d.require(isNear, "a neighbour that is far away")
	return scene.Cell{m.X, m.Y, m.Z}
}

func encodePath(path scene.Path) *pb.Path {
	encodePose := func(p scene.Pose) *pb.Pose { return &pb.Pose{Offset: encodeVector(p.Offset), Turn: p.Turn[:]} }
	return &pb.Path{Poses: mapSlice(path, encodePose)}
}

func (d *stageDecoder) path(m *pb.Path) scene.Path {
	d.require(len(m.Poses) >= 2, "a path without two ends")
	return mapSlice(m.Poses, d.pose)
}

func (d *stageDecoder) pose(m *pb.Pose) scene.Pose {
	var pose scene.Pose
	copied := copy(pose.Turn[:], mapSlice(m.Turn, d.finite))
	d.require(copied == len(pose.Turn), "a turn that is no quaternion")
	pose.Offset = d.vector(m.Offset)
	return pose
}

func encodeView(v *scene.View) *pb.View {
	return &pb.View{
		Width:      uint32(v.Window[0]),
		Height:     uint32(v.Window[1]),
		Background: (*uint32)(v.Background),
		Gradient:   (*uint32)(v.Gradient),
		Shadows:    v.Shadows,
		ShowGrid:   v.ShowGrid,
		Camera:     encodeViewpoint(v.Camera),
		Spotlight:  encodeViewpoint(v.Spotlight),
	}
}

// view is the inverse of encodeView.
func (d *stageDecoder) view(m *pb.View) scene.View {
	if m == nil {
		return scene.View{}
	}
	return scene.View{
		Window:     [2]int{int(m.Width), int(m.Height)},
		Background: (*sim.Color)(m.Background),
		Gradient:   (*sim.Color)(m.Gradient),
		Shadows:    m.Shadows,
		ShowGrid:   m.ShowGrid,
		Camera:     d.viewpoint(m.Camera),
		Spotlight:  d.viewpoint(m.Spotlight),
	}
}

// encodeViewpoint encodes a camera or a light. It passes nil on.
func encodeViewpoint(v *scene.Viewpoint) *pb.Viewpoint {
	if v == nil {
		return nil
	}
	return &pb.Viewpoint{
		Target:    encodeVector(v.Target),
		Azimuth:   v.Azimuth,
		Elevation: v.Elevation,
		Distance:  v.Distance,
		Angle:     v.Angle,
		Near:      v.Near,
		Far:       v.Far,
	}
}

// viewpoint is the inverse of encodeViewpoint.
func (d *stageDecoder) viewpoint(m *pb.Viewpoint) *scene.Viewpoint {
	if m == nil {
		return nil
	}
	return &scene.Viewpoint{
		Target:    d.vector(m.Target),
		Azimuth:   d.finite(m.Azimuth),
		Elevation: d.finite(m.Elevation),
		Distance:  d.finite(m.Distance),
		Angle:     d.finite(m.Angle),
		Near:      d.finite(m.Near),
		Far:       d.finite(m.Far),
	}
}

func encodeTiles(kind pb.Tiles_Kind, rows []scene.Tile) *pb.Tiles {
	return &pb.Tiles{
		Kind:  kind,
		Rows:  uint32(len(rows)),
		Cell:  cellColumns(rows, func(t *scene.Tile) *scene.Cell { return &t.Cell }),
		Color: column(rows, func(t *scene.Tile) uint32 { return uint32(t.Color) }),
	}
}

// addTiles appends a message's ghosts or obstacles to the stage. Tiles of an unknown kind are ignored.
func addTiles(stage *scene.Stage, m *pb.Tiles) error {
	t := newTable[scene.Tile](m.Rows)
	t.fillCells(m.Cell, func(tile *scene.Tile) *scene.Cell { return &tile.Cell })
	fill(t, m.Color, func(tile *scene.Tile, v uint32) { tile.Color = sim.Color(v) })
	switch m.Kind {
	case pb.Tiles_GHOST:
		stage.Ghosts = append(stage.Ghosts, t.rows...)
	case pb.Tiles_OBSTACLE:
		stage.Obstacles = append(stage.Obstacles, t.rows...)
	}
	if max(len(stage.Ghosts), len(stage.Obstacles)) > maxBodies {
		return fmt.Errorf("the stage has more tiles than the limit of %d", maxBodies)
	}
	return t.err
}
