package swarm

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/corpustest"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

func TestTheReferenceTrajectories(t *testing.T) {
	folder := corpustest.Path(t, "swarm/reference")
	for name, steps := range map[string]uint64{"timing": 12, "loops": 24, "until": 20, "flock": 18, "beacon": 16} {
		read := func(ending string) string {
			// Some cases have no environment, and get an empty one.
			data, _ := os.ReadFile(filepath.Join(folder, name+ending))
			return string(data)
		}
		config := configOf(read(".program.txt"), read(".env.txt"), read(".robots.csv"))
		if name == "beacon" {
			config.Pace = 0.5
		}
		got := must(csv.NewReader(strings.NewReader(traceOf(config, steps))).ReadAll())
		want := must(csv.NewReader(strings.NewReader(read(".expected.csv"))).ReadAll())
		if len(got) != len(want) {
			t.Fatalf("%s: got %d rows, want %d", name, len(got), len(want))
		}
		for i, row := range want {
			for column, cell := range row {
				if !cellsAgree(got[i][column], cell) {
					t.Fatalf("%s: got %v, want %v", name, got[i], row)
				}
			}
		}
	}
}

func traceOf(config Config, steps uint64) string {
	var text strings.Builder
	out := bufio.NewWriter(&text)
	s := must(New(config))
	s.Observe = func() error { return s.WriteTrace(out) }
	runSteps(s, steps)
	must(0, out.Flush())
	return TraceHeader + text.String()
}

func cellsAgree(a, b string) bool {
	x, errA := strconv.ParseFloat(a, 64)
	y, errB := strconv.ParseFloat(b, 64)
	return a == b || errA == nil && errB == nil && math.Abs(x-y) <= 1e-6
}

func TestWhatProgramsDo(t *testing.T) {
	for name, c := range map[string]struct {
		program, robots string
		steps           uint64
		want            string
	}{
		"a robot moves, and then runs an instruction": {"MOVE 3 4 5", oneRobot, 3, "6,8"},
		"a starting speed counts in the first step":   {"STOP", "x,y,dx,dy,speed\n0,0,0,-2,3", 5, "0,-3"},
		"a negative speed goes backwards":             {"MOVE 1 0 -2", oneRobot, 2, "-2,0"},
		"no direction means stand still":              {"MOVE 1 0 1\nMOVE 0 0 7", oneRobot, 5, "1,0"},
		"a random point is absolute":                  {"MOVE RANDOM 2 2 0 0 1", twoRobots, 2, "1,0 3,0"},
		"a random point may be the robot's own":       {"MOVE RANDOM 0 0 0 0 1", oneRobot, 2, "0,0"},
		"REPEAT 0 skips its body":                     {"REPEAT 0\nSIGNAL a\nDONE\nSIGNAL b", oneRobot, 1, "0,0B"},
		"UNTIL looks before each pass":                {"UNTIL Home MOVE 1 0 1 DONE STOP", twoRobots, 9, "3,0 4,0"},
		"a lone follower stands still":                {"SIGNAL a\nFOLLOW a 5 1", oneRobot, 4, "0,0A"},
		"a follower counts itself, and the border":    {"SIGNAL a\nFOLLOW a 4 1", twoRobots, 3, "1,0A 3,0A"},

		"CONTINUE counts steps":         {"MOVE 1 0 1\nCONTINUE 3\nCONTINUE 0\nSTOP", oneRobot, 9, "4,0"},
		"loops take no step, and nest":  {"REPEAT 2 REPEAT 3 MOVE 1 0 1 DONE MOVE 0 1 1 DONE STOP", oneRobot, 20, "6,2"},
		"an empty REPEAT costs nothing": {"REPEAT 2000000000 REPEAT 2000000000 DONE DONE SIGNAL b", oneRobot, 1, "0,0B"},
		"signallers on one point count once": {
			"SIGNAL a\nFOLLOW a 1.5 1", "x,y\n0,0\n1,0\n1,0\n-1,0", 3, "0,0A 0,0A 0,0A 0,0A",
		},
		"a signal is not seen in its own step": {
			"UNTIL home FOLLOW a 0 1 DONE SIGNAL a", "x,y\n2.9999999,0\n3,0", 2, "3,0 3,0A",
		},
	} {
		s := runSteps(newSwarm(c.program, "home CIRCLE 4 0 1", c.robots), c.steps)
		if got := describeRobots(s); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestASignalIsSeenFromTheNextStepInAnyOrder(t *testing.T) {
	for followerIndex, robots := range []string{"x,y,group\n0,0,\n3,4,beacon", "x,y,group\n3,4,beacon\n0,0,"} {
		s := newSwarm("DO FOREVER FOLLOW a 9 0 DONE", "", robots)
		must(0, applyLine(s, "program beacon", "SIGNAL a\nUNSIGNAL a"))
		follower := &s.robots[followerIndex]
		for step, shouldSee := range []bool{false, true, false} {
			runSteps(s, 1)
			facesBeacon := math.Abs(follower.dx-0.6) < 1e-9
			if facesBeacon != shouldSee {
				t.Errorf("in step %d it heads for %g,%g", step+1, follower.dx, follower.dy)
			}
		}
	}
}

func TestAFollowerOfNobodyGoesAnyWay(t *testing.T) {
	config := configOf("FOLLOW nobody 2 1", "", noRobots)
	config.Batches = []Batch{{Count: 4000}}
	var quadrants [4]int
	for _, r := range runSteps(must(New(config)), 2).robots {
		quadrants[int(2+2*math.Atan2(r.y, r.x)/math.Pi)%4]++
		if math.Abs(math.Hypot(r.x, r.y)-1) > 1e-9 {
			t.Fatalf("got %+v", r)
		}
	}
	if min(quadrants[0], quadrants[1], quadrants[2], quadrants[3]) < 900 {
		t.Errorf("got %v", quadrants)
	}
}

func TestAnEndlessLoopStopsTheRunUntilTheProgramIsReplaced(t *testing.T) {
	const program = "STOP\nDO FOREVER\n UNTIL home\n  MOVE 1 0 1\n DONE\nDONE"
	s := runSteps(newSwarm(program, "home CIRCLE 4 0 1", "robot,x,y\n7,0,0"), 50)
	got := fmt.Sprint(s.Finish())
	if !strings.HasPrefix(got, "p:2:1: this loop takes no time for robot 7 in step 5") || s.Now() != 5*time.Second {
		t.Fatalf("got %s at %v", got, s.Now())
	}
	must(0, applyLine(s, "program", "MOVE 0 1 1"))
	if got := describeRobots(runSteps(s, 3)); got != "4,2" || s.Finish() != nil {
		t.Errorf("got %s", got)
	}
}

func TestAnyPaceKeepsTime(t *testing.T) {
	for _, pace := range []float64{0.1, 0.3, 0.7, 1.1, 1.0 / 3, 1e-9, 1e4} {
		config := configOf("MOVE 1 0 1", "", oneRobot)
		config.Pace = pace
		s := must(New(config))
		for step := range 1000 {
			must(s.Advance(t.Context(), time.Duration(math.Round(float64(step+1)*pace*1e9))))
		}
		if s.steps != 1000 || math.Abs(s.robots[0].x/pace-999) > 1e-6 {
			t.Errorf("at %g: got %d steps, to %g", pace, s.steps, s.robots[0].x)
		}
	}
}

// crowd returns followers on a square, of whom one in ten signals.
func crowd(count, threads int, side float64) *Swarm {
	const follow = "DO FOREVER FOLLOW a 5 0.1 DONE"
	config := configOf(follow, "", noRobots)
	config.Programs["seeds"] = lang.Current.ParseProgram("SIGNAL a "+follow, "", &source.Faults{})
	area := [4]float64{0, side, 0, side}
	config.Batches = []Batch{{Count: count - count/10, Area: area}, {Group: "seeds", Count: count / 10, Area: area}}
	config.Threads = threads
	// The pinned digests are those of version 1, so they also show that robots move as they did then.
	config.IsModel1 = true
	return must(New(config))
}

func TestThreadsPausesAndWatchingDoNotChangeTheRun(t *testing.T) {
	const want = 0x80e76aba6a4f2c24
	for _, threads := range []int{1, 2, 7} {
		s := crowd(20_000, threads, 60)
		if threads == 2 {
			s.Watch()
			must(s.Advance(t.Context(), 2500*time.Millisecond))
		}
		must(s.Advance(t.Context(), 12*time.Second))
		if s.Digest() != want {
			t.Errorf("%d threads: got %#x", threads, s.Digest())
		}
	}
}

func TestACrowdSteersAlikeInAnyOrder(t *testing.T) {
	for _, side := range []float64{12, 140, 5000} {
		sorted := runSteps(crowd(20_000, 2, side), 2)
		isByPlace := len(sorted.neighborSearch.order) > 0
		isByCell := len(sorted.neighborSearch.cellOrders) > 0
		if isDense := side == 12; isByPlace != isDense || isByCell == isDense {
			t.Fatalf("a crowd %g m wide is not sorted in the way that is to be tested", side)
		}

		plain := runSteps(crowd(20_000, 1, side), 1)
		plain.steps++
		plain.totalSteps++
		plain.eachChunk(plain.moveAndExecute)
		plain.buildIndexes()
		plain.eachChunk(plain.steerFollowersInTurn)
		if sorted.Digest() != plain.Digest() {
			t.Errorf("in a crowd %g m wide, the order of the followers changes the result", side)
		}
	}
}

func BenchmarkFollow(b *testing.B) {
	const steps = 21
	for _, count := range []int{1e4, 1e6} {
		for name, side := range map[string]float64{"spread": math.Sqrt(float64(count)), "clumped": 3} {
			b.Run(fmt.Sprint(name, "-", count), func(b *testing.B) {
				for b.Loop() {
					runSteps(crowd(count, 1, side), steps)
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*count*steps), "ns/robot-step")
			})
		}
	}
}
