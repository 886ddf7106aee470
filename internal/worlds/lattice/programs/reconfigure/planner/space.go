package planner

import (
	"math"
	"slices"

	"github.com/myriad/myriad/lattice"
)

// A node is the number of a cell in a space.
type node int32

const none node = -1

// A point is a position, in units of 1/unitsPerWidth of a module's width. Whole numbers keep a plan
// the same on every CPU.
type point [3]int

const unitsPerWidth = 64

// A space numbers the cells that the planner has looked at, so that the rest can use arrays.
// Its memory follows the shapes and their surroundings, and not the grid.
type space struct {
	problem    Problem
	tables     *[2]table
	directions int
	numbers    map[lattice.Cell]node
	places     []place
	searchState
}

// A place is what never changes about a cell.
type place struct {
	cell     lattice.Cell
	position point
	// around holds the cell at each offset of the table. It is nil until it is needed.
	around     []node
	isObstacle bool
	isOutside  bool
}

func newSpace(problem Problem) *space {
	s := &space{
		problem:    problem,
		tables:     learnTables(problem.Lattice),
		directions: problem.Lattice.Directions(),
		numbers:    map[lattice.Cell]node{},
	}
	s.workLeft = baseWork + workPerModule*len(problem.Start)
	return s
}

// nodeOf returns a cell's number, and gives it one if it has none.
func (s *space) nodeOf(cell lattice.Cell) node {
	if n, isKnown := s.numbers[cell]; isKnown {
		return n
	}
	p := place{cell: cell, isOutside: !s.problem.Lattice.Contains(cell)}
	p.isObstacle = !p.isOutside && s.problem.IsObstacle(cell)
	for axis, x := range s.problem.Lattice.Position(cell) {
		p.position[axis] = int(math.Round(x * unitsPerWidth))
	}

	n := node(len(s.places))
	s.numbers[cell] = n
	s.places = append(s.places, p)
	s.visits = append(s.visits, visit{})
	return n
}

// nodesOf numbers some cells, in an order that does not depend on the one given.
func (s *space) nodesOf(cells []lattice.Cell) []node {
	nodes := make([]node, len(cells))
	for i, cell := range slices.SortedFunc(slices.Values(cells), compareCells) {
		nodes[i] = s.nodeOf(cell)
	}
	return nodes
}

func (s *space) cellOf(n node) lattice.Cell { return s.places[n].cell }

func (s *space) tableOf(n node) *table { return &s.tables[s.places[n].cell.Z&1] }

// around returns the cells that matter to a move from or to n, indexed as the rules index them.
func (s *space) around(n node) []node {
	if around := s.places[n].around; around != nil {
		return around
	}
	cell := s.cellOf(n)
	offsets := s.tableOf(n).offsets
	around := make([]node, len(offsets))
	for i, offset := range offsets {
		around[i] = s.nodeOf(lattice.Cell{X: cell.X + offset.X, Y: cell.Y + offset.Y, Z: cell.Z + offset.Z})
	}
	s.places[n].around = around
	return around
}

// neighbors returns the cells that touch n, indexed by direction.
func (s *space) neighbors(n node) []node { return s.around(n)[:s.directions] }

// squaredDistance returns the square of the distance from a cell to a point.
func (s *space) squaredDistance(n node, p point) int {
	q := &s.places[n].position
	x := p[0] - q[0]
	y := p[1] - q[1]
	z := p[2] - q[2]
	return x*x + y*y + z*z
}

// distance returns the straight distance between two cells, in the units of a point.
func (s *space) distance(a, b node) int {
	return int(math.Sqrt(float64(s.squaredDistance(a, s.places[b].position))))
}

// A nodeMap holds a value for each cell, which is zero until it is set.
type nodeMap[T any] []T

func (m nodeMap[T]) get(n node) (value T) {
	if int(n) < len(m) {
		return m[n]
	}
	return value
}

func (m *nodeMap[T]) set(n node, value T) {
	if missing := int(n) + 1 - len(*m); missing > 0 {
		*m = append(*m, make([]T, missing)...)
	}
	(*m)[n] = value
}
