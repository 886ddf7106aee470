package manifest

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/input/source"
)

// Rate is so many times in so many nanoseconds. Kept apart, they let 30 Hz and 60 Hz meet exactly. The zero value is none.
type Rate struct{ times, span float64 }

// Hertz returns a rate of so many times a second.
func Hertz(times float64) Rate { return Rate{times, 1e9} }

// Every returns the rate of a period.
func Every(period time.Duration) Rate { return Rate{1, float64(period)} }

var frequency = regexp.MustCompile(`(?i)^([-+.\de]+)\s*(k?)(hz)?$`)

// ParseRate reads such as 100 Hz, 2 kHz or 10 ms. A bare number is in Hz.
func ParseRate(text string) (r Rate, err error) {
	plain := strings.Replace(strings.TrimSpace(text), ",", ".", 1)
	if m := frequency.FindStringSubmatch(plain); m != nil {
		if r.times, err = source.ParseNumber(m[1]); m[2] != "" {
			r.times *= 1000
		}
		r.span = 1e9
	} else {
		var period time.Duration
		period, err = source.ParseDuration(plain)
		r = Every(period)
	}
	if period := r.span / r.times; err != nil || !(period >= 1 && period <= 1e18) {
		return Rate{}, fmt.Errorf("got %s, want a rate or a period, such as 100 Hz or 10 ms", source.Quote(text))
	}
	return r, nil
}

// IsSet reports whether there is a rate.
func (r Rate) IsSet() bool { return r.times > 0 }

// Seconds returns the period, or 0.
func (r Rate) Seconds() float64 {
	if !r.IsSet() {
		return 0
	}
	return r.span / (r.times * 1e9)
}

// TimeOf returns when the n-th time comes, counting from 0. It multiplies, where adding up periods would drift.
func (r Rate) TimeOf(n uint64) time.Duration {
	if t := math.Round(float64(n) * r.span / r.times); t < math.MaxInt64 {
		return time.Duration(t)
	}
	return math.MaxInt64
}

// After returns the first of its times that is later than another.
func (r Rate) After(t time.Duration) time.Duration {
	n := uint64(max(float64(t)*r.times/r.span, 0))
	for r.TimeOf(n) <= t && t < math.MaxInt64 {
		n++
	}
	return r.TimeOf(n)
}

func (r Rate) String() string {
	if !r.IsSet() {
		return ""
	}
	return strconv.FormatFloat(1/r.Seconds(), 'f', -1, 32) + " Hz"
}
