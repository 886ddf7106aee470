package runner

import (
	"context"
	"time"

	"github.com/myriad/myriad/internal/core/world"
)

// A pacer ties simulated time to real time, from one pair of starting points.
type pacer struct {
	// speed is simulated time per unit of real time. Zero means as fast as possible.
	speed          float64
	simulatedStart time.Duration
	realStart      time.Time
}

func newPacer(speed float64, simulatedStart time.Duration) pacer {
	return pacer{speed: speed, simulatedStart: simulatedStart, realStart: time.Now()}
}

// allowed returns how far simulated time may have come by now.
func (p pacer) allowed() time.Duration {
	elapsed := float64(time.Since(p.realStart)) * p.speed
	if p.speed == 0 || elapsed >= float64(world.Forever-p.simulatedStart) {
		return world.Forever
	}
	return p.simulatedStart + time.Duration(elapsed)
}

// timeUntil returns the real time until a simulated time is allowed, but at most limit.
// The result is negative if the run is late.
func (p pacer) timeUntil(simulated, limit time.Duration) time.Duration {
	dueAfter := float64(simulated-p.simulatedStart) / p.speed
	remaining := dueAfter - float64(time.Since(p.realStart))
	return time.Duration(min(remaining, float64(limit)))
}

// sleep waits for a duration, or until ctx ends.
func sleep(ctx context.Context, duration time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(duration):
	}
}
