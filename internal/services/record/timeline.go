package record

import (
	"errors"
	"slices"
	"sort"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record/pb"
)

// cachedSegments lets a few browser tabs each stay in a segment of their own.
const cachedSegments = 4

var errPartialKey = errors.New("a key lacks some of its bodies")

// timeline is what a recording needs in order to seek.
type timeline struct {
	first, last time.Duration
	// keyChunks lists the chunks in which a key begins. A segment's number is its index here.
	keyChunks []int

	mutex sync.Mutex
	// cache has the most recently used segment first.
	cache []cachedSegment
}

type cachedSegment struct {
	number  int
	segment scene.Segment
}

func (r *Recording) indexKeys(firstKeyTime time.Duration) {
	r.first = max(firstKeyTime, scene.BeforeStart)
	for chunk := range r.file.Chunks {
		if r.chunkHas(chunk, keysTopic) {
			r.keyChunks = append(r.keyChunks, chunk)
		}
	}
}

// findLastScene sets the last time of a file that may stop in the middle of a key, or of changes.
func (r *Recording) findLastScene() error {
	for len(r.keyChunks) > 0 {
		last := len(r.keyChunks) - 1
		segment, err := r.cachedOrRead(last)
		if errors.Is(err, errPartialKey) {
			r.keyChunks = r.keyChunks[:last]
			continue
		}
		if err != nil {
			return err
		}
		r.last = segment.Key.Time
		if len(segment.Changes) > 0 {
			r.last = segment.Changes[len(segment.Changes)-1].Time
		}
		return nil
	}
	return r.noSceneError()
}

// Span implements scene.Timeline.
func (r *Recording) Span() (first, last time.Duration) { return r.first, r.last }

// Segment implements scene.Timeline. It reads from one key to the next, and no more.
func (r *Recording) Segment(at time.Duration) (scene.Segment, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	firstLater := sort.Search(len(r.keyChunks), func(i int) bool {
		return at < 0 || r.file.Chunks[r.keyChunks[i]].Start > uint64(at)
	})
	number := max(firstLater-1, 0)
	segment, err := r.cachedOrRead(number)
	if err == nil && number > 0 && segment.Key.Time > at {
		// If another tool has rewritten the file, a key may be later than the start of its chunk.
		segment, err = r.cachedOrRead(number - 1)
	}
	return segment, r.fileError(err)
}

// EachChanges calls visit for all changes in order, with the state that they lead to.
func (r *Recording) EachChanges(visit func(*scene.Changes, *scene.State) error) error {
	for number := range r.keyChunks {
		segment, err := r.readSegment(number)
		if err != nil {
			return r.fileError(err)
		}
		// The segment is not in the cache, so its key may be changed.
		state := segment.Key
		for _, changes := range segment.Changes {
			state.Apply(changes, changes.Time)
			if err := visit(changes, state); err != nil {
				return err
			}
		}
	}
	return nil
}

// cachedOrRead returns a segment, and moves it to the front of the cache.
func (r *Recording) cachedOrRead(number int) (scene.Segment, error) {
	used := cachedSegment{number: number}
	if i := slices.IndexFunc(r.cache, func(c cachedSegment) bool { return c.number == number }); i >= 0 {
		used = r.cache[i]
		r.cache = slices.Delete(r.cache, i, i+1)
	} else {
		segment, err := r.readSegment(number)
		if err != nil {
			return scene.Segment{}, err
		}
		used.segment = segment
	}
	others := r.cache[:min(len(r.cache), cachedSegments-1)]
	r.cache = slices.Insert(others, 0, used)
	return used.segment, nil
}

// readSegment reads from the first key of one chunk to the first key of a later one.
// A rewritten file may have further keys in the first chunk. They add nothing, and are skipped.
func (r *Recording) readSegment(number int) (scene.Segment, error) {
	firstChunk := r.keyChunks[number]
	var decoder *segmentDecoder
	isInFirstKey := false
reading:
	for e, err := range r.entriesFrom(firstChunk, keysTopic, bodiesTopic, changesTopic) {
		switch m := e.message.(type) {
		case *pb.Key:
			if e.chunk > firstChunk {
				break reading
			}
			isInFirstKey = decoder == nil
			if isInFirstKey {
				decoder, err = newSegmentDecoder(m, r.Stage)
			}
		case *pb.Bodies:
			if isInFirstKey {
				err = decoder.addBodies(m)
			}
		case *pb.Changes:
			if decoder != nil {
				err = decoder.addChanges(m)
			}
		}
		if err != nil {
			return scene.Segment{}, err
		}
	}
	if decoder == nil || !decoder.hasWholeKey() {
		return scene.Segment{}, errPartialKey
	}
	return decoder.Segment, nil
}
