package scene

import "time"

// Segment is a stretch of a run: a keyframe, which is a whole state, and the changes that follow it.
type Segment struct {
	Key     *State
	Changes []*Changes
}

// Timeline is a run's past, in memory or in a file. Its methods may be called from several goroutines.
type Timeline interface {
	// Span returns the first and last times that can be shown.
	Span() (first, last time.Duration)
	// Segment returns the last segment whose key is no later than at, or else the first.
	// The caller must not change it. A segment that has grown since keeps its Key's address.
	Segment(at time.Duration) (Segment, error)
}

// Player finds the state at any time. Going forwards costs only the changes on the way.
type Player struct {
	Timeline Timeline

	state *State
	// key is the keyframe of the segment that state is in.
	key *State
	// applied is the number of that segment's changes that state holds in full.
	applied int
}

// Seek returns the state at a time, which is valid until the next call, and reports
// whether bodies may have come, gone or moved since the last.
func (p *Player) Seek(at time.Duration) (state *State, reshaped bool, err error) {
	segment, err := p.Timeline.Segment(at)
	if err != nil {
		return nil, false, err
	}
	if segment.Key != p.key || at < p.state.Time {
		reshaped = p.state == nil || !p.state.hasShapeOf(segment.Key)
		p.state = segment.Key.Clone()
		p.key = segment.Key
		p.applied = 0
	}
	for _, changes := range segment.Changes[p.applied:] {
		if p.state.Apply(changes, at) {
			reshaped = true
		}
		if changes.Time > at {
			break
		}
		p.applied++
	}
	return p.state, reshaped, nil
}

// hasShapeOf reports whether both states have the same bodies in the same cells, with none moving.
func (s *State) hasShapeOf(other *State) bool {
	if len(s.Bodies) != len(other.Bodies) || len(s.Trips)+len(other.Trips) > 0 {
		return false
	}
	for i := range s.Bodies {
		if s.Bodies[i].Placement != other.Bodies[i].Placement {
			return false
		}
	}
	return true
}

// KeyframeSchedule decides where segments begin. A keyframe is due once the changes since the last one
// outweigh it. So keyframes at most double what is stored, and a seek costs a bounded multiple of one state.
type KeyframeSchedule struct {
	// weight is the size of the changes since the last keyframe, in the unit of Changes.Len.
	weight int
}

// IsDue takes the next changes, and reports whether a keyframe should follow them.
func (k *KeyframeSchedule) IsDue(c *Changes, bodies int) bool {
	const minSegmentWeight = 20_000
	const batchOverhead = 10
	k.weight += c.Len() + batchOverhead
	if k.weight < max(minSegmentWeight, 2*bodies) {
		return false
	}
	k.weight = 0
	return true
}
