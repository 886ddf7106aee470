package lattice_test

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/lattice"
)

var movingFamilies = []*family.Family{
	family.SB, family.RB, family.C2D, family.C3D, family.C3DS, family.HEX, family.N2D, family.DAT, family.OKT,
}

// Module 1 stands among random neighbours. What it plans must be what the engine then does.
func TestPlannedStepsAreTheEnginesMoves(t *testing.T) {
	taken := 0
	rapid.Check(t, func(t *rapid.T) {
		xml, _, _ := surroundings(t, rapid.SampledFrom(movingFamilies).Draw(t, "family"))
		choice := rapid.IntRange(0, 1000).Draw(t, "choice")
		var step lattice.Step
		var wantOrientation int

		start := func(m *module) {
			steps := slices.Collect(m.Lattice().Steps(m.Position(), m.Sense))
			checkStepsAgainstMoves(t, m, steps)
			if len(steps) == 0 {
				return
			}
			step = steps[choice%len(steps)]
			checkSweptCells(t, m, step)
			wantOrientation = m.Lattice().OrientationAfter(step, m.Orientation())
			if err := m.Take(step); err != nil {
				t.Fatalf("%+v: %v", step, err)
			}
		}
		ended := func(m *module) {
			taken++
			if m.Position() != step.To || m.Orientation() != wantOrientation {
				t.Fatalf("%+v ended in %v, turned to %d and not %d", step, m.Position(), m.Orientation(), wantOrientation)
			}
		}
		s := script{start: by(1, start), ended: ended}
		if _, _, err := s.try(lattice.Options{}, lattice.RunOptions{XML: xml}); err != nil {
			t.Fatal(err)
		}
	})
	if taken < scaledToCases(20) {
		t.Errorf("only %d steps were taken", taken)
	}
}

func checkStepsAgainstMoves(t *rapid.T, m *module, steps []lattice.Step) {
	planned := map[lattice.Move]bool{}
	for _, step := range steps {
		port, _ := m.Lattice().PortTo(step.From, m.Orientation(), step.Pivot)
		planned[lattice.Move{To: step.To, Pivot: port, Turn: step.Turn}] = true
	}
	listed := map[lattice.Move]bool{}
	for _, move := range m.Moves() {
		listed[move] = true
	}
	if !maps.Equal(planned, listed) {
		t.Fatalf("Steps gives %v, and Moves %v", planned, listed)
	}
}

// checkSweptCells imagines an obstacle in each swept cell in turn, and then in all other cells.
func checkSweptCells(t *rapid.T, m *module, step lattice.Step) {
	isOffered := func(sense func(cell) lattice.Occupancy) bool {
		return slices.Contains(slices.Collect(m.Lattice().Steps(step.From, sense)), step)
	}
	swept := slices.Collect(m.Lattice().Swept(step))
	for _, obstacle := range swept {
		if isOffered(func(c cell) lattice.Occupancy {
			if c == obstacle {
				return lattice.Obstacle
			}
			return m.Sense(c)
		}) {
			t.Fatalf("%+v passes through %v", step, obstacle)
		}
	}

	tunnel := func(c cell) lattice.Occupancy {
		if c == step.Pivot || c == step.Rail || slices.Contains(swept, c) {
			return m.Sense(c)
		}
		return lattice.Obstacle
	}
	if swept[0] != step.To || !isOffered(tunnel) {
		t.Fatalf("%+v needs more room than %v", step, swept)
	}
}

// imagine returns a neighbourhood that has modules in the given cells, and nothing else.
func imagine(cells ...cell) func(cell) lattice.Occupancy {
	return func(c cell) lattice.Occupancy {
		if slices.Contains(cells, c) {
			return lattice.Occupied
		}
		return lattice.Free
	}
}

func geometryOf(t *testing.T, tag string) lattice.Geometry {
	t.Helper()
	return script{}.expect(t, lattice.RunOptions{XML: blocks(tag, "0,0,0")}, "").Ensemble.Lattice()
}

func TestACatomHasTwoWaysToEachCellBesideItsPivot(t *testing.T) {
	faces := map[lattice.Face]int{}
	destinations := map[cell]bool{}
	for step := range geometryOf(t, "C3D").Steps(cell{X: 4, Y: 4, Z: 4}, imagine(cell{X: 5, Y: 4, Z: 4})) {
		faces[step.Face]++
		destinations[step.To] = true
	}
	// A connector borders two triangles and two squares, which have two and three other corners.
	want := map[lattice.Face]int{lattice.HexagonalFace: 4, lattice.OctagonalFace: 6}
	if !maps.Equal(faces, want) || len(destinations) != 6 {
		t.Errorf("got the faces %v, and %d destinations", faces, len(destinations))
	}
}

func TestAnImaginedRefusalNamesItsCell(t *testing.T) {
	g := geometryOf(t, "RB")
	from := cell{X: 4, Y: 4, Z: 4}
	pivot := cell{X: 5, Y: 4, Z: 4}
	to := cell{X: 5, Y: 4, Z: 5}
	behind := cell{X: 3, Y: 4, Z: 4}
	if got, isBlocked := g.Blocker(from, to, imagine(pivot, behind)); !isBlocked || got != behind {
		t.Errorf("got %v, %v, want the cell behind the mover", got, isBlocked)
	}
	for _, modules := range [][]cell{{pivot}, {behind}} {
		if got, isBlocked := g.Blocker(from, to, imagine(modules...)); isBlocked {
			t.Errorf("with modules in %v, got %v", modules, got)
		}
	}
}

func TestACellIsSqueezedOnlyBetweenOppositeModules(t *testing.T) {
	for _, tag := range []string{"RB", "C2D", "C3D", "C3DS", "HEX"} {
		g := geometryOf(t, tag)
		for _, middle := range []cell{{X: 4, Y: 4, Z: 4}, {X: 3, Y: 3, Z: 3}} {
			for pair := range g.Directions() * g.Directions() {
				a := g.Neighbor(middle, pair/g.Directions())
				b := g.Neighbor(middle, pair%g.Directions())
				want := isAt(vec(g.Position(middle)).Scale(2))(vec(g.Position(a)).Add(g.Position(b)))
				if got := g.IsSqueezed(middle, imagine(a, b)); got != want {
					t.Errorf("%s: %v between %v and %v: got %v", tag, middle, a, b, got)
				}
			}
		}
	}
}

func TestAStepThatIsNotTheModulesOwnIsRefused(t *testing.T) {
	start := func(m *module) {
		elsewhere := lattice.Step{From: cell{X: 1}, To: cell{X: 2}, Pivot: cell{X: 1}, Rail: cell{X: 1}}
		for _, step := range []lattice.Step{elsewhere, {To: cell{X: 5}}} {
			if err := m.Take(step); !errors.Is(err, lattice.ErrIllegalMove) {
				t.Errorf("%+v: got %v", step, err)
			}
		}
		m.Lattice().Swept(lattice.Step{To: cell{X: 5}})
	}
	_, _, err := script{start: by(1, start)}.try(lattice.Options{}, lattice.RunOptions{XML: blocks("SB", "0,0,0")})
	wantError(t, err, "module 1 in cell 0,0,0 failed", "SmartBlocks have no step", "Geometry.Steps")
}
