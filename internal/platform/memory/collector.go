package memory

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// PaceCollector makes the garbage collector of this process run as often as is cheap, unless the user has set GOGC.
//
// By default Go lets the heap double between collections. But a collection costs only as much as the memory
// that holds pointers, and a large world is mostly arrays without any. So the heap is allowed to grow by
// twice that memory, and a program that makes garbage no longer needs twice the size of its world.
func PaceCollector() {
	if os.Getenv("GOGC") == "" {
		pacing.Do(paceAfterNextCollection)
	}
}

var pacing sync.Once

func paceAfterNextCollection() {
	// The object has a pointer, so that it shares its memory with no other and is freed at once.
	runtime.AddCleanup(new(*byte), func(struct{}) {
		samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
		metrics.Read(samples)
		debug.SetGCPercent(growthPercent(samples[0].Value.Uint64(), samples[1].Value.Uint64()))
		paceAfterNextCollection()
	}, struct{}{})
}

// growthPercent returns by how much the heap may grow, given its live bytes and those that a collection scans.
func growthPercent(live, scanned uint64) int {
	const (
		leastGrowth               = 16 << 20 // bytes
		leastPercent, mostPercent = 5, 100
	)
	percent := 100 * max(leastGrowth, 2*scanned) / max(1, live)
	return int(min(max(leastPercent, percent), mostPercent))
}
