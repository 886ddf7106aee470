package engine

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/clock"
)

// A clockState is one module's clock. The digest hashes its fields in this order.
type clockState struct {
	model       clock.Model // a resolution of 0 stands for the perfect clock
	lastReading int64       // in microseconds
}

// A moduleClock is a clock with the memo that speeds its readings.
type moduleClock struct {
	clockState
	memo clock.Memo
}

// clockOf returns a module's clock, or nil if that is perfect.
func (e *Ensemble) clockOf(module uint32) *moduleClock {
	clocks := e.tileOf(module).clocks
	if clocks == nil || clocks[module&e.tileMask].model.Resolution == 0 {
		return nil
	}
	return &clocks[module&e.tileMask]
}

// SetClock gives the running module a clock.
func (h *Host) SetClock(model clock.Model) {
	if err := model.Check(); err != nil {
		panic(misuse(err.Error()))
	}
	tile := h.tileOf(h.module)
	if tile.clocks == nil {
		tile.clocks = make([]moduleClock, 1<<h.tileShift)
	}
	model.Seed = h.linkRandom[h.module].Uint64()
	tile.clocks[h.module&h.tileMask] = moduleClock{clockState: clockState{model: model, lastReading: -clock.Never}}
}

func microseconds(n int64) time.Duration { return time.Duration(n) * time.Microsecond }

// LocalTime reads the running module's clock. Noise never makes a reading earlier than the one before.
func (h *Host) LocalTime() time.Duration {
	c := h.clockOf(h.module)
	if c == nil {
		return h.Now()
	}
	c.lastReading = max(c.lastReading, c.model.Read(int64(h.now), &c.memo))
	return microseconds(c.lastReading)
}

// ToLocal returns what a module's clock shows at a simulated time, without the noise of a reading.
func (e *Ensemble) ToLocal(module int, at time.Duration) time.Duration {
	if c := e.clockOf(uint32(module)); c != nil {
		return microseconds(c.model.Local(int64(Micros(max(0, at))), new(clock.Memo)))
	}
	return at.Truncate(time.Microsecond)
}

// ToSimulated returns the first simulated time at which the running module's clock has reached a local time.
func (h *Host) ToSimulated(local time.Duration) time.Duration {
	if c := h.clockOf(h.module); c != nil {
		return microseconds(c.model.Simulated(int64(Micros(local)), 0, &c.memo))
	}
	return max(0, local).Truncate(time.Microsecond)
}

// SetLocalTimer is SetTimer with a delay that is measured on the running module's own clock.
func (w *Worker[M]) SetLocalTimer(delay time.Duration, msg M) {
	if c := w.clockOf(w.module); c != nil && delay > 0 {
		now := int64(w.now)
		at := c.model.Simulated(c.model.Local(now, &c.memo)+int64(Micros(delay)), now, &c.memo)
		if at == clock.Never {
			panic(misusef("its clock never gets %v further", delay))
		}
		delay = microseconds(at - now)
	}
	w.SetTimer(delay, msg)
}
