package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/myriad/myriad/internal/input/source"
)

// sweepCost compares a sweep, with its plots and report, with the sum of its runs' own times.
// The longest sweep runs only echo, which measures the sweep's overhead alone.
func sweepCost(b *bench) {
	header("Sweep (one run)", "Runs", "Jobs", "Wall s", "Runs' own s", "Wall × jobs ÷ own", "Peak MiB")
	for _, s := range []struct {
		name, command string
		runs, jobs    int
	}{
		{"`flood` on small cubes", "myriad lattice --shape cube:{size} -p flood", 1000, 1},
		{"`flood` on small cubes", "myriad lattice --shape cube:{size} -p flood", 1000, 2},
		{"`echo`", `[echo, '{"size": {size}}}']` + "\nflags: []", 100_000, 2},
	} {
		file := filepath.Join(b.folder, "sweep.yaml")
		out := filepath.Join(b.folder, fmt.Sprint("sweep", s.runs, s.jobs))
		const sizes = 5
		text := fmt.Appendf(nil, "command: %s\nparameters: {size: 2..6}\nseeds: %d", s.command, s.runs/sizes)
		check(os.WriteFile(file, text, 0o666))
		c := b.run(command{b.myriad, "sweep", file, "--out", out, "--jobs", strconv.Itoa(s.jobs)})
		own := 0.0
		results := must(os.Open(filepath.Join(out, "results.csv")))
		rows := csv.NewReader(results)
		column := slices.Index(must(rows.Read()), "wall_s")
		for range s.runs {
			own += must(strconv.ParseFloat(must(rows.Read())[column], 64))
		}
		check(results.Close())
		row("%s | %s | %d | %.1f | %.1f | %.2f | %.0f", s.name, source.Number(float64(s.runs)), s.jobs, c.wall, own,
			c.wall*float64(s.jobs)/own, c.peakBytes/mebibyte)
	}
}

// huntSpeed gives the worst of five hunts, with the seeds 1 to 5.
func huntSpeed(b *bench) {
	bugs := b.build("examples/hunt")
	header("Program (worst of 5 seeds)", "Runs to find it", "s to find it", "s with shrinking", "Modules left")
	for _, program := range []command{{"routes"}, {"gifts", "--loss=2%"}, {"tickets"}} {
		var runs, finding, whole, modules float64
		for seed := range 5 {
			hunt := append(command{bugs, "hunt", "--json", "-a", strconv.Itoa(1 + seed), "-p"}, program...)
			found := b.run(append(slices.Clone(hunt), "--shrink-for=0"))
			shrunk := b.run(hunt)
			wantSame("findings", shrunk.Found, true)
			runs = max(runs, found.Runs)
			finding = max(finding, found.wall)
			whole = max(whole, shrunk.wall)
			modules = max(modules, shrunk.Modules)
		}
		row("`%s` | %s | %.1f | %.1f | %.0f", program[0], source.Number(runs), finding, whole, modules)
	}
}
