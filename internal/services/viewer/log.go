package viewer

import (
	"cmp"
	"context"
	"slices"
	"sort"
	"strings"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
)

const (
	// A page gets the last defaultLogLines lines, and may ask for up to maxLogLines.
	defaultLogLines = 200
	maxLogLines     = 10_000
	// maxMarks limits the lines that are marked on the timeline.
	maxMarks = 1000
	// recordedLogBytes limits the memory for a recording's log.
	recordedLogBytes = 64 << 20
)

// What lies before the lines of a log report, as the page gets it.
const (
	earlierNone    = "none"
	earlierMore    = "more"
	earlierLoading = "loading"
	earlierDropped = "dropped"
)

// A logStore holds a run's log lines apart from its other changes. Lines are usually few, so the
// whole log stays at hand long after a live history has dropped its beginning, and without
// decoding a recording again.
type logStore struct {
	limit int
	// recording is nil for a live run. startLoading starts to read its lines, at the first call.
	recording    past
	startLoading func()

	mutex   sync.Mutex
	batches []logBatch
	bytes   int
	// hasDropped says that the oldest lines of a live run were dropped to stay within the limit.
	hasDropped bool
	// All lines before completeBefore have been added.
	completeBefore time.Duration
	isLoading      bool
}

// A logBatch holds the lines of one scene.Changes. None is later than until.
type logBatch struct {
	until time.Duration
	lines []scene.Line
}

func newLiveLog(limit int) *logStore {
	return &logStore{limit: limit, startLoading: func() {}, completeBefore: world.Forever}
}

func newRecordedLog(ctx context.Context, recording past) *logStore {
	s := &logStore{limit: recordedLogBytes, recording: recording, isLoading: true}
	s.completeBefore, _ = recording.Span()
	s.startLoading = sync.OnceFunc(func() { go s.load(ctx) })
	return s
}

// add keeps the lines of a live run's changes.
func (s *logStore) add(changes *scene.Changes) {
	if len(changes.Lines) == 0 {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.append(changes)
	if s.bytes <= s.limit {
		return
	}
	// A quarter of the limit is freed at a time, so that the list is seldom copied.
	for s.bytes > s.limit/4*3 && len(s.batches) > 1 {
		s.bytes -= bytesOfLines(s.batches[0].lines)
		s.batches = s.batches[1:]
		s.hasDropped = true
	}
	// The copy lets the dropped lines be freed.
	s.batches = slices.Clone(s.batches)
}

func (s *logStore) append(changes *scene.Changes) {
	if len(changes.Lines) > 0 {
		s.batches = append(s.batches, logBatch{until: changes.Time, lines: changes.Lines})
		s.bytes += bytesOfLines(changes.Lines)
	}
}

// load reads a recording's lines from its start, until the store is full or the file is damaged.
func (s *logStore) load(ctx context.Context) {
	first, last := s.recording.Span()
	reached := first
	isFull := false
	_ = visitSegments(s.recording, first, func(segment scene.Segment, end time.Duration) bool {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		for _, changes := range segment.Changes {
			s.append(changes)
		}
		reached = end
		s.completeBefore = end
		isFull = s.bytes > s.limit
		return !isFull && ctx.Err() == nil
	}) // Damage is reported when the damaged part is shown.

	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.isLoading = false
	if reached >= last && !isFull {
		s.completeBefore = world.Forever
	}
}

// visitBackwards visits the batches that may hold lines up to a time, latest first, until visit
// returns false. It returns what lies before the earliest batch that it could have visited.
func (s *logStore) visitBackwards(until time.Duration, visit func(logBatch) bool) (earlier string) {
	s.startLoading()
	s.mutex.Lock()
	batches := s.batches
	isStored := until < s.completeBefore
	switch {
	case isStored && !s.hasDropped:
		earlier = earlierNone
	case s.isLoading:
		earlier = earlierLoading
	default:
		earlier = earlierDropped
	}
	s.mutex.Unlock()

	if !isStored && s.recording != nil {
		s.recording.visitBackwards(until, func(changes *scene.Changes) bool {
			return visit(logBatch{until: changes.Time, lines: changes.Lines})
		})
		return earlier
	}
	// The first batch that ends after the time may still begin before it.
	later := sort.Search(len(batches), func(i int) bool { return batches[i].until > until })
	for _, batch := range slices.Backward(batches[:min(later+1, len(batches))]) {
		if !visit(batch) {
			break
		}
	}
	return earlier
}

// A logTail is the last lines up to a time, of one body or of all. Moving it forwards costs only
// the lines on the way.
type logTail struct {
	body          uint32
	isOfAllBodies bool
	// If there are prefixes, only lines that begin with one are kept.
	prefixes []string
	limit    int

	lines []scene.Line
	// earlier says what lies before the lines. It is empty until the tail is first moved.
	earlier string
	until   time.Duration
}

// moveTo brings the tail to a time. Going back searches the store afresh.
func (t *logTail) moveTo(store *logStore, until time.Duration) {
	// The lines of the last instant are read again, since more of that instant may have come.
	from := t.until
	startsOver := t.earlier == "" || t.earlier == earlierLoading || until < t.until
	if startsOver {
		from = scene.BeforeStart
	}

	found, earlier := t.find(store, from, until)
	t.lines = slices.DeleteFunc(t.lines, func(l scene.Line) bool { return l.At >= from })
	t.lines = append(t.lines, found...)
	t.until = until

	if startsOver {
		t.earlier = earlier
	}
	if len(t.lines) > t.limit {
		t.lines = lastOf(t.lines, t.limit)
		t.earlier = earlierMore
	}
}

func (t *logTail) wants(line scene.Line) bool {
	begins := func(prefix string) bool { return strings.HasPrefix(line.Text, prefix) }
	return (t.isOfAllBodies || line.Body == t.body) && (t.prefixes == nil || slices.ContainsFunc(t.prefixes, begins))
}

// find returns the last lines between two times, inclusive, in order of time. It looks for one
// more than the limit, which shows whether there are more.
func (t *logTail) find(store *logStore, from, until time.Duration) (found []scene.Line, earlier string) {
	earlier = store.visitBackwards(until, func(batch logBatch) bool {
		if batch.until < from {
			return false
		}
		for _, line := range slices.Backward(batch.lines) {
			if t.wants(line) && line.At >= from && line.At <= until {
				found = append(found, line)
			}
			if len(found) > t.limit {
				return false
			}
		}
		return true
	})
	slices.Reverse(found)
	slices.SortStableFunc(found, func(a, b scene.Line) int { return cmp.Compare(a.At, b.At) })
	return found, earlier
}
