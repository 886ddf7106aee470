package engine

import (
	"cmp"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/platform/parallel"
)

const (
	// minSharedWork is the time that a window must take on one thread, to repay sharing it.
	minSharedWork = 40 * time.Microsecond
	// minSharedEvents is the size below which a window is not even timed.
	minSharedEvents = 32
	// usualEventCost is the first guess at the time that an event takes.
	usualEventCost = 50 * time.Nanosecond
)

// A parallelScheduler shares the tiles of a large window among all workers, and runs a small one
// on the lead alone. Each worker posts to a queue of its own, so posting needs no lock. Whoever
// runs a tile gathers that tile's bucket from every worker's queue.
type parallelScheduler[M any] struct {
	engine  *Engine
	workers []*Worker[M]
	lead    *Worker[M]
	crew    *parallel.Crew
	// eventCost is what an event has lately cost the lead.
	eventCost time.Duration

	// These two sum up the helpers' queues, so that a small window need not visit them.
	helpersOccupied uint16 // the near windows in which any helper has events
	helpersEarliest Time   // the first of the helpers' far events

	buffers []*windowBuffer[M] // the current window's buffers, from all workers that have events in it
	tiles   []uint32           // scratch space for the tiles of those buffers
}

func (s *parallelScheduler[M]) nextEvent() Time {
	lead := s.lead
	return s.engine.firstEventTime(lead.occupied|s.helpersOccupied, min(lead.far.earliest, s.helpersEarliest))
}

// runWindow gathers the window from all workers, and wakes the helpers only if it is large.
func (s *parallelScheduler[M]) runWindow() {
	e := s.engine
	lead := s.lead
	if min(lead.far.earliest, s.helpersEarliest) < e.limit {
		s.promoteFarEvents()
	}
	lead.enterWindow(e.window, e.limit)

	own := lead.takeWindow(e.window)
	events := own.count()
	helpersHaveEvents := s.helpersOccupied&(1<<(e.window%nearWindows)) != 0
	if events == 1 && !helpersHaveEvents {
		lead.runSingleEvent(own)
		return
	}

	s.buffers = append(s.buffers[:0], own)
	tiles := own.tiles
	if helpersHaveEvents {
		tiles, events = s.takeHelpersWindow()
	}
	if s.canShare(events, len(tiles)) {
		s.runLargeWindow(tiles, events)
	} else {
		s.runOnLead(tiles)
	}
	for _, buffer := range s.buffers {
		buffer.reset()
	}
}

func (s *parallelScheduler[M]) runOnLead(tiles []uint32) {
	for _, tile := range tiles {
		s.lead.runTile(s.buffers, tile)
	}
}

// runLargeWindow shares a window if its events will take long enough. What an event costs depends on the
// program, so it is measured as the run goes. The wall clock only chooses the threads, and never a result.
func (s *parallelScheduler[M]) runLargeWindow(tiles []uint32, events int) {
	e := s.engine
	eventsBefore := s.lead.events
	began := time.Now() //nolint:forbidigo // see above

	isWorthSharing := time.Duration(events)*s.eventCost >= minSharedWork
	if isWorthSharing || e.settings.tuning.minParallelEvents > 0 {
		slices.Sort(tiles)
		s.share(len(tiles), func(worker, i int) { s.workers[worker].runTile(s.buffers, tiles[i]) })
	} else {
		s.runOnLead(tiles)
	}

	if ran := s.lead.events - eventsBefore; ran > 0 {
		cost := time.Since(began) / time.Duration(ran) //nolint:forbidigo // see above
		// One window that the system has interrupted must not count for much.
		s.eventCost = min(cost, s.eventCost+s.eventCost/4+1)
	}
}

func (s *parallelScheduler[M]) startPrograms() {
	e := s.engine
	tiles := e.ensemble.tileCount()
	if s.canShare(e.ensemble.Len(), tiles) && e.ensemble.Len() >= s.manyEvents() {
		s.share(tiles, func(worker, tile int) { s.workers[worker].startTile(uint32(tile)) })
		return
	}
	s.lead.enterWindow(e.window, e.limit)
	for tile := range uint32(tiles) {
		s.lead.startTile(tile)
	}
}

func (s *parallelScheduler[M]) dropEvents() {
	for _, w := range s.workers {
		w.dropAll()
	}
	s.summarizeHelpers()
}

func (s *parallelScheduler[M]) canShare(events, tiles int) bool {
	e := s.engine
	return events >= cmp.Or(e.settings.tuning.minParallelEvents, minSharedEvents) && tiles > 1 && len(s.workers) > 1
}

// manyEvents returns the number of events that repay sharing, however cheap each is.
func (s *parallelScheduler[M]) manyEvents() int {
	return cmp.Or(s.engine.settings.tuning.minParallelEvents, int(minSharedWork/usualEventCost))
}

// promoteFarEvents has each worker move its far events that are due into the current window.
func (s *parallelScheduler[M]) promoteFarEvents() {
	e := s.engine
	if s.helpersEarliest >= e.limit {
		s.lead.promoteFarEvents(e.window, e.limit)
		return
	}

	// The lead's share of the events stands for the helpers' shares.
	if s.lead.far.firstSlotHolds(s.manyEvents()) {
		s.crew.Do(len(s.workers), func(_, i int) { s.workers[i].promoteFarEvents(e.window, e.limit) })
	} else {
		for _, w := range s.workers {
			w.promoteFarEvents(e.window, e.limit)
		}
	}
	s.summarizeHelpers()
}

// takeHelpersWindow adds the helpers' buffers to the current window. It returns the whole
// window's tiles, in order, and its number of events.
func (s *parallelScheduler[M]) takeHelpersWindow() (tiles []uint32, events int) {
	e := s.engine
	for _, helper := range s.workers[1:] {
		if buffer := helper.takeWindow(e.window); len(buffer.tiles) > 0 {
			s.buffers = append(s.buffers, buffer)
		}
	}
	s.helpersOccupied &^= 1 << (e.window % nearWindows)

	s.tiles = s.tiles[:0]
	for _, buffer := range s.buffers {
		s.tiles = append(s.tiles, buffer.tiles...)
		events += buffer.count()
	}
	slices.Sort(s.tiles)
	return slices.Compact(s.tiles), events
}

// summarizeHelpers is called after helpers have run. It also marks the lead if any of them has output.
func (s *parallelScheduler[M]) summarizeHelpers() {
	s.helpersOccupied = 0
	s.helpersEarliest = never
	for _, helper := range s.workers[1:] {
		s.helpersOccupied |= helper.occupied
		s.helpersEarliest = min(s.helpersEarliest, helper.far.earliest)
		if helper.hasOutput {
			s.lead.hasOutput = true
		}
	}
}

// share does jobs 0 to count-1 on all workers.
func (s *parallelScheduler[M]) share(count int, job func(worker, i int)) {
	e := s.engine
	for _, w := range s.workers {
		w.enterWindow(e.window, e.limit)
	}
	s.crew.Do(count, job)
	s.summarizeHelpers()
}
