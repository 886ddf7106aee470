package main

import (
	"path/filepath"

	"github.com/myriad/myriad/internal/input/source"
)

// meldSpeed compares Meld's gradient with Go's flood, on a million modules and one thread.
func meldSpeed(b *bench) {
	cube := b.cube(100)
	program := must(filepath.Abs("examples/lattice/meld/distance.meld"))
	costs := b.compare(b.runs, b.lattice(cube, 1, program), b.lattice(cube, 1, "flood"))
	meld := costs[0]
	flood := costs[1]
	facts := meld.Metrics["derived_facts"]
	header("Program", "Messages", "Derived facts", "CPU s", "µs a fact", "Bytes a module", "× `flood`")
	row("`distance.meld` | %s | %s | %.2f | %.2f | %.0f | %.1f", source.Number(meld.Messages), source.Number(facts),
		meld.cpu, meld.cpu*1e6/facts, meld.peakBytes/meld.Modules, meld.cpu/flood.cpu)
	row("`flood` | %s | | %.2f | | %.0f | 1", source.Number(flood.Messages), flood.cpu, flood.peakBytes/flood.Modules)
}
