package lattice_test

import (
	"errors"
	"testing"

	"github.com/myriad/myriad/lattice"
)

func addAt(cells ...cell) func(*module) {
	return func(m *module) {
		for _, c := range cells {
			if err := m.AddModule(c, 0xFF0000); err != nil {
				m.Logf("refused: %v", err)
			}
		}
	}
}

func TestAdditionsAreDecidedByIdAndAfterMoves(t *testing.T) {
	script{silent: "started ended", start: map[uint64]func(*module){
		1: addAt(cell{X: 1}, cell{X: 2}, cell{X: -1}, cell{X: 5}),
		2: addAt(cell{X: 1}, cell{X: 8, Y: 8}),
		3: goTo(cell{X: 5}),
		4: func(m *module) { m.Logf("starts in %v, %v, with %d links", m.Position(), m.Color(), m.NeighborCount()) },
	}}.expect(t, lattice.RunOptions{XML: blocks("SB", "0,0,0 2,0,0 6,0,0")}, `
		0.000000 #1: refused: the cell is not free; 0.000000 #1: refused: the cell is not free;
		0.000032 #1: made 4 <nil>; 0.000032 #1: made 0 the cell is not free;
		0.000032 #2: made 0 the cell is not free; 0.000032 #2: made 5 <nil>;
		0.000032 #4: starts in 1,0,0, #FF0000, with 2 links`)
}

func TestAModuleCanLeaveAndBeReplacedElsewhere(t *testing.T) {
	result := script{start: by(1, func(m *module) {
		m.Remove()
		m.Remove()
		addAt(cell{X: 5})(m)
	})}.expect(t, twoBlocks, "0.000032 #2: removed 1 on 3")
	_, isThere := result.Ensemble.Module(1)
	if isThere || result.Ensemble.Len() != 2 || result.Ensemble.Sense(cell{X: 5}) != lattice.Occupied {
		t.Errorf("module 1 is there: %v, of %d", isThere, result.Ensemble.Len())
	}
}

func TestAStrictRunAddsNoModuleInTheWayOfAMove(t *testing.T) {
	s := script{silent: "started ended pivot released added removed", start: map[uint64]func(*module){
		1: goTo(cell{X: 4, Y: 3}),
		2: addAt(cell{X: 4, Y: 4}),
	}}
	s.expect(t, lattice.RunOptions{XML: crossing, StrictMoves: true}, "0.000032 #2: made 0 the cell is not free")
	result := s.expect(t, lattice.RunOptions{XML: crossing}, "0.000032 #2: made 5 <nil>")
	wantParts(t, result.FirstOverlap, "the new module 5 overlaps the move of module 1")
}

func TestSetupAddsAndRemovesModules(t *testing.T) {
	setup := func(e *lattice.Ensemble) error {
		if _, err := e.AddModule(cell{}, 0); !errors.Is(err, lattice.ErrNotFree) {
			t.Errorf("a second module in one cell: got %v", err)
		}
		wantError(t, e.RemoveModule(9), "cannot remove module 9")
		for x := 2; x < 4; x++ {
			if added, err := e.AddModule(cell{X: x}, 0); err != nil || added.ID() != uint64(x+1) {
				t.Errorf("in column %d: got %v", x, err)
			}
		}
		return e.RemoveModule(2)
	}
	finish := func(e *lattice.Ensemble) error { return e.RemoveModule(1) }
	s := script{start: by(0, func(m *module) { m.Logf("%d", m.NeighborCount()) })}
	_, log, err := s.try(lattice.Options{Setup: setup, Finish: finish}, twoBlocks)
	if want := "0.000000 #1: 0\n0.000000 #3: 1\n0.000000 #4: 1\n"; log != want {
		t.Errorf("got the log %q, want %q", log, want)
	}
	wantError(t, err, "Finish failed", "only Setup may")
}

func TestSetupCanFillAnEmptyWorld(t *testing.T) {
	setup := func(e *lattice.Ensemble) error {
		for i := range 9 * 9 * 9 {
			if _, err := e.AddModule(cell{X: i % 9, Y: i / 9 % 9, Z: i / 81}, 0); err != nil {
				return err
			}
		}
		return nil
	}
	program := lattice.Define(&Gradient{}, lattice.Options{Setup: setup})
	result, err := lattice.Run(program, lattice.RunOptions{XML: blocks("BB", "")})
	if err != nil {
		t.Fatal(err)
	}
	for m := range result.Ensemble.Modules() {
		if !m.State().(*Gradient).reached {
			t.Fatalf("module %d was not reached", m.ID())
		}
	}
}
