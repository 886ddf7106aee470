package runner

import "time"

const (
	// cooldownFactor is how many times as long as it took a job must wait before it runs again.
	cooldownFactor = 60
	// cooldownCredit is the cooldown that a job may owe, so that even the shortest run has readings to plot.
	cooldownCredit = 200 * time.Millisecond
	// maxPreemption is about the longest that a busy machine keeps a thread waiting.
	maxPreemption = 50 * time.Millisecond
	// maxCostGrowth is how many times the highest cost so far a job is believed to have cost.
	maxCostGrowth = 4
)

// A timeBudget limits a costly, repeated job to about one part in cooldownFactor of the real time.
type timeBudget struct {
	cooldownEnd time.Time
	highestCost time.Duration
}

// hasRoom reports whether the job may run now.
func (b *timeBudget) hasRoom() bool {
	return time.Until(b.cooldownEnd) < cooldownCredit
}

// spend runs the job, and extends the cooldown in proportion to the time that it took.
func (b *timeBudget) spend(job func()) {
	began := time.Now()
	job()
	if b.cooldownEnd.Before(began) {
		b.cooldownEnd = began
	}
	b.cooldownEnd = b.cooldownEnd.Add(cooldownFactor * b.costOf(time.Since(began)))
}

// costOf returns what to charge for a job that took some real time. A sudden rise is charged only in
// part if a preemption can explain it. Otherwise one wait would cost a short run all its later readings.
func (b *timeBudget) costOf(elapsed time.Duration) time.Duration {
	cost := elapsed
	if b.highestCost > 0 && elapsed < maxPreemption {
		cost = min(elapsed, maxCostGrowth*b.highestCost)
	}
	b.highestCost = max(b.highestCost, cost)
	return cost
}
