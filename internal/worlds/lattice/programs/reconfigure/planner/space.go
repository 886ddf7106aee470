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

// brickSide is the side of the cubes of cells that are looked up together.
const brickSide = 8

// A brick holds the number of each of its cells plus one, or 0 for a cell that has none.
type brick [brickSide][brickSide][brickSide]node

// A space numbers the cells that the planner has looked at, so that the rest can use arrays.
// Its memory follows the shapes and their surroundings, and not the grid.
type space struct {
	problem    Problem
	tables     *[2]table
	directions int
	// adjacent holds the offsets of the neighbours.
	adjacent mask
	// axes holds a unit step along each axis on which the lattice has neighbours.
	axes []lattice.Cell

	// bricks is indexed by a brick's lowest cell. The latest one is kept at hand.
	bricks       map[lattice.Cell]*brick
	latestBrick  *brick
	latestCorner lattice.Cell

	// These three are indexed by node.
	places    []place
	positions []point
	junctions []junction
	searchState
}

// A place is what the problem says about a cell.
type place struct {
	cell       lattice.Cell
	isObstacle bool
	isOutside  bool
}

// A junction is what a search needs to go on from a cell. It is filled in when that is first needed.
type junction struct {
	// around holds the cell at each offset of the table.
	around []node
	table  *table
	// obstacles and outside mark the cells around that hold an obstacle, or are not in the grid.
	obstacles, outside mask
	// latest holds the latest answer of movesFrom for each direction of time.
	latest [2]struct{ filled, moves mask }
}

func newSpace(problem Problem) *space {
	s := &space{
		problem:    problem,
		tables:     learnTables(problem.Lattice),
		directions: problem.Lattice.Directions(),
		bricks:     map[lattice.Cell]*brick{},
	}
	s.adjacent = bit(s.directions) - 1
	for _, axis := range []lattice.Cell{{X: 1}, {Y: 1}, {Z: 1}} {
		if slices.Contains(s.tables[0].offsets[:s.directions], axis) {
			s.axes = append(s.axes, axis)
		}
	}
	s.workLeft = baseWork + workPerModule*len(problem.Start)
	return s
}

// isFlat reports whether the lattice is a plane.
func (s *space) isFlat() bool { return len(s.axes) < 3 }

// nodeOf returns a cell's number, and gives it one if it has none.
func (s *space) nodeOf(cell lattice.Cell) node {
	const low = brickSide - 1
	corner := lattice.Cell{X: cell.X &^ low, Y: cell.Y &^ low, Z: cell.Z &^ low}
	if s.latestBrick == nil || corner != s.latestCorner {
		s.latestCorner = corner
		s.latestBrick = s.bricks[corner]
	}
	if s.latestBrick == nil {
		s.latestBrick = new(brick)
		s.bricks[corner] = s.latestBrick
	}

	entry := &s.latestBrick[cell.Z&low][cell.Y&low][cell.X&low]
	if *entry == 0 {
		s.addNode(cell)
		*entry = node(len(s.places))
	}
	return *entry - 1
}

func (s *space) addNode(cell lattice.Cell) {
	p := place{cell: cell, isOutside: !s.problem.Lattice.Contains(cell)}
	p.isObstacle = !p.isOutside && s.problem.IsObstacle(cell)
	var position point
	for axis, x := range s.problem.Lattice.Position(cell) {
		position[axis] = int(math.Round(x * unitsPerWidth))
	}
	s.places = append(s.places, p)
	s.positions = append(s.positions, position)
	s.junctions = append(s.junctions, junction{})
	s.visits = append(s.visits, visit{})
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

// junctionAt returns a cell's junction. The pointer holds until another cell gets a number.
func (s *space) junctionAt(n node) *junction {
	if s.junctions[n].table == nil {
		s.buildJunction(n)
	}
	return &s.junctions[n]
}

func (s *space) buildJunction(n node) {
	cell := s.cellOf(n)
	j := junction{table: &s.tables[cell.Z&1]}
	j.around = make([]node, len(j.table.offsets))
	for i, offset := range j.table.offsets {
		other := s.nodeOf(add(cell, offset))
		j.around[i] = other
		if s.places[other].isObstacle {
			j.obstacles |= bit(i)
		}
		if s.places[other].isOutside {
			j.outside |= bit(i)
		}
	}
	s.junctions[n] = j
}

// around returns the cells that matter to a move from or to n, indexed as the rules index them.
func (s *space) around(n node) []node { return s.junctionAt(n).around }

// movesFrom returns the cells that a module in n can reach in one move, if those in a mask are filled.
func (s *space) movesFrom(n node, time timeDirection, filled mask) mask {
	j := s.junctionAt(n)
	latest := &j.latest[time]
	if latest.filled == filled {
		return latest.moves
	}
	var moves mask
	for neighbors := filled & s.adjacent; neighbors != 0; neighbors = neighbors.rest() {
		rules := j.table.rules[time][neighbors.first()]
		for i := range rules {
			if rules[i].fits(filled, j.obstacles) {
				moves |= bit(int(rules[i].to))
			}
		}
	}
	latest.filled = filled
	latest.moves = moves &^ j.outside
	return latest.moves
}

// neighbors returns the cells that touch n, indexed by direction.
func (s *space) neighbors(n node) []node { return s.around(n)[:s.directions] }

// squaredDistance returns the square of the distance from a cell to a point.
func (s *space) squaredDistance(n node, p point) int {
	q := &s.positions[n]
	x := p[0] - q[0]
	y := p[1] - q[1]
	z := p[2] - q[2]
	return x*x + y*y + z*z
}

// distanceToPoint returns the straight distance from a cell to a point.
func (s *space) distanceToPoint(n node, p point) int {
	return int(math.Sqrt(float64(s.squaredDistance(n, p))))
}

// distance returns the straight distance between two cells, in the units of a point.
func (s *space) distance(a, b node) int { return s.distanceToPoint(a, s.positions[b]) }

// A nodeMap holds a value for each cell, which is zero until it is set.
type nodeMap[T any] []T

func (m nodeMap[T]) get(n node) (value T) {
	if int(n) < len(m) {
		return m[n]
	}
	return value
}

func (m *nodeMap[T]) set(n node, value T) {
	m.extend(int(n) + 1)
	(*m)[n] = value
}

// extend makes room for so many cells.
func (m *nodeMap[T]) extend(length int) {
	if missing := length - len(*m); missing > 0 {
		*m = append(*m, make([]T, missing)...)
	}
}
