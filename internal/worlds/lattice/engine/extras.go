package engine

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
)

// tileExtras holds the state that few programs use, for the modules of one tile. Each part is
// allocated when a module of the tile first sets it, so other tiles pay nothing for it.
type tileExtras struct {
	rates        []family.Rate // indexed by module*ports + port, within the tile
	numbers      []int64       // the numbers that the modules display
	clocks       []clockState
	targets      []int32 // which target each module has loaded
	blockers     []blocker
	delayedPeers map[delayedSend]Port
	timers       map[timerKey]timerPlace // the pending timers that can be cancelled
	// backlogs is read with backlogsIn, since its type depends on that of the messages.
	backlogs any
}

// noNumber marks a module that displays no number.
const noNumber = math.MinInt64

func (e *Ensemble) extrasOf(module uint32) *tileExtras { return &e.extras[module>>(e.tileShift&31)] }

// Number returns the number that a module displays, if any.
func (e *Ensemble) Number(module int) (int64, bool) {
	numbers := e.extrasOf(uint32(module)).numbers
	if numbers == nil || numbers[module&int(e.tileMask)] == noNumber {
		return 0, false
	}
	return numbers[module&int(e.tileMask)], true
}

func (e *Ensemble) setNumber(module uint32, number int64) {
	extras := e.extrasOf(module)
	if extras.numbers == nil {
		extras.numbers = slices.Repeat([]int64{noNumber}, 1<<e.tileShift)
	}
	extras.numbers[module&e.tileMask] = number
}

// ratesOf returns a module's rates by port, or nil while its whole tile has the family's rate.
func (e *Ensemble) ratesOf(module uint32) []family.Rate {
	rates := e.extrasOf(module).rates
	if rates == nil {
		return nil
	}
	return rates[int(module&e.tileMask)*e.ports:][:e.ports]
}

func (e *Ensemble) setRate(module uint32, port Port, rate family.Rate) {
	if extras := e.extrasOf(module); extras.rates == nil {
		extras.rates = slices.Repeat([]family.Rate{e.Config.Family.Rate}, e.ports<<e.tileShift)
	}
	e.ratesOf(module)[e.transmitter(port)] = rate
}

// targetOf returns the index of the target that a module has loaded.
func (e *Ensemble) targetOf(module uint32) int {
	if targets := e.extrasOf(module).targets; targets != nil {
		return int(targets[module&e.tileMask])
	}
	return 0
}

func (e *Ensemble) setTarget(module uint32, target int) {
	extras := e.extrasOf(module)
	if extras.targets == nil {
		extras.targets = make([]int32, 1<<e.tileShift)
	}
	extras.targets[module&e.tileMask] = int32(target)
}
