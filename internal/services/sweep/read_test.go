package sweep

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

func parse(text string) (*Plan, error) {
	root, err := yamlfile.Parse(text, "s.yaml")
	if err != nil {
		return nil, err
	}
	return planOf(root, "s.yaml")
}

func TestValuesAndRanges(t *testing.T) {
	for written, want := range map[string]string{
		"[1.0, 010, no, 1e3]":               "[1.0 010 no 1e3]",
		"-1..2":                             "[-1 0 1 2]",
		"[1..2, '1..2', 9]":                 "[1 2 1..2 9]",
		"{from: 0, to: 0.3, step: 0.1}":     "[0 0.1 0.2 0.3]",
		"{from: 0.3, to: -0.1, step: -0.1}": "[0.3 0.2 0.1 0 -0.1]",
		"{from: 1, to: 1e3, times: 10}":     "[1 10 100 1000]",
		"{From: 0, TO: 10ms, step: 5ms}":    "[0ms 5ms 10ms]",
		"{from: 1e-9, to: 1e-8, times: 10}": "[0.000000001 0.00000001]",
	} {
		p, err := parse("command: myriad {a}\nparameters:\n  a: " + written)
		if err != nil || fmt.Sprint(p.Axes[0].Values) != want {
			t.Errorf("%s: got %v, %v, want %s", written, p, err, want)
		}
	}
}

func TestRunsCountThroughTheAxes(t *testing.T) {
	p, err := parse(`
command: myriad x --threads 2 -s {a}{{{b}}}
parameters: {a: [p, q], b: 1..3}
seeds: [7, 9]
slurm: {time: 90s, memory: 1.5G, options: --qos=low}`)
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(p.Runs(), p.Words(9), p.Slurm.Options)
	const want = "12 [myriad x --threads 2 -s q{2} --headless --json --speed=max --seed=9] " +
		"[--time=2 --mem=1536M --qos=low]"
	if got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestMyriadsFlagsGoBeforeAProgramsOwnArguments(t *testing.T) {
	const added = "--headless --json --speed=max --threads=1 --seed=50"
	for written, want := range map[string]string{
		"myriad lattice -- -a {n} --json":         "myriad lattice " + added + " -- -a 3 --json",
		"myriad lattice -- -B {n}\nflags: --json": "myriad lattice --json -- -B 3",
		"./wrapper -- myriad lattice -s {n}":      "./wrapper -- myriad lattice -s 3 " + added,
	} {
		p, err := parse("parameters: {n: 3}\ncommand: " + written)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(p.Words(0), " "); got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	for rest, want := range map[string]string{
		"parameters: {sise: 1}":                          `1:10: no parameter is named "size"; did you mean "sise"?`,
		"parameters: {size: 1, b: 2}":                    "2:23: the command has no {b}",
		"parameters: {size: [1, 1]}":                     `2:24: "1" is listed twice`,
		"parameters: {size: []}":                         "size needs some values",
		"parameters: {size: 1, seed: 2}":                 "2:23: seed is a column",
		"parameters: {size: {from: 3, to: 1}}":           "never reaches its end",
		"parameters: {size: {from: 1ms, to: 1s}}":        "keeps to one unit",
		"parameters: {size: 1..99999}\nseeds: 999":       "3:8: that makes more runs than the limit",
		"parameters: {size: {from: 1, to: 2, step: 0}}":  "more runs than the limit",
		"parameters: {size: 1}\nseeds: [-1]":             "a seed: ",
		"parameters: {size: 1}\nlimits: {time: 60}":      `3:16: got "60", want a time with its unit`,
		"parameters: {size: 1}\nlimits: {memory: 512}":   "want a size such as",
		"parameters: {size: 1}\ninputs: gone*.txt":       "no file matches",
		"parameters: {size: 1}\nplots: {x: size}":        "needs an x and a y",
		"parameters: {size: 1}\nslurm: {partiton: main}": `did you mean "partition"?`,
		"plots: {x: a, y: b, xrange: 5}":                 "2:29: want the two ends",
		"plots: {x: a, y: b, yrange: [3, 1]}":            "must be below the second",
		"plots: {x: a, y: b, log: y, yrange: [0, 1]}":    "2:38: the ends of a logarithmic axis",
		"version: 2":                     "format version 2",
		strings.Repeat("a: 1\n", 10_001): "more keys or empty items than the limit",
	} {
		_, err := parse("command: myriad {size}\n" + rest)
		if !source.IsBadInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", rest, err, want)
		}
	}
}

func TestFrozenResultsStillOpen(t *testing.T) {
	for _, frozen := range []string{"testdata/v1", "testdata/v2"} {
		checkFrozenResults(t, frozen)
	}
}

func checkFrozenResults(t *testing.T, frozen string) {
	t.Helper()
	folder := t.TempDir()
	p, err := Load(filepath.Join(frozen, "sweep.yaml"))
	if err != nil || os.CopyFS(folder, os.DirFS(frozen)) != nil {
		t.Fatal(err)
	}
	l, err := Open(t.Context(), p, folder)
	if err == nil {
		_, err = l.Collect(t.Context())
	}
	for _, name := range []string{ResultsFile, SummaryFile} {
		got, _ := os.ReadFile(filepath.Join(folder, name))
		want, _ := os.ReadFile(filepath.Join(frozen, "frozen-"+name))
		if err != nil || len(want) == 0 || string(got) != string(want) {
			t.Errorf("%s: %v\n%s", name, err, got)
		}
	}
}

func TestASeedThatNeverReachesTheRunGetsAWarning(t *testing.T) {
	for flags, wantsWarning := range map[string]bool{
		"-p flood":                        false,
		"--seed {seed} --logs l{seed}":    false,
		"--record r{seed} --seed={seed}":  false,
		"-ta {seed}":                      false,
		"-a{seed}":                        false,
		"run.sh {seed}":                   false,
		"--record run{seed}.mcap":         true,
		"--logs {seed}":                   true,
		"--data {seed}":                   true,
		"--seed 5 --series out{seed}.csv": true,
	} {
		p, err := parse("command: myriad lattice " + flags)
		if err != nil || (p.Warnings != nil) != wantsWarning {
			t.Errorf("%s: got %v, %v", flags, p, err)
		}
	}
}

func FuzzFile(f *testing.F) {
	sample, _ := os.ReadFile("testdata/v1/sweep.yaml")
	f.Add(string(sample))
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := parse(text); err == nil {
			p.Words(p.Runs() - 1)
		} else if !source.IsBadInput(err) {
			t.Fatal(err)
		}
	})
}

func FuzzJournal(f *testing.F) {
	paths, _ := filepath.Glob("testdata/v1/runs/*")
	sample, _ := os.ReadFile(paths[0])
	f.Add(sample)
	p, _ := Load("testdata/v1/sweep.yaml")
	// Drawing plots would take nearly all of the time, and a nil list would ask for the default ones.
	p.Plots = []Plot{}
	f.Fuzz(func(t *testing.T, text []byte) {
		folder := t.TempDir()
		if err := os.CopyFS(folder, fstest.MapFS{journalFolder + "/a.jsonl": {Data: text}}); err != nil {
			t.Fatal(err)
		}
		l, err := Open(t.Context(), p, folder)
		if err == nil {
			_, err = l.Collect(t.Context())
		}
		if err != nil && !source.IsBadInput(err) {
			t.Fatal(err)
		}
	})
}
