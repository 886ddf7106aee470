package rules

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/sim"
)

func near(t *testing.T, what string, got, want Vec) {
	t.Helper()
	if !(got.Plus(-1, want).Length() < 1e-9) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// The wanted values are worked out as fractions from the description's formulas.
func TestTheFormulaAndTheForces(t *testing.T) {
	r := Usual()
	f := r.Fly(Flight{Start, Start}, Vec{0.1, -0.1})
	near(t, "the first tick", f.At, Vec{10 + 10./11, 20 - 10./11})
	near(t, "the second", r.Fly(f, Vec{0.1, 0}).At, Vec{10 + 230./121, 20 - 120./121})
	near(t, "an obstacle 5 away", r.Repulsion(Vec{50, 50}, []Vec{{53, 46}, {58, 50}}), Vec{-0.015 * 0.6, 0.015 * 0.8})
	near(t, "a corner", r.Repulsion(Vec{2, 96}, nil), Vec{15. / 32, -5. / 128})
	near(t, "on the walls", r.Repulsion(Vec{100, 0}, nil), Vec{-8, 8})
	near(t, "on an obstacle", r.Repulsion(Vec{50, 50}, []Vec{{50, 50}}), Vec{0, -8})
	near(t, "targets", r.Attraction(Vec{50, 50}, []Vec{{47, 54}, {50, 42}, {59, 50}, {50, 50}}), Vec{-0.06, 0.08 - 0.1})
	near(t, "the cap", r.Fly(Flight{Vec{90, 10}, Vec{90, 10}}, Vec{-1e9, math.NaN()}).At, Vec{90 - 800./11, 10})

	r.Mass, r.Viscosity, r.Period = 2, 3, 0.5
	near(t, "other constants", r.Fly(Flight{Vec{11, 20}, Vec{10, 20}}, Vec{4, 0}).At, Vec{(44 + 16.5 + 1 - 20) / 3.5, 20})
	near(t, "the force for a move", r.ForceFor(Vec{6. / 7, 0}, Vec{1, 0}), Vec{4, 0})
}

func TestTheLevelTable(t *testing.T) {
	for isHard, want := range map[bool][]Level{
		false: {{5, 10, 50}, {6, 11, 60}, {7, 12, 70}, {8, 13, 80}, {9, 14, 90}},
		true:  {{6, 11, 45}, {8, 13, 50}, {10, 15, 55}, {12, 17, 60}, {14, 19, 65}},
	} {
		r := Usual()
		r.IsHard = isHard
		if got := []Level{r.Level(1), r.Level(2), r.Level(3), r.Level(4), r.Level(5)}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func place(t *rapid.T) Vec {
	return Vec{rapid.Float64Range(0, Side).Draw(t, "x"), rapid.Float64Range(0, Side).Draw(t, "y")}
}

func TestSpawnsKeepTheirDistances(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		dice, all := sim.NewRand(rapid.Uint64().Draw(t, "seed"), 0), []Vec{place(t)}
		for range 2 {
			all = append(all, Spawn(&dice, MostItems, all)...)
		}
		for i, p := range all[1:] {
			if min(p[0], p[1]) < 5 || max(p[0], p[1]) > 94 || slices.ContainsFunc(all[:i+1], func(q Vec) bool { return max(math.Abs(p[0]-q[0]), math.Abs(p[1]-q[1])) <= 5 }) {
				t.Fatalf("%v is out of place in %v", p, all)
			}
		}
	})
}

func TestTheDroneNeverLeavesTheMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, f, obstacles := Usual(), Flight{Start, Start}, []Vec{Start, place(t)}
		for _, setting := range []*float64{&r.Mass, &r.Viscosity, &r.Period, &r.Eta, &r.Psi, &r.Range, &r.MaxForce} {
			*setting = rapid.SampledFrom([]float64{*setting, *setting, 1e-6, 1e6}).Draw(t, "setting")
		}
		for _, x := range rapid.SliceOfN(rapid.Float64(), 50, 50).Draw(t, "pushes") {
			f = r.Fly(f, Vec{x, -x}.Plus(1, r.Repulsion(f.At, obstacles)).Plus(1, r.Attraction(f.At, obstacles)))
			if !(min(f.At[0], f.At[1]) >= 0 && max(f.At[0], f.At[1]) <= Side) {
				t.Fatalf("it is at %v", f.At)
			}
		}
	})
}

func TestAFastPassInAnyDirectionHits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, to, share := place(t), place(t), rapid.Float64Range(0, 1).Draw(t, "share")
		if target := from.Plus(share, to.Plus(-1, from)).Plus(0.039, place(t).Plus(-1, Vec{50, 50})); !Hits(from, to, target) {
			t.Fatalf("it misses %v", target)
		}
	})
	for _, target := range []Vec{{50, 54.1}, {7.9, 10}, {92.1, 90}} {
		if Hits(Vec{10, 10}, Vec{90, 90}, target) || Hits(Vec{10, 10}, Vec{10, 10}, target) {
			t.Errorf("it hits %v", target)
		}
	}
}
