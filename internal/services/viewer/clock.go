package viewer

import "time"

// flatOutReplayTime is how long the whole past takes to play at the highest speed.
const flatOutReplayTime = 4 * time.Second

// A clock is a tab's own simulated time. It follows the run, replays the past, or is held.
type clock struct {
	time        time.Duration
	isLive      bool
	isReplaying bool
	lastTick    time.Time
	// fraction is the part of a nanosecond that a replay has gained, which counts at the lowest speeds.
	fraction float64
}

func (c *clock) hold(at time.Duration) { *c = clock{time: at} }

func (c *clock) replay(from time.Duration) {
	*c = clock{time: from, isReplaying: true, lastTick: time.Now()}
}

// tick brings the time up to date. A replay that catches up goes live, if there is a run to follow.
func (c *clock) tick(run *runSnapshot, canGoLive bool) {
	if c.isReplaying {
		c.advanceReplay(run, canGoLive)
	}
	if c.isLive {
		c.time = run.last
	}
	c.time = max(run.first, min(c.time, run.last))
}

func (c *clock) advanceReplay(run *runSnapshot, canGoLive bool) {
	now := time.Now()
	gained := c.fraction + float64(now.Sub(c.lastTick))*c.rate(run)
	if gained >= float64(run.last-c.time) {
		*c = clock{time: run.last, isLive: canGoLive}
		return
	}
	whole := time.Duration(gained)
	c.time += whole
	c.fraction = gained - float64(whole)
	c.lastTick = now
}

// rate returns the simulated time that passes per unit of real time. It is 0 if the clock stands
// still, or follows a run that goes as fast as it can.
func (c *clock) rate(run *runSnapshot) float64 {
	switch {
	case c.isReplaying && run.Speed == 0:
		return float64(run.last-run.first) / float64(flatOutReplayTime)
	case c.isPlaying(run):
		return run.Speed
	default:
		return 0
	}
}

// isPlaying reports whether the clock is moving.
func (c *clock) isPlaying(run *runSnapshot) bool {
	return c.isReplaying || c.isLive && run.IsRunning()
}
