package engine

import (
	"cmp"
	"math/bits"
	"slices"
)

const (
	fewEvents   = 12 // up to here, an insertion sort of the whole tile beats counting
	shortGroups = 24 // up to here, ranking a module's events beats a comparison sort
)

// A sorter turns one tile's piles into a list in key order.
type sorter[M any] struct {
	piles   []*chunk[event[M]]
	counts  []uint32 // by module; all zero between uses
	touched []uint64 // a bit for each module that has events, so that a sparse tile costs little
	grouped []event[M]
	sorted  []event[M]
}

func (s *sorter[M]) init(tileShift uint8) {
	s.counts, s.touched = make([]uint32, 1<<tileShift), make([]uint64, max(1, 1<<tileShift/64))
}

// sort empties a tile's piles into the pool. The result is valid until the next call.
func (s *sorter[M]) sort(frames []*frame[M], tile uint32, free *pool[event[M]]) []event[M] {
	s.piles = s.piles[:0]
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
			count := &s.counts[i*64+bits.TrailingZeros64(word)]
			from, to := s.grouped[begin:*count], s.sorted[begin:*count]
			begin, *count = *count, 0
			if len(from) > shortGroups {
				copy(to, from)
				slices.SortFunc(to, func(a, b event[M]) int { return cmp.Compare(a.key, b.key) })
				continue
			}
			rankInto(to, from)
		}
	}
}

// rankInto sorts by counting, for each event, those that go before it. That takes more
// comparisons than insertion, but no branch depends on a key, and keys are unpredictable.
func rankInto[M any](to, from []event[M]) {
	for i := range from {
		var before uint64
		own := uint64(from[i].key)
		for j := range from {
			_, less := bits.Sub64(uint64(from[j].key), own, 0)
			before += less
		}
		to[before] = from[i]
	}
}
