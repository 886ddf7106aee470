package engine

import (
	"cmp"
	"io"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

func sceneCell(c grid.Cell) scene.Cell { return scene.Cell{c.X, c.Y, c.Z} }

func stageOf(c *config.Config) *scene.Stage {
	f := c.Family
	s := &scene.Stage{Look: f.Look, Lattice: latticeOf(f), View: c.View}
	room := portable.EmptyBox()
	for _, z := range []int32{0, min(1, c.Grid.Size.Z-1), c.Grid.Size.Z - 1} {
		low, high := c.Grid.Plane(z)
		room = room.Grow(s.Lattice.Center(sceneCell(low))).Grow(s.Lattice.Center(sceneCell(high)))
	}
	s.Low, s.High = room.Low.Sub(s.Lattice.Size.Scale(0.5)), room.High.Add(s.Lattice.Size.Scale(0.5))
	for i, cell := range c.Obstacles.At {
		s.Obstacles = append(s.Obstacles, scene.Tile{Cell: sceneCell(cell), Color: c.Obstacles.Color[i]})
	}
	if len(c.Targets) > 0 && !c.Targets[0].IsRelative { // only the program knows where a relative one lies
		for cell, color := range c.Targets[0].Cells() {
			s.Ghosts = append(s.Ghosts, scene.Tile{Cell: sceneCell(cell), Color: color})
		}
	}
	for _, path := range motion.Of(f).Paths {
		scaled := make(scene.Path, len(path))
		for i, pose := range path {
			scaled[i] = scene.Pose{Offset: pose.Offset.Times(f.CellSize), Turn: pose.Turn}
		}
		s.Paths = append(s.Paths, scaled)
	}
	return s
}

func latticeOf(f *family.Family) scene.Lattice {
	at := func(x, y, z int32) scene.Vec {
		return f.Lattice.Position(grid.Cell{X: x, Y: y, Z: z}).Times(f.CellSize)
	}
	origin := at(0, 0, 0)
	l := scene.Lattice{
		Origin: origin.Add(f.Middle.Times(f.CellSize)), Size: cmp.Or(f.BodySize, f.CellSize),
		Axes:  [3]scene.Vec{at(1, 0, 0).Sub(origin), at(0, 1, 0).Sub(origin), at(0, 0, 2).Sub(origin).Scale(0.5)},
		Hides: f.Lattice.Spans() == [3]bool{true, true, true} && !f.UsesRadio,
	}
	l.OddShift = at(0, 0, 1).Sub(origin).Sub(l.Axes[2])
	for z := range int32(2) {
		for direction := range f.Lattice.Directions() {
			from := grid.Cell{Z: z}
			l.Neighbors[z] = append(l.Neighbors[z], sceneCell(f.Lattice.Neighbor(from, direction).Sub(from)))
		}
	}
	return l
}

// Save implements world.Saver.
func (e *Engine[M]) Save(out io.Writer, view scene.View) error {
	return e.ensemble.Config.WithView(view).Write(out, e.ensemble.Snapshot())
}
