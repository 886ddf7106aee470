package cli

import (
	"bufio"
	"context"
	"os"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/debug"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// usualMeldProgram runs without -p, if it is there, as it did in VisibleSim.
const usualMeldProgram = "program.bb"

type meldFlags struct {
	debugs  bool
	machine string
}

func (f *meldFlags) add(flags *pflag.FlagSet) {
	flags.BoolVarP(&f.debugs, "debug", "D", false, "run a Meld program in its debugger")
	flags.StringVarP(&f.machine, "meld-vm", "m", "", "accepted and ignored: the `PATH:PORT` of an external Meld VM")
}

// driveLattice is drive, with what is due to a Meld program: its debugger, and its warnings.
func (a *App) driveLattice(ctx context.Context, j *job, f *latticeFlags, w engine.Simulation) (*report.Run, error) {
	r, isMeld := w.(*vm.Run)
	if f.machine != "" {
		a.note("-m has no effect: the built-in runtime runs the program in place of an external VM")
	}
	if !isMeld && f.debugs {
		return nil, source.Errorf("-D is for Meld programs, which end in .meld or .bb; debug a Go program with Delve")
	} else if !isMeld {
		return a.drive(ctx, j, &f.runFlags)
	}
	defer func() {
		for _, warning := range r.Warnings() {
			a.warn(warning)
		}
	}()
	if !f.debugs {
		return a.drive(ctx, j, &f.runFlags)
	}
	ctx, quit := untilInterrupted(ctx)
	defer quit()
	console := debug.Console{Read: linesOf(ctx, os.Stdin), Out: a.Stdout, Echoes: !term.IsTerminal(int(os.Stdin.Fd())), Quit: quit}
	if f.json {
		console.Out = a.Stderr
	}
	d := debug.New(r, console)
	j.world, j.isTalkative, f.realtime = d, true, !f.headless && !f.fastest
	run, err := a.drive(ctx, j, &f.runFlags)
	if f.headless && ctx.Err() == nil && !source.IsBadInput(err) {
		d.AfterEnd(err)
	}
	return run, err
}

// linesOf returns a way to read a line that gives up when ctx ends.
func linesOf(ctx context.Context, in *os.File) func() (string, bool) {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(in); scanner.Scan(); {
			lines <- scanner.Text()
		}
	}()
	return func() (line string, isThere bool) {
		select {
		case line, isThere = <-lines:
		case <-ctx.Done():
		}
		return line, isThere
	}
}
