package latticecmd

import (
	"bufio"
	"context"
	"os"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/debug"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// usualMeldProgram runs without -p, if it is there, as it did in VisibleSim.
const usualMeldProgram = "program.bb"

// meldFlags are the flags of VisibleSim that concern Meld programs.
type meldFlags struct {
	debugs bool
	// machine is the address of an external virtual machine, which is never used.
	machine string
}

func (f *meldFlags) add(flags *pflag.FlagSet) {
	flags.BoolVarP(&f.debugs, "debug", "D", false, "run a Meld program in its debugger")
	flags.StringVarP(&f.machine, "meld-vm", "m", "", "accepted and ignored: the `PATH:PORT` of an external Meld VM")
}

// check notes a flag that has no effect, and refuses to debug a program that is not Meld.
func (f *meldFlags) check(c *command.Context, w world.World) error {
	if f.machine != "" {
		c.Note("-m has no effect: the built-in runtime runs the program in place of an external VM")
	}
	if _, isMeld := w.(*vm.Run); f.debugs && !isMeld {
		return source.Errorf("-D is for Meld programs, which end in .meld or .bb; " +
			"debug a Go program with Delve, and a C++ one with --gdb")
	}
	return nil
}

// warnOfMeld prints the warnings that a Meld program has caused while it ran.
func warnOfMeld(c *command.Context, w world.World) {
	if run, isMeld := w.(*vm.Run); isMeld {
		for _, warning := range run.Warnings() {
			c.Warn(warning)
		}
	}
}

// runInDebugger runs a Meld program under the debugger, which reads its commands from standard input.
func runInDebugger(
	ctx context.Context, c *command.Context, s *simulation.Simulation, f *command.RunFlags,
) (*report.Run, error) {
	ctx, quit := command.UntilInterrupted(ctx)
	defer quit()
	console := debug.Console{
		Read:   linesOf(ctx, os.Stdin),
		Out:    c.Stdout,
		Echoes: !term.IsTerminal(int(os.Stdin.Fd())),
		Quit:   quit,
	}
	if f.JSON {
		console.Out = c.Stderr
	}
	debugger := debug.New(s.World.(*vm.Run), console)
	s.World = debugger

	// The debugger stops the run itself, so the viewer must not start paused.
	f.Realtime = !f.Headless && !f.Fastest
	run, err := c.Run(ctx, s, f, command.Job{PrintsOutput: true})
	if f.Headless && ctx.Err() == nil && !source.IsBadInput(err) {
		debugger.AfterEnd(err)
	}
	return run, err
}

// linesOf returns a way to read a line that gives up when ctx ends.
func linesOf(ctx context.Context, in *os.File) func() (string, bool) {
	lines := make(chan string)
	go func() {
		defer close(lines)
		scanner := bufio.NewScanner(in)
		for scanner.Scan() {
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
