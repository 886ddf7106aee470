package scene

import "time"

// Segment is a stretch of a run: a whole state, and the changes that follow it.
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

	state   *State
	key     *State // of the segment that state is in
	applied int    // how many of that segment's changes are wholly in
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
		p.state, p.key, p.applied = segment.Key.Clone(), segment.Key, 0
	}
	for _, changes := range segment.Changes[p.applied:] {
		if reshaped = p.state.Apply(changes, at) || reshaped; changes.Time > at {
			break
		}
		p.applied++
	}
	return p.state, reshaped, nil
}

func (s *State) hasShapeOf(other *State) bool {
	if len(s.Bodies) != len(other.Bodies) || len(s.Trips)+len(other.Trips) > 0 {
		return false
	}
	for i := range s.Bodies {
		if s.Bodies[i].Stance != other.Bodies[i].Stance {
			return false
		}
	}
	return true
}

// Keyer decides where segments begin. A new key is due once the changes since the last
// outweigh one, so keys at most double what is stored, and a seek costs a bounded multiple of one state.
type Keyer struct{ weight int }

// IsDue takes the next changes, and reports whether a key should follow them.
func (k *Keyer) IsDue(c *Changes, bodies int) bool {
	const smallest, perBatch = 20_000, 10
	if k.weight += c.Len() + perBatch; k.weight < max(smallest, 2*bodies) {
		return false
	}
	k.weight = 0
	return true
}
