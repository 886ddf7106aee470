package engine

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

const (
	µs = time.Microsecond
	ms = time.Millisecond
)

// A trial is a random world, program and scenario.
type trial struct {
	config   *config.Config
	options  randomOptions
	limits   Limits // what the program promises the engine
	settings Settings
}

// finelyShared divides even the smallest window among the threads.
var finelyShared = tuning{tileShift: 1, minParallelEvents: 1}

func drawFrom[T any](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

// drawTrial draws a trial. A changing one has moves, clocks, faults and commands too.
func drawTrial(t *rapid.T, changing bool) trial {
	f, _ := family.Lookup(drawFrom(t, "family", family.Tags()...))
	tr := trial{settings: Settings{Seed: rapid.Uint64().Draw(t, "seed"), Details: rapid.Bool().Draw(t, "details")}}
	random := sim.NewRand(tr.settings.Seed, 0)
	tr.config = drawWorld(t, f, &random)
	tr.limits = Limits{
		SmallestMessage: uint32(rapid.IntRange(1, 4).Draw(t, "smallest")),
		FastestRate:     f.Rate.High << rapid.IntRange(0, 11).Draw(t, "faster"),
		UsualMessage:    DefaultSize,
	}
	tr.options = randomOptions{
		Budget:   rapid.IntRange(1, 25).Draw(t, "budget"),
		Limits:   tr.limits,
		MaxDelay: drawFrom(t, "longest", 3*µs, 100*µs, 4*ms, time.Second, time.Hour),
		Quickest: tr.settings.latencies(f, tr.limits).shortestTransfer.Duration(),
		Moves:    changing,
		Clocks:   changing,
		Computes: rapid.Bool().Draw(t, "computes"),
	}
	if f.UsesRadio {
		tr.settings.RadioRange = drawFrom(t, "range", 0, 1, 1.5, 3)
		tr.options.Budget = min(tr.options.Budget, 6)
	}
	if changing {
		tr.settings.Loss = drawFrom(t, "loss", 0, 0, 0.2)
		tr.settings.Jitter = drawFrom(t, "jitter", 0, 0, 5*µs, 2*ms)
		tr.settings.StrictMoves = rapid.Bool().Draw(t, "strict")
		tr.options.Edits = rapid.Bool().Draw(t, "edits")
		tr.addScenario(t, &random)
	}
	return tr
}

func drawWorld(t *rapid.T, f *family.Family, random *sim.Rand) *config.Config {
	g := grid.Grid{Lattice: f.Lattice, Size: grid.Cell{X: 1, Y: 1, Z: 1}}
	for axis, side := range []*int32{&g.Size.X, &g.Size.Y, &g.Size.Z} {
		if f.Lattice.Spans()[axis] {
			*side = rapid.Int32Range(2, 5).Draw(t, "side")
		}
	}

	density := drawFrom(t, "density", 0.3, 0.6, 0.95)
	var blocks, obstacles strings.Builder
	for i := range g.Size.X * g.Size.Y * g.Size.Z {
		low, _ := g.Plane(i / (g.Size.X * g.Size.Y))
		cell := low.Add(grid.Cell{X: i % g.Size.X, Y: i / g.Size.X % g.Size.Y})
		switch {
		case i == 0 || random.Float64() < density:
			fmt.Fprintf(&blocks, `<block position="%v" orientation="%d"/>`, cell, random.IntN(4))
		case random.IntN(8) == 0:
			fmt.Fprintf(&obstacles, `<obstacle position="%v"/>`, cell)
		}
	}

	const layout = `<world gridSize="%v"><blockList ids="%s">%s</blockList><obstacleList>%s</obstacleList></world>`
	text := fmt.Sprintf(layout, g.Size, drawFrom(t, "ids", "ORDERED", "RANDOM"), &blocks, &obstacles)
	c, err := config.Read(strings.NewReader(text), "trial", config.Options{Family: f, Seed: random.Uint64()})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// addScenario finds commands that the world accepts, by trying each on a run that has come that far.
func (tr *trial) addScenario(t *rapid.T, random *sim.Rand) {
	gaps := []time.Duration{0, 0, µs, ms, 40 * ms, 400 * ms}
	var at time.Duration
	var pairs []string
	for range rapid.IntRange(0, 10).Draw(t, "commands") {
		at += gaps[random.IntN(len(gaps))]
		e, _ := tr.start(t, 1, tuning{})
		advanceToJustBefore(t, e, at)
		line := drawCommand(e.ensemble, random, &pairs)

		longer := *tr
		command := world.TimedCommand{At: at, Command: world.ParseCommand(line)}
		longer.settings.Scenario = append(slices.Clone(tr.settings.Scenario), command)
		e, _, err := longer.build(1, tuning{})
		if err == nil {
			_, err = e.Advance(context.Background(), at)
		}
		if err == nil {
			*tr = longer
			t.Log(at, line)
		}
	}
}

// drawCommand returns a command that may well be accepted. It adds to the pairs that may have been cut.
func drawCommand(e *Ensemble, random *sim.Rand, pairs *[]string) string {
	module := random.IntN(e.Len())
	id := e.Modules.ID(module)
	var linked string
	e.EachNeighbor(module, func(_ Port, other uint64) bool {
		linked = fmt.Sprint(id, other)
		return random.IntN(2) == 0
	})
	*pairs = append(*pairs, linked)

	beside := e.Config.Grid.Neighbor(e.Modules.At[module], random.IntN(e.Config.Grid.Directions()))
	lines := []string{
		fmt.Sprintf("tap %d 0", id),
		fmt.Sprintf("remove %d", id),
		fmt.Sprintf("crash %d", id),
		"cut " + linked,
		"restore " + (*pairs)[random.IntN(len(*pairs))],
		"add " + beside.String(),
	}
	return lines[random.IntN(len(lines))]
}

func (tr *trial) build(threads int, tune tuning) (*Engine, *[]randomState, error) {
	settings := tr.settings
	settings.Threads = threads
	settings.tuning = tune
	settings.Log = &bytes.Buffer{}

	states := new([]randomState)
	program := randomProgram(tr.config.Modules.Len(), states)
	program.Limits = tr.limits
	bind := func(w *testWorker) Handlers[testMessage] {
		return randomModule{testWorker: w, randomOptions: tr.options, states: states}.bind()
	}
	e, err := New(tr.config, program, bind, settings)
	return e, states, err
}

// start is build for a trial that must be accepted.
func (tr *trial) start(t rapid.TB, threads int, tune tuning) (*Engine, *[]randomState) {
	e, states, err := tr.build(threads, tune)
	if err != nil {
		t.Fatal(err)
	}
	return e, states
}

func mustAdvance(t rapid.TB, e *Engine, until time.Duration) {
	if _, err := e.Advance(context.Background(), until); err != nil {
		t.Fatal(err)
	}
}

// advanceToJustBefore runs all that is due before an instant.
func advanceToJustBefore(t rapid.TB, e *Engine, at time.Duration) {
	if at > 0 {
		mustAdvance(t, e, at-1)
	}
}
