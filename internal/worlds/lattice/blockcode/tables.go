package blockcode

import (
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/lattice/blockcode/build"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// This file is the only one that reads the tables of families. It also holds the few facts that
// matter to block codes alone.

// cubicDirections2021 is the order in which the generation of 2021 numbers the directions of both cubic families.
var cubicDirections2021 = []grid.Cell{{Z: -1}, {Y: 1}, {X: 1}, {X: -1}, {Y: -1}, {Z: 1}}

// bodyTurns gives the orientations of the families whose bodies turn while their ports do not.
// Each word is one orientation, and lists the direction that each side of the body then faces.
var bodyTurns = map[*family.Family]string{
	family.HEX: "012345 501234 450123 345012 234501 123450",
	family.N2D: "0123 1230 2301 3012",
	family.RB: `012345 504231 120453 315042 234501 153420 024351 105432 240513 321054 435102 213540
	            045312 201534 450123 342015 531204 423150 051324 402135 510243 354021 132405 543210`,
}

// orientationCounts gives the number of orientations of the families whose ports turn.
var orientationCounts = map[*family.Family]int{
	family.BB: 4, family.C2D: 6, family.C3D: 24, family.C3DS: 24, family.DAT: 24,
}

// offsetsOf returns the offset of each direction from a cell.
func offsetsOf(f *family.Family, api build.API, from grid.Cell) []grid.Cell {
	if api == build.API2021 && (f == family.BB || f == family.RB) {
		return cubicDirections2021
	}
	offsets := make([]grid.Cell, f.Lattice.Directions())
	for direction := range offsets {
		offsets[direction] = f.Lattice.Neighbor(from, direction).Sub(from)
	}
	return offsets
}

// turnsOf returns, for each orientation, the direction that each side faces.
func turnsOf(f *family.Family) (turns [][]int) {
	for word := range strings.FieldsSeq(bodyTurns[f]) {
		var directions []int
		for _, digit := range word {
			directions = append(directions, int(digit-'0'))
		}
		turns = append(turns, directions)
	}
	for code := range orientationCounts[f] {
		var directions []int
		for port := range f.Ports() {
			directions = append(directions, f.Direction(family.Orientation(code), port))
		}
		turns = append(turns, directions)
	}
	return turns
}

// ratesOf returns the bounds of a port's rate, in bits per second.
func ratesOf(f *family.Family) (lowest, highest float64) {
	if f != family.BB {
		return float64(f.Rate.Low), float64(f.Rate.High)
	}
	// The family's table rounds these to whole numbers. A frame of 17 bytes takes from 6080 to 6110 µs.
	const frameBitMicroseconds = 17 * 8 * 1e6
	return frameBitMicroseconds / 6110, frameBitMicroseconds / 6080
}

// familyTable writes what the runtime's FamilyTable holds.
func (e *encoder) familyTable(f *family.Family, api build.API, g grid.Grid) {
	byParity := [2][]grid.Cell{offsetsOf(f, api, grid.Cell{}), offsetsOf(f, api, grid.Cell{Z: 1})}
	e.count(len(byParity[0]))
	for direction, offset := range byParity[0] {
		e.cell(offset)
		e.cell(byParity[1][direction])
		e.count(slices.Index(byParity[offset.Z&1], grid.Cell{}.Sub(offset)))
	}

	origin := g.Position(grid.Cell{})
	// Two planes up, the shift of the odd planes has cancelled.
	up := g.Position(grid.Cell{Z: 2}).Sub(origin).Scale(0.5)
	e.vector(origin)
	e.vector(g.Position(grid.Cell{X: 1}).Sub(origin))
	e.vector(g.Position(grid.Cell{Y: 1}).Sub(origin))
	e.vector(up)
	e.vector(g.Position(grid.Cell{Z: 1}).Sub(origin).Sub(up))
	e.vector(f.CellSize)
	e.cell(g.Size)
	e.bool(f.Lattice == grid.SkewedFaceCentered)

	turns := turnsOf(f)
	e.count(len(turns))
	for _, direction := range slices.Concat(turns...) {
		e.count(direction)
	}
	e.time(f.StartTime)
	lowest, highest := ratesOf(f)
	e.real(lowest)
	e.real(highest)
}

// inheritsOrientation reports whether a module whose element gives no orientation takes its list's.
func inheritsOrientation(f *family.Family, api build.API) bool {
	return api == build.API2025 && f != family.HEX && f != family.N2D && f != family.DAT
}

// validOrientation returns the orientation that a program's code stands for. A program may set any code.
func validOrientation(f *family.Family, code int) family.Orientation {
	if count := orientationCounts[f]; count > 0 {
		code %= count
	}
	return family.Orientation(code)
}

// ruleOf returns the family's rule for a move, or motion.Teleport if it has none.
// The pivot is the cell that the move starts from, if the program named none.
func ruleOf(f *family.Family, from, to, pivot grid.Cell, isOccupied func(grid.Cell) bool) *motion.Rule {
	rules := motion.Of(f).Rules(from)
	for i := range rules {
		rule := &rules[i]
		if from.Add(rule.To) != to {
			continue
		}
		if rule.Pivot == motion.NoPivot {
			return rule
		}
		support := f.Lattice.Neighbor(from, rule.Pivot)
		if support == pivot || pivot == from && isOccupied(support) {
			return rule
		}
	}
	return motion.Teleport
}

func sceneCell(c grid.Cell) scene.Cell { return scene.Cell{c.X, c.Y, c.Z} }
