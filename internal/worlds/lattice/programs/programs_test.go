package programs

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/shape"
	"github.com/myriad/myriad/lattice"
)

func wantFigures(t *testing.T, got, want map[string]float64) {
	t.Helper()
	for name, value := range want {
		if got[name] != value {
			t.Errorf("%s is %v, want %v", name, got[name], value)
		}
	}
}

// The counts for flood and gossip are those of the same programs in VisibleSim.
func TestACubeOf46(t *testing.T) {
	if testing.Short() {
		t.Skip("it sends twelve million messages")
	}
	cube := generate(t, shape.Request{Shape: "cube", Size: 46, Family: family.BB})
	for p, want := range map[*lattice.Program]map[string]float64{
		Flood: {
			"modules":      97_336,
			"links":        285_660,
			"messages":     473_985,
			"sum_distance": 6_570_180,
			"max_distance": 135,
		},
		Gossip: {"messages": 11_426_400, "rounds_done": 20},
		Token:  {"messages": 2 * 285_660, "visited": 97_336},
	} {
		wantFigures(t, finish(t, setUp(t, p, cube, engine.Settings{Seed: 50})), want)
	}
}

// These digests hold on every machine, and in every release: recordings are verified by them.
func TestDigestsArePinned(t *testing.T) {
	for _, c := range []struct {
		program  *lattice.Program
		family   *family.Family
		settings engine.Settings
		want     string
	}{
		{Flood, family.BB, engine.Settings{}, "97f414dfb468e257"},
		{
			Gossip,
			family.C3D,
			engine.Settings{Params: []string{"delay=1ms"}, Loss: 0.001, Jitter: time.Millisecond},
			"433ea9ea956f688f",
		},
		{Sync, family.BB, engine.Settings{}, "e4bf2c7fbdc459ce"},
		{Walk, family.C2D, engine.Settings{}, "ef48bef7dfd545df"},
		{Walk, family.C3D, engine.Settings{}, "a765d4a7e67c20fd"},
		{Election, family.MR, engine.Settings{RadioRange: 2}, "9af471bf5a23e804"},
	} {
		blob := generate(t, shape.Request{Shape: "blob", Size: 1500, Margin: 3, Family: c.family, Seed: 1})
		for _, threads := range []int{1, 2, 7} {
			c.settings.Seed = 50
			c.settings.Threads = threads
			w := setUp(t, c.program, blob, c.settings)
			finish(t, w)
			if fmt.Sprintf("%016x", w.Digest()) != c.want {
				t.Errorf("%s at %d threads: got %016x, want %s", c.family.Tag, threads, w.Digest(), c.want)
			}
		}
	}
}

func TestTheProgramsWorkInEveryFamily(t *testing.T) {
	const modules = 200
	for _, f := range family.All {
		t.Run(f.Tag, func(t *testing.T) {
			blob := generate(t, shape.Request{Shape: "blob", Size: modules, Margin: 4, Family: f, Seed: 2})
			run := func(p *lattice.Program, params ...string) map[string]float64 {
				w := setUp(t, p, blob, engine.Settings{Seed: 3, RadioRange: 2, Params: params})
				figures := finish(t, w)
				if err := w.Finish(); err != nil {
					t.Error(err)
				}
				return figures
			}
			wantFigures(t, run(Election), map[string]float64{"leaders": 1, "leader_id": 1, "informed": modules})
			wantFigures(t, run(Token), map[string]float64{"visited": modules})
			tree := run(Tree)
			wantFigures(t, tree, map[string]float64{"count": modules, "messages": 2 * tree["links"]})
			walk := run(Walk)
			if walk["walkers"] < 3 || walk["steps"] != walk["motions"] || walk["steps"] < 5*walk["walkers"] {
				t.Errorf("%v walkers counted %v steps in %v moves", walk["walkers"], walk["steps"], walk["motions"])
			}
			// Left alone, an XMEGA would be 18 ms off after each period.
			if worst := run(Sync)["max_error_us"]; !(worst > 0 && worst < 6000) {
				t.Errorf("the clocks were up to %v µs off", worst)
			}
		})
	}
}

func TestSyncIsAsGoodAsItsClocks(t *testing.T) {
	cube := generate(t, shape.Request{Shape: "cube", Size: 5, Family: family.RB})
	for clock, want := range map[string][2]float64{
		"perfect":   {0, 0},
		"quadratic": {0, 10},
		"Gaussian":  {50, 500},
		"xmega":     {200, 2000},
	} {
		got := finish(t, setUp(t, Sync, cube, engine.Settings{Params: []string{"clock=" + clock}}))["mean_error_us"]
		if !(got >= want[0] && got <= want[1]) {
			t.Errorf("%s: the mean error is %v µs, want %v to %v", clock, got, want[0], want[1])
		}
	}
}

const (
	twoParts = `<world gridSize="9,9,1" family="SB"><blockList ids="RANDOM">
		<blockBox boxSize="3,3,1"/><blockBox boxOrigin="5,5,0"/>
	</blockList></world>`
	twoRoots = `<world gridSize="9,1,1" family="SB"><blockList>
		<block position="0,0,0" leader="1"/><block position="8,0,0" leader="1"/>
		<blocksLine values="011111110"/>
	</blockList></world>`
	row = `<world gridSize="5,3,1" family="SB"><blockList>
		<block position="0,0,0" mobile="true"/><blocksLine values="01111"/>
	</blockList></world>`
)

func TestUnusualEnsembles(t *testing.T) {
	for _, c := range []struct {
		program *lattice.Program
		options lattice.RunOptions
		want    map[string]float64
	}{
		{
			Election,
			lattice.RunOptions{XML: twoParts, Jitter: time.Millisecond},
			map[string]float64{"leaders": 2, "informed": 25},
		},
		{Tree, lattice.RunOptions{XML: twoRoots}, map[string]float64{"count": 9, "depth": 4}},
		{Tree, lattice.RunOptions{XML: row, Until: 40 * time.Microsecond}, map[string]float64{"count": 0, "depth": 1}},
		{
			Walk,
			lattice.RunOptions{XML: row, Params: map[string]string{"walkers": "mobile", "steps": "7"}},
			map[string]float64{"walkers": 1, "steps": 7},
		},
		{
			Walk,
			lattice.RunOptions{XML: twoRoots, Params: map[string]string{"walkers": "all"}},
			map[string]float64{"walkers": 9, "steps": 0},
		},
	} {
		result, err := lattice.Run(c.program, c.options)
		if err != nil {
			t.Fatal(err)
		}
		wantFigures(t, result.Metrics, c.want)
	}
}

func TestTheChecksCatchFaults(t *testing.T) {
	for want, c := range map[string]struct {
		program *lattice.Program
		options lattice.RunOptions
	}{
		"module 1 never learnt who won":       {Election, lattice.RunOptions{Scenario: "0 crash 5"}},
		"takes 1 for the winner, but the low": {Election, lattice.RunOptions{Scenario: "1s remove 1"}},
		"module 1 never finished its count":   {Tree, lattice.RunOptions{Loss: 1}},
		"counted 5 modules, but 4":            {Tree, lattice.RunOptions{Scenario: "1s remove 5"}},
		"got the time only 1 times":           {Sync, lattice.RunOptions{Scenario: "1s cut 3 4\n1min restore 3 4"}},
		"off; the tolerance at":               {Sync, lattice.RunOptions{Jitter: 100 * time.Millisecond}},
		`clock: got "atomic"`:                 {Sync, lattice.RunOptions{Params: map[string]string{"clock": "atomic"}}},
		`walkers: got "few"`:                  {Walk, lattice.RunOptions{Params: map[string]string{"walkers": "few"}}},
	} {
		c.options.XML = row
		if _, err := lattice.Run(c.program, c.options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Between two readings only the modules that have run are measured again.
func TestMetricsAreTheSameHoweverOftenTheyAreRead(t *testing.T) {
	line := generate(t, shape.Request{Shape: "line", Size: 5000, Family: family.BB})
	often := setUp(t, Flood, line, engine.Settings{})
	for reading := range 6000 {
		until := time.Duration(reading) * time.Millisecond
		if _, err := often.Advance(t.Context(), until); err != nil {
			t.Fatal(err)
		}
		got := often.Stats().Metrics
		if reading%1000 != 999 {
			continue
		}
		once := setUp(t, Flood, line, engine.Settings{})
		if _, err := once.Advance(t.Context(), until); err != nil {
			t.Fatal(err)
		}
		if want := once.Stats().Metrics; !slices.Equal(got, want) || want[0].Value == 0 {
			t.Errorf("at %v: got %v, want %v", until, got, want)
		}
	}
}
