package link

import (
	"math"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// Radio says which robots hear each other. Obstacles do not block it.
type Radio struct {
	// Range is the greatest distance between two robots in contact, in cells. It may be infinite.
	Range float64
}

// Reaches reports whether robots in two cells of a cubic lattice are in range of each other.
func (r Radio) Reaches(a, b grid.Cell) bool {
	gap := a.Sub(b)
	squaredDistance := int64(gap.X)*int64(gap.X) + int64(gap.Y)*int64(gap.Y) + int64(gap.Z)*int64(gap.Z)
	return float64(squaredDistance) <= r.Range*r.Range
}

// IsUnlimited reports whether every robot hears every other.
func (r Radio) IsUnlimited() bool { return math.IsInf(r.Range, 1) }

// Bounds returns a box that holds all that is in range of a position.
func (r Radio) Bounds(center portable.Vec) portable.Box {
	reach := portable.Vec{r.Range, r.Range, r.Range}
	return portable.Box{Low: center.Sub(reach), High: center.Add(reach)}
}
