package sim_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/myriad/myriad/sim"
)

func ExamplePalette() {
	fmt.Println(sim.Palette(0), sim.Palette(21), sim.Palette(-1), sim.RGB(1, 2, 255))
	// Output: #FF0000 #FFA500 #000000 #0102FF
}

// The numbers are pinned: stored results depend on them.
func ExampleRand() {
	dice := sim.NewRand(50, 1)
	fmt.Println(dice.IntN(6), dice.IntN(6), dice.Float64(), dice.NormFloat64())
	// Output: 3 5 0.6420513001902891 -0.3467645169562998
}

func TestNeighbouringStreamsAreUnrelated(t *testing.T) {
	const streams = 60000
	var faces [6]int
	var sum, squares float64
	for stream := range uint64(streams) {
		r := sim.NewRand(50, stream)
		faces[r.IntN(6)]++
		x := r.NormFloat64()
		sum += x
		squares += x * x
	}
	for face, count := range faces {
		if count < 9600 || count > 10400 {
			t.Errorf("face %d came up %d times in %d", face, count, streams)
		}
	}
	if mean, variance := sum/streams, squares/streams; math.Abs(mean) > 0.02 || math.Abs(variance-1) > 0.03 {
		t.Errorf("normal draws have mean %v and variance %v", mean, variance)
	}
}
