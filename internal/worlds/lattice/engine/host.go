package engine

import (
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/link"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// A Host is the part of a Worker that does not depend on the type of the messages.
//
// Generic code is compiled again with each program, and there the compiler cannot inline calls into
// the packages that the program does not import. So whatever does not need the type of the messages
// is a method of the Host or the Engine.
type Host struct {
	*Ensemble
	module    uint32 // the index of the running module
	now       Time
	limit     Time       // events from this instant on are put back, and not run
	tile      *tileState // the running tile
	tileStart uint32     // the index of its first module

	latencies
	familyRate       family.Rate
	defaultDurations link.Table // those of DefaultSize, or nil
	// timings holds the sizes that the program has sent, and timing is the one that bookPorts uses.
	timings   []sizeTiming
	timing    sizeTiming
	hasJitter bool
	// hasSimpleLinks says that bookPorts can stand for the link model.
	hasSimpleLinks bool
	// sendsFast says that the links are simple, the running tile has no rates or generations, and no module is traced.
	sendsFast bool
	// receivesFast says that a message to the running tile goes straight to its handler: no module
	// there has been busy, has crashed or has had a link changed, and none is traced.
	receivesFast bool

	moves  *motion.Model // nil until it is first needed
	survey motion.Survey // the latest, which lasts until the shape may have changed
	// legalRules is what Moves has found with that survey, and is otherwise empty.
	legalRules []*motion.Rule

	tracer      *tracer // nil unless a module is traced
	staleBlocks staleList
	// deadEvents is how many timers this worker has cancelled, less those that it has skipped.
	deadEvents int

	counters
	outbox

	// The rest is scratch space.
	prefetchSum byte // keeps the compiler from dropping reads that only fill the cache
	bookings    [maxPorts]booking
	arrivalBits uint32 // the union of the bits of the bookings' times
	listedMoves []Move
	receivers   []uint32 // for a radio transfer
	recipients  []Port   // for a delayed send
}

// counters are one worker's share of the run's statistics.
type counters struct {
	events, sent, delivered, lost uint64
	latest                        Time // the time of the latest event that has run
	labels                        labelCounts
}

func (c *counters) countEvent(at Time) {
	c.latest = max(c.latest, at)
	c.events++
}

func newHost(ensemble *Ensemble, latencies latencies, settings *Settings) Host {
	links := &ensemble.linkModel
	h := Host{
		Ensemble:       ensemble,
		latencies:      latencies,
		familyRate:     ensemble.Config.Family.Rate,
		hasJitter:      links.Jitter != 0,
		hasSimpleLinks: !ensemble.usesRadio && links.Loss == 0 && links.Timing == nil,
		outbox:         outbox{isLogging: settings.Log != nil},
	}
	h.defaultDurations = h.durationsOf(DefaultSize)
	return h
}
