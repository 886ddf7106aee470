package engine

import "math/bits"

const (
	digitBits     = 6
	slotsPerLevel = 1 << digitBits
	wheelLevels   = (64 + digitBits - 1) / digitBits
)

// A timed is a value with the time at which it is due.
type timed[T any] struct {
	at    Time
	value T
}

// A wheel is a hierarchical timing wheel. It holds values by time, at a constant cost for each,
// however many there are.
//
// Read a time as a number in base 64. The wheel has a level for each digit, and each level has a
// slot for each value of that digit. No value is earlier than base. A value lies at the level of
// the highest digit in which its time differs from base, in the slot that this digit of its time
// names. A value at a lower level shares more leading digits with base, and so is earlier than
// all at higher levels. Within a level, a lower slot is earlier. The first slot of the lowest
// level therefore holds the earliest value, and two bit masks find it without a search.
//
// To take values, the wheel empties that slot and moves base up to its earliest time. The values
// that are not yet due now share one more digit with base, and are pushed again at a lower level.
// Values in other slots stay in the right place, since base has changed in no digit above that
// level, and its digit at that level is still below theirs. So a value cascades at most once for
// each level.
type wheel[T any] struct {
	earliest Time // the time of the first value, or never
	base     Time
	// padding is how many zero bits are put after each time, so that a window is exactly one slot of some level.
	padding        uint8
	count          int
	occupiedLevels uint16              // a bit for each level that is not empty
	occupiedSlots  [wheelLevels]uint64 // a bit for each slot that is not empty
	slots          [wheelLevels][slotsPerLevel]wheelSlot[T]
	pool           chunkPool[timed[T]]
}

type wheelSlot[T any] struct {
	values   *chunk[timed[T]]
	earliest Time
}

func (w *wheel[T]) init(windowShift uint8, shared *sharedPool[timed[T]]) {
	w.earliest = never
	w.padding = (digitBits - windowShift%digitBits) % digitBits
	w.pool.shared = shared
}

// push adds a value whose time is no earlier than that of any taken so far, and returns the place for it.
func (w *wheel[T]) push(at Time) *T {
	difference := uint64(at^w.base) << (w.padding & 63)
	level := uint(bits.Len64(difference|1)-1) / digitBits
	padded := uint64(at) << (w.padding & 63)
	digit := uint(padded>>(level*digitBits&63)) % slotsPerLevel

	slot := &w.slots[level][digit]
	if slot.values == nil {
		slot.earliest = at
		w.occupiedSlots[level] |= 1 << digit
		w.occupiedLevels |= 1 << level
	}
	if slot.values.isFull() {
		slot.values = w.pool.prepend(slot.values)
	}
	slot.earliest = min(slot.earliest, at)
	w.earliest = min(w.earliest, at)

	item := slot.values.add()
	w.count++
	item.at = at
	return &item.value
}

// firstSlot returns the place of the earliest value. The wheel must not be empty.
func (w *wheel[T]) firstSlot() (level, digit int) {
	level = bits.TrailingZeros16(w.occupiedLevels)
	return level, bits.TrailingZeros64(w.occupiedSlots[level])
}

// firstSlotHolds reports whether the earliest slot holds at least count values.
func (w *wheel[T]) firstSlotHolds(count int) bool {
	if w.occupiedLevels == 0 {
		return false
	}
	level, digit := w.firstSlot()
	for c := w.slots[level][digit].values; c != nil && count > 0; c = c.next {
		count -= c.length
	}
	return count <= 0
}

// takeBefore removes the values that are earlier than limit, and passes them to use. The order is not
// set, but those of one time mostly keep theirs, which makes them cheap to sort.
func (w *wheel[T]) takeBefore(limit Time, use func(Time, *T)) {
	for w.earliest < limit {
		level, digit := w.firstSlot()
		values := w.slots[level][digit].values
		w.slots[level][digit].values = nil
		w.occupiedSlots[level] &^= 1 << digit
		if w.occupiedSlots[level] == 0 {
			w.occupiedLevels &^= 1 << level
		}
		w.base = w.earliest

		for values = values.reversed(); values != nil; values = w.pool.release(values) {
			w.count -= values.length
			for i := range values.used() {
				if item := &values.items[i]; item.at < limit {
					use(item.at, &item.value)
				} else {
					*w.push(item.at) = item.value
				}
			}
		}

		w.earliest = never
		if w.occupiedLevels != 0 {
			level, digit = w.firstSlot()
			w.earliest = w.slots[level][digit].earliest
		}
	}
}

// each passes every value to visit, in no set order.
func (w *wheel[T]) each(visit func(Time, *T)) {
	for level := range w.slots {
		for digit := range w.slots[level] {
			for c := w.slots[level][digit].values; c != nil; c = c.next {
				for i := range c.used() {
					visit(c.items[i].at, &c.items[i].value)
				}
			}
		}
	}
}
