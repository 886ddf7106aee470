package lattice_test

import (
	"testing"

	"github.com/myriad/myriad/lattice"
)

func TestDeclaringARateOrASizeChangesNoResult(t *testing.T) {
	s := script{start: by(1, goTo(cell{Y: 1}))}
	run := lattice.RunOptions{XML: blocks("BB", "0,0,0 1,0,0")}
	want, wantLog, err := s.try(lattice.Options{}, run)
	if err != nil {
		t.Fatal(err)
	}
	wantParts(t, wantLog, "0.001430 #2: removed 1")

	for _, options := range []lattice.Options{
		{FastestRate: 1_000_000},
		{FastestRate: 100},
		{SmallestMessage: 1},
		{SmallestMessage: 1000},
		{SmallestMessage: 17, FastestRate: 4_000_000},
	} {
		got, log, err := s.try(options, run)
		if err != nil || log != wantLog || got.Digest != want.Digest {
			t.Errorf("with %d bytes at %d bit/s the run differs (%v):\n%s",
				options.SmallestMessage, options.FastestRate, err, log)
		}
	}
}

// The program does nothing, so the runs differ only in what would steer them later.
func TestTheDigestCoversSettingsAndPendingCommands(t *testing.T) {
	type parameters struct {
		Rounds int `param:"rounds"`
	}
	program := lattice.Define(&base{}, lattice.Options{Shared: &parameters{Rounds: 3}})
	digestOf := func(run lattice.RunOptions) uint64 {
		run.XML = blocks("MR", "0,0,0 1,0,0")
		run.Until = ms
		result, err := lattice.Run(program, run)
		if err != nil {
			t.Fatal(err)
		}
		return result.Digest
	}

	seen := map[uint64]lattice.RunOptions{}
	for _, run := range []lattice.RunOptions{
		{},
		{Seed: 1},
		{Loss: 0.1},
		{Loss: 0.2},
		{Jitter: ms},
		{RadioRange: 2},
		{RadioRange: 3},
		{Params: map[string]string{"rounds": "4"}},
		{Scenario: "1s tap 1"},
		{Scenario: "1s tap 2"},
		{Scenario: "1s remove 1"},
		{Scenario: "1s add 2,0,0"},
		{Scenario: "1s add 2,0,0 red"},
	} {
		digest := digestOf(run)
		if other, isSeen := seen[digest]; isSeen {
			t.Errorf("%+v and %+v have one digest", run, other)
		}
		seen[digest] = run
	}

	plain := digestOf(lattice.RunOptions{})
	for _, run := range []lattice.RunOptions{
		{Threads: 3},
		{KeepConnected: true},
		{Params: map[string]string{"ROUNDS": "03"}},
	} {
		if digestOf(run) != plain {
			t.Errorf("%+v changes the digest, though it is the same run", run)
		}
	}
}
