package parallel

import (
	"sync/atomic"
	"testing"
	"time"
)

func TestACrewRunsEachJobOnceAndEachThreadAlone(t *testing.T) {
	const threads = 5
	crew := NewCrew(threads)
	var isWorking [threads]atomic.Bool
	for round := range 400 {
		runs := make([]int, round%40)
		crew.Do(len(runs), func(thread, i int) {
			if isWorking[thread].Swap(true) {
				t.Errorf("thread %d runs two jobs at once", thread)
			}
			runs[i]++
			isWorking[thread].Store(false)
		})
		for i, count := range runs {
			if count != 1 {
				t.Fatalf("round %d ran job %d %d times", round, i, count)
			}
		}
		if round%100 == 0 {
			time.Sleep(5 * spinTimeout) // the helpers end, and must be started again
		}
	}
}
