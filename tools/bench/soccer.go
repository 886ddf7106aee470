package main

import (
	"fmt"
	"math"

	"github.com/myriad/myriad/internal/input/source"
)

func soccerSpeed(b *bench) {
	header("Fixture", "6 v 6", "11 v 11", "16 v 16", "Greatest overlap, mm")
	for _, name := range []string{"idle", "driving", "spaced", "crowded", "pushing", "pushing-turning", "pushing-turning-fast"} {
		cells, overlap := []any{name}, 0.0
		for _, robots := range []int{6, 11, 16} {
			c := command{b.myriad, "soccer", "bench", "--fixture", fmt.Sprint(name, "-", robots), "--ticks", "900", "--audit", "--json"}
			best := b.compare(b.runs, c)[0]
			cells, overlap = append(cells, source.Number(math.Round(best.Simulated/best.Run/10)*10)), max(overlap, best.Overlap)
		}
		row("`%s` | %s | %s | %s | %.2f", append(cells, 1e3*overlap)...)
	}
}
