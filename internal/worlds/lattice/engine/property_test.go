package engine

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/scenario"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// A trial is a random world, program and scenario.
type trial struct {
	config   *config.Config
	temper   temper
	settings Settings
}

func drawTrial(t *rapid.T, changing bool) trial {
	f, _ := family.Lookup(rapid.SampledFrom(family.Tags()).Draw(t, "family"))
	tr := trial{settings: Settings{Seed: rapid.Uint64().Draw(t, "seed"), Details: rapid.Bool().Draw(t, "details")}}
	random := sim.NewRand(tr.settings.Seed, 0)
	tr.config = randomWorld(t, f, &random)
	tr.temper = temper{
		Budget:  rapid.IntRange(1, 25).Draw(t, "budget"),
		Longest: rapid.SampledFrom([]time.Duration{3e3, 1e5, 4e6, 1e9, time.Hour}).Draw(t, "longest"),
		Limits:  Limits{uint32(rapid.IntRange(1, 4).Draw(t, "smallest")), f.Rate.High << rapid.IntRange(0, 11).Draw(t, "faster")},
		Moves:   changing, Clocks: changing,
	}
	if f.UsesRadio {
		tr.settings.RadioRange = rapid.SampledFrom([]float64{0, 1, 1.5, 3}).Draw(t, "range")
		tr.temper.Budget = min(tr.temper.Budget, 6)
	}
	if changing {
		tr.settings.Loss = rapid.SampledFrom([]float64{0, 0, 0.2}).Draw(t, "loss")
		tr.settings.Jitter = rapid.SampledFrom([]time.Duration{0, 0, 5e3, 2e6}).Draw(t, "jitter")
		tr.addScenario(t, &random)
	}
	return tr
}

func randomWorld(t *rapid.T, f *family.Family, random *sim.Rand) *config.Config {
	g := grid.Grid{Lattice: f.Lattice, Size: grid.Cell{X: 1, Y: 1, Z: 1}}
	for axis, side := range []*int32{&g.Size.X, &g.Size.Y, &g.Size.Z} {
		if f.Lattice.Spans()[axis] {
			*side = rapid.Int32Range(2, 5).Draw(t, "side")
		}
	}
	density := rapid.SampledFrom([]float64{0.3, 0.6, 0.95}).Draw(t, "density")
	var blocks, obstacles strings.Builder
	for i := range g.Size.X * g.Size.Y * g.Size.Z {
		low, _ := g.Plane(i / (g.Size.X * g.Size.Y))
		switch cell := low.Add(grid.Cell{X: i % g.Size.X, Y: i / g.Size.X % g.Size.Y}); {
		case i == 0 || random.Float64() < density:
			fmt.Fprintf(&blocks, `<block position="%v" orientation="%d"/>`, cell, random.IntN(4))
		case random.IntN(8) == 0:
			fmt.Fprintf(&obstacles, `<obstacle position="%v"/>`, cell)
		}
	}
	text := fmt.Sprintf(`<world gridSize="%v"><blockList ids="%s">%s</blockList><obstacleList>%s</obstacleList></world>`,
		g.Size, rapid.SampledFrom([]string{"ORDERED", "RANDOM"}).Draw(t, "ids"), &blocks, &obstacles)
	c, err := config.Read(strings.NewReader(text), "trial", config.Options{Family: f, Seed: random.Uint64()})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// addScenario finds commands that the world accepts, by trying each on a run that has come that far.
func (tr *trial) addScenario(t *rapid.T, random *sim.Rand) {
	var at time.Duration
	var cuts []string
	for range rapid.IntRange(0, 10).Draw(t, "commands") {
		at += []time.Duration{0, 0, 1e3, 1e6, 4e7, 4e8}[random.IntN(6)]
		e, _ := tr.start(t, 1, tuning{})
		if at > 0 {
			mustAdvance(t, e, at-1)
		}
		s := e.ensemble
		module := random.IntN(s.Len())
		id, pair := s.Modules.ID(module), ""
		s.EachNeighbor(module, func(_ Port, other uint64) bool { pair = fmt.Sprint(id, other); return random.IntN(2) == 0 })
		cuts = append(cuts, pair)
		line := []string{
			fmt.Sprint("tap ", id, 0), fmt.Sprint("remove ", id), fmt.Sprint("crash ", id), "cut " + pair, "restore " + cuts[random.IntN(len(cuts))],
			"add " + s.Config.Grid.Neighbor(s.Modules.At[module], random.IntN(s.Config.Grid.Directions())).String(),
		}[random.IntN(6)]
		command, err := scenario.Read(strings.NewReader(fmt.Sprint(at, " ", line)), "trial")
		if err != nil {
			t.Fatal(err)
		}
		longer := *tr
		longer.settings.Scenario = slices.Concat(tr.settings.Scenario, command)
		if e, err := longer.build(1, tuning{}, new([]chaosState), nil); err == nil {
			if _, err := e.Advance(context.Background(), at); err == nil {
				*tr = longer
				t.Log(at, line)
			}
		}
	}
}

func (tr *trial) build(threads int, tune tuning, states *[]chaosState, log *bytes.Buffer) (*Engine[note], error) {
	settings := tr.settings
	if settings.Threads, settings.tuning = threads, tune; log != nil {
		settings.Log = log
	}
	return New(tr.config, chaosProgram(tr.config.Modules.Len(), tr.temper, states), settings)
}

func (tr *trial) start(t *rapid.T, threads int, tune tuning) (*Engine[note], *[]chaosState) {
	states := new([]chaosState)
	e, err := tr.build(threads, tune, states, &bytes.Buffer{})
	if err != nil {
		t.Fatal(err)
	}
	return e, states
}

func mustAdvance(t *rapid.T, e *Engine[note], until time.Duration) {
	if _, err := e.Advance(context.Background(), until); err != nil {
		t.Fatal(err)
	}
}

// impatient is a context that ends after it has been asked so many times.
type impatient struct {
	context.Context
	patience int
}

func (c *impatient) Err() error {
	if c.patience--; c.patience < 0 {
		return context.Canceled
	}
	return nil
}

func checkAgainstOracle(t *rapid.T, tr trial) {
	until := rapid.SampledFrom([]time.Duration{world.Forever, world.Forever, 1e6, 5e7, 1e9}).Draw(t, "until")
	plain, _ := tr.start(t, 1, tuning{})
	if err := (&oracle[note]{Engine: plain}).run(Micros(until)); err != nil {
		t.Fatal(err)
	}
	var firstLog string
	for i, threads := range []int{1, 2, 7, 1} {
		tr.settings.Backwards = i == 3
		e, states := tr.start(t, threads, tuning{tileShift: uint8(rapid.IntRange(1, 6).Draw(t, "tile")), parallelEvents: rapid.IntRange(1, 20).Draw(t, "parallel")})
		for range rapid.IntRange(0, 6).Draw(t, "pauses") {
			pause := min(until, e.Now()+time.Duration(rapid.Int64Range(0, 2e9).Draw(t, "pause")))
			if _, err := e.Advance(&impatient{patience: rapid.IntRange(0, 50).Draw(t, "windows")}, pause); err != nil {
				t.Fatal(err)
			}
			checkShape(t, e.ensemble, *states)
		}
		mustAdvance(t, e, until)
		if got, want := e.Digest(), plain.Digest(); got != want || fmt.Sprint(e.Stats()) != fmt.Sprint(plain.Stats()) {
			t.Fatalf("%d threads: digest %x and %+v\nthe oracle: digest %x and %+v", threads, got, e.Stats(), want, plain.Stats())
		}
		if log := fmt.Sprint(e.settings.Log); i == 0 {
			firstLog = log
		} else if log != firstLog {
			t.Fatalf("the log at %d threads differs", threads)
		}
		if sum := e.totals(); e.IsIdle() && sum.sent != sum.delivered+sum.lost {
			t.Fatalf("%d messages sent, %d delivered, %d lost", sum.sent, sum.delivered, sum.lost)
		}
	}
}

// checkShape holds the engine's bookkeeping against the modules' cells.
func checkShape(t *rapid.T, e *Ensemble, states []chaosState) {
	isAway := func(i int) bool { return e.IsRemoved(i) || e.dynamics != nil && e.bodies[i].stage == airborne }
	snapshot, ends := e.Snapshot(), 0
	if snapshot.Len() != e.Count() || slices.ContainsFunc(snapshot.At, func(c grid.Cell) bool {
		return !e.Config.Grid.Contains(c) || e.Config.Obstacles.Index.Get(c) != grid.None
	}) {
		t.Fatalf("%d modules take the cells %v", e.Count(), snapshot.At)
	}
	for i := range e.Len() {
		got, want := map[Port]uint64{}, map[uint64]bool{}
		e.EachNeighbor(i, func(port Port, id uint64) bool { got[port] = id; return true })
		for j := range e.Len() {
			gap, reach := e.Config.Grid.Position(e.Modules.At[i]).Sub(e.Config.Grid.Position(e.Modules.At[j])), 1.0
			if e.usesRadio {
				reach = e.radioRange
			}
			isCut := e.dynamics != nil && e.severed[pairOf(uint32(i), uint32(j))]
			if i != j && !isAway(i) && !isAway(j) && !isCut && gap.Dot(gap) < reach*reach+1e-6 {
				want[e.Modules.ID(j)] = true
			}
		}
		if !slices.Equal(slices.Sorted(maps.Values(got)), slices.Sorted(maps.Keys(want))) {
			t.Fatalf("module %d is linked to %v, and touches %v", e.Modules.ID(i), got, want)
		}
		if told := states[i].neighbors; told != nil && !e.IsCrashed(i) && !maps.Equal(told, got) {
			t.Fatalf("module %d is linked to %v, and was told %v", e.Modules.ID(i), got, told)
		}
		ends += len(got)
	}
	if ends != 2*e.links {
		t.Fatalf("%d links counted, with %d ends", e.links, ends)
	}
}

func TestAnyThreadsAndPausesMatchTheOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkAgainstOracle(t, drawTrial(t, false)) })
}

func TestMovesFaultsAndClocksMatchTheOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkAgainstOracle(t, drawTrial(t, true)) })
}

func TestACommandGivenLiveEqualsOneInAScenario(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		planned := drawTrial(t, true)
		live := planned
		live.settings.Scenario = nil
		want, _ := planned.start(t, 1, tuning{})
		got, _ := live.start(t, 2, tuning{tileShift: 1, parallelEvents: 1})
		for _, c := range planned.settings.Scenario {
			if c.At > 0 {
				mustAdvance(t, got, c.At-1)
			}
			if got.IsIdle() { // its clock has stopped, so a live command would act sooner
				return
			}
			if _, err := got.Apply(c.Command); err != nil {
				t.Fatal(err)
			}
		}
		mustAdvance(t, want, world.Forever)
		mustAdvance(t, got, world.Forever)
		got.workers[0].latest = want.totals().latest // a command that no module hears is no event when it is live
		if got.Digest() != want.Digest() {
			t.Fatalf("got %+v\nwant %+v", got.Stats(), want.Stats())
		}
	})
}

func TestAreJoinedAgreesWithAFullSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := drawTrial(t, false)
		e, _ := tr.start(t, 1, tuning{})
		s := e.ensemble
		seeds := rapid.SliceOfNDistinct(rapid.Uint32Range(0, uint32(s.Len()-1)), 1, min(5, s.Len()), rapid.ID).Draw(t, "seeds")
		reached := []uint32{seeds[0]}
		for i := 0; i < len(reached); i++ {
			s.EachNeighbor(int(reached[i]), func(port Port, _ uint64) bool {
				if other, _ := s.neighbor(reached[i], port); !slices.Contains(reached, other) {
					reached = append(reached, other)
				}
				return true
			})
		}
		want := !slices.ContainsFunc(seeds, func(seed uint32) bool { return !slices.Contains(reached, seed) })
		if got := s.areJoined(seeds); got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
