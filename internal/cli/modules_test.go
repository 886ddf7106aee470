package cli

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/worlds/modules/wire"
	"github.com/myriad/myriad/module"
)

// The manifests in frozenModules, and the recording of them, are of format version 1. Never change them.
const frozenModules = "testdata/modules-v1"

type reading struct {
	Say  string
	List []int16
	X    float64
}

func add(m *module.Module) {
	in := module.Subscribe[reading](m, "reading")
	out := module.Publish[struct{ Total float64 }](m, "sum")
	gain := module.Parameters[struct{ Gain float64 }](m).Gain
	total := 0.0
	for m.Step() {
		for _, r := range in.All {
			total += gain * r.X * float64(r.List[1])
		}
		out.Publish(struct{ Total float64 }{total})
		m.Metric("total", total)
	}
}

// withAdder runs a command in a binary that has the given code for the module adder, and returns all its output.
func withAdder(t *testing.T, run func(*module.Module), args ...string) string {
	var out bytes.Buffer
	adder := (*wire.Program)(module.Define("adder", run))
	app := &App{Stdout: &out, Stderr: &out, Modules: []*wire.Program{adder}}
	app.Run(t.Context(), args)
	return out.String()
}

func TestGoModulesRunInThisProcess(t *testing.T) {
	for want, run := range map[string]func(*module.Module){
		`"adder.total":-36`:        add,
		"panic: oh":                func(*module.Module) { panic("oh") },
		"does not fit reading":     func(m *module.Module) { module.Subscribe[struct{ X float64 }](m, "reading") },
		`has no "other" among its`: func(m *module.Module) { module.Publish[reading](m, "other") },
	} {
		got := withAdder(t, run, "modules", "run", frozenModules, "-t", "-s", "1s", "--json", "--logs", t.TempDir())
		if !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTheFrozenModulesStillOpenAndVerify(t *testing.T) {
	table := filepath.Join(t.TempDir(), "all.csv")
	succeed(t, "export", frozenModules+".mcap", "--csv", table)
	if !bytes.Equal(contentOf(t, table), contentOf(t, frozenModules+".csv")) {
		t.Errorf("got\n%s", contentOf(t, table))
	}
	got := withAdder(t, add, "modules", "replay", frozenModules+".mcap", frozenModules)
	if !strings.Contains(got, "repeats up to 1 s") {
		t.Errorf("got %s", got)
	}
}
