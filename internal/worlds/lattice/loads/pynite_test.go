package loads

import (
	"testing"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// The figures are those of PyNiteFEA 3.2.0, for random frames with loops, on a floor of springs
// that only push. In each frame some corners lift. Tensions are in N, and moments in N·m.
func TestFramesAgreeWithPyNite(t *testing.T) {
	for _, c := range []struct {
		lattice                           *grid.Lattice
		cells                             string
		maxTension, minTension, maxMoment float64
	}{
		{
			lattice: grid.Cubic,
			cells: "5,5,0 6,5,0 5,6,0 5,4,0 5,4,1 6,4,1 6,4,2 6,3,2 5,3,2 6,3,3 5,3,3 6,4,3 6,5,3 6,6,3 6,4,4 4,3,3 " +
				"4,3,4 5,3,4 6,6,2 7,4,3 7,4,4 8,4,4 8,5,4",
			maxTension: 1.82623, minTension: -11.3895, maxMoment: 0.407626,
		},
		{
			lattice: grid.CubicSidesFirst,
			cells: "5,5,0 6,5,0 5,6,0 5,4,0 5,4,1 4,4,1 5,4,2 5,3,2 5,5,1 4,5,1 4,6,1 4,6,2 4,5,2 3,5,2 2,5,2 5,6,1 " +
				"5,6,2 6,6,2 6,5,2 6,4,2 6,4,1 6,4,0 3,5,1 2,5,1 6,3,1 6,3,2",
			maxTension: 2.34654, minTension: -6.06608, maxMoment: 0.079767,
		},
		{
			lattice: grid.FaceCentered,
			cells: "5,5,0 6,5,0 5,6,0 4,6,1 4,5,1 5,6,2 5,5,3 6,5,3 7,5,2 7,6,2 6,6,2 6,5,2 5,4,1 5,5,2 4,5,2 4,4,3 " +
				"5,5,4 5,4,4 5,3,4 5,3,5 5,3,3 6,3,4 6,4,4 5,4,3 5,6,1",
			maxTension: 1.45619, minTension: -4.25997, maxMoment: 0.0208677,
		},
		{
			lattice: grid.FaceCentered,
			cells: "5,5,0 6,5,0 5,6,0 5,6,1 6,5,1 6,4,1 5,5,1 6,6,0 7,6,0 6,6,1 6,7,2 5,6,3 4,6,3 5,7,3 4,6,4 3,5,3 " +
				"3,4,3 3,4,4 3,3,3 4,7,4 6,7,1 7,8,2 7,9,2 7,5,0 7,4,1 6,9,2 6,8,2",
			maxTension: 2.93348, minTension: -8.3552, maxMoment: 0.23801,
		},
	} {
		var maxTension, minTension, maxMoment float64
		for _, bond := range analyze(t, c.lattice, parseCells(t, c.cells), BlinkyBlocks).Bonds {
			maxTension = max(maxTension, bond.Tension)
			minTension = min(minTension, bond.Tension)
			maxMoment = max(maxMoment, bond.Moment)
		}
		wantNear(t, "the greatest tension", maxTension, c.maxTension)
		wantNear(t, "the greatest compression", minTension, c.minTension)
		wantNear(t, "the greatest moment", maxMoment, c.maxMoment)
	}
}
