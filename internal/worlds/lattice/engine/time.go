package engine

import (
	"math"
	"time"
)

// Time is simulated time in microseconds.
type Time int64

const (
	never Time = math.MaxInt64
	// endOfTime is past every time.Duration, and far enough from overflow to add to.
	endOfTime Time = 1 << 55
)

// Micros returns d in whole microseconds, rounded down.
func Micros(d time.Duration) Time { return Time(d / time.Microsecond) }

// Duration returns t, or the longest duration if t is past it.
func (t Time) Duration() time.Duration {
	return time.Duration(min(t, Micros(math.MaxInt64))) * time.Microsecond
}
