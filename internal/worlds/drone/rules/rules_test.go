package rules

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/sim"
)

func checkNear(t *testing.T, what string, got, want Vec) {
	t.Helper()
	if isNear := got.Sub(want).Length() < 1e-9; !isNear {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func atRest(position Vec) Motion { return Motion{Position: position, Previous: position} }

// The wanted values are worked out as fractions from the formulas of the original's description.
func TestTheEquationOfMotionAndTheForces(t *testing.T) {
	p := OriginalPhysics()
	center := Vec{50, 50}
	motion := p.Step(atRest(Start), Vec{0.1, -0.1})
	checkNear(t, "the first tick", motion.Position, Vec{10 + 10./11, 20 - 10./11})
	checkNear(t, "the second", p.Step(motion, Vec{0.1, 0}).Position, Vec{10 + 230./121, 20 - 120./121})
	checkNear(t, "an obstacle 5 away", p.Repulsion(center, []Vec{{53, 46}, {58, 50}}), Vec{-0.015 * 0.6, 0.015 * 0.8})
	checkNear(t, "a corner", p.Repulsion(Vec{2, 96}, nil), Vec{15. / 32, -5. / 128})
	checkNear(t, "on the walls", p.Repulsion(Vec{100, 0}, nil), Vec{-8, 8})
	checkNear(t, "on an obstacle", p.Repulsion(center, []Vec{center}), Vec{0, -8})
	checkNear(t, "targets", p.Attraction(center, []Vec{{47, 54}, {50, 42}, {59, 50}, center}), Vec{-0.06, 0.08 - 0.1})
	checkNear(t, "the cap", p.Step(atRest(Vec{90, 10}), Vec{-1e9, math.NaN()}).Position, Vec{90 - 800./11, 10})

	p = Physics{Mass: 2, Viscosity: 3, Period: 0.5, MaxForce: 8}
	moving := Motion{Position: Vec{11, 20}, Previous: Vec{10, 20}}
	checkNear(t, "other constants", p.Step(moving, Vec{4, 0}).Position, Vec{(44 + 16.5 + 1 - 20) / 3.5, 20})
	checkNear(t, "the force for a move", p.ForceFor(Vec{6. / 7, 0}, Vec{1, 0}), Vec{4, 0})
}

func TestNothingThrowsTheDroneUnderKeyboardPhysics(t *testing.T) {
	p := KeyboardPhysics()
	motion := atRest(Start)
	for range 100 {
		repulsion := p.Repulsion(motion.Position, []Vec{{60, Start[1]}})
		next := p.Step(motion, Vec{p.MaxForce, 0}.Add(repulsion))
		if move := next.Position.Sub(motion.Position).Length(); move > 2.5 {
			t.Fatalf("it moves %g cells in one tick, from %v", move, motion.Position)
		}
		motion = next
	}
}

func TestTheLevelTable(t *testing.T) {
	for isHard, levels := range map[bool][]Level{
		false: {{5, 10, 50}, {6, 11, 60}, {7, 12, 70}, {8, 13, 80}, {9, 14, 90}},
		true:  {{6, 11, 45}, {8, 13, 50}, {10, 15, 55}, {12, 17, 60}, {14, 19, 65}},
	} {
		r := Original()
		r.IsHard = isHard
		for i, want := range levels {
			if got := r.Level(i + 1); got != want {
				t.Errorf("level %d: got %v, want %v", i+1, got, want)
			}
		}
	}
}

func drawPosition(t *rapid.T) Vec {
	return Vec{rapid.Float64Range(0, MapSize).Draw(t, "x"), rapid.Float64Range(0, MapSize).Draw(t, "y")}
}

func isWithin(v Vec, low, high float64) bool {
	return min(v[0], v[1]) >= low && max(v[0], v[1]) <= high
}

func TestSpawnsKeepTheirDistances(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := sim.NewRand(rapid.Uint64().Draw(t, "seed"), 0)
		all := []Vec{drawPosition(t)}
		for range 2 {
			all = append(all, Spawn(&random, maxItems, all)...)
		}
		for i, spawned := range all[1:] {
			isTooClose := func(earlier Vec) bool { return isWithin(spawned.Sub(earlier), -5, 5) }
			if !isWithin(spawned, 5, 94) || slices.ContainsFunc(all[:i+1], isTooClose) {
				t.Fatalf("%v is out of place in %v", spawned, all)
			}
		}
	})
}

func TestTheDroneNeverLeavesTheMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := OriginalPhysics()
		constants := []*float64{&p.Mass, &p.Viscosity, &p.Period, &p.RepulsionGain, &p.TargetPull, &p.Range, &p.MaxForce}
		for _, constant := range constants {
			*constant = rapid.SampledFrom([]float64{*constant, *constant, 1e-6, 1e6}).Draw(t, "constant")
		}
		items := []Vec{Start, drawPosition(t)}
		motion := atRest(Start)
		for _, push := range rapid.SliceOfN(rapid.Float64(), 50, 50).Draw(t, "pushes") {
			field := p.Repulsion(motion.Position, items).Add(p.Attraction(motion.Position, items))
			motion = p.Step(motion, Vec{push, -push}.Add(field))
			if !isWithin(motion.Position, 0, MapSize) {
				t.Fatalf("it is at %v", motion.Position)
			}
		}
	})
}

func TestAFastPassInAnyDirectionHits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, to := drawPosition(t), drawPosition(t)
		onTheWay := from.AddScaled(rapid.Float64Range(0, 1).Draw(t, "share"), to.Sub(from))
		offset := rapid.Float64Range(-1.95, 1.95)
		target := onTheWay.Add(Vec{offset.Draw(t, "dx"), offset.Draw(t, "dy")})
		if !Hits(from, to, target) {
			t.Fatalf("it misses %v", target)
		}
	})
	for _, target := range []Vec{{50, 54.1}, {7.9, 10}, {92.1, 90}} {
		if Hits(Vec{10, 10}, Vec{90, 90}, target) || Hits(Vec{10, 10}, Vec{10, 10}, target) {
			t.Errorf("it hits %v", target)
		}
	}
}
