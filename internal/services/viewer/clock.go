package viewer

import (
	"time"

	"github.com/myriad/myriad/internal/services/runner"
)

// flatOutReplay is how long the whole past takes to play at the highest speed.
const flatOutReplay = 4 * time.Second

// A clock is a tab's own time: the run's, or one in the past that is held or playing.
type clock struct {
	time                time.Duration
	isLive, isReplaying bool
	ticked              time.Time
	fraction            float64 // of a nanosecond, which counts at the lowest speeds
}

func (c *clock) hold(at time.Duration) { *c = clock{time: at} }

func (c *clock) replay(from time.Duration) {
	*c = clock{time: from, isReplaying: true, ticked: time.Now()}
}

// tick brings the time up to date. A replay that catches up goes live, if there is a run to follow.
func (c *clock) tick(m *moment, hasRun bool) {
	if c.isReplaying {
		now := time.Now()
		gained := c.fraction + float64(now.Sub(c.ticked))*c.rate(m)
		if gained >= float64(m.last-c.time) {
			*c = clock{time: m.last, isLive: hasRun}
		} else {
			whole := time.Duration(gained)
			c.time, c.fraction, c.ticked = c.time+whole, gained-float64(whole), now
		}
	}
	if c.time = max(m.first, min(c.time, m.last)); c.isLive {
		c.time = m.last
	}
}

func (c *clock) rate(m *moment) float64 {
	switch {
	case c.isReplaying && m.Speed == 0:
		return float64(m.last-m.first) / float64(flatOutReplay)
	case c.isReplaying, c.isLive && m.IsRunning():
		return m.Speed
	}
	return 0
}

// isPlaying is true of an idle run too, which goes on by itself after a command.
func (c *clock) isPlaying(m *moment) bool {
	return c.isReplaying || c.isLive && !m.IsPaused && !m.isOver()
}

// isOver reports whether nothing can happen any more, even after a command.
func (m *moment) isOver() bool { return m.Failure != nil || m.Ending == runner.TimeLimit }
