package viewer

import (
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
)

// A past is a timeline that can be searched backwards.
type past interface {
	scene.Timeline
	// visitBackwards visits changes, latest first, until visit returns false. It starts at the end
	// of the segment that holds a time.
	visitBackwards(from time.Duration, visit func(*scene.Changes) bool)
}

// visitInReverse visits changes until visit returns false, and reports whether it visited them all.
func visitInReverse(list []*scene.Changes, visit func(*scene.Changes) bool) bool {
	for _, changes := range slices.Backward(list) {
		if !visit(changes) {
			return false
		}
	}
	return true
}

// maxSearchedSegments bounds a backward search of a recording, since each segment must be decoded.
const maxSearchedSegments = 4

// A recordedPast is the past in a file.
type recordedPast struct{ scene.Timeline }

func (r recordedPast) visitBackwards(from time.Duration, visit func(*scene.Changes) bool) {
	first, _ := r.Span()
	for range maxSearchedSegments {
		segment, err := r.Segment(from)
		if err != nil {
			return // Damage is reported when the damaged part is shown.
		}
		if !visitInReverse(segment.Changes, visit) || segment.Key.Time <= first {
			return
		}
		from = segment.Key.Time - 1
	}
}

// visitSegments visits each segment from the one that holds a time, with the time at which the
// segment ends, until visit returns false.
func visitSegments(p past, from time.Duration, visit func(segment scene.Segment, end time.Duration) bool) error {
	var previous *scene.State
	for {
		segment, err := p.Segment(from)
		if err != nil {
			return err
		}
		if previous != nil && segment.Key.Time <= previous.Time {
			return nil
		}
		end := segment.Key.Time
		if count := len(segment.Changes); count > 0 {
			end = segment.Changes[count-1].Time
		}
		if !visit(segment, end) {
			return nil
		}
		previous = segment.Key
		from = end
	}
}

// visitTimes visits the time of every entry of some changes.
func visitTimes(changes *scene.Changes, visit func(at time.Duration)) {
	for i := range changes.Places {
		visit(changes.Places[i].At)
	}
	for _, paint := range changes.Paints {
		visit(paint.At)
	}
	for _, label := range changes.Labels {
		visit(label.At)
	}
	for _, line := range changes.Lines {
		visit(line.At)
	}
	for _, highlight := range changes.Highlights {
		visit(highlight.At)
	}
	for _, snapshot := range changes.Snapshots {
		visit(snapshot.At)
	}
	for _, message := range changes.Messages {
		visit(message.At)
	}
}

// changeBefore returns the time of the last change before a time, or else the first time.
func changeBefore(p past, limit time.Duration) time.Duration {
	latest, _ := p.Span()
	p.visitBackwards(limit-1, func(changes *scene.Changes) bool {
		visitTimes(changes, func(at time.Duration) {
			if at < limit {
				latest = max(latest, at)
			}
		})
		return changes.Time > latest
	})
	return latest
}

// changeAfter returns the time of the first change after a time, or else the last time.
func changeAfter(p past, limit time.Duration) (time.Duration, error) {
	_, earliest := p.Span()
	err := visitSegments(p, limit, func(segment scene.Segment, _ time.Duration) bool {
		for _, changes := range segment.Changes {
			if changes.Time <= limit {
				continue
			}
			visitTimes(changes, func(at time.Duration) {
				if at > limit {
					earliest = min(earliest, at)
				}
			})
			if earliest <= changes.Time {
				return false
			}
		}
		return true
	})
	if err != nil {
		return limit, err
	}
	return earliest, nil
}
