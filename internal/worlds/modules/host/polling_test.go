package host

import (
	"testing"
	"time"
)

// simulate runs steps for ten seconds. It returns their number, and how many of them polled.
func simulate(withPolling, withoutPolling time.Duration) (steps, polled int) {
	var policy pollingPolicy
	for now := time.Second; now < 11*time.Second; steps++ {
		policy.beginStep(now)
		if policy.polls() > 0 {
			polled++
			now += withPolling
		} else {
			now += withoutPolling
		}
	}
	return steps, polled
}

func TestPollingIsUsedOnlyWhereItPays(t *testing.T) {
	const sleepingStep = 20 * time.Microsecond
	if steps, polled := simulate(5*time.Microsecond, sleepingStep); polled != steps-1 {
		t.Errorf("on an idle machine, %d of %d steps poll", polled, steps)
	}
	if _, polled := simulate(time.Millisecond, time.Millisecond); polled != 0 {
		t.Errorf("in a paced run, %d steps poll", polled)
	}
	// On a busy machine, a process that yields loses a time slice.
	steps, _ := simulate(4*time.Millisecond, sleepingStep)
	if time.Duration(steps)*sleepingStep < 9700*time.Millisecond {
		t.Errorf("on a busy machine, only %d steps are made", steps)
	}
}
