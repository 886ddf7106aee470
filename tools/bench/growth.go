package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// file writes a file into a folder within the bench's, and returns its path.
func (b *bench) file(name, text string) string {
	path := filepath.Join(b.folder, name)
	check(os.MkdirAll(filepath.Dir(path), 0o777))
	check(os.WriteFile(path, []byte(text), 0o666))
	return path
}

// repeatLine returns one line for each number from 1 to count.
func repeatLine(count int, line func(i int) string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(line(i+1) + "\n")
	}
	return text.String()
}

// programGrowth shows how the cost of swarms, Meld programs and projects grows with four times the job.
func programGrowth(b *bench) {
	header("Job", "N", "CPU s", "With 4 N", "Growth")
	for _, job := range []struct {
		name    string
		size    int
		command func(size int) command
	}{
		{"`FOLLOW` in a crowd of N, all signalling, on 40 m × 20 m", 20_000, b.denseFollow},
		{"N robots among N labelled areas, with `--series`", 2500, b.manyAreas},
		{"a Meld join of N facts with N", 20_000, b.meldJoin},
		{"N Meld axioms, each for one of N modules", 10_000, b.meldAxioms},
		{"`modules check` on N manifests in one folder", 250, b.manyManifests},
	} {
		costs := b.compare(b.runs, job.command(job.size), job.command(4*job.size))
		row("%s | %s | %.2f | %.2f | %.1f", job.name, source.Number(float64(job.size)), costs[0].cpu, costs[1].cpu,
			costs[1].cpu/costs[0].cpu)
	}
}

func (b *bench) denseFollow(robots int) command {
	program := must(filepath.Abs("examples/swarm/condense.txt"))
	return command{b.myriad, "swarm", "-t", "--threads=1", "-p", program, "--random", fmt.Sprint(robots), "--steps=5"}
}

func (b *bench) manyAreas(count int) command {
	areas := repeatLine(count, func(i int) string { return fmt.Sprintf("a%d CIRCLE %d %d 0.4", i, i%100, i/100) })
	return command{
		b.myriad, "swarm", "-t", "--threads=1", "--env", b.file(fmt.Sprint("areas", count), areas),
		"-p", b.file("straight.txt", "MOVE 1 0 1"), "--random", fmt.Sprint(count), "--steps=20", "--series=series.csv",
	}
}

func (b *bench) meldJoin(facts int) command {
	const program = `type left(node, int). type right(node, int). type both(node, int). const n = 1.
		!left(Me, 0).
		!left(Me, K), K < n -o !left(Me, K + 1), !right(Me, K).
		!left(Me, K), !right(Me, K) -o !both(Me, K).`
	return b.lattice(b.cube(1), 1, b.file("join.meld", program), "--set", fmt.Sprint("n=", facts))
}

func (b *bench) meldAxioms(count int) command {
	axioms := repeatLine(count, func(i int) string { return fmt.Sprintf("!weight(@%d, %d).", i, i%7) })
	program := b.file(fmt.Sprintf("axioms%d.meld", count), "type weight(node, int).\n"+axioms)
	return command{b.myriad, "lattice", "-t", "--threads=1", "--shape", fmt.Sprint("line:", count), "-p", program}
}

func (b *bench) manyManifests(count int) command {
	folder := fmt.Sprint("project", count)
	for i := range count {
		const manifest = "{Name: m%d, Type: Mock, Refresh: 10, Publishers: {Name: t%[1]d, Var: [x, float]}}"
		b.file(fmt.Sprintf("%s/mod_m%d.yaml", folder, i), fmt.Sprintf(manifest, i))
	}
	return command{b.myriad, "modules", "check", folder}
}
