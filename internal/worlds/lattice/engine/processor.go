package engine

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/clock"
	"github.com/myriad/myriad/internal/worlds/lattice/link"
)

// A hardware profile's processor acts through what any program could do itself: it sets a clock,
// and keeps the module busy. Its draws come from the links' stream, so the program's own stay as they are.

// boot is called when the running module's start falls due. While the module is busy, that start waits like any event.
func (w *Worker[M]) boot() {
	random := &w.linkRandom[w.module]
	if w.processor.HasXMEGAClock {
		w.SetClock(clock.DrawXMEGA(random))
	}
	w.busyWithin(w.processor.Start)
}

// addHandlingTime makes each module busy after it has handled a message. A run without that keeps its own handler.
func (w *Worker[M]) addHandlingTime() {
	if w.processor.Handling.High == 0 {
		return
	}
	receive := w.handlers.Receive
	w.handlers.Receive = func(from Port, msg M) {
		receive(from, msg)
		w.busyWithin(w.processor.Handling)
	}
}

func (w *Worker[M]) busyWithin(span link.Span) {
	if span.High > 0 {
		w.BusyFor(time.Duration(span.Draw(&w.linkRandom[w.module])) * time.Microsecond)
	}
}
