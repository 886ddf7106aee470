package engine

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// fewEvents is the size up to which an insertion sort of a whole tile beats counting.
const fewEvents = 12

// A sorter turns one tile's piles into a list in key order.
type sorter[M any] struct {
	piles   []*chunk[event[M]]
	counts  []uint32 // by module; all zero between uses
	touched []uint64 // a bit for each module that has events, so that a sparse tile costs little
	grouped []event[M]
	sorted  []event[M]
	tags    []uint64
	modules []uint32 // those in sorted, after a sort by counting
}

func (s *sorter[M]) init(tileShift uint8) {
	s.counts, s.touched = make([]uint32, 1<<tileShift), make([]uint64, max(1, 1<<tileShift/64))
}

// sort empties a tile's piles into the pool. The result is valid until the next call.
func (s *sorter[M]) sort(frames []*frame[M], tile uint32, free *pool[event[M]]) []event[M] {
	s.piles, s.modules = s.piles[:0], s.modules[:0]
	for _, f := range frames {
		if int(tile) < len(f.piles) && f.piles[tile] != nil {
			s.piles, f.piles[tile] = append(s.piles, f.piles[tile]), nil
		}
	}
	if c := s.piles[0]; len(s.piles) == 1 && c.next == nil && c.length <= fewEvents {
		s.insert(c.used())
		free.release(c)
		return s.sorted
	}
	total := s.count()
	s.grouped, s.sorted = slices.Grow(s.grouped[:0], total)[:total], slices.Grow(s.sorted[:0], total)[:total]
	s.group(free)
	s.order()
	return s.sorted
}

func (s *sorter[M]) insert(events []event[M]) {
	sorted := s.sorted[:0]
	for i := range events {
		sorted = append(sorted, events[i])
		for j := i; j > 0 && sorted[j-1].key > sorted[j].key; j-- {
			sorted[j-1], sorted[j] = sorted[j], sorted[j-1]
		}
	}
	s.sorted = sorted
}

// count leaves in counts where each module's events will begin, and returns their total.
func (s *sorter[M]) count() int {
	counts, touched := s.counts, s.touched
	for _, c := range s.piles {
		for ; c != nil; c = c.next {
			events := c.used()
			for i := range events {
				module := events[i].key.module()
				counts[module]++
				touched[module/64] |= 1 << (module % 64)
			}
		}
	}
	var total uint32
	for i, word := range touched {
		for ; word != 0; word &= word - 1 {
			count := &counts[i*64+bits.TrailingZeros64(word)]
			*count, total = total, total+*count
		}
	}
	return int(total)
}

// group copies the events into grouped, by module, and leaves in counts where each module's end.
func (s *sorter[M]) group(free *pool[event[M]]) {
	counts, grouped := s.counts, s.grouped
	for _, c := range s.piles {
		for ; c != nil; c = free.release(c) {
			events := c.used()
			for i := range events {
				next := &counts[events[i].key.module()]
				grouped[*next] = events[i]
				*next++
			}
		}
	}
}

// order sorts each module's events into sorted, and clears counts and touched.
func (s *sorter[M]) order() {
	var begin uint32
	for i, word := range s.touched {
		for s.touched[i] = 0; word != 0; word &= word - 1 {
			module := i*64 + bits.TrailingZeros64(word)
			end := s.counts[module]
			if last := end - 1; last-begin < 2 { // one event or two, ordered without a branch
				swap := bit(s.grouped[last].key < s.grouped[begin].key)
				s.sorted[begin], s.sorted[last] = s.grouped[begin+swap], s.grouped[last-swap]
			} else {
				s.orderModule(s.sorted[begin:end], s.grouped[begin:end])
			}
			begin, s.counts[module], s.modules = end, 0, append(s.modules, uint32(module))
		}
	}
}

func bit(isSet bool) uint32 {
	if isSet {
		return 1
	}
	return 0
}

// orderModule sorts tags: keys whose module, the same in all, has made room for the event's place.
func (s *sorter[M]) orderModule(to, from []event[M]) {
	const last = math.MaxUint64
	six := [6]uint64{last, last, last, last, last, last}
	tags := six[:]
	switch {
	case len(from) > 1<<maxTileShift:
		copy(to, from)
		slices.SortFunc(to, func(a, b event[M]) int { return cmp.Compare(a.key, b.key) })
		return
	case len(from) > len(six):
		s.tags = slices.Grow(s.tags[:0], len(from))
		tags = s.tags[:len(from)]
	}
	for i := range from {
		tags[i] = uint64(from[i].key)<<maxTileShift | uint64(i)
	}
	if len(from) > len(six) {
		slices.Sort(tags)
	} else {
		sortSix(&six)
	}
	for i := range to {
		to[i] = from[uint16(tags[i])]
	}
}

// sortSix is a sorting network. Most modules have at most six events in a window, at
// unpredictable times, so a sort that branches on them is several times slower.
func sortSix(tags *[6]uint64) {
	a, b, c, d, e, f := tags[0], tags[1], tags[2], tags[3], tags[4], tags[5]
	a, f = min(a, f), max(a, f)
	b, d = min(b, d), max(b, d)
	c, e = min(c, e), max(c, e)
	b, c = min(b, c), max(b, c)
	d, e = min(d, e), max(d, e)
	a, d = min(a, d), max(a, d)
	c, f = min(c, f), max(c, f)
	a, b = min(a, b), max(a, b)
	c, d = min(c, d), max(c, d)
	e, f = min(e, f), max(e, f)
	b, c = min(b, c), max(b, c)
	d, e = min(d, e), max(d, e)
	tags[0], tags[1], tags[2], tags[3], tags[4], tags[5] = a, b, c, d, e, f
}
