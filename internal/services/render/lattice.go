package render

import (
	"cmp"
	"math"
	"strconv"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/sim"
)

const (
	paleGhost    sim.Color = 0x7F9BD0 // for a target that has no colour of its own
	crashedColor sim.Color = 0x4A2323
	// ghostScale lets a ghost vanish inside the module that fills it.
	ghostScale = 0.88
)

// compose lists the solids of a state.
func compose(stage *scene.Stage, state *scene.State, at time.Duration, o *Options) *set {
	if stage.IsFree() {
		return composeFree(state)
	}
	l := &stage.Lattice
	s := &set{unit: l.Size[0], floor: stage.Low[2]}
	var body *shape
	body, s.bearing = moduleShape(stage, 1)
	occluders := s.chooseOccluders(l)

	filled := scene.NewOccupancy(l)
	isThere := func(b *scene.Body) bool { return !b.IsGone && !o.Cut.Hides(l, b.Cell) }
	for i := range state.Bodies {
		if _, isMoving := state.Trips[uint32(i)]; !isMoving && isThere(&state.Bodies[i]) {
			filled.Fill(state.Bodies[i].Cell, 0)
		}
	}
	for i := range state.Bodies {
		b := &state.Bodies[i]
		trip, isMoving := state.Trips[uint32(i)]
		if !isThere(b) || !isMoving && !filled.IsExposed(b.Cell) {
			continue
		}
		module := solid{shape: body, center: l.Center(b.Cell), color: b.Color}
		if isMoving {
			module.travel(stage, trip, at)
		} else {
			module.crowding = crowding(filled, b.Cell, occluders[b.Cell[2]&1])
		}
		if b.IsCrashed {
			module.color, module.label = crashedColor, "x"
		} else if b.HasNumber {
			module.label = strconv.FormatInt(b.Number, 10)
		}
		s.solids = append(s.solids, module)
	}
	s.addTiles(stage, o)
	return s
}

func (s *set) addTiles(stage *scene.Stage, o *Options) {
	l := &stage.Lattice
	stone := box(l.Size, 0.02*s.unit)
	stone.mark = func(p, _ vec) float64 { return -0.25 * step(math.Mod(3*(p[0]+p[1]+p[2])+9, 1) < 0.5) }
	for _, tile := range scene.Surface(l, stage.Obstacles, o.Cut) {
		s.solids = append(s.solids, solid{shape: stone, center: l.Center(tile.Cell), color: tile.Color})
	}
	if o.NoTarget {
		return
	}
	ghost, _ := moduleShape(stage, ghostScale)
	for _, tile := range scene.Surface(l, stage.Ghosts, o.Cut) {
		s.glass = append(s.glass, solid{shape: ghost, center: l.Center(tile.Cell), color: cmp.Or(tile.Color, paleGhost)})
	}
}

// chooseOccluders returns their offsets, by the parity of z.
func (s *set) chooseOccluders(l *scene.Lattice) (offsets [2][]scene.Cell) {
	offsets, s.strength = l.Neighbors, 0.2
	if faces := l.Neighbors[0]; l.Hides && len(faces) == 6 { // a cube's neighbour hides a side outright; those across its edges dim one
		var edges []scene.Cell
		for i, a := range faces {
			for _, b := range faces[:i] {
				if a.Add(b) != (scene.Cell{}) {
					edges = append(edges, a.Add(b))
				}
			}
		}
		offsets, s.strength = [2][]scene.Cell{edges, edges}, 0.5
	}
	for _, offset := range offsets[0] {
		s.occluders = append(s.occluders, l.Center(offset).Sub(l.Origin))
	}
	return offsets
}

func crowding(filled *scene.Occupancy, cell scene.Cell, offsets []scene.Cell) (bits uint32) {
	for i, offset := range offsets {
		if _, isFilled := filled.At(cell.Add(offset)); isFilled {
			bits |= 1 << i
		}
	}
	return bits
}

// travel takes a solid as far along its trip as it has come by a time.
func (s *solid) travel(stage *scene.Stage, trip scene.Trip, at time.Duration) {
	share := min(max(float64(at-trip.Start)/float64(max(trip.End-trip.Start, 1)), 0), 1)
	if trip.Path == scene.NoPath {
		s.center = mix(s.center, stage.Lattice.Center(trip.To), share)
		return
	}
	path := stage.Paths[trip.Path]
	along := share * float64(len(path)-1)
	leg := min(int(along), len(path)-2)
	from, to, part := path[leg], path[leg+1], along-float64(leg)
	s.center = s.center.Add(mix(from.Offset, to.Offset, part))
	// Poses lie so close that a straight line between their turns will do.
	agreement, square := 0.0, 0.0
	for i := range s.turn {
		agreement += from.Turn[i] * to.Turn[i]
	}
	for i := range s.turn {
		s.turn[i] = from.Turn[i]*(1-part) + to.Turn[i]*math.Copysign(part, agreement)
		square += s.turn[i] * s.turn[i]
	}
	for i := range s.turn {
		s.turn[i] /= math.Sqrt(square)
	}
}

func step(isTrue bool) float64 {
	if isTrue {
		return 1
	}
	return 0
}

// moduleShape returns a family's shape, and where a camera sees it well.
func moduleShape(stage *scene.Stage, scale float64) (*shape, Bearing) {
	l := &stage.Lattice
	size := l.Size.Scale(0.995 * scale)
	unit, aslant, above := size[0], Bearing{-30, 28}, Bearing{-15, 55}
	var sides []plane // towards each neighbour
	for _, offset := range l.Neighbors[0] {
		sides = append(sides, plane{l.Center(offset).Sub(l.Origin).Unit(), unit / 2})
	}
	switch stage.Look {
	case "C3D", "C3DS":
		return &shape{ball: unit / 2, reach: unit / 2, bevel: 0.01 * unit, mark: connectors(sides)}, aslant
	case "DAT":
		return &shape{planes: sides, ball: 0.57 * unit, reach: 0.57 * unit, bevel: 0.02 * unit, mark: connectors(sides)}, aslant
	case "OKT":
		return &shape{planes: sides, ball: 0.58 * unit, reach: 0.58 * unit, bevel: 0.02 * unit, mark: connectors(sides)}, aslant
	case "MR":
		return drum(0.42*unit, vec{2: size[2] / 2}, 0.08*unit), aslant
	case "C2D":
		s := drum(unit/2, vec{1: size[1] / 2}, 0.05*unit)
		s.mark = func(p, _ vec) float64 { return -0.3 * step(math.Abs(math.Hypot(p[0], p[2])-0.36) < 0.015) }
		return s, Bearing{-15, 12}
	case "HEX":
		return &shape{planes: append(sides, slabs(vec{2: size[2] / 2})...), reach: math.Hypot(0.58*unit, size[2]/2), bevel: 0.05 * unit}, above
	case "SB", "N2D":
		return box(size, 0.07*unit), above
	}
	return box(size, 0.06*unit), aslant
}

// connectors marks a ringed pad on each side.
func connectors(sides []plane) func(point, normal vec) float64 {
	return func(point, _ vec) float64 {
		nearest, outward := 0.0, point.Unit()
		for i := range sides {
			nearest = max(nearest, outward.Dot(sides[i].normal))
		}
		const pad, ring = 0.982, 0.973 // as cosines
		return 0.72*step(nearest > pad) - 0.5*step(nearest > ring)
	}
}
