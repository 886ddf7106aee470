package engine

import (
	"slices"
	"sync"
	"sync/atomic"
)

// A parallelScheduler shares the tiles of a large window among all workers, and runs a small one
// on the lead alone. Each worker posts to a queue of its own, so posting needs no lock. Whoever
// runs a tile gathers that tile's bucket from every worker's queue.
type parallelScheduler[M any] struct {
	engine *Engine[M]

	// These two sum up the helpers' queues, so that a small window need not visit them.
	helpersOccupied uint16 // the near windows in which any helper has events
	helpersEarliest Time   // the first of the helpers' far events

	buffers []*windowBuffer[M] // the current window's buffers, from all workers that have events in it
	tiles   []uint32           // scratch space for the tiles of those buffers
}

func (s *parallelScheduler[M]) nextEvent() Time {
	lead := s.engine.lead
	return s.engine.firstEventTime(lead.occupied|s.helpersOccupied, min(lead.far.earliest, s.helpersEarliest))
}

// runWindow gathers the window from all workers, and wakes the helpers only if it is large.
func (s *parallelScheduler[M]) runWindow() {
	e := s.engine
	lead := e.lead
	if min(lead.far.earliest, s.helpersEarliest) < e.limit {
		s.promoteFarEvents()
	}
	lead.enterWindow(e.window, e.limit)

	own := lead.takeWindow(e.window)
	helpersHaveEvents := s.helpersOccupied&(1<<(e.window%nearWindows)) != 0
	if own.count == 1 && !helpersHaveEvents {
		lead.runSingleEvent(own)
		return
	}

	s.buffers = append(s.buffers[:0], own)
	tiles := own.tiles
	events := own.count
	if helpersHaveEvents {
		tiles, events = s.takeHelpersWindow()
	}

	if s.isWorthSharing(events, len(tiles)) {
		slices.Sort(tiles)
		s.share(len(tiles), func(worker, i int) { e.workers[worker].runTile(s.buffers, tiles[i]) })
	} else {
		for _, tile := range tiles {
			lead.runTile(s.buffers, tile)
		}
	}

	for _, buffer := range s.buffers {
		buffer.reset()
	}
}

func (s *parallelScheduler[M]) forEachTile(job func(worker int, tile uint32)) {
	e := s.engine
	tiles := e.ensemble.tileCount()
	if s.isWorthSharing(e.ensemble.Len(), tiles) {
		s.share(tiles, func(worker, tile int) { job(worker, uint32(tile)) })
		return
	}
	e.lead.enterWindow(e.window, e.limit)
	for tile := range uint32(tiles) {
		job(leadIndex, tile)
	}
}

func (s *parallelScheduler[M]) dropEvents() {
	for _, w := range s.engine.workers {
		w.dropAll()
	}
	s.summarizeHelpers()
}

func (s *parallelScheduler[M]) isWorthSharing(events, tiles int) bool {
	return events >= s.engine.settings.tuning.minParallelEvents && tiles > 1 && len(s.engine.workers) > 1
}

// promoteFarEvents has each worker move its far events that are due into the current window.
func (s *parallelScheduler[M]) promoteFarEvents() {
	e := s.engine
	if s.helpersEarliest >= e.limit {
		e.lead.promoteFarEvents(e.window, e.limit)
		return
	}

	// The lead's share of the events stands for the helpers' shares.
	isWorthThreads := e.lead.far.firstSlotHolds(e.settings.tuning.minParallelEvents)
	var group sync.WaitGroup
	for _, helper := range e.workers[1:] {
		if isWorthThreads {
			group.Go(func() { helper.promoteFarEvents(e.window, e.limit) })
		} else {
			helper.promoteFarEvents(e.window, e.limit)
		}
	}
	e.lead.promoteFarEvents(e.window, e.limit)
	group.Wait()
	s.summarizeHelpers()
}

// takeHelpersWindow adds the helpers' buffers to the current window. It returns the whole
// window's tiles, in order, and its number of events.
func (s *parallelScheduler[M]) takeHelpersWindow() (tiles []uint32, events int) {
	e := s.engine
	for _, helper := range e.workers[1:] {
		if buffer := helper.takeWindow(e.window); buffer.count > 0 {
			s.buffers = append(s.buffers, buffer)
		}
	}
	s.helpersOccupied &^= 1 << (e.window % nearWindows)

	s.tiles = s.tiles[:0]
	for _, buffer := range s.buffers {
		s.tiles = append(s.tiles, buffer.tiles...)
		events += buffer.count
	}
	slices.Sort(s.tiles)
	return slices.Compact(s.tiles), events
}

// summarizeHelpers is called after helpers have run. It also marks the lead if any of them has output.
func (s *parallelScheduler[M]) summarizeHelpers() {
	s.helpersOccupied = 0
	s.helpersEarliest = never
	for _, helper := range s.engine.workers[1:] {
		s.helpersOccupied |= helper.occupied
		s.helpersEarliest = min(s.helpersEarliest, helper.far.earliest)
		if helper.hasOutput {
			s.engine.lead.hasOutput = true
		}
	}
}

// share does jobs 0 to count-1 on all workers, by guided self-scheduling: each claims a run of
// jobs at a time, shorter towards the end, so that neighbouring tiles stay on one core and all
// workers finish together. The lead starts at once, and loses nothing to a helper that wakes late.
func (s *parallelScheduler[M]) share(count int, job func(worker, i int)) {
	e := s.engine
	workers := min(len(e.workers), count)
	var claimed atomic.Int64
	work := func(worker int) {
		e.workers[worker].enterWindow(e.window, e.limit)
		for {
			length := max(1, (count-int(claimed.Load()))/(2*workers))
			first := int(claimed.Add(int64(length))) - length
			if first >= count {
				return
			}
			for i := first; i < min(first+length, count); i++ {
				job(worker, i)
			}
		}
	}

	var group sync.WaitGroup
	for helper := 1; helper < workers; helper++ {
		group.Go(func() { work(helper) })
	}
	work(leadIndex)
	group.Wait()
	s.summarizeHelpers()
}
