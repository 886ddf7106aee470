package engine

import (
	"fmt"
	"slices"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

// callSetup runs the program's Setup hook. An error that it returns is bad input, since nothing has run yet.
func (e *Engine) callSetup() error {
	if e.program.Hooks.Setup == nil {
		return nil
	}
	e.isInSetup = true
	defer func() { e.isInSetup = false }()

	var refusal error
	panicked := e.callHook("Setup", func(s Simulation) error {
		refusal = e.program.Hooks.Setup(s)
		return nil
	})
	if refusal != nil {
		return &source.Error{Cause: refusal.Error(), Wrapped: refusal}
	}
	return panicked
}

// callObserve shows the program the world as it stands at the end of an instant.
// Observations alone keep no run going.
func (e *Engine) callObserve() {
	e.frontier = e.observeAt + 1
	e.observeAt += e.program.Hooks.ObserveEvery
	e.failure = e.callHook("Observe", e.program.Hooks.Observe)
}

// A finalCheck is what the program's Finish hook has found at the present end of the run.
type finalCheck struct {
	verdict error
	// reportedBefore holds the reported metrics as they were before the hook ran.
	reportedBefore []world.Value
}

// Verdict implements world.Checker. The hook only reads the world, so it runs on this one, once for each end of the run.
func (e *Engine) Verdict() error {
	if e.finalCheck == nil {
		e.finalCheck = &finalCheck{reportedBefore: slices.Clone(e.reported)}
		e.finalCheck.verdict = e.callHook("Finish", e.program.Hooks.Finish)
	}
	return e.finalCheck.verdict
}

// forgetFinalCheck is called when a command revives the run.
func (e *Engine) forgetFinalCheck() {
	if e.finalCheck != nil {
		e.reported = e.finalCheck.reportedBefore
		e.finalCheck = nil
	}
}

// Finish implements world.World. It runs the program's final check, unless Verdict has.
func (e *Engine) Finish() error { return e.Verdict() }

// callHook runs a hook, which may be nil, and turns its error or its panic into an error that names it.
func (e *Engine) callHook(name string, hook func(Simulation) error) (err error) {
	if hook == nil {
		return nil
	}
	// A hook may change any module's state, before and after it asks for a metric.
	e.metrics.isInHook = true
	defer func() {
		e.metrics.isInHook = false
		e.metrics.markAllStale()
		if cause := recover(); cause != nil {
			err = raisedError(cause)
			if err == nil {
				err = fmt.Errorf("panic: %v", cause)
			}
			err = fmt.Errorf("%w%s", err, formatCalls(programCalls()))
		}
		if err != nil {
			err = fmt.Errorf("the program's %s failed at %v: %w", name, e.Now(), err)
		}
	}()
	return hook(e)
}
