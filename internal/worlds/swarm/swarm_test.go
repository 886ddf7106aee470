package swarm

import (
	"bufio"
	"context"
	"encoding/base64"
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func setup(program, environment, robots string) Config {
	var faults source.Faults
	s := Config{
		Environment: lang.ParseEnvironment(environment, "e", &faults), Programs: map[string]*lang.Program{"": lang.ParseProgram(program, "p", &faults)},
		Batches: []Batch{{Table: must(ReadTable(strings.NewReader(robots), "r", nil))}}, Pace: 1,
	}
	return must(s, faults.Report(nil))
}

func run(s *Swarm, steps uint64) *Swarm {
	must(s.Advance(context.Background(), s.AfterSteps(steps)))
	return s
}

func tell(s *Swarm, line string, text ...string) error {
	for _, t := range text {
		line += " =" + base64.StdEncoding.EncodeToString([]byte(t))
	}
	_, err := s.Apply(world.ParseCommand(line))
	return err
}

// places returns each robot's x, y and signals.
func places(s *Swarm) string {
	var all []string
	for _, r := range s.robots {
		x, y := r.after(s.sinceStep())
		all = append(all, fmt.Sprintf("%.4g,%.4g%s", x+0, y+0, strings.Join(s.labelsOf(r.signals), "")))
	}
	return strings.Join(all, " ")
}

func TestTheReferenceTrajectories(t *testing.T) {
	const folder = "../../../../shared/corpus/swarm/reference/"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("the corpus is absent")
	}
	for name, steps := range map[string]uint64{"timing": 12, "loops": 24, "until": 20, "flock": 18, "beacon": 16} {
		read := func(kind string) string {
			data, _ := os.ReadFile(folder + name + "." + kind) // some have no environment
			return string(data)
		}
		set := setup(read("program.txt"), read("env.txt"), read("robots.csv"))
		if name == "beacon" {
			set.Pace = 0.5
		}
		var text strings.Builder
		s, out := must(New(set)), bufio.NewWriter(&text)
		s.Observe = func() error { return s.Trace(out) }
		must(run(s, steps), out.Flush())
		got, want := must(csv.NewReader(strings.NewReader(TraceHeader+text.String())).ReadAll()), must(csv.NewReader(strings.NewReader(read("expected.csv"))).ReadAll())
		if len(got) != len(want) {
			t.Fatalf("%s: got %d rows, want %d", name, len(got), len(want))
		}
		for i, row := range want {
			for j, cell := range row {
				x, err := strconv.ParseFloat(cell, 64)
				if y, _ := strconv.ParseFloat(got[i][j], 64); got[i][j] != cell && (err != nil || math.Abs(x-y) > 1e-6) {
					t.Fatalf("%s: got %v, want %v", name, got[i], row)
				}
			}
		}
	}
}

func TestWhatProgramsDo(t *testing.T) {
	const alone, pair = "x,y\n0,0", "x,y\n0,0\n4,0"
	for name, c := range map[string]struct {
		program, robots string
		steps           uint64
		want            string
	}{
		"a robot moves, and then runs an instruction": {"MOVE 3 4 5", alone, 3, "6,8"},
		"a starting speed counts in the first step":   {"STOP", "x,y,dx,dy,speed\n0,0,0,-2,3", 5, "0,-3"},
		"CONTINUE counts steps":                       {"MOVE 1 0 1\nCONTINUE 3\nCONTINUE 0\nSTOP", alone, 9, "4,0"},
		"a negative speed goes backwards":             {"MOVE 1 0 -2", alone, 2, "-2,0"},
		"no direction means stand still":              {"MOVE 1 0 1\nMOVE 0 0 7", alone, 5, "1,0"},
		"a random point is absolute":                  {"MOVE RANDOM 2 2 0 0 1", pair, 2, "1,0 3,0"},
		"and may be the robot's own":                  {"MOVE RANDOM 0 0 0 0 1", alone, 2, "0,0"},
		"loops take no step, and nest":                {"REPEAT 2 REPEAT 3 MOVE 1 0 1 DONE MOVE 0 1 1 DONE STOP", alone, 20, "6,2"},
		"REPEAT 0 skips its body":                     {"REPEAT 0\nSIGNAL a\nDONE\nSIGNAL b", alone, 1, "0,0B"},
		"an empty REPEAT costs nothing":               {"REPEAT 2000000000 REPEAT 2000000000 DONE DONE SIGNAL b", alone, 1, "0,0B"},
		"UNTIL looks before each pass":                {"UNTIL Home MOVE 1 0 1 DONE STOP", pair, 9, "3,0 4,0"},
		"a lone follower stands still":                {"SIGNAL a\nFOLLOW a 5 1", alone, 4, "0,0A"},
		"a follower counts itself, and the border":    {"SIGNAL a\nFOLLOW a 4 1", pair, 3, "1,0A 3,0A"},
		"a stack counts once":                         {"SIGNAL a\nFOLLOW a 1.5 1", "x,y\n0,0\n1,0\n1,0\n-1,0", 3, "0,0A 0,0A 0,0A 0,0A"},
		"a signal is not seen in its own step":        {"UNTIL home FOLLOW a 0 1 DONE SIGNAL a", "x,y\n2.9999999,0\n3,0", 2, "3,0 3,0A"},
	} {
		if got := places(run(must(New(setup(c.program, "home CIRCLE 4 0 1", c.robots))), c.steps)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestASignalIsSeenFromTheNextStepInAnyOrder(t *testing.T) {
	for _, robots := range []string{"x,y,group\n0,0,\n3,4,beacon", "x,y,group\n3,4,beacon\n0,0,"} {
		s := must(New(setup("DO FOREVER FOLLOW a 9 0 DONE", "", robots)))
		must(0, tell(s, "program beacon", "SIGNAL a\nUNSIGNAL a"))
		follower := &s.robots[strings.Index(robots, "0,0")/20]
		for step, isSeen := range []bool{false, true, false} {
			if run(s, 1); (math.Abs(follower.dx-0.6) < 1e-9) != isSeen {
				t.Errorf("in step %d it heads for %g,%g", step+1, follower.dx, follower.dy)
			}
		}
	}
}

func TestAFollowerOfNobodyGoesAnyWay(t *testing.T) {
	set := setup("FOLLOW nobody 2 1", "", "x,y\n")
	set.Batches[0] = Batch{Count: 4000}
	var quarters [4]int
	for _, r := range run(must(New(set)), 2).robots {
		if quarters[int(2+2*math.Atan2(r.y, r.x)/math.Pi)%4]++; math.Abs(math.Hypot(r.x, r.y)-1) > 1e-9 {
			t.Fatalf("got %+v", r)
		}
	}
	if min(quarters[0], quarters[1], quarters[2], quarters[3]) < 900 {
		t.Errorf("got %v", quarters)
	}
}

func TestALoopThatTakesNoTimeStopsTheRunUntilItIsMended(t *testing.T) {
	s := run(must(New(setup("STOP\nDO FOREVER\n UNTIL home\n  MOVE 1 0 1\n DONE\nDONE", "home CIRCLE 4 0 1", "robot,x,y\n7,0,0"))), 50)
	if got := fmt.Sprint(s.Finish()); !strings.HasPrefix(got, "p:2:1: this loop takes no time for robot 7 in step 5") || s.Now() != 5*time.Second {
		t.Fatalf("got %s at %v", got, s.Now())
	}
	must(0, tell(s, "program", "MOVE 0 1 1"))
	if got := places(run(s, 3)); got != "4,2" || s.Finish() != nil {
		t.Errorf("got %s", got)
	}
}

func TestAnyPaceKeepsTime(t *testing.T) {
	for _, pace := range []float64{0.1, 0.3, 0.7, 1.1, 1.0 / 3, 1e-9, 1e4} {
		set := setup("MOVE 1 0 1", "", "x,y\n0,0")
		set.Pace = pace
		s := must(New(set))
		for step := range 1000 {
			must(s.Advance(t.Context(), time.Duration(math.Round(float64(step+1)*pace*1e9))))
		}
		if s.steps != 1000 || math.Abs(s.robots[0].x/pace-999) > 1e-6 {
			t.Errorf("at %g: got %d steps, to %g", pace, s.steps, s.robots[0].x)
		}
	}
}

func TestCommands(t *testing.T) {
	s := must(New(setup("SIGNAL old\nMOVE 1 0 1", "", "x,y\n0,0")))
	want := func(what, wanted string) {
		t.Helper()
		if got := places(s); got != wanted {
			t.Fatalf("%s: got %s, want %s", what, got, wanted)
		}
	}
	must(s.Advance(t.Context(), 3500*time.Millisecond))
	must(0, tell(s, "add 0 5 0 1 2"))
	want("part of a step", "1.5,0OLD 0,5")
	run(s, 1)
	want("a late robot starts at the first line", "2,0OLD 0,6OLD")
	must(s.Advance(t.Context(), 4500*time.Millisecond))
	must(0, tell(s, "program", "SIGNAL new\nSTOP"))
	if want("a reset keeps the robots", "2.5,0OLD 0,7OLD"); s.steps != 0 || s.AfterSteps(1) != 5500*time.Millisecond {
		t.Errorf("the clock is not reset")
	}
	run(s, 3)
	want("and their speeds and signals", "4.5,0NEWOLD 0,11NEWOLD")
	before := s.Digest()
	for line, cause := range map[string]string{
		"pace 0": "got a pace of 0", "add 1": "want add X Y", "scatter 1e9 0 0 0 0": "limit", "clera": `did you mean "clear"`, "add 0 0 a-b": "want add",
		"program =TU9W": `program:1:1: unknown instruction "MOV"`, "robots =eCx5CjEsYQ==": `robots:2:3: y: got "a"`,
	} {
		if err := tell(s, line); !strings.Contains(fmt.Sprint(err), cause) || s.Digest() != before {
			t.Errorf("%s: got %v", line, err)
		}
	}
	must(0, tell(s, "restart"))
	want("a restart", "0,0 0,5")
	var saved strings.Builder
	must(0, s.Save(&saved, scene.View{}))
	must(0, tell(s, "robots", saved.String()))
	if want("saved and loaded", "0,0 0,5 0,0 0,5"); s.robots[3].id != 3 || s.robots[3].speed != 2 {
		t.Errorf("got %+v", s.robots[3])
	}
	must(0, tell(s, "clear"))
	want("cleared", "")
}

func crowd(count, threads int, side float64) *Swarm {
	set := setup("DO FOREVER FOLLOW a 5 0.1 DONE", "", "x,y\n")
	set.Programs["seeds"] = lang.ParseProgram("SIGNAL a DO FOREVER FOLLOW a 5 0.1 DONE", "", &source.Faults{})
	area := [4]float64{0, side, 0, side}
	set.Threads, set.Batches = threads, []Batch{{Count: count - count/10, Area: area}, {Group: "seeds", Count: count / 10, Area: area}}
	return must(New(set))
}

func TestThreadsPausesAndWatchingDoNotChangeTheRun(t *testing.T) {
	const golden = 0x80e76aba6a4f2c24
	for _, threads := range []int{1, 2, 7} {
		s := crowd(20_000, threads, 60)
		if threads == 2 {
			s.Watch()
			must(s.Advance(t.Context(), 2500*time.Millisecond))
		}
		if must(s.Advance(t.Context(), 12*time.Second)); s.Digest() != golden {
			t.Errorf("%d threads: got %#x", threads, s.Digest())
		}
	}
}

func BenchmarkFollow(b *testing.B) {
	for _, count := range []int{1e4, 1e6} {
		for name, side := range map[string]float64{"spread": math.Sqrt(float64(count)), "clumped": 3} {
			b.Run(fmt.Sprint(name, "-", count), func(b *testing.B) {
				for b.Loop() {
					run(crowd(count, 1, side), 21)
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*count*21), "ns/robot-step")
			})
		}
	}
}

func FuzzRun(f *testing.F) {
	f.Add("REPEAT 2\nUNTIL a FOLLOW b 1e9 -1 DONE SIGNAL b\nDONE DO FOREVER MOVE RANDOM 1 2 3 4 5 DONE", "a CIRCLE 0 0 1", "robot,x,y,group\nr1,0,0,a\n2,1,1,")
	f.Fuzz(func(t *testing.T, program, environment, robots string) {
		s := must(New(setup("", "", "x,y\n0,0")))
		s.Watch()
		for _, err := range []error{tell(s, "environment", environment), tell(s, "robots", robots), tell(s, "program", program)} {
			if err != nil && !source.IsBadInput(err) {
				t.Error(err)
			}
		}
		if text := places(run(s, 20)); strings.Contains(text, "NaN,") {
			t.Error(text)
		}
	})
}
