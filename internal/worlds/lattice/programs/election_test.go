package programs

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/platform/corpustest"
	"github.com/myriad/myriad/lattice"
)

// elect runs an election in a box of BlinkyBlocks, whose lowest id is in a corner.
func elect(t *testing.T, size string, options lattice.RunOptions) *lattice.Result {
	t.Helper()
	options.XML = fmt.Sprintf(`<world family="BB" gridSize="%s"><blockList><blockBox/></blockList></world>`, size)
	result, err := lattice.Run(Election, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

var allWaves = map[string]string{"waves": "all"}

// The digest is that of the first release, whose election had no parameter and no times in its state.
func TestElectedIsTheTimeThereAndBack(t *testing.T) {
	result := elect(t, "5,1,1", lattice.RunOptions{Family: "RB"})
	if got := result.Metrics["elected_s"]; got != 8*32e-6 || fmt.Sprintf("%016x", result.Digest) != "719a96d7ca4d94f2" {
		t.Errorf("got %v s and the digest %016x", got, result.Digest)
	}
}

func TestAnElectionOnHardwareIsTheSameOnAnyThreads(t *testing.T) {
	one := elect(t, "14,14,14", lattice.RunOptions{Hardware: "blinkyblocks", Params: allWaves, Threads: 1})
	three := elect(t, "14,14,14", lattice.RunOptions{Hardware: "blinkyblocks", Params: allWaves, Threads: 3})
	if one.Digest != three.Digest || one.Metrics["elected_s"] != three.Metrics["elected_s"] {
		t.Errorf("got %+v and %+v", one, three)
	}
}

func TestElectionsTakeAsLongAsOnRealBlocks(t *testing.T) {
	const seeds = 25
	table, err := os.ReadFile(corpustest.Path(t, "hardware/election.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")[1:]
	meanError := 0.0
	for _, row := range rows {
		var shape string
		var modules, measured float64
		if _, err := fmt.Sscan(row, &shape, &modules, &measured); err != nil {
			t.Fatal(err)
		}
		size := map[string]string{
			"line":   fmt.Sprintf("%.0f,1,1", modules),
			"square": fmt.Sprintf("%.0f,%.0[1]f,1", math.Sqrt(modules)),
			"cube":   fmt.Sprintf("%.0f,%.0[1]f,%.0[1]f", math.Cbrt(modules)),
		}[shape]

		var mean, meanSquare float64
		for seed := range uint64(seeds) {
			result := elect(t, size, lattice.RunOptions{Hardware: "blinkyblocks", Params: allWaves, Seed: seed + 1})
			milliseconds := 1000 * result.Metrics["elected_s"]
			mean += milliseconds / seeds
			meanSquare += milliseconds * milliseconds / seeds
		}
		deviation := math.Sqrt((meanSquare - mean*mean) * seeds / (seeds - 1))
		t.Logf("%s of %v: %.1f ± %.1f ms, against %v: %+.1f%%",
			shape, modules, mean, deviation, measured, 100*(mean/measured-1))
		meanError += math.Abs(mean/measured-1) / float64(len(rows))
	}
	if !(meanError <= 0.1) {
		t.Errorf("the mean error is %.1f%%", 100*meanError)
	}
}
