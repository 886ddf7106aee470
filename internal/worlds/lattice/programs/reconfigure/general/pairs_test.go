package general

import (
	"flag"
	"fmt"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/shape"
	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

var pairCount = flag.Int("pairs", 4, "the number of random pairs in each family")

// pair returns the file of a start, such as cube:4, and a target of as many cells.
func pair(t *testing.T, tag, start string, target shape.Target, seed uint64) string {
	t.Helper()
	request, err := shape.Parse(start)
	if err != nil {
		t.Fatal(err)
	}
	request.Family, _ = family.Lookup(tag)
	request.Target = &target
	request.Seed = seed
	text, err := request.Text()
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// run runs a file with all checks on. Unless the file is refused, the modules must end on the target.
func run(t *testing.T, o lattice.RunOptions) (result *lattice.Result, refusal error) {
	t.Helper()
	o.KeepConnected = true
	o.StrictMoves = true
	o.Threads = max(1, o.Threads)
	result, err := lattice.Run(Program, o)
	if source.IsBadInput(err) {
		return nil, err
	}
	if err != nil {
		t.Fatal(err)
	}
	e := result.Ensemble
	for v := range e.Modules() {
		if color, isInside := e.Target().Color(v.Position()); !isInside || v.Color() != color {
			t.Fatalf("the module at %v is %v; the target has that cell: %v", v.Position(), v.Color(), isInside)
		}
	}
	if got := result.Metrics["target_filled"]; got != float64(e.Len()) || !e.IsIdle() {
		t.Fatalf("target_filled is %v with %d modules; idle: %v", got, e.Len(), e.IsIdle())
	}
	return result, nil
}

func TestPlainPairsAreFilled(t *testing.T) {
	if testing.Short() {
		t.Skip("this runs about 300 pairs")
	}
	starts := []string{"row:30", "slab:7", "block:4", "tower:12", "pyramid:7", "table:7", "wall:9"}
	targets := []string{"row", "slab", "block", "tower", "pyramid", "table", "wall"}
	for _, tag := range families {
		for _, start := range starts {
			for _, target := range targets {
				t.Run(tag+"/"+start+"/"+target, func(t *testing.T) {
					result, refusal := run(t, lattice.RunOptions{XML: pair(t, tag, start, shape.Target{Shape: target}, 1)})
					if refusal != nil {
						t.Fatal(refusal)
					}
					t.Logf("%d modules, %d moves, %v", result.Ensemble.Len(), result.Motions, result.Ensemble.Now())
				})
			}
		}
	}
}

func TestRandomPairsAreFilledWhateverTheDelays(t *testing.T) {
	if testing.Short() {
		t.Skip("this plans many rough shapes")
	}
	for _, tag := range families {
		t.Run(tag, func(t *testing.T) {
			refusals := 0
			for seed := range uint64(*pairCount) {
				random := sim.NewRand(seed, 0)
				start := fmt.Sprint("blob:", 20+random.IntN(120))
				result, refusal := run(t, lattice.RunOptions{
					XML:    pair(t, tag, start, shape.Target{Shape: "blob", IsAnywhere: seed%2 == 0}, seed),
					Jitter: time.Duration(seed%3) * 200 * time.Millisecond,
				})
				if refusal != nil {
					refusals++
					t.Logf("%s, seed %d: %v", start, seed, refusal)
					continue
				}
				t.Logf("%s, seed %d: %d moves", start, seed, result.Motions)
			}
			if refusals > *pairCount/20 {
				t.Errorf("%d of %d pairs were refused", refusals, *pairCount)
			}
		})
	}
}
