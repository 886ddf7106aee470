package render

import (
	"cmp"
	"strconv"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/sim"
)

const (
	// defaultGhostColor is for a cell of the target that has no colour of its own.
	defaultGhostColor sim.Color = 0x7F9BD0
	crashedColor      sim.Color = 0x4A2323
	// ghostScale lets a ghost vanish inside the module that fills its cell.
	ghostScale = 0.88
	// highlightScale lets a highlight enclose that module.
	highlightScale = 1.05
)

// composeLattice lists the solids of a state on a lattice. It leaves out modules that others enclose.
func composeLattice(stage *scene.Stage, state *scene.State, at time.Duration, o *Options) *composition {
	lattice := &stage.Lattice
	module, bearing := moduleShape(stage, 1)
	c := &composition{robotSize: lattice.Size[0], floor: stage.Low[2], bearing: bearing}
	occluderCells := c.chooseOccluders(lattice)

	isShown := func(body *scene.Body) bool { return !body.IsGone && !o.Cut.Hides(lattice, body.Cell) }
	filled := scene.NewOccupancy(lattice)
	for i := range state.Bodies {
		if _, isMoving := state.Trips[uint32(i)]; !isMoving && isShown(&state.Bodies[i]) {
			filled.Fill(state.Bodies[i].Cell, 0)
		}
	}

	for i := range state.Bodies {
		body := &state.Bodies[i]
		trip, isMoving := state.Trips[uint32(i)]
		if !isShown(body) || !isMoving && !filled.IsExposed(body.Cell) {
			continue
		}
		s := solid{shape: module, center: lattice.Center(body.Cell), color: o.Overlay.ColorOf(i, body.Color)}
		if isMoving {
			s.moveAlong(stage, trip, at)
		} else {
			s.occluderMask = filledMask(filled, body.Cell, occluderCells[body.Cell[2]&1])
		}
		if body.IsCrashed {
			s.color = crashedColor
			s.label = "x"
		} else if body.HasNumber {
			s.label = strconv.FormatInt(body.Number, 10)
		}
		c.opaque = append(c.opaque, s)
	}

	c.addObstacles(stage, o.Cut)
	c.addHighlights(stage, state, o.Cut)
	if !o.NoTarget {
		c.addGhosts(stage, o.Cut)
	}
	return c
}

func (c *composition) addObstacles(stage *scene.Stage, cut scene.Cut) {
	obstacle := box(stage.Lattice.Size, 0.02*c.robotSize)
	obstacle.marking = diagonalStripes
	for _, tile := range scene.Surface(&stage.Lattice, stage.Obstacles, cut) {
		c.opaque = append(c.opaque, solid{shape: obstacle, center: stage.Lattice.Center(tile.Cell), color: tile.Color})
	}
}

func (c *composition) addGhosts(stage *scene.Stage, cut scene.Cut) {
	ghost, _ := moduleShape(stage, ghostScale)
	for _, tile := range scene.Surface(&stage.Lattice, stage.Ghosts, cut) {
		color := cmp.Or(tile.Color, defaultGhostColor)
		c.translucent = append(c.translucent,
			solid{shape: ghost, center: stage.Lattice.Center(tile.Cell), color: color})
	}
}

func (c *composition) addHighlights(stage *scene.Stage, state *scene.State, cut scene.Cut) {
	shell, _ := moduleShape(stage, highlightScale)
	for _, h := range state.ListHighlights() {
		if !cut.Hides(&stage.Lattice, h.Cell) {
			c.highlights = append(c.highlights, solid{shape: shell, center: stage.Lattice.Center(h.Cell), color: h.Color})
		}
	}
}

// chooseOccluders sets the composition's occluders, and returns their offsets in cells, by the parity of z.
func (c *composition) chooseOccluders(lattice *scene.Lattice) [2][]scene.Cell {
	const cubeFaces = 6
	offsets := lattice.Neighbors
	c.occlusionStrength = 0.2
	if faces := lattice.Neighbors[0]; lattice.Hides && len(faces) == cubeFaces {
		// A cube's neighbour hides a face outright. It is those across its edges that dim one.
		var edges []scene.Cell
		for i, a := range faces {
			for _, b := range faces[:i] {
				if areOpposite := a.Add(b) == (scene.Cell{}); !areOpposite {
					edges = append(edges, a.Add(b))
				}
			}
		}
		offsets = [2][]scene.Cell{edges, edges}
		c.occlusionStrength = 0.5
	}
	for _, offset := range offsets[0] {
		c.occluders = append(c.occluders, lattice.Center(offset).Sub(lattice.Origin))
	}
	return offsets
}

// filledMask returns a bit for each offset from a cell at which there is a module.
func filledMask(filled *scene.Occupancy, cell scene.Cell, offsets []scene.Cell) uint32 {
	var mask uint32
	for i, offset := range offsets {
		if _, isFilled := filled.At(cell.Add(offset)); isFilled {
			mask |= 1 << i
		}
	}
	return mask
}

// moveAlong takes a solid as far along its trip as it has come by a time.
func (s *solid) moveAlong(stage *scene.Stage, trip scene.Trip, at time.Duration) {
	progress := clamp01(float64(at-trip.Start) / float64(max(trip.End-trip.Start, 1)))
	if trip.Path == scene.NoPath {
		s.center = lerp(s.center, stage.Lattice.Center(trip.To), progress)
		return
	}
	path := stage.Paths[trip.Path]
	position := progress * float64(len(path)-1)
	leg := min(int(position), len(path)-2)
	fraction := position - float64(leg)
	from, to := path[leg], path[leg+1]
	s.center = s.center.Add(lerp(from.Offset, to.Offset, fraction))
	s.rotation = nlerp(from.Turn, to.Turn, fraction)
}
