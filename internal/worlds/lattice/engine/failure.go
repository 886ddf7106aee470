package engine

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// A misuse is what the engine panics with when a program asks for the impossible.
type misuse string

func misusef(format string, args ...any) misuse { return misuse(fmt.Sprintf(format, args...)) }

// InterpreterError is what an interpreter panics with when the program that it runs is at fault.
// The failure then lists no calls, since the interpreter's own would tell the user nothing.
type InterpreterError string

func (e InterpreterError) Error() string { return string(e) }

// Failure is a panic in a program's handler.
type Failure struct {
	stamp
	cell  grid.Cell
	cause any
	calls []string // the program's own calls, innermost first
}

func (f *Failure) Error() string {
	verb := "panicked"
	if _, isMisuse := f.cause.(misuse); isMisuse || f.Unwrap() != nil {
		verb = "failed"
	}
	return fmt.Sprintf("module %d in cell %v %s at %v: %v%s",
		f.id, f.cell, verb, f.at.Duration(), f.cause, formatCalls(f.calls))
}

// Unwrap returns the error that the program panicked with, unless the runtime raised it.
func (f *Failure) Unwrap() error { return raisedError(f.cause) }

// raisedError returns a panic's value if that is an error of the program's own, and otherwise nil.
func raisedError(cause any) error {
	if _, isRuntimeError := cause.(runtime.Error); isRuntimeError {
		return nil
	}
	err, _ := cause.(error)
	return err
}

// recordFailure keeps the running module's panic, unless the worker has an earlier one, and stops
// the window after that instant. It is called while the stack still holds the panic's frames.
func (h *Host) recordFailure(cause any) {
	if h.failure != nil && h.failure.compare(h.stamp()) <= 0 {
		return
	}
	h.failure = &Failure{stamp: h.stamp(), cell: h.Modules.At[h.module], cause: cause}
	if _, isInterpreterError := cause.(InterpreterError); !isInterpreterError {
		h.failure.calls = programCalls()
	}
	h.hasOutput = true
	h.limit = h.now + 1
}

// programCalls lists the calls between a panic and the engine that are not Myriad's or the runtime's.
func programCalls() (calls []string) {
	const maxCalls, maxFrames = 12, 256
	enginePrefix := reflect.TypeFor[Failure]().PkgPath() + "."
	publicPrefix := strings.Replace(enginePrefix, "/internal/worlds/lattice/engine", "/lattice", 1)

	var addresses [maxFrames]uintptr
	frames := runtime.CallersFrames(addresses[:runtime.Callers(0, addresses[:])])
	for more := true; more && len(calls) < maxCalls; {
		var frame runtime.Frame
		frame, more = frames.Next()
		name := frame.Function
		isEngine := strings.HasPrefix(name, enginePrefix)
		// These two functions call all of a program's code, so the frames beyond them are not the program's.
		if isEngine && (strings.HasSuffix(name, ".eventLoop") || strings.HasSuffix(name, ".callHook")) {
			break
		}
		if isEngine || strings.HasPrefix(name, publicPrefix) || strings.HasPrefix(name, "runtime.") {
			continue
		}
		shortName := name[strings.LastIndex(name, "/")+1:]
		calls = append(calls, fmt.Sprintf("%s, %s:%d", shortName, frame.File, frame.Line))
	}
	return calls
}

// formatCalls returns a line for each call, to follow an error's message.
func formatCalls(calls []string) string {
	var text strings.Builder
	for _, call := range calls {
		text.WriteString("\n    in " + call)
	}
	return text.String()
}
