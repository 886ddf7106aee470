package engine

import (
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/link"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// A Host is the part of a Worker that does not depend on the type of the messages.
//
// Generic code is compiled again with each program, and there the compiler cannot inline calls into
// the packages that the program does not import. So all that can be is a method of the Host.
type Host struct {
	*Ensemble
	module    uint32 // the index of the running module
	now       Time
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
	// sendsFast says that, besides, the running tile has no rates or generations, and that no module is traced.
	sendsFast bool

	moves  *motion.Model // nil until it is first needed
	survey motion.Survey // the latest, which lasts until the shape may have changed
	// onRequest is called for each request to move, if a module is traced.
	onRequest func()

	counters
	outbox

	// The rest is scratch space.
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
