package main

import (
	"fmt"
	"math"

	"github.com/myriad/myriad/internal/input/source"
)

// soccerSpeed gives each fixture's speed as a multiple of real time, rounded to tens.
func soccerSpeed(b *bench) {
	header("Fixture", "6 v 6", "11 v 11", "16 v 16", "Greatest overlap, mm")
	fixtures := []string{"idle", "driving", "spaced", "crowded", "pushing", "pushing-turning", "pushing-turning-fast"}
	for _, name := range fixtures {
		cells := []any{name}
		overlap := 0.0
		for _, robots := range []int{6, 11, 16} {
			fixture := fmt.Sprint(name, "-", robots)
			c := command{b.myriad, "soccer", "bench", "--fixture", fixture, "--ticks", "900", "--audit", "--json"}
			best := b.compare(b.runs, c)[0]
			cells = append(cells, source.Number(math.Round(best.Simulated/best.Run/10)*10))
			overlap = max(overlap, best.Overlap)
		}
		row("`%s` | %s | %s | %s | %.2f", append(cells, 1e3*overlap)...)
	}
}
