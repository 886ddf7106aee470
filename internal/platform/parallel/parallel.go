// Package parallel shares jobs among threads.
package parallel

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
)

// Threads returns the number of threads to use. A wanted number of 0 means one for each core.
func Threads(wanted int) int { return cmp.Or(wanted, runtime.GOMAXPROCS(0)) }

// Do runs the jobs from 0 to count-1, in any order, and waits for them. The calling goroutine is one of the threads.
func Do(threads, count int, job func(int)) {
	if threads <= 1 || count <= 1 {
		for i := range count {
			job(i)
		}
		return
	}
	var next atomic.Int64
	var workers sync.WaitGroup
	work := func() {
		for {
			i := int(next.Add(1)) - 1
			if i >= count {
				return
			}
			job(i)
		}
	}
	for range min(threads, count) - 1 {
		workers.Go(work)
	}
	work()
	workers.Wait()
}
