// Package debug is Meld's debugger.
package debug

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// Console is where the user is.
type Console struct {
	// Read waits for a line, or returns false if no more will come.
	Read func() (string, bool)
	Out  io.Writer
	// Echoes says that what is read is not seen unless it is written.
	Echoes bool
	// Quit ends the run.
	Quit func()
}

// Debugger is a run that stops where it is told to. The run must have one thread.
type Debugger struct {
	*vm.Run
	console Console
	history history

	breakpoints                     []breakpoint
	numbered                        int
	stopAt                          time.Duration
	lastLine                        string
	isVerbose, hasBegun, isDetached bool
}

// New takes a run that has not begun.
func New(r *vm.Run, c Console) *Debugger {
	d := &Debugger{Run: r, console: c, stopAt: world.Forever, history: history{program: r.Program, reasons: map[string][]*derivation{}}}
	r.SetWatcher(d)
	return d
}

func (d *Debugger) say(format string, args ...any) { fmt.Fprintf(d.console.Out, format+"\n", args...) }

// Advance implements world.World. With breakpoints it takes one instant at a time, so that no module is ahead when one stops.
func (d *Debugger) Advance(ctx context.Context, until time.Duration) (status world.Status, err error) {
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
		if status, err = d.Run.Advance(ctx, target); err != nil || status.Idle || ctx.Err() != nil {
			return status, err
		} else if target == d.stopAt {
			d.stopAt = world.Forever
			d.stop("Stopped at %v.", target)
		}
		if target == until {
			return status, nil
		}
	}
}

// AfterEnd lets the user look at the final state.
func (d *Debugger) AfterEnd(failure error) {
	if failure != nil {
		d.stop("The run has failed: %v", failure)
	} else {
		d.stop("The run has ended at %v.", d.Now())
	}
}

func (d *Debugger) stop(format string, args ...any) {
	if !d.isDetached {
		d.say(format, args...)
	}
	for goesOn := false; !goesOn && !d.isDetached; {
		fmt.Fprint(d.console.Out, "(meld) ")
		line, isThere := d.console.Read()
		if d.isDetached = !isThere; d.console.Echoes || !isThere {
			d.say("%s", line)
		}
		if strings.TrimSpace(line) != "" {
			d.lastLine = strings.TrimSpace(line)
		}
		var err error
		if isThere && d.lastLine != "" {
			goesOn, err = d.obey(d.lastLine)
		}
		if err != nil {
			d.say("%v", err)
		}
	}
}

type breakpoint struct {
	number     int
	kind, name string
	id         vm.Word // 0 for any
	text       string
}

// kinds are those of a breakpoint. The first four are by vm.Event.
var (
	kinds = []string{"factDer", "factCon", "factRet", "action", "sense"}
	verbs = []string{"derives", "consumes", "retracts", "performs"}
)

// Happened implements vm.Watcher.
func (d *Debugger) Happened(m *vm.Machine, e vm.Event, p *vm.Predicate, args []vm.Word) {
	if d.history.note(m, e, p, args); p.IsHidden || d.isDetached {
		return
	}
	isSensed := e == vm.Stored && slices.ContainsFunc(vm.Inputs[:], func(form string) bool { return strings.EqualFold(vm.NameIn(form), p.Name) })
	i := slices.IndexFunc(d.breakpoints, func(b breakpoint) bool {
		return (b.kind == kinds[e] || b.kind == "sense" && isSensed) && (b.name == "" || strings.EqualFold(b.name, p.Name)) && (b.id == 0 || b.id == m.Self)
	})
	if i < 0 && !d.isVerbose {
		return
	}
	news := fmt.Sprintf("at %v, module %d %s %s", m.Now(), m.Self, map[bool]string{false: verbs[e], true: "senses"}[isSensed], d.Text(p, m.Self, args))
	if i < 0 {
		d.say("%s", news)
	} else {
		d.stop("Breakpoint %d: %s", d.breakpoints[i].number, news)
	}
}

// Derived implements vm.Watcher.
func (d *Debugger) Derived(m *vm.Machine, p *vm.Predicate, home vm.Word, args []vm.Word) {
	d.history.derive(m, p, home, args)
}

// Parted implements vm.Watcher.
func (d *Debugger) Parted(m *vm.Machine, neighbor vm.Word) { d.history.part(m.Self, neighbor) }
