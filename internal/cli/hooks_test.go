package cli

import (
	"bytes"
	"context"
	"path/filepath"
	"strings"
	"testing"

	"github.com/myriad/myriad/lattice"
)

type bystander struct{}

func (*bystander) Start(*lattice.Module[int])                      {}
func (*bystander) Receive(*lattice.Module[int], lattice.Port, int) {}

// runWithHooks runs a command line in a binary whose own program has nothing but hooks.
func runWithHooks(ctx context.Context, hooks lattice.Options, args ...string) (code int, output string) {
	var out bytes.Buffer
	app := App{Programs: []*lattice.Program{lattice.Define(&bystander{}, hooks)}, Stdout: &out, Stderr: &out}
	code = app.Run(ctx, args)
	return code, out.String()
}

func TestARecordingKeepsTheMetricsThatFinishReports(t *testing.T) {
	recording := filepath.Join(t.TempDir(), "run.mcap")
	series := filepath.Join(t.TempDir(), "series.csv")
	calls := 0
	hooks := lattice.Options{Finish: func(e *lattice.Ensemble) error {
		calls++
		e.Report("half", float64(e.Len())/2)
		return nil
	}}
	for _, args := range [][]string{
		{"-t", "--shape", "cube:3", "--record", recording},
		{"export", recording, "--series", series},
		{"replay", recording, "--verify"},
	} {
		if code, output := runWithHooks(t.Context(), hooks, args...); code != exitDone {
			t.Fatalf("%v: exit code %d\n%s", args, code, output)
		}
	}
	table := string(contentOf(t, series))
	if !strings.Contains(table, ",half\n") || !strings.HasSuffix(table, ",13.5\n") || calls != 1 {
		t.Errorf("after %d calls of Finish, the series is\n%s", calls, table)
	}
}

func TestAnInterruptDoesNotWaitForSetup(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	endless := make(chan struct{})
	defer close(endless)
	hooks := lattice.Options{Setup: func(*lattice.Ensemble) error {
		interrupt()
		<-endless
		return nil
	}}
	code, output := runWithHooks(ctx, hooks, "-t", "--shape", "cube:3")
	if code != exitFailed || !strings.Contains(output, "interrupted before the run began") {
		t.Errorf("got exit code %d and %s", code, output)
	}
}
