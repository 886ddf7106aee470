package engine

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/sim"
)

// tileState holds what differs from tile to tile. Few programs use most of it, and so each part is
// allocated when a module of the tile first needs it. Other tiles then pay nothing for it.
type tileState struct {
	// rows holds the modules' rows of peers. Every tile has it.
	rows []peer
	// The next four are indexed by slotInTile.
	//
	// A message carries its link's generation, so that it reaches no one once that link is gone,
	// even if another has replaced it. A tile without generations has had no change of link, and no crash.
	generations []uint32
	// scheduledAtCut is the module's count of scheduled events when the link last broke. The delayed
	// messages that were waiting then are lost. It is kept only once the tile hasDelayedSends.
	scheduledAtCut []uint64
	busyHigh       []uint32 // the high halves of Ensemble.busyLow
	rates          []family.Rate

	// These say that a module of the tile has sent a message, and that one has sent a message with a delay.
	hasSent, hasDelayedSends bool

	programRandom []sim.Rand
	numbers       []int64 // the numbers that the modules display
	clocks        []moduleClock
	targets       []int32 // which target each module has loaded
	blockers      []blocker
	delayedPeers  map[delayedSend]Port
	timers        map[timerKey]timerPlace // the pending timers that can be cancelled
	// backlogs is read with backlogsIn, since its type depends on that of the messages.
	backlogs any
}

// noNumber marks a module that displays no number.
const noNumber = math.MinInt64

func (e *Ensemble) tileOf(module uint32) *tileState { return &e.tiles[module>>(e.tileShift&31)] }

// programRandomOf returns a copy of a module's own random stream.
func (e *Ensemble) programRandomOf(module uint32) sim.Rand {
	if streams := e.tileOf(module).programRandom; streams != nil {
		return streams[module&e.tileMask]
	}
	return sim.NewRand(e.seed, e.idOf(module))
}

// keepProgramRandom readies a tile's streams to be drawn from.
func (e *Ensemble) keepProgramRandom(number uint32) {
	streams := make([]sim.Rand, 1<<e.tileShift)
	first, end := e.tileRange(number)
	for module := first; module < end; module++ {
		streams[module-first] = e.programRandomOf(module)
	}
	e.tiles[number].programRandom = streams
}

// Number returns the number that a module displays, if any.
func (e *Ensemble) Number(module int) (int64, bool) {
	numbers := e.tileOf(uint32(module)).numbers
	if numbers == nil || numbers[module&int(e.tileMask)] == noNumber {
		return 0, false
	}
	return numbers[module&int(e.tileMask)], true
}

func (e *Ensemble) setNumber(module uint32, number int64) {
	tile := e.tileOf(module)
	if tile.numbers == nil {
		tile.numbers = slices.Repeat([]int64{noNumber}, 1<<e.tileShift)
	}
	tile.numbers[module&e.tileMask] = number
}

// ratesOf returns a module's rates by port, or nil while its whole tile has the family's rate.
func (e *Ensemble) ratesOf(module uint32) []family.Rate {
	rates := e.tileOf(module).rates
	if rates == nil {
		return nil
	}
	return rates[int(module&e.tileMask)*e.ports:][:e.ports]
}

func (e *Ensemble) setRate(module uint32, port Port, rate family.Rate) {
	if tile := e.tileOf(module); tile.rates == nil {
		tile.rates = slices.Repeat([]family.Rate{e.Config.Family.Rate}, e.ports<<e.tileShift)
	}
	e.ratesOf(module)[e.transmitter(port)] = rate
}

// targetOf returns the index of the target that a module has loaded.
func (e *Ensemble) targetOf(module uint32) int {
	if targets := e.tileOf(module).targets; targets != nil {
		return int(targets[module&e.tileMask])
	}
	return 0
}

func (e *Ensemble) setTarget(module uint32, target int) {
	tile := e.tileOf(module)
	if tile.targets == nil {
		tile.targets = make([]int32, 1<<e.tileShift)
	}
	tile.targets[module&e.tileMask] = int32(target)
}
