package planner

import (
	"math/bits"
	"slices"

	"github.com/myriad/myriad/lattice"
)

// A timeDirection says whether moves are made or unmade. The two differ, because a catom needs
// more room to leave a cell than to enter it.
type timeDirection int

const (
	forwards timeDirection = iota
	backwards
)

// MaxDirections is the most neighbours that a cell has in any lattice.
const MaxDirections = 12

// A mask is a set of the cells around some cell. Bit i stands for offset i of that cell's table.
type mask uint64

const maskBits = 64

func bit(i int) mask { return 1 << (uint(i) % maskBits) }

// first returns the lowest index in a mask.
func (m mask) first() int { return bits.TrailingZeros64(uint64(m)) }

// rest returns the mask without its lowest index.
func (m mask) rest() mask { return m & (m - 1) }

func (m mask) count() int { return bits.OnesCount64(uint64(m)) }

// A table holds the family's moves for the cells of even planes, or for those of odd ones.
type table struct {
	// offsets lists the cells that the rules mention, relative to the mover, and those whose rules
	// mention the mover. It begins with the neighbours, in the order of their directions.
	offsets []lattice.Cell
	// mirrors holds, for each offset, the bit by which the cell there knows the mover.
	mirrors []mask
	// touching holds, for each offset, the other offsets that are its neighbours.
	touching []mask
	// rules holds the rules for each direction of time, by the direction of the neighbour that supports them.
	rules [2][MaxDirections][]rule
}

// A rule is one move. Its cells are indices into its table's offsets.
type rule struct {
	// supports holds the cells that must be filled, and free those that must be empty, to included.
	supports, free mask
	to, pivot      uint8
	// rail is the second module that a slide needs. For other moves it equals pivot.
	rail uint8
	face lattice.Face
}

// fits reports whether a rule can be followed among some modules and obstacles.
func (r *rule) fits(filled, obstacles mask) bool {
	return r.supports&^filled|r.free&(filled|obstacles) == 0
}

// learnTables asks the lattice for the family's moves, and returns them by the parity of z.
func learnTables(g lattice.Geometry) *[2]table {
	tables := new([2]table)
	for z := range tables {
		origin := lattice.Cell{Z: z}
		for _, neighbor := range neighborsOf(g, origin) {
			tables[z].indexOf(origin, neighbor)
		}
	}
	for z := range tables {
		for _, step := range stepsInto(g, lattice.Cell{Z: z}) {
			swept := slices.Collect(g.Swept(step))
			tables[step.From.Z&1].add(forwards, step, swept)

			// A catom's roll straight across a square is never unmade. That rarely helps, and its 24
			// further offsets would not fit in a mask.
			if step.Face == lattice.OctagonalFace && !slices.Contains(neighborsOf(g, step.To), step.From) {
				continue
			}

			// Unmaking a step needs the same cells, with its two ends exchanged.
			swept[0] = step.From
			step.From, step.To = step.To, step.From
			tables[z].add(backwards, step, swept)
		}
	}

	// The first pass adds the offsets that have no mirror image yet, so the second finds them all.
	for range 2 {
		for z := range tables {
			relateOffsets(g, tables, z)
		}
	}
	return tables
}

// relateOffsets works out the mirrors and the touching offsets of the table for a plane.
func relateOffsets(g lattice.Geometry, tables *[2]table, z int) {
	t := &tables[z]
	origin := lattice.Cell{Z: z}
	t.mirrors = make([]mask, len(t.offsets))
	t.touching = make([]mask, len(t.offsets))
	for i, offset := range t.offsets {
		cell := add(origin, offset)
		t.mirrors[i] = bit(tables[cell.Z&1].indexOf(cell, origin))
		for _, neighbor := range neighborsOf(g, cell) {
			if j := slices.Index(t.offsets, subtract(neighbor, origin)); j >= 0 {
				t.touching[i] |= bit(j)
			}
		}
	}
}

// joinedTo returns the cells of a set that are connected to the seeds within that set.
func (t *table) joinedTo(seeds, set mask) mask {
	joined := seeds
	for pending := seeds; pending != 0; {
		found := t.touching[pending.first()] & set &^ joined
		joined |= found
		pending = pending.rest() | found
	}
	return joined
}

// stepsInto lists all steps that can end in a cell. It goes by the destination, since that alone must
// be in the grid. It imagines each pivot by itself, and then with each module that could be a rail.
func stepsInto(g lattice.Geometry, to lattice.Cell) []lattice.Step {
	var steps []lattice.Step
	imagine := func(from, pivot, rail lattice.Cell) {
		sense := func(c lattice.Cell) lattice.Occupancy {
			if c == pivot || c == rail {
				return lattice.Occupied
			}
			return lattice.Free
		}
		for step := range g.Steps(from, sense) {
			if step.To == to && !slices.Contains(steps, step) {
				steps = append(steps, step)
			}
		}
	}

	neighbors := neighborsOf(g, to)
	for _, support := range neighbors {
		for _, from := range neighborsOf(g, support) {
			imagine(from, support, support)
		}
	}
	for _, from := range neighbors {
		for _, pivot := range neighborsOf(g, from) {
			for _, rail := range neighborsOf(g, pivot) {
				if !slices.Contains(neighbors, pivot) && slices.Contains(neighbors, rail) {
					imagine(from, pivot, rail)
				}
			}
		}
	}
	return steps
}

// add turns a step into a rule.
func (t *table) add(time timeDirection, step lattice.Step, free []lattice.Cell) {
	pivot := t.indexOf(step.From, step.Pivot)
	rail := pivot
	if step.Rail != step.From && step.Rail != step.To {
		rail = t.indexOf(step.From, step.Rail)
	}
	r := rule{
		supports: bit(pivot) | bit(rail),
		to:       uint8(t.indexOf(step.From, step.To)),
		pivot:    uint8(pivot),
		rail:     uint8(rail),
		face:     step.Face,
	}
	for _, cell := range free {
		r.free |= bit(t.indexOf(step.From, cell))
	}
	// A slide ends beside its rail and not its pivot, so that is the neighbour from which it is unmade.
	neighbor := min(pivot, rail)
	t.rules[time][neighbor] = append(t.rules[time][neighbor], r)
}

// indexOf returns the index of the offset from a mover to a cell. It adds the offset if it is new.
func (t *table) indexOf(mover, cell lattice.Cell) int {
	offset := subtract(cell, mover)
	if !slices.Contains(t.offsets, offset) {
		t.offsets = append(t.offsets, offset)
	}
	if len(t.offsets) > maskBits {
		panic("the family's moves depend on more cells than a mask can hold")
	}
	return slices.Index(t.offsets, offset)
}

func add(a, b lattice.Cell) lattice.Cell {
	return lattice.Cell{X: a.X + b.X, Y: a.Y + b.Y, Z: a.Z + b.Z}
}

func subtract(a, b lattice.Cell) lattice.Cell {
	return lattice.Cell{X: a.X - b.X, Y: a.Y - b.Y, Z: a.Z - b.Z}
}

func neighborsOf(g lattice.Geometry, cell lattice.Cell) []lattice.Cell {
	neighbors := make([]lattice.Cell, g.Directions())
	for direction := range neighbors {
		neighbors[direction] = g.Neighbor(cell, direction)
	}
	return neighbors
}
