package runner

import "time"

const (
	// cooldownFactor is how many times as long as it took a job must wait before it runs again.
	cooldownFactor = 60
	// cooldownCredit is the cooldown that a job may owe, so that even the shortest run has readings to plot.
	cooldownCredit = 200 * time.Millisecond
)

// A timeBudget limits a costly, repeated job to about one part in cooldownFactor of the real time.
type timeBudget struct {
	cooldownEnd time.Time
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
	b.cooldownEnd = b.cooldownEnd.Add(cooldownFactor * time.Since(began))
}
