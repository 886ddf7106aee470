package engine

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// maxInsertionSort is the number of events up to which an insertion sort of a whole tile beats a counting sort.
const maxInsertionSort = 12

// A sorter turns one tile's buckets into a list in the order of the keys. It groups the events
// by module with a counting sort, and then sorts each module's few events.
type sorter[M any] struct {
	buckets []*chunk[event[M]]
	counts  []uint32 // indexed by module, and all zero between sorts
	touched []uint64 // a bit for each module that has events, so that a sparse tile costs little
	grouped []event[M]
	sorted  []event[M]
	tags    []uint64
	modules []uint32 // the modules in sorted, after a counting sort
}

func (s *sorter[M]) init(tileShift uint8) {
	modules := 1 << tileShift
	s.counts = make([]uint32, modules)
	s.touched = make([]uint64, max(1, modules/64))
}

// sort empties a tile's buckets, and frees their chunks. The result is valid until the next call.
func (s *sorter[M]) sort(buffers []*windowBuffer[M], tile uint32, pool *chunkPool[event[M]]) []event[M] {
	s.buckets = s.buckets[:0]
	s.modules = s.modules[:0]
	for _, buffer := range buffers {
		if buffer.buckets[tile] != nil {
			s.buckets = append(s.buckets, buffer.buckets[tile])
			buffer.buckets[tile] = nil
		}
	}

	if c := s.buckets[0]; len(s.buckets) == 1 && c.next == nil && c.length <= maxInsertionSort {
		s.insertionSort(c.used())
		pool.release(c)
		return s.sorted
	}

	var total int
	if s.isDense() {
		total = s.countDensely()
	} else {
		total = s.countByModule()
	}
	s.grouped = slices.Grow(s.grouped[:0], total)[:total]
	s.sorted = slices.Grow(s.sorted[:0], total)[:total]
	s.groupByModule(pool)
	s.sortGroups()
	return s.sorted
}

func (s *sorter[M]) insertionSort(events []event[M]) {
	sorted := s.sorted[:0]
	for i := range events {
		sorted = append(sorted, events[i])
		for j := i; j > 0 && sorted[j-1].key > sorted[j].key; j-- {
			sorted[j-1], sorted[j] = sorted[j], sorted[j-1]
		}
	}
	s.sorted = sorted
}

// countByModule leaves in counts where each module's events will begin, and returns their total.
func (s *sorter[M]) countByModule() int {
	counts := s.counts
	touched := s.touched
	for _, c := range s.buckets {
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
		for ; word != 0; word &= word - 1 { // each turn clears the lowest bit
			entry := &counts[i*64+bits.TrailingZeros64(word)]
			end := total + *entry
			*entry = total
			total = end
		}
	}
	return int(total)
}

// isDense reports whether the buckets hold about as many events as the tile has modules, or more.
func (s *sorter[M]) isDense() bool {
	events := 0
	for _, c := range s.buckets {
		for ; c != nil && events < len(s.counts); c = c.next {
			events += c.length
		}
	}
	return events >= len(s.counts)
}

// countDensely is countByModule for many events. It marks each module once, and not for each of its events.
func (s *sorter[M]) countDensely() int {
	counts := s.counts
	for _, c := range s.buckets {
		for ; c != nil; c = c.next {
			events := c.used()
			for i := range events {
				counts[events[i].key.module()]++
			}
		}
	}

	var total uint32
	for i := range s.touched {
		var word uint64
		stretch := counts[i*64 : min((i+1)*64, len(counts))]
		for bit, count := range stretch {
			hasEvents := oneIf(count > 0)
			word |= uint64(hasEvents) << (bit & 63)
			stretch[bit] = total * hasEvents
			total += count
		}
		s.touched[i] = word
	}
	return int(total)
}

// groupByModule copies the events into grouped, and leaves in counts where each module's events end.
func (s *sorter[M]) groupByModule(pool *chunkPool[event[M]]) {
	counts := s.counts
	grouped := s.grouped
	for _, c := range s.buckets {
		for ; c != nil; c = pool.release(c) {
			events := c.used()
			for i := range events {
				next := &counts[events[i].key.module()]
				grouped[*next] = events[i]
				*next++
			}
		}
	}
}

// sortGroups sorts each module's events into sorted, and clears counts and touched.
func (s *sorter[M]) sortGroups() {
	var begin uint32
	for i, word := range s.touched {
		s.touched[i] = 0
		for ; word != 0; word &= word - 1 {
			module := i*64 + bits.TrailingZeros64(word)
			end := s.counts[module]
			if last := end - 1; last-begin < 2 {
				// One event or two are put in order without a branch.
				swap := oneIf(s.grouped[last].key < s.grouped[begin].key)
				s.sorted[begin], s.sorted[last] = s.grouped[begin+swap], s.grouped[last-swap]
			} else {
				s.sortGroup(s.sorted[begin:end], s.grouped[begin:end])
			}
			begin = end
			s.counts[module] = 0
			s.modules = append(s.modules, uint32(module))
		}
	}
}

func oneIf(condition bool) uint32 {
	if condition {
		return 1
	}
	return 0
}

// sortGroup sorts one module's events. It sorts tags in place of whole events. A tag is a key
// without its module, which is the same in all, and with the event's index in the 16 bits so freed.
func (s *sorter[M]) sortGroup(to, from []event[M]) {
	const unused = math.MaxUint64
	six := [6]uint64{unused, unused, unused, unused, unused, unused}
	var tags []uint64
	switch {
	case len(from) > 1<<maxTileShift: // the index would not fit
		copy(to, from)
		slices.SortFunc(to, func(a, b event[M]) int { return cmp.Compare(a.key, b.key) })
		return
	case len(from) > len(six):
		s.tags = slices.Grow(s.tags[:0], len(from))
		tags = s.tags[:len(from)]
	default:
		tags = six[:len(from)]
	}

	for i := range from {
		tags[i] = uint64(from[i].key)<<maxTileShift | uint64(i)
	}
	if len(from) > len(six) {
		slices.Sort(tags)
	} else {
		sortSix(&six)
	}
	to = to[:len(tags)] // spares the loop a bounds check
	for i, tag := range tags {
		to[i] = from[uint16(tag)]
	}
}

// sortSix is a sorting network. Most modules have at most six events in a window, at
// unpredictable times, so a sort that branches on them is several times slower.
func sortSix(tags *[6]uint64) {
	a, b, c, d, e, f := tags[0], tags[1], tags[2], tags[3], tags[4], tags[5]
	a, f = ordered(a, f)
	b, d = ordered(b, d)
	c, e = ordered(c, e)
	b, c = ordered(b, c)
	d, e = ordered(d, e)
	a, d = ordered(a, d)
	c, f = ordered(c, f)
	a, b = ordered(a, b)
	c, d = ordered(c, d)
	e, f = ordered(e, f)
	b, c = ordered(b, c)
	d, e = ordered(d, e)
	tags[0], tags[1], tags[2], tags[3], tags[4], tags[5] = a, b, c, d, e, f
}

func ordered(a, b uint64) (low, high uint64) { return min(a, b), max(a, b) }
