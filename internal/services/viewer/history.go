package viewer

import (
	"slices"
	"sort"
	"sync"
	"time"
	"unsafe"

	"github.com/myriad/myriad/internal/core/scene"
)

const (
	// defaultHistoryBytes limits the memory of a live run's past, unless its world picks another limit.
	defaultHistoryBytes = 256 << 20
	// minSegments leaves something to scrub through, even if one state is larger than the limit.
	minSegments = 2
	bodyBytes   = int(unsafe.Sizeof(scene.Body{}))
)

// A history is the past of a live run. Its oldest part is dropped to stay within a limit.
//
// It is a list of segments, each a key (a whole state) and the changes that follow it. Adding
// changes costs next to nothing, because a key is built only when someone needs it: an earlier
// key is copied, and the changes in between are applied to the copy.
type history struct {
	limit int
	// buildingKey is held while a key is built. It is locked before mutex.
	buildingKey sync.Mutex

	mutex sync.Mutex
	// The first segment always has its key. Only the last one still grows.
	segments   []*lazySegment
	last       time.Duration
	bytes      int
	bodies     int
	keyframes  scene.KeyframeSchedule
	isTrimming bool
}

// A lazySegment is a segment whose key may still be nil.
type lazySegment struct {
	scene.Segment
	start time.Duration
	// bytes estimates its memory, with the key counted whether or not it has been built.
	bytes int
}

func newHistory(start *scene.State, limit int) *history {
	h := &history{limit: limit, last: start.Time, bodies: len(start.Bodies)}
	h.startSegment()
	h.segments[0].Key = start
	return h
}

func (h *history) startSegment() {
	segment := &lazySegment{start: h.last, bytes: h.bodies * bodyBytes}
	h.segments = append(h.segments, segment)
	h.bytes += segment.bytes
}

// add appends changes. It starts a new segment, or a trim, when one is due.
func (h *history) add(changes *scene.Changes) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.last = max(h.last, changes.Time)
	if changes.Len() == 0 {
		return
	}

	segment := h.segments[len(h.segments)-1]
	segment.Changes = append(segment.Changes, changes)
	bytes := bytesOfChanges(changes)
	segment.bytes += bytes
	h.bytes += bytes
	for i := range changes.Places {
		h.bodies = max(h.bodies, int(changes.Places[i].Body)+1)
	}

	// The schedule of keyframes counts entries, so it would miss a segment that is large because its lines are long.
	isLarge := segment.bytes > h.limit/4+2*h.bodies*bodyBytes
	if h.keyframes.IsDue(changes, h.bodies) || isLarge {
		h.startSegment()
	}
	if h.isOverLimit() && !h.isTrimming {
		h.isTrimming = true
		go h.trim()
	}
}

func (h *history) bodyCount() int {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.bodies
}

func bytesOfChanges(changes *scene.Changes) int {
	bytes := int(unsafe.Sizeof(*changes)) + bytesOfLines(changes.Lines) + bytesOfList(changes.Highlights)
	bytes += bytesOfList(changes.Places) + bytesOfList(changes.Paints) + bytesOfList(changes.Labels)
	for _, snapshot := range changes.Snapshots {
		bytes += int(unsafe.Sizeof(snapshot)) + bytesOfList(snapshot.BodyStates)
	}
	for _, message := range changes.Messages {
		bytes += int(unsafe.Sizeof(message)) + len(message.Data)
	}
	return bytes
}

func bytesOfLines(lines []scene.Line) int {
	bytes := bytesOfList(lines)
	for i := range lines {
		bytes += len(lines[i].Text)
	}
	return bytes
}

func bytesOfList[T any](list []T) int { return cap(list) * int(unsafe.Sizeof(list[0])) }

func (h *history) isOverLimit() bool { return h.bytes > h.limit && len(h.segments) > minSegments }

// trim drops the oldest segments. It frees a quarter of the limit at a time, since the segment
// that becomes the first needs its key built.
func (h *history) trim() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for h.isOverLimit() {
		dropped := 0
		freed := 0
		for h.bytes-freed > h.limit/4*3 && dropped < len(h.segments)-minSegments {
			freed += h.segments[dropped].bytes
			dropped++
		}

		upToNewFirst := h.segments[:dropped+1]
		h.mutex.Unlock()
		h.buildLastKey(upToNewFirst)
		h.mutex.Lock()

		h.segments = slices.Clone(h.segments[dropped:])
		h.bytes -= freed
	}
	h.isTrimming = false
}

// buildLastKey gives the last of some segments its key, and returns that segment. The others no
// longer grow, so their changes can be read without the mutex.
func (h *history) buildLastKey(segments []*lazySegment) scene.Segment {
	h.buildingKey.Lock()
	defer h.buildingKey.Unlock()
	last := len(segments) - 1
	keyed := last
	for segments[keyed].Key == nil {
		keyed--
	}

	key := segments[keyed].Key
	if keyed < last {
		key = key.Clone()
		for _, segment := range segments[keyed:last] {
			for _, changes := range segment.Changes {
				key.Apply(changes, changes.Time)
			}
		}
	}

	h.mutex.Lock()
	defer h.mutex.Unlock()
	segments[last].Key = key
	return segments[last].Segment
}

// Span implements scene.Timeline.
func (h *history) Span() (first, last time.Duration) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.segments[0].start, h.last
}

// segmentsUpTo returns the segments that start no later than a time, or else the first. It also
// returns a copy of the last of them, which may still be growing.
func (h *history) segmentsUpTo(at time.Duration) (segments []*lazySegment, last scene.Segment) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	count := sort.Search(len(h.segments), func(i int) bool { return h.segments[i].start > at })
	count = max(count, 1)
	return h.segments[:count], h.segments[count-1].Segment
}

// Segment implements scene.Timeline.
func (h *history) Segment(at time.Duration) (scene.Segment, error) {
	segments, last := h.segmentsUpTo(at)
	if last.Key == nil {
		last = h.buildLastKey(segments)
	}
	return last, nil
}

func (h *history) visitBackwards(from time.Duration, visit func(*scene.Changes) bool) {
	segments, last := h.segmentsUpTo(from)
	if !visitInReverse(last.Changes, visit) {
		return
	}
	for _, segment := range slices.Backward(segments[:len(segments)-1]) {
		if !visitInReverse(segment.Changes, visit) {
			return
		}
	}
}
