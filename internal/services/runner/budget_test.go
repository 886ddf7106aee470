package runner

import (
	"testing"
	"time"
)

func TestABudgetForgivesAPreemptionButNotACostlyJob(t *testing.T) {
	const us, ms = time.Microsecond, time.Millisecond
	var budget timeBudget
	for i, job := range []struct{ elapsed, want time.Duration }{
		{100 * us, 100 * us},
		{20 * ms, 400 * us},
		{100 * us, 100 * us},
		{5 * ms, 1600 * us},
		{5 * ms, 5 * ms},
		{time.Second, time.Second},
	} {
		if got := budget.costOf(job.elapsed); got != job.want {
			t.Errorf("job %d took %v: got the cost %v, want %v", i, job.elapsed, got, job.want)
		}
	}
}
