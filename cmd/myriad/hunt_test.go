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

// A huntResult is what "hunt --json" printed, and where it ran.
type huntResult struct {
	Found     bool
	Runs      int
	Modules   int
	Faults    int
	Lost      int `json:"messages_lost"`
	Kind      string
	Message   string
	Recording string
	Command   []string

	folder string
	binary string
	output string
}

func skipHuntIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("a hunt runs thousands of cases")
	}
}

func huntWith(t *testing.T, binary, flags string) (r huntResult) {
	t.Helper()
	r.folder = t.TempDir()
	r.binary = binary
	cmd := exec.CommandContext(t.Context(), binary, strings.Fields("hunt --json "+flags)...)
	cmd.Dir = r.folder
	output, err := cmd.Output()
	r.output = string(output)
	if json.Unmarshal(output, &r) != nil || r.Found != (cmd.ProcessState.ExitCode() == 1) {
		t.Fatalf("%s: %v\n%s", flags, err, output)
	}
	return r
}

// checkRepeats wants the command to fail as the hunt's run did, and the recording to be of that run.
func (r huntResult) checkRepeats(t *testing.T, message string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), r.Command[0], r.Command[1:]...)
	cmd.Dir = r.folder
	if output, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(output), message) {
		t.Errorf("%v gives %v, want %q in\n%s", r.Command, err, message, output)
	}
	verify := exec.CommandContext(t.Context(), r.binary, "replay", "--verify", filepath.Join(r.folder, r.Recording))
	if output, err := verify.CombinedOutput(); err != nil {
		t.Errorf("the recording does not verify: %v\n%s", err, output)
	}
}

func TestPlantedBugsAreFoundAndShrunk(t *testing.T) {
	skipHuntIfShort(t)
	binary := filepath.Join(t.TempDir(), "bugs")
	check(t, exec.Command("go", "build", "-o", binary, "../../examples/hunt").Run())
	for flags, kind := range map[string]string{
		"-p routes":          "check",
		"-p gifts --loss 2%": "check",
		"-p tickets":         "shared_state",
	} {
		r := huntWith(t, binary, flags+" --shrink-for 5min")
		if r.Kind != kind || r.Modules > 8 || r.Lost > 1 {
			t.Fatalf("%s: %s", flags, r.output)
		}
		r.checkRepeats(t, strings.Split(r.Message, " becomes")[0])
		if r := huntWith(t, binary, flags+" --set fixed=true --runs 2000"); r.Found {
			t.Errorf("%s, fixed: %s", flags, r.output)
		}
	}
	for _, flags := range []string{"-p routes --jitter 0 --runs 2000", "-p gifts --runs 500"} {
		if r := huntWith(t, binary, flags); r.Found {
			t.Errorf("%s needs no delay or loss to fail: %s", flags, r.output)
		}
	}
	one := huntWith(t, binary, "-p routes --shrink-for 0 -j 1")
	three := huntWith(t, binary, "-p routes --shrink-for 0 -j 3")
	if one.output != three.output {
		t.Errorf("one job finds %s and three find %s", one.output, three.output)
	}
}

func TestReferenceProgramsSurvive(t *testing.T) {
	skipHuntIfShort(t)
	for i, flags := range []string{
		"-p election",
		"-p tree -k C3D",
		"-p flood -k HEX --loss 5% --faults crash,remove,cut",
		"-p token -k SB",
		"-p gossip",
		"-p walk -k RB",
		// Sync assumes that both legs of a round trip take equally long, so jitter rightly fails its check.
		"-p sync --jitter 0",
	} {
		t.Run(flags, func(t *testing.T) {
			if i > 0 {
				onlyIfThorough(t)
			}
			if r := huntWith(t, "myriad", flags); r.Found || r.Runs != 10_000 {
				t.Error(r.output)
			}
		})
	}
}

func TestEveryKindOfFailureIsFound(t *testing.T) {
	skipHuntIfShort(t)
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
		r := huntWith(t, "faulty", "--set "+c.flags)
		if r.Kind != c.kind || !strings.Contains(r.Message, c.message) || r.Modules > c.modules {
			t.Errorf("%s: %s", c.flags, r.output)
		}
	}
	if r := huntWith(t, "faulty", "--set how=chatter -s 50ms --runs 100"); r.Found {
		t.Errorf("a run that is cut short counts as a failure: %s", r.output)
	}
}

func TestFaultsAreShrunkToo(t *testing.T) {
	skipHuntIfShort(t)
	r := huntWith(t, "myriad", "-p tree --faults crash,cut")
	if r.Kind != "check" || r.Faults != 1 || r.Modules != 2 {
		t.Fatal(r.output)
	}
	r.checkRepeats(t, r.Message)
}
