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
	// startPrograms starts every module's program, at the last instant before the engine's limit.
	startPrograms()
	// dropEvents empties all workers' queues.
	dropEvents()
}

func newScheduler[M any](e *Engine, workers []*Worker[M]) scheduler {
	if e.settings.Backwards {
		return &reverseScheduler[M]{engine: e, lead: workers[leadIndex]}
	}
	return &parallelScheduler[M]{
		engine:          e,
		workers:         workers,
		lead:            workers[leadIndex],
		crew:            parallel.NewCrew(len(workers)),
		eventCost:       usualEventCost,
		helpersEarliest: never,
	}
}

// firstEventTime implements nextEvent, given the near windows that are occupied and the time of the first far event.
func (e *Engine) firstEventTime(occupied uint16, earliestFar Time) Time {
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
	engine *Engine
	lead   *Worker[M]
}

func (s *reverseScheduler[M]) nextEvent() Time {
	return s.engine.firstEventTime(s.lead.occupied, s.lead.far.earliest)
}

func (s *reverseScheduler[M]) runWindow() {
	e := s.engine
	s.lead.promoteFarEvents(e.window, e.limit)
	s.lead.enterWindow(e.window, e.limit)

	buffers := []*windowBuffer[M]{s.lead.takeWindow(e.window)}
	tiles := buffers[0].tiles
	slices.Sort(tiles)
	for _, tile := range slices.Backward(tiles) {
		s.lead.runTile(buffers, tile)
	}
	buffers[0].reset()
}

func (s *reverseScheduler[M]) startPrograms() {
	e := s.engine
	s.lead.enterWindow(e.window, e.limit)
	for tile := e.ensemble.tileCount() - 1; tile >= 0; tile-- {
		s.lead.startTile(uint32(tile))
	}
}

func (s *reverseScheduler[M]) dropEvents() { s.lead.dropAll() }
