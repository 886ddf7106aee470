// Package motion turns a family's gait into its table of moves: where a module may go, which
// cells must hold a module or be free for that, how long it takes, and how the module turns.
//
// A gait states its moves with vectors from the mover (gaits.go), so that one statement serves
// every direction. The builder turns those into rules over cell offsets (builder.go), and a
// [Survey] checks the rules against the cells around one module.
package motion

import (
	"math"
	"math/bits"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// Turn is the way round its pivot that a module of a flat family goes.
type Turn int8

// These are the turns. A move in three dimensions, or without a pivot, is Straight.
const (
	Straight Turn = iota
	Clockwise
	Anticlockwise
)

// Face is the shape that the connectors make round the face of its pivot that a sphere crosses.
type Face int8

// These are the faces. The moves of other shapes have NoFace.
const (
	NoFace Face = iota
	Triangle
	Square
)

// NoPivot is the pivot of a move that needs none.
const NoPivot = -1

// Rule is one move, relative to the mover.
type Rule struct {
	// To is the offset of the destination.
	To grid.Cell
	// Pivot is the lattice direction of the module that carries the mover, or NoPivot.
	Pivot int
	// PivotOffset is the offset of that module, or the zero cell.
	PivotOffset grid.Cell
	Turn        Turn
	Face        Face
	// Swept lists the offsets of the cells that must be free, the destination first.
	Swept []grid.Cell
	// Rail is the offset of a second module that a slide runs along, or the zero cell.
	Rail grid.Cell
	// Path is the index of the move's curve in Model.Paths.
	Path int32

	// supports must hold modules that stand still, and free must be empty.
	supports, free cellSet
	// way numbers the pairs of a pivot and a destination, from 1.
	way int
	// turned gives the orientation after the move, by that before it. It is nil if the ports do not turn.
	turned []family.Orientation
}

// IsSlide reports whether a move goes straight to a neighbouring cell, and sweeps no other.
func (r *Rule) IsSlide() bool { return len(r.Swept) == 1 }

// Obstruction returns the first cell that a move from a cell sweeps and that is not free.
func (r *Rule) Obstruction(from grid.Cell, groundAt func(grid.Cell) Ground) (grid.Cell, bool) {
	for _, offset := range r.Swept {
		if cell := from.Add(offset); groundAt(cell) != Free {
			return cell, true
		}
	}
	return grid.Cell{}, false
}

// Teleport is the rule of a move straight to any cell. It needs no support, and sweeps no cell.
var Teleport = &Rule{Pivot: NoPivot, Path: scene.NoPath}

// A cellSet is a set of cells around a mover. Bit i stands for entry i of a table's offsets.
type cellSet uint64

// first returns the lowest entry of a set that is not empty.
func (s cellSet) first() int { return bits.TrailingZeros64(uint64(s)) % 64 }

func (s cellSet) withoutFirst() cellSet { return s & (s - 1) }

// A ruleSet is a set of a table's rules, of which there are at most 128. Bit i%64 of word i/64 stands for rule i.
type ruleSet [2]uint64

func (s *ruleSet) add(rule int) { s[rule/64] |= 1 << (rule % 64) }

// A table lists the moves from the cells of even planes, or of odd ones.
type table struct {
	offsets []grid.Cell
	rules   []Rule
	// all holds every cell of offsets, and pivots those of the rules' pivots.
	all, pivots cellSet
	// pivotless holds the rules that need no pivot. The two arrays are indexed like offsets, and give
	// the rules whose pivot is in a cell, and those that sweep it.
	pivotless           ruleSet
	pivotedOn, sweeping [64]ruleSet
}

// Timing holds the times of a move's stages, counted from the request.
type Timing = family.Timing

// Model is how one family moves. It never changes, so all runs share it.
type Model struct {
	// Teleports says that any free cell will do, and not only those of the rules.
	Teleports bool
	// Paths are the curves that moves follow, in module widths.
	Paths []scene.Path
	// Reach is the furthest that a rule looks along any axis, in cells.
	Reach int32

	family *family.Family
	tables [2]table // indexed by the parity of z
}

// models maps each family that has been asked for to its *Model.
var models sync.Map

// Of returns a family's model. The first call for a family builds it.
func Of(f *family.Family) *Model {
	model, found := models.Load(f)
	if !found {
		model, _ = models.LoadOrStore(f, newModel(f))
	}
	return model.(*Model)
}

func newModel(f *family.Family) *Model {
	m := &Model{Teleports: f.Moves.Teleports, family: f}
	for parity := range m.tables {
		m.tables[parity] = m.buildTable(grid.Cell{Z: int32(parity)})
		for _, o := range m.tables[parity].offsets {
			m.Reach = max(m.Reach, o.X, -o.X, o.Y, -o.Y, o.Z, -o.Z)
		}
	}
	return m
}

// Timing returns the times of one move. The multiplier is the configuration's motionDelay.
func (m *Model) Timing(multiplier float64, random *sim.Rand) Timing {
	moves := &m.family.Moves
	if moves.Seconds == nil {
		return moves.Timing
	}
	microseconds := math.Round(float64(moves.Seconds(multiplier, random) * 1e6))
	length := time.Duration(microseconds) * time.Microsecond
	return Timing{Land: length, End: length}
}

// Rules returns the moves from a cell, legal or not. Those that share a pivot and a destination are adjacent.
func (m *Model) Rules(from grid.Cell) []Rule { return m.tables[from.Z&1].rules }

// Orientation returns a module's orientation after a move.
func (m *Model) Orientation(before family.Orientation, r *Rule) family.Orientation {
	if r.turned != nil {
		return r.turned[before]
	}
	if m.family.Moves.Gait != family.HexagonSwings {
		return before
	}

	// A hexagon's code counts sixths of a turn clockwise, and a swing turns it by two of them.
	if r.Turn == Clockwise {
		return (before%hexagonSides + 2) % hexagonSides
	}
	return (before%hexagonSides + hexagonSides - 2) % hexagonSides
}
