package lattice_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

type vec = portable.Vec

// A space is what lies around a mover, as points with the mover at the origin.
type space struct{ units, modules, obstacles []vec }

func isAt(a vec) func(vec) bool { return func(b vec) bool { return a.Sub(b).Dot(a.Sub(b)) < 1e-6 } }

func (s *space) holds(v vec) bool { return slices.ContainsFunc(s.modules, isAt(v)) }

func (s *space) isClear(points ...vec) bool {
	isTaken := func(v vec) bool { return s.holds(v) || slices.ContainsFunc(s.obstacles, isAt(v)) }
	return !slices.ContainsFunc(points, isTaken)
}

func degreesBetween(a, b vec) float64 {
	return math.Round(math.Acos(max(-1, min(a.Dot(b), 1))) * 180 / math.Pi)
}

// A rule states a family's moves over the pivot p, straight from the geometry.
type rule func(s *space, p vec, allow func(to vec))

func cubes(swept func(p, d vec) []vec) rule {
	return func(s *space, p vec, allow func(vec)) {
		for _, d := range s.units {
			switch {
			case degreesBetween(p, d) != 90 || !s.isClear(d):
			case s.holds(p.Add(d)):
				allow(d)
			case s.isClear(p.Add(d)) && s.isClear(swept(p, d)...):
				allow(p.Add(d))
			}
		}
	}
}

func nothingMore(_, _ vec) []vec { return nil }

// hexagons roll 60° to d. The next cells round the mover are d-p, and then -p.
func hexagons(room int) rule {
	return func(s *space, p vec, allow func(vec)) {
		for _, d := range s.units {
			if degreesBetween(p, d) == 60 && s.isClear([]vec{d, d.Sub(p), p.Scale(-1)}[:room]...) {
				allow(d)
			}
		}
	}
}

func eachFace(s *space, p vec, visit func(u, v vec, degrees float64)) {
	for _, u := range s.units {
		for _, v := range s.units {
			if degreesBetween(p, u) == 60 && degreesBetween(p, v) == 60 {
				visit(u, v, degreesBetween(u, v))
			}
		}
	}
}

func spheres(s *space, p vec, allow func(vec)) {
	eachFace(s, p, func(u, v vec, degrees float64) {
		switch far := u.Add(v); {
		case !s.isClear(u, v, u.Sub(p), v.Sub(p), p.Scale(-1)):
		case degrees == 60:
			allow(u)
		case degrees == 90 && s.isClear(far, far.Sub(p)):
			allow(u)
			allow(far)
		}
	})
}

// datoms are stated from the pivot: a is the square's centre, a-f the mover, and a+l a side corner.
func datoms(s *space, p vec, allow func(vec)) {
	eachFace(s, p, func(u, v vec, degrees float64) {
		f, l := u.Add(v).Scale(0.5), u.Sub(v).Scale(0.5)
		a := f.Sub(p)
		if above := p.Add(a.Scale(2)); degrees == 90 && s.isClear(above) {
			if across := p.Add(a).Add(f); s.isClear(across) {
				allow(across)
			}
			if side := p.Add(a).Add(l); s.isClear(side, above.Add(l).Sub(f)) {
				allow(side)
			}
		}
	})
}

// Families without a rule step to any free cell beside them.
var rules = map[string]rule{
	"RB":   cubes(func(p, d vec) []vec { return []vec{d.Scale(2), p.Add(d.Scale(2)), p.Scale(-1), d.Sub(p)} }),
	"N2D":  cubes(nothingMore),
	"OKT":  cubes(nothingMore),
	"HEX":  hexagons(2),
	"C2D":  hexagons(3),
	"C3D":  spheres,
	"C3DS": spheres,
	"DAT":  datoms,
}

// surroundings fills a small grid at random, so that its walls matter too. The mover is module 1.
func surroundings(t *rapid.T, f *family.Family) (xml string, s *space, cells map[cell]vec) {
	random := sim.NewRand(rapid.Uint64().Draw(t, "seed"), 0)
	density := rapid.SampledFrom([]float64{0.05, 0.15, 0.3, 0.5}).Draw(t, "density")
	g := grid.Grid{Lattice: f.Lattice, Size: grid.Cell{X: 6, Y: 6, Z: 6}}
	s = &space{}
	cells = map[cell]vec{}

	low, _ := g.Plane(int32(random.IntN(4)))
	mover := low.Add(grid.Cell{X: int32(random.IntN(4)), Y: int32(random.IntN(4))})
	var modules, obstacles strings.Builder
	for i := range int32(11 * 11 * 7) {
		c := mover.Add(grid.Cell{X: i%11 - 5, Y: i/11%11 - 5, Z: i/121 - 3})
		v := g.Position(c).Sub(g.Position(mover))
		if flat := slices.Index(new(f.Lattice.Spans())[:], false); c == mover || flat >= 0 && v[flat] != 0 {
			continue
		}
		if math.Abs(v.Dot(v)-1) < 1e-6 {
			s.units = append(s.units, v)
		}
		if !g.Contains(c) {
			continue
		}
		cells[cell{X: int(c.X), Y: int(c.Y), Z: int(c.Z)}] = v
		switch {
		case random.Float64() < density:
			s.modules = append(s.modules, v)
			fmt.Fprintf(&modules, `<block position="%v"/>`, c)
		case random.IntN(30) == 0:
			s.obstacles = append(s.obstacles, v)
			fmt.Fprintf(&obstacles, `<obstacle position="%v"/>`, c)
		}
	}

	const layout = `<world family="%s" gridSize="6,6,6">
		<blockList><block position="%v" orientation="%d"/>%s</blockList>
		<obstacleList>%s</obstacleList></world>`
	return fmt.Sprintf(layout, f.Tag, mover, random.IntN(4), &modules, &obstacles), s, cells
}

// scaledToCases scales an expected count to the number of random cases, of which -short runs a fifth.
func scaledToCases(count int) int {
	if testing.Short() {
		return count / 5
	}
	return count
}

func TestMovesFollowTheGeometry(t *testing.T) {
	for _, f := range family.All {
		t.Run(f.Tag, func(t *testing.T) {
			legal := 0
			rapid.Check(t, func(t *rapid.T) { legal += checkMoves(t, f) })
			if legal < scaledToCases(50) {
				t.Errorf("only %d legal moves came up, which tests too little", legal)
			}
		})
	}
}

// checkMoves compares the moves that a module lists with those that the geometry allows, and makes one.
func checkMoves(t *rapid.T, f *family.Family) (legal int) {
	xml, s, cells := surroundings(t, f)
	type way struct{ pivot, to cell }
	cellAt := func(v vec) (cell, bool) {
		for c, position := range cells {
			if isAt(v)(position) {
				return c, true
			}
		}
		return cell{}, false
	}
	want := map[way]bool{}
	destinations := map[cell]bool{}
	for _, p := range s.units {
		var pivot cell
		allow := func(v vec) {
			if to, inside := cellAt(v); inside {
				want[way{pivot: pivot, to: to}] = true
				destinations[to] = true
			}
		}
		if r := rules[f.Tag]; r == nil && s.isClear(p) {
			allow(p)
		} else if r != nil && s.holds(p) {
			pivot, _ = cellAt(p)
			r(s, p, allow)
		}
	}

	got := map[way]bool{}
	var last lattice.Move
	result, _, err := script{start: by(1, func(m *module) {
		for _, last = range m.Moves() {
			w := way{to: last.To}
			if last.Pivot != lattice.NoPort {
				w.pivot = m.CellAt(last.Pivot)
			}
			got[w] = true
		}
		for c, v := range cells {
			if teleports := f == family.BB && s.isClear(v); !destinations[c] && !teleports && m.MoveTo(c) == nil {
				panic(fmt.Sprint("an unlisted move was granted, to ", c))
			}
		}
		if len(got) > 0 && m.Move(last) != nil {
			panic("a listed move was refused")
		}
	})}.try(lattice.Options{}, lattice.RunOptions{XML: xml, Threads: 1})
	if err != nil || !maps.Equal(got, want) {
		t.Fatalf("%v\n got %v\nwant %v\n%s", err, got, want, xml)
	}
	if v, _ := result.Ensemble.Module(1); len(got) > 0 && v.Position() != last.To {
		t.Fatalf("it set off for %v, and is at %v", last.To, v.Position())
	}
	return len(got)
}
