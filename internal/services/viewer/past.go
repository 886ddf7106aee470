package viewer

import (
	"cmp"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
)

// A past is a timeline that can be searched.
type past interface {
	scene.Timeline
	// backwards visits changes, from the end of the segment that holds a time, until visit returns false.
	backwards(from time.Duration, visit func(*scene.Changes) bool)
}

func visitBackwards(changes []*scene.Changes, visit func(*scene.Changes) bool) bool {
	for _, c := range slices.Backward(changes) {
		if !visit(c) {
			return false
		}
	}
	return true
}

// recorded is the past in a file, of which a search reads only a bounded part.
type recorded struct{ scene.Timeline }

func (r recorded) backwards(from time.Duration, visit func(*scene.Changes) bool) {
	const mostSegments = 4
	first, _ := r.Span()
	for range mostSegments {
		segment, err := r.Segment(from)
		if err != nil || !visitBackwards(segment.Changes, visit) || segment.Key.Time <= first { // a damaged part is reported when it is shown
			return
		}
		from = segment.Key.Time - 1
	}
}

// eachEntry visits the time and the body of everything in c.
func eachEntry(c *scene.Changes, visit func(at time.Duration, body uint32)) {
	for i := range c.Places {
		visit(c.Places[i].At, c.Places[i].Body)
	}
	for _, p := range c.Paints {
		visit(p.At, p.Body)
	}
	for _, l := range c.Labels {
		visit(l.At, l.Body)
	}
	for _, l := range c.Lines {
		visit(l.At, l.Body)
	}
	for _, s := range c.Snapshots {
		visit(s.At, 0)
	}
	for _, m := range c.Messages {
		visit(m.At, 0)
	}
}

// changeBefore returns the time of the last change before another time, or else the first time.
func changeBefore(p past, than time.Duration) time.Duration {
	found, _ := p.Span()
	p.backwards(than-1, func(c *scene.Changes) bool {
		eachEntry(c, func(at time.Duration, _ uint32) {
			if at < than {
				found = max(found, at)
			}
		})
		return c.Time > found
	})
	return found
}

// changeAfter returns the time of the first change after another time, or else the last time.
func changeAfter(p past, than time.Duration) (time.Duration, error) {
	_, found := p.Span()
	for from := than; ; {
		segment, err := p.Segment(from)
		if err != nil {
			return than, err
		}
		end := from
		for _, c := range segment.Changes {
			if c.Time <= than {
				continue
			}
			eachEntry(c, func(at time.Duration, _ uint32) {
				if at > than {
					found = min(found, at)
				}
			})
			if end = c.Time; found <= end {
				return found, nil
			}
		}
		if end <= from {
			return found, nil
		}
		from = end
	}
}

const mostLines = 200

// A tail is the last log lines up to a time. Going forwards costs only the lines on the way.
type tail struct {
	body    uint32
	isOfAll bool

	lines   []scene.Line
	until   time.Duration
	isKnown bool
}

func (t *tail) moveTo(p past, until time.Duration) []scene.Line {
	from := t.until // its lines are read again, since more of that instant may have come
	if !t.isKnown || until < from {
		from = scene.BeforeStart
	}
	var fresh []scene.Line
	p.backwards(until, func(c *scene.Changes) bool {
		for i := len(c.Lines) - 1; i >= 0 && c.Time >= from && len(fresh) < mostLines; i-- {
			if l := &c.Lines[i]; l.At >= from && l.At <= until && (t.isOfAll || l.Body == t.body) {
				fresh = append(fresh, *l)
			}
		}
		return c.Time >= from && len(fresh) < mostLines
	})
	slices.Reverse(fresh)
	slices.SortStableFunc(fresh, func(a, b scene.Line) int { return cmp.Compare(a.At, b.At) })
	t.lines = append(slices.DeleteFunc(t.lines, func(l scene.Line) bool { return l.At >= from }), fresh...)
	t.lines, t.until, t.isKnown = t.lines[max(0, len(t.lines)-mostLines):], until, true
	return t.lines
}
