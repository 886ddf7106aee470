package engine

import (
	"slices"

	"github.com/myriad/myriad/internal/core/world"
)

// A metricCache keeps the program's metrics from one reading to the next. A series has a row for every
// millisecond, in which few modules may have run. Only their blocks are then measured again.
type metricCache struct {
	trees []summaryTree // one for each metric
	// isFresh says that the trees are right, but for the blocks in the workers' lists.
	isFresh  bool
	isInHook bool
	blocks   []uint32 // scratch space
}

func (c *metricCache) markAllStale() { c.isFresh = false }

// A staleList holds the blocks in which a worker has run modules since the last reading.
type staleList struct {
	// isKept is false before the first reading, and once the list has grown too long to save any work.
	isKept bool
	blocks []uint32
}

// noteStaleBlocks adds the blocks of the running tile's events, which are in the order of their modules.
func (w *Worker[M]) noteStaleBlocks(events []event[M]) {
	list := &w.staleBlocks
	for i := range events {
		block := (w.tileStart + events[i].key.module()) >> blockShift
		if last := len(list.blocks) - 1; last < 0 || list.blocks[last] != block {
			list.blocks = append(list.blocks, block)
		}
	}
	list.isKept = len(list.blocks) <= w.Len()>>blockShift/4
}

// measureMetrics returns the present values of the program's metrics.
func (e *Engine) measureMetrics() (values []world.Value) {
	cache := &e.metrics
	if cache.trees == nil {
		for _, metric := range e.program.Metrics {
			cache.trees = append(cache.trees, summaryTree{ensemble: e.ensemble, value: metric.Value})
		}
	}

	isFresh := cache.isFresh && !cache.isInHook
	cache.blocks = cache.blocks[:0]
	for _, w := range e.workers {
		isFresh = isFresh && w.staleBlocks.isKept
		cache.blocks = append(cache.blocks, w.staleBlocks.blocks...)
		w.staleBlocks = staleList{isKept: true, blocks: w.staleBlocks.blocks[:0]}
	}
	slices.Sort(cache.blocks)

	for i, metric := range e.program.Metrics {
		tree := &cache.trees[i]
		if isFresh {
			tree.update(cache.blocks)
		} else {
			tree.build(e.threadsFor(e.ensemble.Len()))
		}
		values = append(values, world.Value{Name: metric.Name, Value: tree.root().aggregate(metric.Aggregate)})
	}
	cache.isFresh = true
	return values
}
