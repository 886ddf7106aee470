package host

import "time"

const (
	// maxPolls is how often either side yields the CPU before it sleeps. A frame mostly comes within
	// that many, and to sleep and be woken takes several times as long.
	maxPolls = 100
	// A step is quick if it begins within quickStep of the one before, in real time.
	quickStep = 100 * time.Microsecond
	// pollingGain is about the time that polling saves in a quick step.
	pollingGain = 5 * time.Microsecond
	// maxCredit limits what a good spell can make up for, and maxDebt how long a bad one is remembered.
	maxCredit = 10 * time.Millisecond
	maxDebt   = 5 * time.Millisecond
	// A debt shrinks by this fraction of the time that passes, which bounds what trying again can cost.
	forgiveness = 50
)

// processStart is the origin of the policy's times. Reading the time since then costs half as much as time.Now.
var processStart = time.Now()

// A pollingPolicy decides whether a module and the bus poll their mailboxes, or turn to the pipes at once.
//
// Polling pays only while steps are quick. In a run that is paced or paused, or has slow modules or
// very many, it would burn CPU time for nothing. On a busy machine it does harm: a process that
// yields waits out another's whole time slice, where a sleeper would be woken at once. So the policy
// keeps an account of the time that polling has saved and lost, and polls only while that is in credit.
type pollingPolicy struct {
	lastStep  time.Duration
	isPolling bool
	credit    time.Duration
}

// beginStep settles the account for the last step, and decides about the one that begins now.
func (p *pollingPolicy) beginStep(now time.Duration) {
	interval := now - p.lastStep
	p.lastStep = now
	isQuick := interval < quickStep
	switch {
	case p.isPolling && isQuick:
		p.credit = min(p.credit+pollingGain, maxCredit)
	case p.isPolling:
		p.credit = max(p.credit-interval, -maxDebt)
	case p.credit < 0:
		p.credit = min(p.credit+interval/forgiveness, 0)
	}

	p.isPolling = isQuick && p.credit >= 0
}

// polls returns how often either side may poll its mailbox in the current step.
func (p *pollingPolicy) polls() uint32 {
	if p.isPolling {
		return maxPolls
	}
	return 0
}
