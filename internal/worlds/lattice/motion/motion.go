// Package motion holds each family's moves: where a module may go, what must be free
// for that, how long it takes, and how the module turns.
package motion

import (
	"math"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// Turn is the way round its pivot that a module of a flat family goes.
type Turn int8

// The turns.
const (
	Straight Turn = iota
	Clockwise
	Anticlockwise
)

// NoPivot is the pivot of a move that needs none.
const NoPivot = -1

// Rule is one move, relative to the mover. Its cells are bits that number the table's offsets.
type Rule struct {
	To    grid.Cell
	Pivot int // the direction of the module that it moves on
	Turn  Turn
	// Rail is a second module that a slide runs along, or the zero cell.
	Rail grid.Cell
	// Path numbers the way that it takes, among the model's Paths.
	Path int32

	supports, free uint64
	image          []uint8 // the direction that each direction turns into; nil for no turn
}

// A table lists the moves from cells of one parity of z.
type table struct {
	offsets []grid.Cell
	rules   []Rule
}

// Timing is when the stages of a move happen, counted from the request.
type Timing struct{ Leave, Land, End time.Duration }

// Model is how one family moves.
type Model struct {
	// Teleports says that any free cell will do, not just those of the rules.
	Teleports bool
	// Paths are the ways that moves take, in module widths.
	Paths []scene.Path

	family *family.Family
	tables [2]table
	timing Timing
}

// Of returns a family's model.
func Of(f *family.Family) *Model { return models[f]() }

var models = func() map[*family.Family]func() *Model {
	const ms = time.Millisecond
	all := map[*family.Family]func() *Model{}
	add := func(f *family.Family, moves func(*builder), timing Timing) {
		all[f] = sync.OnceValue(func() *Model {
			m := &Model{Teleports: f == family.BB, family: f, timing: timing}
			m.tables = [2]table{m.build(0, moves), m.build(1, moves)}
			return m
		})
	}
	add(family.BB, steps, Timing{0, 40 * ms, 40 * ms})
	add(family.SB, steps, Timing{0, 1002 * ms, 1004 * ms})
	add(family.RB, slidesAndWideCorners, Timing{1000 * ms, 1040 * ms, 1040 * ms})
	add(family.C2D, rolls(3, true), Timing{})
	add(family.C3D, sphereRolls, Timing{0, 400 * ms, 400 * ms})
	add(family.C3DS, sphereRolls, Timing{0, 400 * ms, 400 * ms})
	add(family.HEX, rolls(2, false), Timing{0, 40 * ms, 40 * ms})
	add(family.N2D, slidesAndCorners, Timing{0, 40 * ms, 40 * ms})
	add(family.DAT, deformations, Timing{0, 202 * ms, 204 * ms})
	add(family.OKT, slidesAndCorners, Timing{0, 2100 * ms, 2200 * ms})
	add(family.MR, steps, Timing{1000 * ms, 1000 * ms, 1000 * ms})
	return all
}()

// Timing returns the times of one move. delay is the file's multiplier for Catoms3D.
func (m *Model) Timing(delay float64, random *sim.Rand) Timing {
	var seconds float64
	switch m.family {
	case family.C2D:
		const arc, speed, deviation = math.Pi / 6, 1.881, 0.01 // mm and mm/s
		seconds = arc / (speed + float64(deviation*random.NormFloat64()))
	case family.C3D, family.C3DS:
		seconds = m.timing.Land.Seconds() * delay
	default:
		return m.timing
	}
	d := time.Duration(math.Round(float64(seconds*1e6))) * time.Microsecond
	return Timing{0, d, d}
}

// Rules returns the moves from a cell, legal or not. Those that share a pivot and a destination lie together.
func (m *Model) Rules(from grid.Cell) []Rule { return m.tables[from.Z&1].rules }

// Orientation returns a module's orientation after a move.
func (m *Model) Orientation(before family.Orientation, r *Rule) family.Orientation {
	switch {
	case r.image != nil:
		return m.family.Turned(before, r.image)
	case m.family == family.HEX && r.Turn == Clockwise: // it pivots on a corner; codes are sixths, clockwise
		return (before%6 + 2) % 6
	case m.family == family.HEX:
		return (before%6 + 4) % 6
	}
	return before
}
