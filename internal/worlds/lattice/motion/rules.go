package motion

import (
	"cmp"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// A builder turns moves that are stated with vectors from the mover into a table.
type builder struct {
	table
	model   *Model
	lattice *grid.Lattice
	from    grid.Cell
	units   []vec // to each neighbour, by direction
}

type vec = portable.Vec

// A move is a rule in vectors. The destination must be free, like the cells of clear.
type move struct {
	pivot    int
	to, rail vec
	clear    []vec
	turn     Turn
	image    []uint8
	path     curve // nil for a straight line
}

func (m *Model) build(z int32, moves func(*builder)) table {
	f := m.family
	b := &builder{model: m, lattice: f.Lattice, from: grid.Cell{Z: z}}
	for direction := range f.Lattice.Directions() {
		b.units = append(b.units, b.toward(f.Lattice.Neighbor(b.from, direction)))
	}
	moves(b)
	slices.SortStableFunc(b.rules, func(x, y Rule) int {
		return cmp.Or(cmp.Compare(x.Pivot, y.Pivot), cmp.Compare(x.To.Z, y.To.Z), cmp.Compare(x.To.Y, y.To.Y), cmp.Compare(x.To.X, y.To.X))
	})
	return b.table
}

func (b *builder) toward(c grid.Cell) vec {
	return b.lattice.Position(c).Sub(b.lattice.Position(b.from))
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func same(a, b vec) bool { return near(a.Sub(b).Dot(a.Sub(b)), 0) }

// offset returns the cell offset that a vector leads to.
func (b *builder) offset(v vec) grid.Cell {
	return b.lattice.Nearest(b.lattice.Position(b.from).Add(v)).Sub(b.from)
}

func (b *builder) bit(v vec) uint64 {
	offset := b.offset(v)
	if !slices.Contains(b.offsets, offset) {
		b.offsets = append(b.offsets, offset)
	}
	return 1 << slices.Index(b.offsets, offset)
}

func (b *builder) add(m move) {
	r := Rule{To: b.offset(m.to), Pivot: m.pivot, Turn: m.turn, image: m.image}
	if m.path == nil {
		m.path = through(vec{}, m.to)
	}
	r.Path = b.model.number(m.path)
	if m.pivot != NoPivot {
		r.supports = b.bit(b.units[m.pivot])
	}
	if m.rail != (vec{}) {
		r.Rail, r.supports = b.offset(m.rail), r.supports|b.bit(m.rail)
	}
	for _, v := range append(m.clear, m.to) {
		r.free |= b.bit(v)
	}
	b.rules = append(b.rules, r)
}

// steps go to any free neighbouring cell, with no support.
func steps(b *builder) {
	for _, d := range b.units {
		b.add(move{pivot: NoPivot, to: d})
	}
}

// slidesAndCorners go sideways along the pivot onto the next module or, if there is none, round its edge.
func slidesAndCorners(b *builder) {
	b.cubeMoves(func(p, d vec) ([]vec, curve) { return []vec{d}, through(vec{}, d, p.Add(d)) })
}

// slidesAndWideCorners are for cubes that swing round an edge, and sweep the cells beside their path.
func slidesAndWideCorners(b *builder) {
	b.cubeMoves(func(p, d vec) ([]vec, curve) {
		return []vec{d, d.Scale(2), p.Add(d.Scale(2)), p.Scale(-1), d.Sub(p)}, swing(p.Add(d).Scale(0.5), d.Cross(p), math.Pi)
	})
}

func (b *builder) cubeMoves(corner func(p, d vec) (swept []vec, path curve)) {
	for pivot, p := range b.units {
		for _, d := range b.units {
			if !near(p.Dot(d), 0) {
				continue
			}
			turn := Straight
			if isFlat := len(b.units) == 4; isFlat && float64(p[0]*d[1]) > float64(p[1]*d[0]) {
				turn = Clockwise
			} else if isFlat {
				turn = Anticlockwise
			}
			b.add(move{pivot: pivot, to: d, rail: p.Add(d), turn: turn})
			swept, path := corner(p, d)
			b.add(move{pivot: pivot, to: p.Add(d), clear: swept, turn: turn, path: path})
		}
	}
}

// rolls go a sixth of the way round a pivot on a hexagonal lattice, whose directions
// count anticlockwise. They need so many free cells in a row, from the destination on.
func rolls(room int, turnsPorts bool) func(*builder) {
	return func(b *builder) {
		for pivot := range 6 {
			for _, way := range []struct {
				turn Turn
				step int
			}{{Clockwise, 1}, {Anticlockwise, 5}} {
				m := move{pivot: pivot, to: b.units[(pivot+way.step)%6], turn: way.turn}
				p, axis := b.units[pivot], m.to.Cross(b.units[pivot])
				if m.path = swing(p, axis, math.Pi/3); !turnsPorts { // a hexagon swings on the corner that the three cells share
					m.path = swing(p.Add(m.to).Scale(1.0/3), axis, 2*math.Pi/3)
				}
				for i := 2; i <= room; i++ {
					m.clear = append(m.clear, b.units[(pivot+i*way.step)%6])
				}
				for direction := 0; turnsPorts && direction < 6; direction++ {
					m.image = append(m.image, uint8((direction+6-way.step)%6))
				}
				b.add(m)
			}
		}
	}
}

// faces calls visit for each pair of cells u, v that touch both the mover and a pivot, and
// either touch each other (a triangle on the pivot) or are perpendicular (a square).
func (b *builder) faces(visit func(pivot int, p, u, v vec, isSquare bool)) {
	for pivot, p := range b.units {
		for i, u := range b.units {
			for _, v := range b.units[:i] {
				if angle := u.Dot(v); near(u.Dot(p), 0.5) && near(v.Dot(p), 0.5) && (near(angle, 0.5) || near(angle, 0)) {
					visit(pivot, p, u, v, near(angle, 0))
				}
			}
		}
	}
}

// roll adds a move over the middle of an equal pivot's face. Rolling keeps the mover the mirror
// image of the pivot in their plane of contact, so it turns by the two planes' reflections.
func (b *builder) roll(pivot int, middle, to vec, swept ...vec) {
	reflect := func(v, normal vec) vec { return v.Sub(normal.Scale(2 * v.Dot(normal))) }
	m := move{pivot: pivot, to: to, clear: slices.Clip(swept), path: over(b.units[pivot], middle, to)}
	for _, unit := range b.units {
		turned := reflect(reflect(unit, b.units[pivot]), to.Sub(b.units[pivot]))
		m.image = append(m.image, uint8(slices.IndexFunc(b.units, func(u vec) bool { return same(u, turned) })))
	}
	b.add(m)
}

// sphereRolls cross a triangle or a square of the pivot, which must be clear, as must the cells opposite.
func sphereRolls(b *builder) {
	b.faces(func(pivot int, p, u, v vec, isSquare bool) {
		corners, swept, middle := []vec{u, v}, []vec{p.Scale(-1)}, u.Add(v).Scale(1.0/3)
		if isSquare {
			corners, middle = append(corners, u.Add(v)), u.Add(v).Scale(0.5)
		}
		for _, corner := range corners {
			swept = append(swept, corner, corner.Sub(p))
		}
		for _, corner := range corners {
			b.roll(pivot, middle, corner, swept...)
		}
	})
}

// deformations cross a square only. Other modules in the way compress.
func deformations(b *builder) {
	b.faces(func(pivot int, p, u, v vec, isSquare bool) {
		if middle, above := u.Add(v).Scale(0.5), u.Add(v).Sub(p); isSquare { // above is the cell over the middle
			b.roll(pivot, middle, u.Add(v), above)
			b.roll(pivot, middle, u, above, u.Sub(p))
			b.roll(pivot, middle, v, above, v.Sub(p))
		}
	})
}
