package engine

import (
	"math/bits"
	"slices"

	"github.com/myriad/myriad/internal/platform/parallel"
)

// A scheduler decides in which order, and on which threads, the modules run. It must run each
// module's events in the order of their keys, and a module on one worker at a time. Any such
// order gives the same result, unless the program's modules share state.
//
// The engine calls it once for each window, and never for an event.
type scheduler interface {
	// nextEvent returns a time before which no module has an event, in the window of the
	// first event. It returns never if there is none.
	nextEvent() Time
	// runWindow runs the events of the engine's current window that are due before its limit.
	runWindow()
	// forEachTile calls job once for each tile, with the index of a worker that has entered the current window.
	forEachTile(job func(worker int, tile uint32))
	// dropEvents empties all workers' queues.
	dropEvents()
}

func newScheduler[M any](e *Engine[M]) scheduler {
	if e.settings.Backwards {
		return &reverseScheduler[M]{engine: e}
	}
	return &parallelScheduler[M]{
		engine:          e,
		crew:            parallel.NewCrew(len(e.workers)),
		eventCost:       usualEventCost,
		helpersEarliest: never,
	}
}

// firstEventTime implements nextEvent, given the near windows that are occupied and the time of the first far event.
func (e *Engine[M]) firstEventTime(occupied uint16, earliestFar Time) Time {
	if occupied == 0 {
		return earliestFar
	}
	// The rotation brings the current window's bit to the bottom.
	windowsAhead := bits.TrailingZeros16(bits.RotateLeft16(occupied, -int(e.window%nearWindows)))
	windowStart := (e.window + Time(windowsAhead)) << e.ensemble.windowShift
	return min(earliestFar, max(e.frontier, windowStart))
}

// A reverseScheduler runs the tiles of each window from the last to the first, on the lead worker.
// A run that differs from the usual order shows that the program's modules share state.
type reverseScheduler[M any] struct {
	engine *Engine[M]
}

func (s *reverseScheduler[M]) nextEvent() Time {
	lead := s.engine.lead
	return s.engine.firstEventTime(lead.occupied, lead.far.earliest)
}

func (s *reverseScheduler[M]) runWindow() {
	e := s.engine
	e.lead.promoteFarEvents(e.window, e.limit)
	e.lead.enterWindow(e.window, e.limit)

	buffers := []*windowBuffer[M]{e.lead.takeWindow(e.window)}
	tiles := buffers[0].tiles
	slices.Sort(tiles)
	for _, tile := range slices.Backward(tiles) {
		e.lead.runTile(buffers, tile)
	}
	buffers[0].reset()
}

func (s *reverseScheduler[M]) forEachTile(job func(worker int, tile uint32)) {
	e := s.engine
	e.lead.enterWindow(e.window, e.limit)
	for tile := e.ensemble.tileCount() - 1; tile >= 0; tile-- {
		job(leadIndex, uint32(tile))
	}
}

func (s *reverseScheduler[M]) dropEvents() { s.engine.lead.dropAll() }
