package constraint

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// A board is the simplest World: a list of cells in a grid of 6 by 6, with no engine behind it.
type board struct {
	family    *family.Family
	cells     []grid.Cell
	inTransit map[uint32]bool
}

func (b *board) Family() *family.Family { return b.family }
func (b *board) Len() int               { return len(b.cells) }
func (b *board) Standing() int          { return len(b.cells) - len(b.inTransit) }

func (b *board) Contains(cell grid.Cell) bool {
	return grid.Grid{Lattice: b.family.Lattice, Size: grid.Cell{X: 6, Y: 6, Z: 1}}.Contains(cell)
}

func (b *board) Cell(module uint32) (grid.Cell, bool) { return b.cells[module], !b.inTransit[module] }

func (b *board) occupant(cell grid.Cell) (uint32, bool) {
	module := slices.Index(b.cells, cell)
	return uint32(module), module >= 0 && !b.inTransit[uint32(module)]
}

func (b *board) Ground(cell grid.Cell) motion.Ground {
	if _, found := b.occupant(cell); found {
		return motion.Firm
	}
	return motion.Free
}

func (b *board) Contacts(_ uint32, cell grid.Cell, found []uint32) []uint32 {
	for direction := range b.family.Lattice.Directions() {
		if other, isThere := b.occupant(b.family.Lattice.Neighbor(cell, direction)); isThere {
			found = append(found, other)
		}
	}
	return found
}

func TestFreeCellsSaysWhyAMoveIsRefused(t *testing.T) {
	// The mover goes round the corner of a pivot to its right, by way of the cell above itself.
	from := grid.Cell{X: 1, Y: 1}
	pivot := grid.Cell{X: 2, Y: 1}
	to := grid.Cell{X: 2, Y: 2}
	model := motion.Of(family.N2D)
	rules := model.Rules(from)
	corner := &rules[slices.IndexFunc(rules, func(r motion.Rule) bool {
		return from.Add(r.To) == to && family.N2D.Lattice.Neighbor(from, r.Pivot) == pivot
	})]

	for name, c := range map[string]struct {
		others []grid.Cell
		rule   *motion.Rule
		to     grid.Cell
		want   Refusal
	}{
		"a clear way":            {others: []grid.Cell{pivot}, rule: corner, to: to, want: Accepted},
		"no pivot":               {rule: corner, to: to, want: Illegal},
		"a module on the way":    {others: []grid.Cell{pivot, {X: 1, Y: 2}}, rule: corner, to: to, want: Blocked},
		"a teleport":             {rule: motion.Teleport, to: grid.Cell{X: 5}, want: Accepted},
		"a teleport to a module": {others: []grid.Cell{pivot}, rule: motion.Teleport, to: pivot, want: Blocked},
		"a teleport outside":     {rule: motion.Teleport, to: grid.Cell{X: 6}, want: Illegal},
	} {
		w := &board{family: family.N2D, cells: append(c.others, from)}
		set := Set{KeepConnected{}, FreeCells{Model: model}}
		if got := set.Permit(w, Move{From: from, To: c.to, Rule: c.rule}); got != c.want {
			t.Errorf("%s: got refusal %d, want %d", name, got, c.want)
		}
	}
}

func TestKeepConnectedChecksDeparturesAndLandings(t *testing.T) {
	row := []grid.Cell{{X: 0}, {X: 1}, {X: 2}}
	for module, wantSplit := range []bool{false, true, false} {
		w := &board{family: family.SB, cells: row, inTransit: map[uint32]bool{uint32(module): true}}
		err := KeepConnected{}.Observe(w, Departed, Move{Module: uint32(module), From: row[module]})
		if (err != nil) != wantSplit {
			t.Errorf("module %d leaves a row of three: got %v", module, err)
		}
	}

	w := &board{family: family.SB, cells: []grid.Cell{{X: 0}, {X: 2}}}
	move := Move{Module: 1, ID: 7, From: grid.Cell{X: 1}, To: grid.Cell{X: 2}, Rule: motion.Teleport, At: time.Second}
	const want = "at 1s, the move of module 7 from 1,0,0 to 2,0,0 splits the ensemble"
	if err := (KeepConnected{}).Observe(w, Landed, move); err == nil || err.Error() != want {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestAreConnectedAgreesWithAFullSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := &board{family: rapid.SampledFrom([]*family.Family{family.SB, family.HEX}).Draw(t, "family")}
		for i := range int32(6 * 6) {
			if i == 0 || rapid.Bool().Draw(t, "occupied") {
				w.cells = append(w.cells, grid.Cell{X: i % 6, Y: i / 6})
			}
		}
		anyModule := rapid.Uint32Range(0, uint32(w.Len()-1))
		modules := rapid.SliceOfNDistinct(anyModule, 1, min(5, w.Len()), rapid.ID).Draw(t, "modules")

		reached := []uint32{modules[0]}
		for i := 0; i < len(reached); i++ {
			for _, other := range w.Contacts(reached[i], w.cells[reached[i]], nil) {
				if !slices.Contains(reached, other) {
					reached = append(reached, other)
				}
			}
		}
		want := !slices.ContainsFunc(modules, func(module uint32) bool { return !slices.Contains(reached, module) })
		if got := AreConnected(w, modules); got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
