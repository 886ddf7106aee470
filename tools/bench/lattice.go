package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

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
	cube := b.cube(46)
	blockCode := must(filepath.Abs("cmd/myriad/testdata/blockcodes/gossip"))
	// A small run builds the block code, so that the others find it in the cache.
	b.run(b.lattice(b.cube(2), 1, blockCode))

	names := []string{"Myriad, in Go", "Myriad, as a C++ block code"}
	commands := []command{b.lattice(cube, 1, "gossip"), b.lattice(cube, 1, blockCode)}
	if b.baseline != "" {
		names = append(names, "the baseline, in Go")
		commands = append(commands, b.lattice(cube, 1, "gossip").with(b.baseline))
	}
	if b.yardstick != "" {
		names = append(names, "yardstick")
		commands = append(commands, b.bareGossip(46, 1))
	}
	costs := b.compare(b.runs, commands...)
	if b.visibleSim != "" {
		peer := b.run(command{b.visibleSim, "-t", "-c", cube})
		if found := visibleSimMessages.FindSubmatch(peer.output); found != nil {
			peer.Messages = must(strconv.ParseFloat(string(found[1]), 64))
		}
		names = append(names, "VisibleSim (one run)")
		costs = append(costs, peer)
	}

	header("Simulator", "Messages", "CPU s", "× the first", "Peak MiB")
	for i, c := range costs {
		wantSame("messages", c.Messages, costs[0].Messages)
		row("%s | %s | %.2f | %.2f | %.0f", names[i], source.Number(c.Messages), c.cpu, c.cpu/costs[0].cpu,
			c.peakBytes/mebibyte)
	}
}

// latticeOptions gives what options, and users' own kinds of message, add to the cost of gossip.
func latticeOptions(b *bench) {
	cube := b.cube(46)
	shaped := b.build("tools/bench/shaped")
	check(os.WriteFile(filepath.Join(b.folder, "tap.txt"), []byte("1ms tap 1\n"), 0o666))
	cases := []namedCommand{
		{"plain", b.lattice(cube, 1, "gossip")},
		{"one tap in a scenario", b.lattice(cube, 1, "gossip", "--scenario", "tap.txt")},
		{"`--jitter 100us`", b.lattice(cube, 1, "gossip", "--jitter", "100us")},
		{"`--jitter 5ms`", b.lattice(cube, 1, "gossip", "--jitter", "5ms")},
		{"`-i`", b.lattice(cube, 1, "gossip", "-i")},
		{"a message of 64 bytes", b.lattice(cube, 1, "record").with(shaped)},
		{"a message with a slice", b.lattice(cube, 1, "slice").with(shaped)},
		{"`any` as the type of message", b.lattice(cube, 1, "any").with(shaped)},
	}

	costs := b.compare(b.runs, commandsOf(cases)...)
	header("`gossip` with", "ns a message", "× plain")
	for i, c := range costs {
		wantSame("messages", c.Messages, costs[0].Messages)
		row("%s | %.0f | %.2f", cases[i].name, c.Run*1e9/c.Messages, c.Run/costs[0].Run)
	}
}

type namedCommand struct {
	name string
	command
}

func commandsOf(cases []namedCommand) (commands []command) {
	for _, c := range cases {
		commands = append(commands, c.command)
	}
	return commands
}

// with returns the same command for another binary.
func (c command) with(binary string) command { return append(command{binary}, c[1:]...) }

// latticeWorkloads gives the cost of an event, and what a second thread gains.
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
		{"`election`", 46, []string{"election"}},
		{"`tree`", 100, []string{"tree"}},
		{"`sync`", 46, []string{"sync"}},
		{"`gossip`", 100, []string{"gossip"}},
		{"`gossip`, 200 rounds", 16, []string{"gossip", "--set", "rounds=200"}},
		{"`gossip`, 2,000 rounds", 8, []string{"gossip", "--set", "rounds=2000"}},
		{"`gossip`, 20,000 rounds", 3, []string{"gossip", "--set", "rounds=20000"}},
	} {
		names = append(names, fmt.Sprintf("%s, cube %d", w.name, w.side))
		commands = append(commands, b.lattice(b.cube(w.side), 1, w.program...),
			b.lattice(b.cube(w.side), 2, w.program...))
	}
	costs := b.compare(b.runs, commands...)
	perEvent := func(c cost) float64 { return c.Run * 1e9 / c.Events }
	header("Workload", "Events", "ns an event", "× the first", "With two threads", "Gain")
	for i, name := range names {
		one := costs[2*i]
		two := costs[2*i+1]
		wantSame("digests", one.Digest, two.Digest)
		row("%s | %s | %.0f | %.2f | %.0f | %.2f", name, source.Number(one.Events),
			perEvent(one), perEvent(one)/perEvent(costs[0]), perEvent(two), one.Run/two.Run)
	}
}

// floor writes the configuration of side × side Catoms3D that stand apart on a floor, and returns its file name.
func (b *bench) floor(side int) (file string) {
	file = fmt.Sprintf("floor%d.xml", side)
	check(os.WriteFile(filepath.Join(b.folder, file), []byte(workload.WalkersOnAFloor(side)), 0o666))
	return file
}

// walk returns a run in which those Catoms3D take ten steps each.
func (b *bench) walk(file string, threads int) command {
	return b.lattice(file, threads, "walk", "--set", "walkers=mobile", "--set", "steps=10")
}

// latticeMemory gives the memory that a module takes.
func latticeMemory(b *bench) {
	catoms := command{b.myriad, "lattice", "-t", "--json", "--shape", "cube:100", "-k", "C3D", "-p", "walk"}
	cases := []namedCommand{
		{"`flood`, cube 100", b.lattice(b.cube(100), 0, "flood")},
		{"`flood`, cube 317", b.lattice(b.cube(317), 0, "flood")},
		{"`flood`, cube 464", b.lattice(b.cube(464), 0, "flood")},
		{"`walk`, Catoms3D on a floor", b.walk(b.floor(317), 0)},
		{"`walk`, a cube of Catoms3D", catoms},
	}
	header("Workload (one run)", "Modules", "Messages", "Wall s", "Peak MiB", "Bytes a module")
	for _, run := range cases {
		c := b.run(run.command)
		row("%s | %s | %s | %.1f | %.0f | %.0f", run.name, source.Number(c.Modules), source.Number(c.Messages),
			c.wall, c.peakBytes/mebibyte, c.peakBytes/c.Modules)
	}
}

// latticeMotion gives the cost of a move, in ensembles of several sizes.
func latticeMotion(b *bench) {
	sides := []int{200, 548}
	commands := []command{b.lattice(b.cube(46), 1, "gossip")}
	for _, side := range sides {
		commands = append(commands, b.walk(b.floor(side), 1), b.walk(b.floor(side), 2))
	}
	costs := b.compare(b.runs, commands...)
	secondsPerMessage := costs[0].Run / costs[0].Messages

	header("Walkers", "Modules", "Moves", "µs a move", "In messages of `gossip`", "Gain of two threads")
	for i, side := range sides {
		one := costs[1+2*i]
		two := costs[2+2*i]
		wantSame("digests", one.Digest, two.Digest)
		secondsPerMove := one.Run / one.Motions
		row("%s | %s | %s | %.1f | %.0f | %.2f", source.Number(float64(side*side)), source.Number(one.Modules),
			source.Number(one.Motions), secondsPerMove*1e6, secondsPerMove/secondsPerMessage, one.Run/two.Run)
	}
}

// latticeGrowth runs jobs that are easily made quadratic, at one size and at four times that.
func latticeGrowth(b *bench) {
	header("On `line:N`", "N", "CPU s", "CPU s at 4 N", "Ratio")
	for _, job := range []struct {
		flags   string
		modules int
	}{
		{"-p flood --series series.csv", 20_000},
		{"-k MR -p idle", 100_000},
		{"-k MR -p walk --set walkers=all --set steps=5", 10_000},
		{"-k MR --radio-range 1 -p gossip --set rounds=1 --set delay=10ms", 50_000},
		{"-k MR -p flood", 1000},
	} {
		onLine := func(modules int) command {
			run := command{b.myriad, "lattice", "-t", "--threads", "1", "--shape", fmt.Sprint("line:", modules)}
			return append(run, strings.Fields(job.flags)...)
		}
		costs := b.compare(b.runs, onLine(job.modules), onLine(4*job.modules))
		row("`%s` | %s | %.2f | %.2f | %.1f", job.flags, source.Number(float64(job.modules)),
			costs[0].cpu, costs[1].cpu, costs[1].cpu/costs[0].cpu)
	}
}
