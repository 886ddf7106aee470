// Bench prints the tables of docs/performance.md. It times whole processes, and takes
// turns between those that it compares, so that a change in the machine's load hits all alike.
package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
)

// A section measures one table.
type section struct {
	name    string
	measure func(*bench)
}

var sections = []section{
	{"speed", latticeSpeed},
	{"options", latticeOptions},
	{"workloads", latticeWorkloads},
	{"memory", latticeMemory},
	{"motion", latticeMotion},
	{"lattice-growth", latticeGrowth},
	{"loads", loadsSpeed},
	{"viewer", viewerCost},
	{"recording", recordingCost},
	{"soccer", soccerSpeed},
	{"match", soccerMemory},
	{"swarm", swarmSpeed},
	{"meld", meldSpeed},
	{"modules", modulesSpeed},
	{"program-growth", programGrowth},
	{"edit", editToRun},
	{"sweep", sweepCost},
	{"hunt", huntSpeed},
}

// A bench holds the programs to measure, and the folder that they run in.
type bench struct {
	folder                                  string
	myriad, baseline, yardstick, visibleSim string
	runs                                    int
}

// main builds the programs, and prints the table of each chosen section.
func main() {
	var b bench
	only := flag.String("only", "", "measure only the sections that match this `REGEXP`")
	yardstick := flag.String("yardstick", "../shared/yardstick",
		"the `FOLDER` of the bare message loop, which is left out if absent")
	flag.StringVar(&b.visibleSim, "visiblesim", "",
		"a VisibleSim `BINARY` that runs gossip on BlinkyBlocks, to measure too")
	flag.StringVar(&b.baseline, "baseline", "", "the `BINARY` of an earlier Myriad, to measure too")
	flag.IntVar(&b.runs, "runs", 5, "take the best of `N` runs")
	flag.Parse()
	wanted := must(regexp.Compile(*only))

	b.folder = must(os.MkdirTemp("", "myriad-bench"))
	defer func() { check(os.RemoveAll(b.folder)) }()
	b.myriad = b.build("cmd/myriad")
	if _, err := os.Stat(*yardstick); err == nil {
		b.yardstick = b.build(*yardstick)
	} else {
		fmt.Fprintln(os.Stderr, "note: no yardstick:", err)
	}
	for _, binary := range []*string{&b.baseline, &b.visibleSim} {
		if *binary != "" {
			*binary = must(filepath.Abs(*binary))
		}
	}
	fmt.Printf("%s, %s/%s, %d CPUs, best of %d\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(),
		b.runs)
	for _, s := range sections {
		if wanted.MatchString(s.name) {
			fmt.Printf("\n## %s\n\n", s.name)
			s.measure(&b)
		}
	}
}

// build compiles the Go program in a folder, and returns the path of its binary.
func (b *bench) build(source string) (binary string) {
	binary = filepath.Join(b.folder, filepath.Base(source)+".exe")
	cmd := exec.Command("go", "build", "-C", source, "-o", binary, ".")
	cmd.Stderr = os.Stderr
	check(cmd.Run())
	return binary
}

// check panics on an error. Unlike os.Exit, a panic lets the temporary folder be removed.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
