package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/tools/bench/workload"
)

const mebibyte = 1 << 20

// cube generates the configuration of a cube, and returns its file name.
func (b *bench) cube(side int) (file string) {
	file = fmt.Sprintf("cube%d.xml", side)
	b.run(command{b.myriad, "lattice", "generate", "cube", strconv.Itoa(side), "-o", file})
	return file
}

// lattice returns a headless run of a program, which may be followed by further flags.
func (b *bench) lattice(file string, threads int, program ...string) command {
	run := command{b.myriad, "lattice", "-t", "--json", "-c", file, "--threads", strconv.Itoa(threads), "-p"}
	return append(run, program...)
}

// bareGossip returns the same work as gossip, for the bare message loop.
func (b *bench) bareGossip(side, threads int) command {
	return command{b.yardstick, "-p", "gossip", "-n", strconv.Itoa(side), "-threads", strconv.Itoa(threads)}
}

var visibleSimMessages = regexp.MustCompile(`(?i)messages processed\D*?(?:\x1b\[[\d;]*m)*\s*(\d+)`)

// latticeSpeed compares gossip on cube 46, on one thread, with its peers.
func latticeSpeed(b *bench) {
	names := []string{"Myriad"}
	commands := []command{b.lattice(b.cube(46), 1, "gossip")}
	if b.yardstick != "" {
		names = append(names, "yardstick")
		commands = append(commands, b.bareGossip(46, 1))
	}
	costs := b.compare(b.runs, commands...)
	if b.visibleSim != "" {
		peer := b.run(command{b.visibleSim, "-t", "-c", b.cube(46)})
		if found := visibleSimMessages.FindSubmatch(peer.output); found != nil {
			peer.Messages = must(strconv.ParseFloat(string(found[1]), 64))
		}
		names = append(names, "VisibleSim (one run)")
		costs = append(costs, peer)
	}
	header("Simulator", "Messages", "CPU s", "× Myriad", "Peak MiB")
	for i, c := range costs {
		wantSame("messages", c.Messages, costs[0].Messages)
		row("%s | %s | %.2f | %.2f | %.0f", names[i], source.Number(c.Messages), c.cpu, c.cpu/costs[0].cpu,
			c.peakBytes/mebibyte)
	}
}

// latticeWorkloads gives the cost of a message, and what a second thread gains.
func latticeWorkloads(b *bench) {
	var names []string
	var commands []command
	for _, w := range []struct {
		name    string
		side    int
		program []string
	}{
		{"`gossip`", 46, []string{"gossip"}},
		{"`gossip`, delays of 0 to 10 ms", 46, []string{"gossip", "--set", "delay=10ms"}},
		{"`token`", 100, []string{"token"}},
		{"`flood`", 100, []string{"flood"}},
		{"`gossip`", 100, []string{"gossip"}},
		{"`gossip`, 200 rounds", 16, []string{"gossip", "--set", "rounds=200"}},
		{"`gossip`, 2,000 rounds", 8, []string{"gossip", "--set", "rounds=2000"}},
		{"`gossip`, 20,000 rounds", 3, []string{"gossip", "--set", "rounds=20000"}},
	} {
		names = append(names, fmt.Sprintf("%s, cube %d", w.name, w.side))
		commands = append(commands, b.lattice(b.cube(w.side), 1, w.program...),
			b.lattice(b.cube(w.side), 2, w.program...))
	}
	if b.yardstick != "" {
		names = append(names, "yardstick's gossip, cube 100")
		commands = append(commands, b.bareGossip(100, 1), b.bareGossip(100, 2))
	}
	costs := b.compare(b.runs, commands...)
	perMessage := func(c cost) float64 { return c.Run * 1e9 / c.Messages }
	header("Workload", "Messages", "ns a message", "× the first", "With two threads", "Gain")
	for i, name := range names {
		one := costs[2*i]
		two := costs[2*i+1]
		wantSame("digests", one.Digest, two.Digest)
		row("%s | %s | %.0f | %.2f | %.0f | %.2f", name, source.Number(one.Messages),
			perMessage(one), perMessage(one)/perMessage(costs[0]), perMessage(two), one.Run/two.Run)
	}
}

// latticeMemory gives the memory that a module takes.
func latticeMemory(b *bench) {
	header("`flood` on (one run)", "Modules", "Messages", "Wall s", "Peak MiB", "Bytes a module")
	for _, side := range []int{100, 317} {
		c := b.run(b.lattice(b.cube(side), 0, "flood"))
		row("cube %d | %s | %s | %.1f | %.0f | %.0f", side, source.Number(c.Modules), source.Number(c.Messages),
			c.wall, c.peakBytes/mebibyte, c.peakBytes/c.Modules)
	}
}

// latticeMotion gives the cost of a move, in ensembles of several sizes.
func latticeMotion(b *bench) {
	sides := []int{100, 317, 548}
	var commands []command
	for _, side := range sides {
		file := filepath.Join(b.folder, fmt.Sprintf("floor%d.xml", side))
		check(os.WriteFile(file, []byte(workload.WalkersOnAFloor(side)), 0o666))
		commands = append(commands, b.lattice(file, 1, "walk", "--set", "walkers=mobile", "--set", "steps=10"))
	}
	header("Walkers", "Modules", "Moves", "µs a move")
	for i, c := range b.compare(b.runs, commands...) {
		row("%s | %s | %s | %.1f", source.Number(float64(sides[i]*sides[i])), source.Number(c.Modules),
			source.Number(c.Motions), c.Run*1e6/c.Motions)
	}
}
