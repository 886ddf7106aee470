package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os/exec"
	"regexp"
	"time"

	"github.com/myriad/myriad/internal/platform/child"
)

// A cost is what one process took, and what it reported.
type cost struct {
	// cpu and wall are in seconds.
	cpu, wall, peakBytes float64
	output               []byte

	// These fields come from the process's JSON output.
	Digest                     string
	Modules, Messages, Motions float64
	Events, Steps, Runs        float64
	Found                      bool
	Metrics                    map[string]float64
	Run                        float64 `json:"run_s"`
	Simulated                  float64 `json:"sim_time_s"`
	Overlap                    float64 `json:"max_overlap_m"`
}

// A hunt that finds a bug exits with 1, as does an analysis that finds a breaking bond. Both are a success here.
var expectedFailure = regexp.MustCompile(`"(found|breaks)":true`)

// A command is a program and its arguments.
type command []string

// run runs a command once, and measures it.
func (b *bench) run(c command) (spent cost) {
	var out, stderr bytes.Buffer
	cmd := exec.Command(c[0], c[1:]...)
	cmd.Dir = b.folder
	cmd.Stdout = &out
	cmd.Stderr = &stderr
	began := time.Now()
	if err := cmd.Run(); err != nil && !expectedFailure.Match(out.Bytes()) {
		panic(fmt.Sprintf("%v: %v\n%s", c, err, &stderr))
	}
	spent.wall = time.Since(began).Seconds()
	spent.output = out.Bytes()
	spent.cpu = (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
	spent.peakBytes = float64(child.Peak(cmd.ProcessState))
	if bytes.HasPrefix(spent.output, []byte("{")) {
		check(json.Unmarshal(spent.output, &spent))
	}
	return spent
}

// compare runs the commands in turn, several times, and returns each one's least times and greatest memory.
func (b *bench) compare(runs int, commands ...command) []cost {
	best := make([]cost, len(commands))
	for round := range runs {
		for i, c := range commands {
			now := b.run(c)
			old := best[i]
			if round > 0 {
				now.cpu = min(now.cpu, old.cpu)
				now.wall = min(now.wall, old.wall)
				now.Run = min(now.Run, old.Run)
				now.peakBytes = max(now.peakBytes, old.peakBytes)
			}
			best[i] = now
		}
	}
	return best
}

// wantSame stops a comparison of two runs that did different work.
func wantSame[T comparable](what string, a, b T) {
	if a != b {
		panic(fmt.Sprintf("the %s differ: %v and %v", what, a, b))
	}
}
