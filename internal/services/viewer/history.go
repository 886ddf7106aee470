package viewer

import (
	"slices"
	"sort"
	"sync"
	"time"
	"unsafe"

	"github.com/myriad/myriad/internal/core/scene"
)

// historyBytes is the memory that a live run's past may usually take.
const historyBytes = 256 << 20

// A history is the past of a live run, from which the oldest is dropped to stay within a limit.
// Adding costs next to nothing, since a segment's key is built only when someone needs it.
type history struct {
	limit    int
	building sync.Mutex // held while a key is built; taken before mutex

	mutex      sync.Mutex
	eras       []*era // the first always has its key
	last       time.Duration
	bytes      int
	bodies     int
	keyer      scene.Keyer
	isTrimming bool
}

// An era is a segment whose key may still be nil.
type era struct {
	scene.Segment
	from  time.Duration
	bytes int
}

func newHistory(start *scene.State, limit int) *history {
	h := &history{limit: limit, last: start.Time, bodies: len(start.Bodies)}
	h.open().Key = start
	return h
}

func (h *history) open() *era {
	e := &era{from: h.last, bytes: h.bodies * int(unsafe.Sizeof(scene.Body{}))}
	h.eras, h.bytes = append(h.eras, e), h.bytes+e.bytes
	return e
}

func (h *history) add(c *scene.Changes) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.last = max(h.last, c.Time); c.Len() == 0 {
		return
	}
	e, bytes := h.eras[len(h.eras)-1], bytesOf(c)
	e.Changes, e.bytes, h.bytes = append(e.Changes, c), e.bytes+bytes, h.bytes+bytes
	for i := range c.Places {
		h.bodies = max(h.bodies, int(c.Places[i].Body)+1)
	}
	if h.keyer.IsDue(c, h.bodies) || e.bytes > h.limit/4+2*h.bodies*int(unsafe.Sizeof(scene.Body{})) { // long lines outweigh their count
		h.open()
	}
	if h.isTooLong(h.limit) && !h.isTrimming {
		h.isTrimming = true
		go h.trim()
	}
}

func bytesOf(c *scene.Changes) int {
	bytes := int(unsafe.Sizeof(*c)) + capacity(c.Places) + capacity(c.Paints) + capacity(c.Labels) + capacity(c.Lines)
	for _, s := range c.Snapshots {
		bytes += int(unsafe.Sizeof(s)) + capacity(s.Spots)
	}
	for _, m := range c.Messages {
		bytes += int(unsafe.Sizeof(m)) + len(m.Data)
	}
	for i := range c.Lines {
		bytes += len(c.Lines[i].Text)
	}
	return bytes
}

func capacity[T any](list []T) int { return cap(list) * int(unsafe.Sizeof(list[0])) }

// fewestEras leaves something to scrub through, even if one state is larger than the limit.
const fewestEras = 2

func (h *history) isTooLong(limit int) bool { return h.bytes > limit && len(h.eras) > fewestEras }

// trim drops a quarter at a time, since each drop costs a key.
func (h *history) trim() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for h.isTooLong(h.limit) {
		count, freed := 0, 0
		for ; h.bytes-freed > h.limit/4*3 && count < len(h.eras)-fewestEras; count++ {
			freed += h.eras[count].bytes
		}
		eras := h.eras[:count+1]
		h.mutex.Unlock()
		h.build(eras)
		h.mutex.Lock()
		h.eras, h.bytes = slices.Clone(h.eras[count:]), h.bytes-freed
	}
	h.isTrimming = false
}

// build gives the last of some eras its key, and returns it as a segment. The others are closed, so their changes stay as they are.
func (h *history) build(eras []*era) scene.Segment {
	h.building.Lock()
	defer h.building.Unlock()
	goal, known := eras[len(eras)-1], len(eras)-1
	for eras[known].Key == nil {
		known--
	}
	key := eras[known].Key
	if goal.Key == nil {
		key = key.Clone()
		for _, e := range eras[known : len(eras)-1] {
			for _, c := range e.Changes {
				key.Apply(c, c.Time)
			}
		}
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	goal.Key = key
	return goal.Segment
}

// Span implements scene.Timeline.
func (h *history) Span() (first, last time.Duration) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.eras[0].from, h.last
}

// upTo returns the eras that begin no later than a time, or else the first, and the last of them as it is now.
func (h *history) upTo(at time.Duration) ([]*era, scene.Segment) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	count := max(1, sort.Search(len(h.eras), func(i int) bool { return h.eras[i].from > at }))
	return h.eras[:count], h.eras[count-1].Segment
}

// Segment implements scene.Timeline.
func (h *history) Segment(at time.Duration) (scene.Segment, error) {
	eras, segment := h.upTo(at)
	if segment.Key == nil {
		segment = h.build(eras)
	}
	return segment, nil
}

func (h *history) backwards(from time.Duration, visit func(*scene.Changes) bool) {
	eras, segment := h.upTo(from)
	for i := len(eras) - 1; visitBackwards(segment.Changes, visit) && i > 0; i-- {
		segment.Changes = eras[i-1].Changes
	}
}
