package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"myriad": main, "faulty": faultyMain, "probe": probeMain})
}

// TestCommandLine runs the scripts in testdata, each in a folder of its own.
func TestCommandLine(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// onlyIfThorough skips a test that would take CI past its time.
func onlyIfThorough(t *testing.T) {
	if os.Getenv("MYRIAD_THOROUGH") == "" {
		t.Skip("scripts/test --thorough runs this")
	}
}

// exits is the script command "exits CODE ARGS", which runs myriad and wants that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	exit, failed := errors.AsType[*exec.ExitError](ts.Exec("myriad", args[1:]...))
	if !failed || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit code %s", exit, args[0])
	}
}
