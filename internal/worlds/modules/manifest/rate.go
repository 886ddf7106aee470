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

const nanosecondsPerSecond = 1e9

// Rate is a number of ticks in a span of nanoseconds. The two are kept apart, and never divided
// ahead of time, so that ticks at 30 Hz and at 60 Hz coincide exactly. The zero value means no rate.
type Rate struct{ ticks, span float64 }

// Hertz returns the rate of a frequency.
func Hertz(frequency float64) Rate { return Rate{ticks: frequency, span: nanosecondsPerSecond} }

var frequencyPattern = regexp.MustCompile(`(?i)^([-+.\de]+)\s*(k?)(hz)?$`)

// ParseRate reads a frequency such as 100 Hz or 2 kHz, or a period such as 10 ms. A bare number is in Hz.
func ParseRate(text string) (Rate, error) {
	// These are the shortest and the longest period, in nanoseconds.
	const minPeriod, maxPeriod = 1, 1e18

	rate, err := parseFrequencyOrPeriod(strings.Replace(strings.TrimSpace(text), ",", ".", 1))
	period := rate.span / rate.ticks
	isInRange := period >= minPeriod && period <= maxPeriod
	if err != nil || !isInRange {
		return Rate{}, fmt.Errorf("got %s, want a rate or a period, such as 100 Hz or 10 ms", source.Quote(text))
	}
	return rate, nil
}

func parseFrequencyOrPeriod(text string) (Rate, error) {
	match := frequencyPattern.FindStringSubmatch(text)
	if match == nil {
		period, err := source.ParseDuration(text)
		return Rate{ticks: 1, span: float64(period)}, err
	}
	frequency, err := source.ParseNumber(match[1])
	if isKilohertz := match[2] != ""; isKilohertz {
		frequency *= 1000
	}
	return Hertz(frequency), err
}

// IsSet reports whether there is a rate.
func (r Rate) IsSet() bool { return r.ticks > 0 }

// Seconds returns the period in seconds, or 0 if there is no rate.
func (r Rate) Seconds() float64 {
	if !r.IsSet() {
		return 0
	}
	return r.span / (r.ticks * nanosecondsPerSecond)
}

// TimeOf returns the time of tick n, counting from 0. It multiplies, because a sum of periods would drift.
func (r Rate) TimeOf(n uint64) time.Duration {
	if t := math.Round(float64(n) * r.span / r.ticks); t < math.MaxInt64 {
		return time.Duration(t)
	}
	return math.MaxInt64
}

// After returns the time of the first tick that is later than t.
func (r Rate) After(t time.Duration) time.Duration {
	n := uint64(max(float64(t)*r.ticks/r.span, 0))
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
