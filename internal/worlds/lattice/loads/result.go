package loads

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// A Result is the analysis of an ensemble.
type Result struct {
	// Cells are the analysed cells, to which the parts and the bonds refer.
	Cells []grid.Cell
	// Parts are in the order of their first modules.
	Parts []Part
	// Bonds holds the bonds of the parts that stand. A part that tips or falls has no equilibrium, and so no loads.
	Bonds []Bond
}

// Stands reports whether no part tips or falls. A bond may break all the same.
func (r *Result) Stands() bool {
	return !slices.ContainsFunc(r.Parts, func(p Part) bool { return p.Verdict != Stands })
}

// Breaks reports whether a bond breaks.
func (r *Result) Breaks() bool { return r.MaxLoad() >= 1 }

// WorstBond returns the bond with the greatest load, or nil if there is no bond.
func (r *Result) WorstBond() *Bond {
	var worst *Bond
	for i := range r.Bonds {
		if worst == nil || r.Bonds[i].Load > worst.Load {
			worst = &r.Bonds[i]
		}
	}
	return worst
}

// WorstBonds returns up to count bonds, from the greatest load down.
func (r *Result) WorstBonds(count int) []Bond {
	bonds := slices.Clone(r.Bonds)
	slices.SortStableFunc(bonds, func(a, b Bond) int { return cmp.Compare(b.Load, a.Load) })
	return bonds[:min(count, len(bonds))]
}

// MaxLoad returns the greatest load. It is NaN if there is no bond with a load because parts tip or fall.
func (r *Result) MaxLoad() float64 {
	if worst := r.WorstBond(); worst != nil {
		return worst.Load
	}
	if r.Stands() {
		return 0
	}
	return math.NaN()
}

// Margin returns the least margin against tipping of any part, in m. It is NaN if none reaches the floor.
func (r *Result) Margin() float64 {
	least := math.NaN()
	for _, part := range r.Parts {
		if part.Verdict != Falls && (math.IsNaN(least) || part.Margin < least) {
			least = part.Margin
		}
	}
	return least
}

// Deflection returns the largest distance by which a module of a standing part moves, in m.
func (r *Result) Deflection() (largest float64) {
	for _, part := range r.Parts {
		largest = max(largest, part.Deflection)
	}
	return largest
}

// Collapse says how the ensemble gives way, or returns nil if it holds.
// It names the first part that tips or falls, or else the worst bond.
func (r *Result) Collapse() error {
	for _, part := range r.Parts {
		switch part.Verdict {
		case Falls:
			return fmt.Errorf("%s falls, since it does not reach the floor at z = 0", r.nameOf(&part))
		case Tips:
			return fmt.Errorf("%s tips, with its centre of mass %s outside its support polygon",
				r.nameOf(&part), Millimeters(-part.Margin))
		case Stands:
		}
	}
	if r.Breaks() {
		worst := r.WorstBond()
		return fmt.Errorf("the bond between %v and %v breaks, with a load of %.3f",
			r.Cells[worst.A], r.Cells[worst.B], worst.Load)
	}
	return nil
}

func (r *Result) nameOf(part *Part) string {
	first := r.Cells[part.Modules[0]]
	switch {
	case len(r.Parts) == 1:
		return "the ensemble"
	case len(part.Modules) == 1:
		return fmt.Sprintf("the module at %v", first)
	}
	return fmt.Sprintf("the part of %s at %v", source.Plural(len(part.Modules), "module"), first)
}

// Millimeters writes a length, which is given in m, to three digits.
func Millimeters(meters float64) string { return source.Digits(1000*meters, 3) + " mm" }

// Outcome returns the worst that happens to any part, in one word: falls, tips, breaks or stands.
func (r *Result) Outcome() string {
	worst := Stands
	for _, part := range r.Parts {
		worst = max(worst, part.Verdict)
	}
	if worst == Stands && r.Breaks() {
		return "breaks"
	}
	return worst.String()
}
