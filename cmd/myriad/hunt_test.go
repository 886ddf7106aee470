package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad"
	"github.com/myriad/myriad/lattice"
)

// faulty goes wrong in one of several ways, on a module that has three neighbours.
type faulty struct{ seen int }

type faultyParams struct {
	How   string `param:"how" help:"to go wrong"`
	count int
}

func (f *faulty) Start(m *lattice.Module[int]) {
	shared := m.Shared().(*faultyParams)
	if shared.How == "share" {
		shared.count++
		f.seen = shared.count
	}
	if m.NeighborCount() < 3 {
		return
	}
	switch shared.How {
	case "panic":
		f.seen = []int{0}[m.NeighborCount()]
	case "exit":
		os.Exit(3)
	case "hang":
		time.Sleep(time.Hour)
	case "chatter":
		m.Broadcast(0)
	}
}

func (*faulty) Receive(m *lattice.Module[int], from lattice.Port, _ int) { m.Send(from, 0) }

func faultyMain() {
	myriad.Main(lattice.Define(&faulty{}, lattice.Options{Shared: &faultyParams{}}))
}

type quarry struct {
	Found                  bool
	Runs, Modules, Faults  int
	Lost                   int `json:"messages_lost"`
	Kind, Message          string
	Recording              string
	Command                []string
	folder, binary, output string
}

func huntWith(t *testing.T, binary, flags string) (q quarry) {
	t.Helper()
	q.folder, q.binary = t.TempDir(), binary
	cmd := exec.CommandContext(t.Context(), binary, strings.Fields("hunt --json "+flags)...)
	cmd.Dir = q.folder
	output, err := cmd.Output()
	if q.output = string(output); json.Unmarshal(output, &q) != nil || q.Found != (cmd.ProcessState.ExitCode() == 1) {
		t.Fatalf("%s: %v\n%s", flags, err, output)
	}
	return q
}

// repeats wants the command to fail as the hunt's run did, and the recording to be of that run.
func (q quarry) repeats(t *testing.T, message string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), q.Command[0], q.Command[1:]...)
	cmd.Dir = q.folder
	if output, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(output), message) {
		t.Errorf("%v gives %v, want %q in\n%s", q.Command, err, message, output)
	}
	if output, err := exec.Command(q.binary, "replay", "--verify", filepath.Join(q.folder, q.Recording)).CombinedOutput(); err != nil {
		t.Errorf("the recording does not verify: %v\n%s", err, output)
	}
}

func TestPlantedBugsAreFoundAndShrunk(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "bugs")
	check(t, exec.Command("go", "build", "-o", binary, "../../examples/hunt").Run())
	for flags, kind := range map[string]string{"-p routes": "check", "-p gifts --loss 2%": "check", "-p tickets": "shared_state"} {
		q := huntWith(t, binary, flags+" --shrink-for 5min")
		if q.Kind != kind || q.Modules > 8 || q.Lost > 1 {
			t.Fatalf("%s: %s", flags, q.output)
		}
		q.repeats(t, strings.Split(q.Message, " becomes")[0])
		if q := huntWith(t, binary, flags+" --set fixed=true --runs 2000"); q.Found {
			t.Errorf("%s, fixed: %s", flags, q.output)
		}
	}
	for _, flags := range []string{"-p routes --jitter 0 --runs 2000", "-p gifts --runs 500"} {
		if q := huntWith(t, binary, flags); q.Found {
			t.Errorf("%s needs no delay or loss to fail: %s", flags, q.output)
		}
	}
	if one, two := huntWith(t, binary, "-p routes --shrink-for 0 -j 1"), huntWith(t, binary, "-p routes --shrink-for 0 -j 3"); one.output != two.output {
		t.Errorf("one job finds %s and three find %s", one.output, two.output)
	}
}

func TestReferenceProgramsSurvive(t *testing.T) {
	for i, flags := range []string{"-p election", "-p tree -k C3D", "-p flood -k HEX --loss 5% --faults crash,remove,cut", "-p token -k SB", "-p gossip", "-p walk -k RB", "-p sync --jitter 0"} {
		t.Run(flags, func(t *testing.T) {
			if i > 0 {
				onlyIfThorough(t)
			}
			if q := huntWith(t, "myriad", flags); q.Found || q.Runs != 10_000 {
				t.Error(q.output)
			}
		})
	}
}

func TestEveryKindOfFailureIsFound(t *testing.T) {
	for _, c := range []struct {
		flags, kind, message string
		modules              int
	}{
		{"how=panic", "panic", "index out of range", 4},
		{"how=panic --shape cube:6", "panic", "hunt_test.go", 4},
		{"how=exit", "panic", "exit status 3", 4},
		{"how=chatter --max-events 2000", "unsettled", "not settled after 2000 events", 4},
		{"how=share", "shared_state", "several threads", 2},
		{"how=hang --timeout 1s --shrink-for 0 --modules 6", "hang", "never return", 6},
	} {
		if q := huntWith(t, "faulty", "--set "+c.flags); q.Kind != c.kind || !strings.Contains(q.Message, c.message) || q.Modules > c.modules {
			t.Errorf("%s: %s", c.flags, q.output)
		}
	}
	if q := huntWith(t, "faulty", "--set how=chatter -s 50ms --runs 100"); q.Found {
		t.Errorf("a run that is cut short counts as a failure: %s", q.output)
	}
}

func TestFaultsAreShrunkToo(t *testing.T) {
	q := huntWith(t, "myriad", "-p tree --faults crash,cut")
	if q.Kind != "check" || q.Faults != 1 || q.Modules != 2 {
		t.Fatal(q.output)
	}
	q.repeats(t, q.Message)
}
