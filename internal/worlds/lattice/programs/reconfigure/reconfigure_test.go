package reconfigure

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/platform/corpustest"
	"github.com/myriad/myriad/lattice"
)

const (
	examples = "../../../../../examples/lattice/reconfigure"
	// corpus stands for the folder of the corpus, which is looked up when a test needs it.
	corpus = "corpus"
)

func run(t *testing.T, p *lattice.Program, o lattice.RunOptions) *lattice.Result {
	t.Helper()
	o.KeepConnected = true
	result, err := lattice.Run(p, o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// wantFilled checks the final world without relying on the program's own check.
func wantFilled(t *testing.T, result *lattice.Result, cells int) {
	t.Helper()
	e := result.Ensemble
	if got := result.Metrics["target_filled"]; got != float64(cells) || e.Len() != cells || !e.IsIdle() {
		t.Fatalf("target_filled is %v with %d modules, want %d; idle: %v", got, e.Len(), cells, e.IsIdle())
	}
	for v := range e.Modules() {
		if color, inside := e.Target().Color(v.Position()); !inside || v.Color() != color {
			t.Fatalf("the module at %v is %v; the target has that cell: %v, in %v",
				v.Position(), v.Color(), inside, color)
		}
	}
}

func TestFilesAreFilledByManyModulesAtOnce(t *testing.T) {
	for _, c := range []struct {
		folder, file, family string
		cells, atOnce        int
	}{
		{examples, "toadstool.xml", "", 338, 15},
		{examples, "pyramid.xml", "", 481, 30},
		{examples, "temple.xml", "", 432, 30},
		{examples, "castle.xml", "", 561, 30},
		{corpus, "c2d-car-target.xml", "C2D", 120, 8},
		{corpus, "c2d-magnet-1139-target.xml", "C2D", 1139, 50},
	} {
		t.Run(c.file, func(t *testing.T) {
			path := filepath.Join(c.folder, c.file)
			if c.folder == corpus {
				path = corpustest.Path(t, "lattice/"+c.file)
			}
			most := 0
			watched := options
			watched.ObserveEvery = time.Second
			watched.Observe = func(e *lattice.Ensemble) error {
				moving := 0
				for v := range e.Modules() {
					if v.IsMoving() {
						moving++
					}
				}
				most = max(most, moving)
				return nil
			}
			result := run(t, lattice.Define(&robot{}, watched), lattice.RunOptions{File: path, Family: c.family})
			wantFilled(t, result, c.cells)
			t.Logf("%d moves, %d messages, %d moving at once, %v",
				result.Motions, result.Messages, most, result.Ensemble.Now())
			if most < c.atOnce {
				t.Errorf("at most %d modules moved at once, want %d or more", most, c.atOnce)
			}
		})
	}
}

func TestTheStrictStreamWaitsWhereThePlainOneOverlaps(t *testing.T) {
	for file, cells := range map[string]int{"toadstool.xml": 338, "castle.xml": 561} {
		o := lattice.RunOptions{File: filepath.Join(examples, file)}
		plain := run(t, Program, o)
		o.StrictMoves = true
		strict := run(t, StrictProgram, o)
		wantFilled(t, strict, cells)
		if plain.Overlaps == 0 || strict.Overlaps != 0 {
			t.Errorf("%s: got %d overlaps, and %d in a strict run", file, plain.Overlaps, strict.Overlaps)
		}
	}
}

func TestThreadsDoNotChangeTheRun(t *testing.T) {
	for _, file := range []string{"toadstool.xml", "castle.xml"} {
		one := run(t, Program, lattice.RunOptions{File: filepath.Join(examples, file), Threads: 1})
		many := run(t, Program, lattice.RunOptions{File: filepath.Join(examples, file), Threads: 5})
		if one.Digest != many.Digest {
			t.Errorf("%s: digest %x on one thread, %x on five", file, one.Digest, many.Digest)
		}
	}
}

func TestARunCutShortCountsTheCellsHeld(t *testing.T) {
	for _, until := range []time.Duration{time.Microsecond, 50 * time.Second, 100 * time.Second} {
		result := run(t, Program, lattice.RunOptions{File: filepath.Join(examples, "pyramid.xml"), Until: until})
		held := 0
		for c := range result.Ensemble.Target().Cells() {
			if result.Ensemble.Sense(c) == lattice.Occupied {
				held++
			}
		}
		if got := result.Metrics["target_filled"]; got != float64(held) || held == result.Ensemble.Len() {
			t.Errorf("at %v: target_filled is %v, and %d cells are held", until, got, held)
		}
	}
}

func TestAFaultEndsTheRunAndFailsTheCheck(t *testing.T) {
	pyramid := filepath.Join(examples, "pyramid.xml")
	for name, o := range map[string]lattice.RunOptions{
		"lost messages":  {File: pyramid, Loss: 0.01},
		"a crash":        {File: pyramid, Scenario: "20s crash 1"},
		"a hole":         {File: pyramid, Scenario: "20s remove 456"},
		"a blocked turn": {XML: drawn("RB", ".X...", ".....", "oo#++")},
	} {
		if _, err := lattice.Run(Program, o); err == nil || !strings.Contains(err.Error(), "target cells unfilled") {
			t.Errorf("%s: got %v, want a failed check", name, err)
		}
	}
}
