package general

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/programs/reconfigure/planner"
	"github.com/myriad/myriad/internal/worlds/lattice/shape"
	"github.com/myriad/myriad/lattice"
)

// drawn makes a file of Nodes2D from rows, the top one first: o is a module, L one that leads,
// + a target cell, # both, and X an obstacle.
func drawn(rows ...string) string {
	var blocks, targets, obstacles strings.Builder
	for i, row := range rows {
		for x, mark := range row {
			at := lattice.Cell{X: x, Y: len(rows) - 1 - i}
			if strings.ContainsRune("oL#", mark) {
				fmt.Fprintf(&blocks, `<block position="%v" leader="%v"/>`, at, mark == 'L')
			}
			if strings.ContainsRune("+#", mark) {
				fmt.Fprintf(&targets, `<cell position="%v"/>`, at)
			}
			if mark == 'X' {
				fmt.Fprintf(&obstacles, `<obstacle position="%v"/>`, at)
			}
		}
	}
	return fmt.Sprintf(`<world family="N2D" gridSize="%d,%d,1"><blockList>%s</blockList>`+
		`<obstacleList>%s</obstacleList><targetList><target format="grid">%s</target></targetList></world>`,
		len(rows[0]), len(rows), &blocks, &obstacles, &targets)
}

func TestAwkwardPairsAreFilled(t *testing.T) {
	for name, xml := range map[string]string{
		"nothing to do":     drawn("#"),
		"only touching":     drawn("......", "ooo+++"),
		"several leaders":   drawn("........", "LooL....", "oLo#++++", ".....+++"),
		"round an obstacle": drawn("..X...", "oo#+..", "...+..", "......"),
		"a sealed cavity":   drawn(".......", ".......", "..###o.", "..#+#..", "..###..", ".......", "......."),
	} {
		t.Run(name, func(t *testing.T) {
			if _, refusal := run(t, lattice.RunOptions{XML: xml}); refusal != nil {
				t.Error(refusal)
			}
		})
	}
}

func TestAnImpossiblePairIsRefusedWithTheReasonAndTheCell(t *testing.T) {
	for want, xml := range map[string]string{
		"3 modules for 2 cells":                          drawn("oo#+"),
		"modules at 0,0,0 and 2,0,0 are not connected":   drawn("o.#+"),
		"target cells 1,0,0 and 3,0,0 are not connected": drawn("o#.+"),
		"2,0,0 is empty, and no module can move":         drawn("o#+"),
		"whichever cell is left for last, such as 3,0,0": drawn("..X.", "..X.", "o##+"),
		"no plan was found that fills target cell 5,0,0": drawn("..X...", "..X...", "o####+"),
		"not SB": strings.Replace(drawn("o#+"), "N2D", "SB", 1),
	} {
		if _, refusal := run(t, lattice.RunOptions{XML: xml}); refusal == nil || !strings.Contains(refusal.Error(), want) {
			t.Errorf("got %v, want a refusal with %q", refusal, want)
		}
	}
}

func TestManyModulesMoveAtOnceOnAnyNumberOfThreads(t *testing.T) {
	const rollTime = 400 * time.Millisecond
	xml := pair(t, "C3D", "cube:6", shape.Target{Shape: "pyramid"}, 1)
	one, _ := run(t, lattice.RunOptions{XML: xml})
	many, _ := run(t, lattice.RunOptions{XML: xml, Threads: 4})
	if one.Digest != many.Digest {
		t.Errorf("the digest is %x on one thread, and %x on four", one.Digest, many.Digest)
	}
	if atOnce := time.Duration(one.Motions) * rollTime / one.Ensemble.Now(); atOnce < 3 {
		t.Errorf("%d modules move at once on average, want 3 or more", atOnce)
	}
}

func TestTheLeaderNeedsNoPlanFromTheSetUp(t *testing.T) {
	forgetful := options
	forgetful.Setup = func(e *lattice.Ensemble) error {
		e.Shared().(*briefing).memo = &planner.Memo{}
		return nil
	}
	o := lattice.RunOptions{XML: pair(t, "C3D", "blob:60", shape.Target{Shape: "blob"}, 1), Jitter: time.Millisecond}
	usual, _ := run(t, o)
	alone, err := lattice.Run(lattice.Define(&robot{}, forgetful), o)
	if err != nil || alone.Digest != usual.Digest {
		t.Errorf("the digest is %x, and without the memo %x, with the error %v", usual.Digest, alone.Digest, err)
	}
}

func TestAFaultEndsTheRunAndFailsTheCheck(t *testing.T) {
	xml := pair(t, "RB", "cube:4", shape.Target{Shape: "tower"}, 1)
	for name, o := range map[string]lattice.RunOptions{
		"lost messages": {XML: xml, Loss: 0.01},
		"a crash":       {XML: xml, Scenario: "5s crash 2"},
	} {
		o.KeepConnected = true
		if _, err := lattice.Run(Program, o); err == nil || !strings.Contains(err.Error(), "target cells unfilled") {
			t.Errorf("%s: got %v, want a failed check", name, err)
		}
	}
}
