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
	// Polling stops once it has lost allowedLoss more than it has saved. No more than maxLoss is remembered.
	allowedLoss = 10 * time.Millisecond
	maxLoss     = 15 * time.Millisecond
	// A loss is forgotten at this fraction of real time, which bounds what trying again can cost.
	forgiveness = 50
)

// processStart is the origin of the policy's times. Reading the time since then costs half as much as time.Now.
var processStart = time.Now()

// A pollingPolicy decides whether a module and the bus poll their mailboxes, or turn to the pipes at once.
//
// Polling pays only while steps are quick. In a run that is paced or paused, or has slow modules or
// very many, it would burn CPU time for nothing. On a busy machine it does harm: a process that
// yields waits out another's whole time slice, where a sleeper would be woken at once. So the policy
// keeps an account of the time that polling has saved and lost, and polls only while the loss is small.
type pollingPolicy struct {
	lastStep  time.Duration
	isPolling bool
	loss      time.Duration
}

// beginStep settles the account for the last step, and decides about the one that begins now.
func (p *pollingPolicy) beginStep(now time.Duration) {
	interval := now - p.lastStep
	p.lastStep = now
	isQuick := interval < quickStep
	switch {
	case p.isPolling && isQuick:
		p.loss = max(p.loss-pollingGain, 0)
	case p.isPolling:
		p.loss = min(p.loss+interval, maxLoss)
	default:
		p.loss = max(p.loss-interval/forgiveness, 0)
	}

	p.isPolling = isQuick && p.loss < allowedLoss
}

// polls returns how often either side may poll its mailbox in the current step.
func (p *pollingPolicy) polls() uint32 {
	if p.isPolling {
		return maxPolls
	}
	return 0
}
