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

// StageOf returns all that stays the same in the picture of a configuration.
func StageOf(c *config.Config) *scene.Stage {
	f := c.Family
	stage := &scene.Stage{Look: f.Look, Lattice: sceneLattice(f), View: c.View, Paths: scenePaths(f)}
	stage.Low, stage.High = gridBounds(c.Grid, &stage.Lattice)

	for i, cell := range c.Obstacles.At {
		stage.Obstacles = append(stage.Obstacles, scene.Tile{Cell: sceneCell(cell), Color: c.Obstacles.Color[i]})
	}
	// Only the program knows where a relative target lies.
	if len(c.Targets) > 0 && !c.Targets[0].IsRelative {
		for cell, color := range c.Targets[0].Cells() {
			stage.Ghosts = append(stage.Ghosts, scene.Tile{Cell: sceneCell(cell), Color: color})
		}
	}
	return stage
}

// gridBounds returns the corners of the box that a full grid's modules would fill, in the camera's units.
func gridBounds(g grid.Grid, l *scene.Lattice) (low, high scene.Vec) {
	centers := portable.EmptyBox()
	// Odd planes may be shifted, so the second plane counts as well as the first and the last.
	for _, z := range []int32{0, min(1, g.Size.Z-1), g.Size.Z - 1} {
		first, last := g.Plane(z)
		centers = centers.Grow(l.Center(sceneCell(first))).Grow(l.Center(sceneCell(last)))
	}
	halfBody := l.Size.Scale(0.5)
	return centers.Low.Sub(halfBody), centers.High.Add(halfBody)
}

// scenePaths returns the curves of a family's moves, in the camera's units.
func scenePaths(f *family.Family) (paths []scene.Path) {
	for _, path := range motion.Of(f).Paths {
		scaled := make(scene.Path, len(path))
		for i, pose := range path {
			scaled[i] = scene.Pose{Offset: pose.Offset.Times(f.CellSize), Turn: pose.Turn}
		}
		paths = append(paths, scaled)
	}
	return paths
}

// sceneLattice describes where a family's cells lie, in the camera's units.
func sceneLattice(f *family.Family) scene.Lattice {
	origin := f.Lattice.Position(grid.Cell{}).Times(f.CellSize)
	offsetTo := func(c grid.Cell) scene.Vec { return f.Lattice.Position(c).Times(f.CellSize).Sub(origin) }
	// Two planes up, the shift of the odd planes has cancelled.
	up := offsetTo(grid.Cell{Z: 2}).Scale(0.5)
	isSolid := f.Lattice.Spans() == [3]bool{true, true, true}
	l := scene.Lattice{
		Origin:   origin.Add(f.Middle.Times(f.CellSize)),
		Axes:     [3]scene.Vec{offsetTo(grid.Cell{X: 1}), offsetTo(grid.Cell{Y: 1}), up},
		OddShift: offsetTo(grid.Cell{Z: 1}).Sub(up),
		Size:     cmp.Or(f.BodySize, f.CellSize),
		Hides:    isSolid && !f.UsesRadio,
	}

	for parity := range l.Neighbors {
		from := grid.Cell{Z: int32(parity)}
		for direction := range f.Lattice.Directions() {
			l.Neighbors[parity] = append(l.Neighbors[parity], sceneCell(f.Lattice.Neighbor(from, direction).Sub(from)))
		}
	}
	return l
}

// Save implements world.Saver.
func (e *Engine) Save(out io.Writer, view scene.View) error {
	return e.ensemble.Config.WithView(view).Write(out, e.ensemble.Snapshot())
}
