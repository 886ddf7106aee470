package engine

import "math/bits"

const (
	digitBits   = 6
	wheelLevels = (64 + digitBits - 1) / digitBits
)

type timed[T any] struct {
	at    Time
	value T
}

// A wheel holds values by time, at a constant cost each however many there are.
// A value lies at the level of the highest digit in which its time differs from base,
// in the slot of that digit. So the first slot of the lowest level holds the earliest.
type wheel[T any] struct {
	earliest Time  // never when empty
	base     Time  // no value is earlier
	pad      uint8 // zero bits put after each time, so that a whole window is one digit's slot
	count    int
	levels   uint16
	occupied [wheelLevels]uint64
	slots    [wheelLevels][1 << digitBits]wheelSlot[T]
	pool     pool[timed[T]]
}

type wheelSlot[T any] struct {
	pile     *chunk[timed[T]]
	earliest Time
}

func (w *wheel[T]) init(windowShift uint8, spare *depot[timed[T]]) {
	w.earliest, w.pad, w.pool.depot = never, (digitBits-windowShift%digitBits)%digitBits, spare
}

// push adds a value whose time is no earlier than that of any taken so far, and returns where to put it.
func (w *wheel[T]) push(at Time) *T {
	level := uint(bits.Len64(uint64(at^w.base)<<(w.pad&63)|1)-1) / digitBits
	digit := uint(uint64(at)<<(w.pad&63)>>(level*digitBits&63)) & (1<<digitBits - 1)
	slot := &w.slots[level][digit]
	if slot.pile == nil {
		slot.earliest = at
		w.occupied[level] |= 1 << digit
		w.levels |= 1 << level
	}
	if slot.pile.isFull() {
		slot.pile = w.pool.extend(slot.pile)
	}
	slot.earliest, w.earliest = min(slot.earliest, at), min(w.earliest, at)
	item := &slot.pile.items[slot.pile.length]
	slot.pile.length++
	w.count++
	item.at = at
	return &item.value
}

func (w *wheel[T]) first() (level, digit int) {
	level = bits.TrailingZeros16(w.levels)
	return level, bits.TrailingZeros64(w.occupied[level])
}

// isCrowded reports whether the earliest slot holds at least so many values.
func (w *wheel[T]) isCrowded(count int) bool {
	if w.levels == 0 {
		return false
	}
	level, digit := w.first()
	for c := w.slots[level][digit].pile; c != nil && count > 0; c = c.next {
		count -= c.length
	}
	return count <= 0
}

// takeBefore removes the values earlier than limit, and passes them to use in no set order.
func (w *wheel[T]) takeBefore(limit Time, use func(Time, *T)) {
	for w.earliest < limit {
		level, digit := w.first()
		pile := w.slots[level][digit].pile
		w.slots[level][digit].pile, w.base = nil, w.earliest
		if w.occupied[level] &^= 1 << digit; w.occupied[level] == 0 {
			w.levels &^= 1 << level
		}
		for ; pile != nil; pile = w.pool.release(pile) {
			w.count -= pile.length
			for i := range pile.used() {
				if item := &pile.items[i]; item.at < limit {
					use(item.at, &item.value)
				} else {
					*w.push(item.at) = item.value // to a lower level, now that base is nearer
				}
			}
		}
		if w.earliest = never; w.levels != 0 {
			level, digit = w.first()
			w.earliest = w.slots[level][digit].earliest
		}
	}
}

// each passes every value to visit, in no set order.
func (w *wheel[T]) each(visit func(Time, *T)) {
	for level := range w.slots {
		for digit := range w.slots[level] {
			for c := w.slots[level][digit].pile; c != nil; c = c.next {
				for i := range c.used() {
					visit(c.items[i].at, &c.items[i].value)
				}
			}
		}
	}
}
