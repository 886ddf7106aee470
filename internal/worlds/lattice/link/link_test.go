package link

import (
	"math"
	"testing"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

func TestSerialDurations(t *testing.T) {
	for _, c := range []struct {
		size, rate uint32
		want       Microseconds
	}{
		{size: 4, rate: 1_000_000, want: 32},
		{size: 17, rate: 22_368, want: 6080},
		{size: 1, rate: math.MaxUint32, want: 1},
	} {
		transfer := Transfer{Size: c.size, Rate: family.Rate{Low: c.rate, High: c.rate}}
		if got := new(Model).Duration(transfer, nil); got != c.want {
			t.Errorf("%d bytes at %d bit/s take %d µs, want %d", c.size, c.rate, got, c.want)
		}
	}
}

func TestTheTableEqualsDurationDrawForDraw(t *testing.T) {
	transfer := Transfer{Size: 4, Rate: family.BB.Rate}
	table := Serial{}.Table(transfer.Size, transfer.Rate)
	first := sim.NewRand(1, 2)
	second := first
	for range 1000 {
		want := Serial{}.Duration(transfer, &first)
		if got := table[DrawIndex(&second, uint32(len(table)))]; got != want {
			t.Fatalf("the table gives %d µs, want %d", got, want)
		}
	}
}

func TestAModelWithoutFaultsDrawsNothing(t *testing.T) {
	var model Model
	random := sim.NewRand(1, 2)
	before := random
	if model.DrawLoss(&random) || model.DrawJitter(&random) != 0 || random != before {
		t.Error("the default model has a fault, or has drawn from the stream")
	}
}

func TestARadioReachesExactlyItsRange(t *testing.T) {
	radio := Radio{Range: 5}
	if !radio.Reaches(grid.Cell{}, grid.Cell{X: 3, Y: -4}) {
		t.Error("a robot at the edge of the range is not reached")
	}
	if radio.Reaches(grid.Cell{}, grid.Cell{X: 3, Y: -4, Z: 1}) {
		t.Error("a robot beyond the range is reached")
	}
}
