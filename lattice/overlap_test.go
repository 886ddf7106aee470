package lattice_test

import (
	"testing"
	"time"

	"github.com/myriad/myriad/lattice"
)

// crossing has two Nodes2D, 1 and 2, on pivots of their own. Each can round its pivot's corner
// by way of cell 4,4,0, and then they pass through each other.
var crossing = blocks("N2D", "3,4,0 5,4,0 3,3,0 5,5,0")

func logBlocker(m *module) {
	if blocker, isBlocked := m.Blocker(); isBlocked {
		m.Logf("blocked by %v", blocker)
	}
}

func TestMovesThatShareACellAreCountedOrRefused(t *testing.T) {
	s := script{silent: "started pivot released added removed", ended: logBlocker, start: map[uint64]func(*module){
		1: goTo(cell{X: 4, Y: 3}),
		2: goTo(cell{X: 4, Y: 5}),
	}}
	result := s.expect(t, lattice.RunOptions{XML: crossing},
		"0.040000 #1: ended 4,3,0 <nil>; 0.040000 #2: ended 4,5,0 <nil>")
	const want = "at 32µs, the move of module 2 from 5,4,0 to 4,5,0 overlaps " +
		"the move of module 1 from 3,4,0 to 4,3,0, in cell 4,4,0"
	if result.Overlaps != 1 || result.FirstOverlap != want {
		t.Errorf("got %d overlaps, the first %q", result.Overlaps, result.FirstOverlap)
	}

	result = s.expect(t, lattice.RunOptions{XML: crossing, StrictMoves: true}, `
		0.000032 #2: ended 5,4,0 the way is blocked; 0.000032 #2: blocked by 4,4,0; 0.040000 #1: ended 4,3,0 <nil>`)
	if result.Overlaps != 0 || result.FirstOverlap != "" {
		t.Errorf("a strict run has %d overlaps, the first %q", result.Overlaps, result.FirstOverlap)
	}
}

func TestAMoveGivesUpItsCellsWhenItLandsOrIsRemoved(t *testing.T) {
	for name, c := range map[string]struct {
		delay    time.Duration
		scenario string
		overlaps int
	}{
		"just before the landing": {delay: 40*ms - 33*µs, overlaps: 1},
		"decided at the landing":  {delay: 40*ms - 32*µs},
		"after a removal":         {delay: 20 * ms, scenario: "10ms remove 1"},
		"a new module in the way": {delay: 50 * ms, scenario: "10ms add 4,4,0\n20ms remove 5", overlaps: 1},
	} {
		s := script{
			start: map[uint64]func(*module){1: goTo(cell{X: 4, Y: 3}), 2: func(m *module) { m.SetTimer(c.delay, "") }},
			timer: func(m *module, _ string) { goTo(cell{X: 4, Y: 5})(m) },
		}
		result, log, err := s.try(lattice.Options{}, lattice.RunOptions{XML: crossing, Scenario: c.scenario})
		if err != nil || result.Overlaps != c.overlaps {
			t.Errorf("%s: got %+v and %v, want %d overlaps", name, result, err, c.overlaps)
		}
		wantParts(t, log, "#2: ended 4,5,0 <nil>")
	}
}

func TestOnlyASlideInTheSameDirectionMayFollowAnother(t *testing.T) {
	for follower, overlaps := range map[string]int{"3,4,0": 0, "4,3,0": 1} {
		s := script{
			start: map[uint64]func(*module){1: goTo(cell{X: 5, Y: 4}), 2: func(m *module) { m.SetTimer(ms, "") }},
			timer: func(m *module, _ string) { goTo(cell{X: 4, Y: 4})(m) },
		}
		result, _, err := s.try(lattice.Options{}, lattice.RunOptions{XML: blocks("SB", "4,4,0 "+follower)})
		if err != nil || result.Motions != 2 || result.Overlaps != overlaps {
			t.Errorf("from %s: got %+v and %v, want %d overlaps", follower, result, err, overlaps)
		}
	}
}

func TestARefusalNamesTheCellThatBlocks(t *testing.T) {
	try := func(m *module) {
		for _, to := range []cell{{X: 4, Y: 3}, {X: 8, Y: 8}} {
			goTo(to)(m)
			logBlocker(m)
		}
	}
	script{start: by(1, try)}.expect(t, lattice.RunOptions{XML: blocks("N2D", "3,4,0 3,3,0 4,4,0 4,5,0")}, `
		0.000000 #1: refused: the way is blocked; 0.000000 #1: blocked by 4,4,0;
		0.000000 #1: refused: no move of this family leads there`)
}

// A SlidingCube keeps its cell for 1 s of its 1.04 s, so another may set off for that cell as soon as it is free.
func TestAModuleThatLeavesLateDoesNotClaimItsCell(t *testing.T) {
	s := script{
		start: map[uint64]func(*module){
			1: goTo(cell{X: 4, Y: 5, Z: 1}),
			2: func(m *module) { m.SetTimer(1010*ms, "") },
		},
		timer: func(m *module, _ string) { goTo(cell{X: 4, Y: 4, Z: 1})(m) },
	}
	world := blocks("RB", "4,4,1 3,4,1 3,4,0 4,4,0 4,5,0")
	result, _, err := s.try(lattice.Options{}, lattice.RunOptions{XML: world})
	if err != nil || result.Motions != 2 || result.Overlaps != 0 {
		t.Errorf("got %+v and %v", result, err)
	}
}
