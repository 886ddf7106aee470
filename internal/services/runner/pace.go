package runner

import (
	"context"
	"time"

	"github.com/myriad/myriad/internal/core/world"
)

// A pacer ties simulated time to real time.
type pacer struct {
	speed float64
	from  time.Duration
	began time.Time
}

func newPacer(speed float64, from time.Duration) pacer { return pacer{speed, from, time.Now()} }

// allowed returns how far simulated time may have come by now.
func (p pacer) allowed() time.Duration {
	gained := float64(time.Since(p.began)) * p.speed
	if p.speed == 0 || gained >= float64(world.Forever-p.from) {
		return world.Forever
	}
	return p.from + time.Duration(gained)
}

// left returns the real time until a simulated one is allowed, up to a limit.
func (p pacer) left(simulated, limit time.Duration) time.Duration {
	return time.Duration(min(float64(simulated-p.from)/p.speed-float64(time.Since(p.began)), float64(limit)))
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
