package engine

import (
	"fmt"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// observe shows the world as it stands at the end of an instant. Observing alone keeps no run going.
func (e *Engine[M]) observe() {
	e.frontier, e.observeAt = e.observeAt+1, e.observeAt+e.program.Hooks.ObserveEvery
	e.failure = e.callHook("Observe", e.program.Hooks.Observe)
}

// Finish implements Simulation.
func (e *Engine[M]) Finish() error { return e.callHook("Finish", e.program.Hooks.Finish) }

func (e *Engine[M]) callHook(name string, hook func(Simulation) error) (err error) {
	if hook == nil {
		return nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			calls := strings.Join(append([]string{""}, programCalls()...), callSeparator)
			if err = raisedError(cause); err == nil {
				err = fmt.Errorf("panic: %v", cause)
			}
			err = fmt.Errorf("%w%s", err, calls)
		}
		if err != nil {
			err = fmt.Errorf("the program's %s failed at %v: %w", name, e.Now(), err)
		}
	}()
	return hook(e)
}

// setUp runs the program's Setup. What that refuses is bad input, since nothing has run yet.
func (e *Engine[M]) setUp() (refusal error) {
	if e.program.Hooks.Setup == nil {
		return nil
	}
	crash := e.callHook("Setup", func(s Simulation) error {
		refusal = e.program.Hooks.Setup(s)
		return nil
	})
	if refusal != nil {
		return &source.Error{Cause: refusal.Error(), Wrapped: refusal}
	}
	return crash
}
