package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// spinTimeout is how long a thread spins before it gives up its core. Waking a thread can take a
// good part of this time, which would undo the gain from sharing a short round of jobs.
const spinTimeout = 200 * time.Microsecond

// A Crew does many short rounds of jobs, one after another. Its helpers spin between rounds, and end
// when none has come for a while, so a Crew needs no closing.
//
// Each thread begins with its own stretch of the jobs, so that a job with the same number tends to stay
// on one core from round to round. It then takes what the others have left. The caller is thread 0.
// It starts at once, and loses nothing to a helper that comes late.
type Crew struct {
	current atomic.Pointer[round]
	isAwake []atomic.Bool // indexed by thread
}

type round struct {
	job       func(thread, i int)
	stretches []stretch
	// A helper holds gate for reading while it works. The caller locks it for good, to end the round.
	gate sync.RWMutex
}

// A stretch holds the jobs from next to end-1, and fills a cache line.
type stretch struct {
	next atomic.Int64
	end  int64
	_    [48]byte
}

// NewCrew returns a crew of so many threads, the caller included.
func NewCrew(threads int) *Crew { return &Crew{isAwake: make([]atomic.Bool, threads)} }

// Do runs the jobs from 0 to count-1, and waits for them. A job is told which thread runs it.
func (c *Crew) Do(count int, job func(thread, i int)) {
	threads := max(1, min(len(c.isAwake), count))
	r := &round{job: job, stretches: make([]stretch, threads)}
	for thread := range r.stretches {
		r.stretches[thread].next.Store(int64(thread * count / threads))
		r.stretches[thread].end = int64((thread + 1) * count / threads)
	}

	c.current.Store(r)
	for thread := 1; thread < threads; thread++ {
		if !c.isAwake[thread].Load() {
			c.isAwake[thread].Store(true)
			go c.help(thread)
		}
	}
	r.work(0)
	c.current.Store(nil)
	if !spinUntil(r.gate.TryLock) {
		r.gate.Lock()
	}
}

// help takes part in each round, until none comes.
func (c *Crew) help(thread int) {
	defer c.isAwake[thread].Store(false)
	var last, next *round
	hasNewRound := func() bool {
		next = c.current.Load()
		return next != nil && next != last && thread < len(next.stretches)
	}
	for spinUntil(hasNewRound) {
		last = next
		if next.gate.TryRLock() {
			next.work(thread)
			next.gate.RUnlock()
		}
	}
}

func (r *round) work(thread int) {
	for offset := range r.stretches {
		s := &r.stretches[(thread+offset)%len(r.stretches)]
		for i := s.next.Add(1) - 1; i < s.end; i = s.next.Add(1) - 1 {
			r.job(thread, int(i))
		}
	}
}

// spinUntil reports whether a condition comes to hold before spinTimeout runs out.
func spinUntil(holds func() bool) bool {
	const triesPerYield = 256
	for began := time.Now(); time.Since(began) < spinTimeout; runtime.Gosched() {
		for range triesPerYield {
			if holds() {
				return true
			}
		}
	}
	return false
}
