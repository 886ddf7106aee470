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

// cachedSegments lets a few tabs each stay in a segment of their own.
const cachedSegments = 4

var errPartialKey = errors.New("a key lacks some of its bodies")

// timeline is what a recording needs to seek.
type timeline struct {
	first, last time.Duration
	keys        []int // the chunks in which one begins

	lock  sync.Mutex
	cache []cachedSegment // the latest in use first
}

type cachedSegment struct {
	key int
	scene.Segment
}

func (r *Recording) indexKeys(first time.Duration) {
	r.first = max(first, scene.BeforeStart)
	for chunk := range r.file.Chunks {
		if r.holds(chunk, keysTopic) {
			r.keys = append(r.keys, chunk)
		}
	}
}

// findLastScene serves a file that may stop in the middle of a key, or of changes.
func (r *Recording) findLastScene() error {
	for ; len(r.keys) > 0; r.keys = r.keys[:len(r.keys)-1] {
		s, err := r.segment(len(r.keys) - 1)
		if errors.Is(err, errPartialKey) {
			continue
		} else if err != nil {
			return err
		}
		if r.last = s.Key.Time; len(s.Changes) > 0 {
			r.last = s.Changes[len(s.Changes)-1].Time
		}
		return nil
	}
	return r.noScene()
}

// Span implements scene.Timeline.
func (r *Recording) Span() (first, last time.Duration) { return r.first, r.last }

// Segment implements scene.Timeline. It reads from one key to the next, and no more.
func (r *Recording) Segment(at time.Duration) (scene.Segment, error) {
	r.lock.Lock()
	defer r.lock.Unlock()
	key := sort.Search(len(r.keys), func(i int) bool { return at < 0 || r.file.Chunks[r.keys[i]].Start > uint64(at) })
	key = max(key-1, 0)
	s, err := r.segment(key)
	if err == nil && key > 0 && s.Key.Time > at { // another tool has packed the file anew, and a key may lie anywhere in its chunk
		s, err = r.segment(key - 1)
	}
	return s, r.fault(err)
}

// EachChanges gives visit all changes in order, with the state that they lead to.
func (r *Recording) EachChanges(visit func(*scene.Changes, *scene.State) error) error {
	for key := range r.keys {
		s, err := r.load(key)
		if err != nil {
			return r.fault(err)
		}
		for _, c := range s.Changes {
			s.Key.Apply(c, c.Time)
			if err := visit(c, s.Key); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *Recording) segment(key int) (s scene.Segment, err error) {
	if i := slices.IndexFunc(r.cache, func(c cachedSegment) bool { return c.key == key }); i >= 0 {
		s = r.cache[i].Segment
		r.cache = slices.Delete(r.cache, i, i+1)
	} else if s, err = r.load(key); err != nil {
		return s, err
	}
	r.cache = slices.Insert(r.cache[:min(len(r.cache), cachedSegments-1)], 0, cachedSegment{key, s})
	return s, nil
}

// load reads from the first key in a chunk to the first in a later one.
func (r *Recording) load(key int) (scene.Segment, error) {
	var d *segmentDecoder
	isInKey := false
reading:
	for e, err := range r.entries(r.keys[key], len(r.file.Chunks), keysTopic, bodiesTopic, changesTopic) {
		switch m := e.message.(type) {
		case *pb.Key:
			if e.chunk > r.keys[key] {
				break reading
			}
			if isInKey = d == nil; isInKey {
				d, err = newSegmentDecoder(m, r.Stage)
			}
		case *pb.Bodies:
			if isInKey {
				err = d.addBodies(m)
			}
		case *pb.Changes:
			if d != nil {
				err = d.addChanges(m)
			}
		}
		if err != nil {
			return scene.Segment{}, err
		}
	}
	if d == nil || !d.hasWholeKey() {
		return scene.Segment{}, errPartialKey
	}
	return d.Segment, nil
}
