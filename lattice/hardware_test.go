package lattice_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/lattice"
)

// A stopwatch notes when its module starts and gets each message. Module 1 listens, and the others send at their start.
type stopwatch struct {
	times []time.Duration
	// localMinute is what the module's clock shows after a minute.
	localMinute time.Duration
}

func (s *stopwatch) Start(m *lattice.Module[int]) {
	s.times = append(s.times, m.Now())
	s.localMinute = m.ToLocal(time.Minute)
	if m.ID() != 1 {
		m.Broadcast(0)
	}
}

func (s *stopwatch) Receive(m *lattice.Module[int], _ lattice.Port, _ int) {
	s.times = append(s.times, m.Now())
}

var stopwatchProgram = lattice.Define(&stopwatch{}, lattice.Options{})

func stopwatchesOf(t *testing.T, options lattice.RunOptions) (stopwatches []*stopwatch) {
	t.Helper()
	result, err := lattice.Run(stopwatchProgram, options)
	if err != nil {
		t.Fatal(err)
	}
	for v := range result.Ensemble.Modules() {
		stopwatches = append(stopwatches, v.State().(*stopwatch))
	}
	return stopwatches
}

func TestAProfileTimesStartsFramesAndHandling(t *testing.T) {
	profile := filepath.Join(t.TempDir(), "lab.yaml")
	text := "frame_bytes: 10\nframe_time: [2ms, 9ms]\nhandling_time: 300us\nstart_time: 5ms\n"
	if err := os.WriteFile(profile, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	// Two messages reach the middle module at once, and the second waits for the first to be handled.
	middle := stopwatchesOf(t, lattice.RunOptions{XML: blocks("BB", "1,0,0 0,0,0 2,0,0"), Hardware: profile})[0]
	if got := fmt.Sprint(middle.times, middle.localMinute); got != "[5ms 7ms 7.3ms] 1m0s" {
		t.Errorf("got %s", got)
	}
}

func TestBlinkyBlocksStartApartAndKeepTheirOwnTime(t *testing.T) {
	cube := `<world family="BB" gridSize="5,5,5"><blockList><blockBox/></blockList></world>`
	starts := map[time.Duration]bool{}
	for _, s := range stopwatchesOf(t, lattice.RunOptions{XML: cube, Hardware: "blinkyblocks"}) {
		starts[s.times[0]] = true
		isSlow := s.localMinute > 58*time.Second && s.localMinute < time.Minute
		if s.times[0] > 20*time.Millisecond || s.times[1] < s.times[0] || !isSlow {
			t.Errorf("got %+v", s)
		}
	}
	if len(starts) < 100 {
		t.Errorf("125 modules have only %d times of starting", len(starts))
	}
}

// A jumper moves once, after as many milliseconds as its id, if the run's plan has a cell for it.
type jumper struct{ outcome error }

func (*jumper) Start(m *lattice.Module[int]) { m.SetTimer(time.Duration(m.ID())*time.Millisecond, 0) }

func (*jumper) Receive(*lattice.Module[int], lattice.Port, int) {}

func (j *jumper) OnTimer(m *lattice.Module[int], _ int) {
	for step := range strings.FieldsSeq(m.Shared().(*jumperParams).Plan) {
		var id uint64
		var to lattice.Cell
		if _, err := fmt.Sscanf(step, "%d:%d,%d,%d", &id, &to.X, &to.Y, &to.Z); err == nil && id == m.ID() {
			j.outcome = m.MoveTo(to)
		}
	}
}

func (j *jumper) OnMoveEnded(_ *lattice.Module[int], err error) { j.outcome = err }

type jumperParams struct {
	Plan string `param:"plan"`
}

var jumperProgram = lattice.Define(&jumper{}, lattice.Options{Shared: &jumperParams{}})

func TestGravityJudgesMovesAndEdits(t *testing.T) {
	// Modules 1 and 2 are spare. The rest are a base, a post, and an arm of three.
	crane := blocks("BB", "0,0,0 1,0,0 2,0,0 3,0,0 4,0,0 5,0,0 6,0,0 7,0,0 4,0,1 4,0,2 5,0,2 6,0,2 7,0,2")
	crane = strings.Replace(crane, `gridSize="9,9,9"`, `gridSize="12,9,9"`, 1)
	// A post with an arm of one would tip with a second, even though module 1 is now on top of it.
	post := blocks("BB", "0,0,2 0,0,0 0,0,1 1,0,1")
	for _, c := range []struct {
		name, world, plan, scenario string
		// report is the error under report, and motions the number of moves that are made under refuse.
		report  string
		motions int
	}{
		{name: "a safe move", world: crane, plan: "1:8,0,2", motions: 1},
		{
			name: "two moves at once", world: crane, plan: "1:8,0,2 2:9,0,2", motions: 1,
			report: "at 42ms, after the move of module 2 from 1,0,0 to 9,0,2, the bond between 4,0,1 and 4,0,2 breaks",
		},
		{name: "tipping", world: post, plan: "1:2,0,1", report: "the ensemble tips, with its centre of mass 10 mm outside"},
		{name: "a move into the air", world: crane, plan: "1:0,0,5", report: "the module at 0,0,5 falls"},
		{name: "a move from under others", world: crane, plan: "9:8,0,0", report: "the part of 4 modules at 4,0,2 falls"},
		{
			name: "an addition", world: crane, scenario: "1s add 8,0,2\n2s add 9,0,2",
			report: "at 2s, after module 15 is added at 9,0,2, the bond",
		},
		{
			name: "a removal", world: post, scenario: "1s remove 2",
			report: "at 1s, after module 2 is removed at 0,0,0, the ensemble falls",
		},
		{name: "a mover's removal", world: crane, plan: "1:0,0,5", scenario: "20ms remove 1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			options := lattice.RunOptions{XML: c.world, Scenario: c.scenario, Params: map[string]string{"plan": c.plan}}
			options.Gravity = "report"
			_, err := lattice.Run(jumperProgram, options)
			if (err == nil) != (c.report == "") || err != nil && !strings.Contains(err.Error(), c.report) {
				t.Errorf("report: got %v, want %q", err, c.report)
			}

			options.Gravity = "refuse"
			result, err := lattice.Run(jumperProgram, options)
			if isFatalEdit := c.scenario != "" && c.report != ""; isFatalEdit != (err != nil) {
				t.Fatalf("refuse: got %v", err)
			}
			if err == nil && result.Motions != c.motions {
				t.Errorf("refuse: got %d motions, want %d", result.Motions, c.motions)
			}
		})
	}
}

func TestGravityNeedsAnEnsembleThatStands(t *testing.T) {
	_, err := lattice.Run(jumperProgram, lattice.RunOptions{XML: blocks("BB", "0,0,1"), Gravity: "refuse"})
	if err == nil || !strings.Contains(err.Error(), "stands at the start, but the ensemble falls") {
		t.Errorf("got %v", err)
	}
}
