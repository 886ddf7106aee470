package engine

import (
	"fmt"

	"github.com/myriad/myriad/internal/input/source"
)

// callSetup runs the program's Setup hook. An error that it returns is bad input, since nothing has run yet.
func (e *Engine[M]) callSetup() error {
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
func (e *Engine[M]) callObserve() {
	e.frontier = e.observeAt + 1
	e.observeAt += e.program.Hooks.ObserveEvery
	e.failure = e.callHook("Observe", e.program.Hooks.Observe)
}

// Finish implements world.World. It runs the program's final check.
func (e *Engine[M]) Finish() error { return e.callHook("Finish", e.program.Hooks.Finish) }

// callHook runs a hook, which may be nil, and turns its error or its panic into an error that names it.
func (e *Engine[M]) callHook(name string, hook func(Simulation) error) (err error) {
	if hook == nil {
		return nil
	}
	defer func() {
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
