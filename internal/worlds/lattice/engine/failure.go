package engine

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"
)

// misuse is what the engine panics with when a program asks for the impossible.
type misuse string

// Complaint is what an interpreter panics with, since its own calls would tell the user nothing.
type Complaint string

func (c Complaint) Error() string { return string(c) }

const callSeparator = "\n    in "

// Failure is a panic in a program.
type Failure struct {
	stamp
	cell  string
	cause any
	calls []string // the program's own, innermost first
}

func (f *Failure) Error() string {
	verb := "panicked"
	if _, is := f.cause.(misuse); is || f.Unwrap() != nil {
		verb = "failed"
	}
	head := fmt.Sprintf("module %d in cell %s %s at %v: %v", f.id, f.cell, verb, f.at.Duration(), f.cause)
	return strings.Join(append([]string{head}, f.calls...), callSeparator)
}

// Unwrap returns the error that the program panicked with, unless that was the runtime's.
func (f *Failure) Unwrap() error { return raisedError(f.cause) }

func raisedError(cause any) error {
	if _, is := cause.(runtime.Error); is {
		return nil
	}
	err, _ := cause.(error)
	return err
}

// fail notes the running module's panic. It is called while the stack still holds its frames.
func (w *Worker[M]) fail(cause any) {
	if w.failure != nil && w.failure.compare(w.stamp()) <= 0 {
		return
	}
	w.failure = &Failure{w.stamp(), w.Modules.At[w.module].String(), cause, programCalls()}
	if _, is := cause.(Complaint); is {
		w.failure.calls = nil
	}
	w.hasNews, w.limit = true, w.now+1
}

// programCalls lists the calls between the panic and the worker that are not Myriad's or the runtime's.
func programCalls() (calls []string) {
	const most = 12
	engine := reflect.TypeFor[Failure]().PkgPath() + "."
	public := strings.Replace(engine, "/internal/worlds/lattice/engine", "/lattice", 1)
	var addresses [256]uintptr
	frames := runtime.CallersFrames(addresses[:runtime.Callers(0, addresses[:])])
	for more := true; more && len(calls) < most; {
		var frame runtime.Frame
		frame, more = frames.Next()
		name := frame.Function
		if strings.HasPrefix(name, engine) && (strings.HasSuffix(name, ".drain") || strings.HasSuffix(name, ".callHook")) {
			break
		}
		if !strings.HasPrefix(name, engine) && !strings.HasPrefix(name, public) && !strings.HasPrefix(name, "runtime.") {
			calls = append(calls, fmt.Sprintf("%s, %s:%d", name[strings.LastIndex(name, "/")+1:], frame.File, frame.Line))
		}
	}
	return calls
}
