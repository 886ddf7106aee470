package link

import (
	"math"
	"testing"

	"github.com/myriad/myriad/sim"
)

func TestAMessageTakesWholeFrames(t *testing.T) {
	frames := &Frames{Bytes: 10, Rates: []NormalRate{{Mean: 80_000}, {Mean: 40_000}}}
	random := sim.NewRand(1, 0)
	for transfer, want := range map[Transfer]Microseconds{
		{Size: 0, Neighbors: 1}:  1000,
		{Size: 10, Neighbors: 1}: 1000,
		{Size: 11, Neighbors: 1}: 2000,
		{Size: 4, Neighbors: 2}:  2000,
		{Size: 21, Neighbors: 6}: 6000,
	} {
		if got := frames.Duration(transfer, &random); got != want {
			t.Errorf("%+v takes %d µs, want %d", transfer, got, want)
		}
	}
}

func TestRatesAreNormalAndBounded(t *testing.T) {
	const draws = 20_000
	frames := &Frames{Bytes: 17, Rates: []NormalRate{{Mean: 21_000, Deviation: 2000}}}
	random := sim.NewRand(1, 0)
	shortest := Microseconds(math.MaxInt64)
	var sum, squares float64
	for range draws {
		duration := frames.Duration(Transfer{Size: 4, Neighbors: 3}, &random)
		shortest = min(shortest, duration)
		difference := MeanRate(17, duration) - 21_000
		sum += difference
		squares += difference * difference
	}
	deviation := math.Sqrt(squares / draws)
	if math.Abs(sum/draws) > 50 || math.Abs(deviation-2000) > 50 || shortest != frames.Shortest(4, 0) {
		t.Errorf("the mean is off by %v, the deviation is %v, and the shortest takes %d µs", sum/draws, deviation, shortest)
	}
}
