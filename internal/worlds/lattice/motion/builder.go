package motion

import (
	"cmp"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

type vec = portable.Vec

// A builder makes a table from moves that are stated with vectors from the mover, in module widths.
type builder struct {
	table
	model   *Model
	lattice *grid.Lattice
	from    grid.Cell
	// neighbors holds the unit vector to each neighbouring cell, indexed by direction.
	neighbors []vec
}

// A move is a rule that is stated with vectors.
type move struct {
	pivot    int
	to, rail vec
	// swept lists the cells that must be free, besides the destination.
	swept    []vec
	turn     Turn
	face     Face
	rotation []uint8
	path     curve // nil for a straight line
}

// buildTable lists the moves of the family's gait from one cell.
func (m *Model) buildTable(from grid.Cell) table {
	lattice := m.family.Lattice
	b := &builder{model: m, lattice: lattice, from: from}
	for direction := range lattice.Directions() {
		neighbor := lattice.Position(lattice.Neighbor(from, direction))
		b.neighbors = append(b.neighbors, neighbor.Sub(lattice.Position(from)))
	}

	gaits[m.family.Moves.Gait](b)

	slices.SortStableFunc(b.rules, func(x, y Rule) int {
		return cmp.Or(
			cmp.Compare(x.Pivot, y.Pivot),
			cmp.Compare(x.To.Z, y.To.Z),
			cmp.Compare(x.To.Y, y.To.Y),
			cmp.Compare(x.To.X, y.To.X),
		)
	})
	b.indexRules()
	return b.table
}

// indexRules numbers the ways of the sorted rules, and notes which rules depend on each cell.
func (t *table) indexRules() {
	t.all = 1<<len(t.offsets) - 1
	ways := 0
	for i := range t.rules {
		rule := &t.rules[i]
		if i == 0 || rule.Pivot != t.rules[i-1].Pivot || rule.To != t.rules[i-1].To {
			ways++
		}
		rule.way = ways

		if rule.Pivot == NoPivot {
			t.pivotless.add(i)
		} else {
			t.pivotedOn[slices.Index(t.offsets, rule.PivotOffset)].add(i)
		}
		for _, offset := range rule.Swept {
			t.sweeping[slices.Index(t.offsets, offset)].add(i)
		}
	}
}

// add turns a move into a rule of the table.
func (b *builder) add(m move) {
	if m.path == nil {
		m.path = slideThrough(vec{}, m.to)
	}
	r := Rule{
		To:    b.offset(m.to),
		Pivot: m.pivot,
		Turn:  m.turn,
		Face:  m.face,
		Path:  b.model.addPath(m.path),
	}
	for code := 0; m.rotation != nil && code < b.model.family.OrientationCount(); code++ {
		r.turned = append(r.turned, b.model.family.Turned(family.Orientation(code), m.rotation))
	}

	if m.pivot != NoPivot {
		r.PivotOffset = b.offset(b.neighbors[m.pivot])
		r.supports = b.setOf(b.neighbors[m.pivot])
		b.pivots |= r.supports
	}
	if m.rail != (vec{}) {
		r.Rail = b.offset(m.rail)
		r.supports |= b.setOf(m.rail)
	}
	r.Swept = []grid.Cell{r.To}
	for _, v := range m.swept {
		r.free |= b.setOf(v)
		if offset := b.offset(v); !slices.Contains(r.Swept, offset) {
			r.Swept = append(r.Swept, offset)
		}
	}
	r.free |= b.setOf(m.to)

	b.rules = append(b.rules, r)
}

// offset returns the cell offset that a vector leads to.
func (b *builder) offset(v vec) grid.Cell {
	return b.lattice.Nearest(b.lattice.Position(b.from).Add(v)).Sub(b.from)
}

// setOf returns the set of the one cell that a vector leads to. It adds the cell to the table if it is new.
func (b *builder) setOf(v vec) cellSet {
	offset := b.offset(v)
	if !slices.Contains(b.offsets, offset) {
		b.offsets = append(b.offsets, offset)
	}
	return 1 << slices.Index(b.offsets, offset)
}

// isNear reports whether two numbers are equal but for rounding.
func isNear(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

// isSamePoint reports whether two points are equal but for rounding.
func isSamePoint(a, b vec) bool {
	gap := a.Sub(b)
	return isNear(gap.Dot(gap), 0)
}
