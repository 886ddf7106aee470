package main

import (
	"fmt"
	"math"
	"path/filepath"

	"github.com/myriad/myriad/internal/input/source"
)

// swarm returns a run in which every robot follows the tenth of them that signal, on a square of some side.
func (b *bench) swarm(robots int, side float64, steps, threads int) command {
	return command{
		b.myriad, "swarm", "-t", "--json", "--steps", fmt.Sprint(steps), "--threads", fmt.Sprint(threads),
		"--area", fmt.Sprintf("0,%g,0,%[1]g", side),
		"-p", must(filepath.Abs("examples/swarm/drift.txt")), "--random", fmt.Sprint(robots - robots/10),
		"-p", "seeds=" + must(filepath.Abs("examples/swarm/condense.txt")), "--random", fmt.Sprint("seeds=", robots/10),
	}
}

// swarmSpeed gives the speed and memory of sparse and of dense swarms.
func swarmSpeed(b *bench) {
	const steps = 21 // In the first step, no robot sees a signal yet.
	header("Layout", "Robots", "Million robot-steps a second", "With two threads", "Gain", "Peak bytes a robot")
	for _, layout := range []struct {
		name string
		side func(robots float64) float64
	}{{"1 robot/m²", math.Sqrt}, {"all in range", func(float64) float64 { return 3 }}} {
		for _, robots := range []int{10_000, 100_000, 1_000_000} {
			side := layout.side(float64(robots))
			costs := b.compare(b.runs, b.swarm(robots, side, steps, 1), b.swarm(robots, side, steps, 2))
			wantSame("digests", costs[0].Digest, costs[1].Digest)
			millions := float64(robots) * steps / 1e6
			bytes := ""
			if robots == 1_000_000 {
				bytes = fmt.Sprintf("%.0f", costs[1].peakBytes/float64(robots))
			}
			row("%s | %s | %.2f | %.2f | %.2f | %s", layout.name, source.Number(float64(robots)), millions/costs[0].Run,
				millions/costs[1].Run, costs[0].Run/costs[1].Run, bytes)
		}
	}
}
