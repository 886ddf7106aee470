// Package parallel shares jobs among threads.
package parallel

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
)

// Threads returns how many to use, when 0 asks for all.
func Threads(wanted int) int { return cmp.Or(wanted, runtime.GOMAXPROCS(0)) }

// Do does the jobs from 0 up to count, in any order, and waits for them. The caller's thread is one of those used.
func Do(threads, count int, job func(int)) {
	if threads <= 1 || count <= 1 {
		for i := range count {
			job(i)
		}
		return
	}
	var next atomic.Int64
	var helpers sync.WaitGroup
	work := func() {
		for i := int(next.Add(1) - 1); i < count; i = int(next.Add(1) - 1) {
			job(i)
		}
	}
	for range min(threads, count) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
}
