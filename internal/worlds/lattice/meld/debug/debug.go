// Package debug is Meld's command-line debugger.
//
// A Debugger wraps a run, and watches every fact that is derived, stored, consumed or retracted.
// When a breakpoint matches, it reads commands from its console in the middle of that event, so the
// user sees the facts exactly as they are then. It also records each derivation, to answer "why".
package debug

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// Console connects the debugger to its user.
type Console struct {
	// Read waits for a line. It returns false if no more will come.
	Read func() (string, bool)
	Out  io.Writer
	// Echoes makes the debugger print each line that it reads, for input that is not typed at a terminal.
	Echoes bool
	// Quit ends the run.
	Quit func()
}

// Debugger is a run that stops where its user asks. The run must have one thread.
type Debugger struct {
	*vm.Run
	console Console
	history *history

	breakpoints          []breakpoint
	lastBreakpointNumber int
	// stopAt is the time given to breakTime, or world.Forever.
	stopAt time.Duration
	// lastCommand is what an empty line repeats.
	lastCommand string
	isVerbose   bool
	hasBegun    bool
	// isDetached says that the user has quit or the input has ended, so the run never stops again.
	isDetached bool
}

// New attaches a debugger to a run that has not begun.
func New(run *vm.Run, console Console) *Debugger {
	d := &Debugger{Run: run, console: console, history: newHistory(run.Program), stopAt: world.Forever}
	run.SetWatcher(d)
	return d
}

// printLine prints one line on the console.
func (d *Debugger) printLine(format string, args ...any) {
	fmt.Fprintf(d.console.Out, format+"\n", args...)
}

// Advance implements world.World. While there are breakpoints it takes one instant at a time, so
// that no module is ahead when one of them stops.
func (d *Debugger) Advance(ctx context.Context, until time.Duration) (world.Status, error) {
	if !d.hasBegun {
		d.hasBegun = true
		d.stop("Meld's debugger. Type help for its commands, and run to start.")
	}
	for {
		target := min(until, d.stopAt)
		if !d.isDetached && (d.isVerbose || len(d.breakpoints) > 0) {
			next, _ := d.NextInstant()
			target = min(target, next)
		}
		status, err := d.Run.Advance(ctx, target)
		if err != nil || status.Idle || ctx.Err() != nil {
			return status, err
		}
		if target == d.stopAt {
			d.stopAt = world.Forever
			d.stop("Stopped at %v.", target)
		}
		if target == until {
			return status, nil
		}
	}
}

// AfterEnd lets the user look at the final state. The argument is the run's error, if it had one.
func (d *Debugger) AfterEnd(failure error) {
	if failure != nil {
		d.stop("The run has failed: %v", failure)
	} else {
		d.stop("The run has ended at %v.", d.Now())
	}
}

// stop prints why the run has stopped, and carries out commands until one of them resumes it.
func (d *Debugger) stop(format string, args ...any) {
	if d.isDetached {
		return
	}
	d.printLine(format, args...)
	for !d.isDetached {
		command := d.readCommand()
		if command == "" {
			continue
		}
		resumes, err := d.execute(command)
		if err != nil {
			d.printLine("%v", err)
		}
		if resumes {
			return
		}
	}
}

// readCommand prompts for a line. An empty one gives the last command. The end of the input gives "".
func (d *Debugger) readCommand() string {
	fmt.Fprint(d.console.Out, "(meld) ")
	line, hasLine := d.console.Read()
	if d.console.Echoes || !hasLine {
		d.printLine("%s", line)
	}
	if !hasLine {
		d.isDetached = true
		return ""
	}
	if command := strings.TrimSpace(line); command != "" {
		d.lastCommand = command
	}
	return d.lastCommand
}

// Derived implements vm.Watcher.
func (d *Debugger) Derived(m *vm.Machine, p *vm.Predicate, home vm.Word, args []vm.Word) {
	d.history.recordDerivation(m, p, home, args)
}

// Happened implements vm.Watcher.
func (d *Debugger) Happened(m *vm.Machine, e vm.Event, p *vm.Predicate, args []vm.Word) {
	d.history.recordEvent(m, e, p, args)
	if !p.IsHidden && !d.isDetached {
		d.checkBreakpoints(m, e, p, args)
	}
}

// NeighborLeft implements vm.Watcher.
func (d *Debugger) NeighborLeft(m *vm.Machine, neighbor vm.Word) {
	d.history.forgetDerivationsBy(neighbor, m.Self)
}
