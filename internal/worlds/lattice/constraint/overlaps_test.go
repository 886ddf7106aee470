package constraint

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

func sweptCells(move Move) (cells []grid.Cell) {
	for _, offset := range move.Rule.Swept {
		cells = append(cells, move.From.Add(offset))
	}
	return cells
}

// overlapsPair states the rule for two moves, without any table of claims.
func overlapsPair(later, earlier Move) bool {
	follows := later.Rule.IsSlide() && earlier.Rule.IsSlide() && later.Rule.To == earlier.Rule.To
	return slices.ContainsFunc(sweptCells(later), func(cell grid.Cell) bool {
		return slices.Contains(sweptCells(earlier), cell) || cell == earlier.From && !follows
	})
}

func TestOverlapsAgreeWithAComparisonOfAllPairs(t *testing.T) {
	var total uint64
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.SampledFrom([]*family.Family{family.SB, family.RB, family.C2D, family.C3D, family.DAT}).Draw(t, "family")
		// A wide spread makes the map drop its empty bricks, and a narrow one makes moves meet.
		spread := rapid.SampledFrom([]int32{2, 9, 200}).Draw(t, "spread")
		coordinate := rapid.Int32Range(-spread, spread)
		var overlaps Overlaps
		var underWay []Move
		for module := range uint32(100) {
			from := grid.Cell{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y"), Z: coordinate.Draw(t, "z")}
			if slices.ContainsFunc(underWay, func(other Move) bool { return other.From == from }) {
				continue
			}
			rules := motion.Of(f).Rules(from)
			rule := &rules[rapid.IntRange(0, len(rules)-1).Draw(t, "rule")]
			move := Move{Module: module, From: from, To: from.Add(rule.To), Rule: rule}

			want := overlaps.Count
			if slices.ContainsFunc(underWay, func(earlier Move) bool { return overlapsPair(move, earlier) }) {
				want++
			}
			_ = overlaps.Observe(nil, Granted, move)
			_ = overlaps.Observe(nil, Departed, move)
			if overlaps.Count != want {
				t.Fatalf("after %+v the count is %d, want %d", move, overlaps.Count, want)
			}

			underWay = append(underWay, move)
			if i := rapid.IntRange(0, 8).Draw(t, "landing"); i < len(underWay) {
				_ = overlaps.Observe(nil, Landed, underWay[i])
				underWay = slices.Delete(underWay, i, i+1)
			}
		}
		total += overlaps.Count
	})
	if total < 100 {
		t.Errorf("only %d moves overlapped", total)
	}
}
