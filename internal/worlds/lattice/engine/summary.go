package engine

import (
	"math"

	"github.com/myriad/myriad/internal/platform/parallel"
)

// A summary describes the values of many modules.
type summary struct{ count, sum, low, high float64 }

var emptySummary = summary{low: math.Inf(1), high: math.Inf(-1)}

// aggregate returns one figure of the summary. Of no values there is only a sum, and the others are NaN.
func (s summary) aggregate(a Aggregate) float64 {
	switch {
	case a == Sum:
		return s.sum
	case s.count == 0:
		return math.NaN()
	case a == Min:
		return s.low
	case a == Max:
		return s.high
	}
	return s.sum / s.count
}

// add merges another summary into this one.
func (s *summary) add(other summary) {
	s.count += other.count
	s.sum += other.sum
	// Floating-point min and max are slow, and a new extreme is rare. A NaN is never in range.
	if isInRange := other.low >= s.low && other.high <= s.high; !isInRange {
		s.low = min(s.low, other.low)
		s.high = max(s.high, other.high)
	}
}

const (
	// A block is the modules of one leaf of a summaryTree.
	blockShift = 6
	fanOut     = 16
)

// A summaryTree summarizes one value of the modules. Its first level has a summary for each block,
// and each further level one for fanOut of the level before. The last level has only the root.
//
// The shape is fixed, so a sum rounds alike on any number of threads, and however often it is asked for.
type summaryTree struct {
	ensemble *Ensemble
	value    func(module int) (float64, bool)
	levels   [][]summary
}

// summarize summarizes a value over the modules that are in the world and have it.
func (e *Ensemble) summarize(threads int, value func(module int) (float64, bool)) summary {
	tree := summaryTree{ensemble: e, value: value}
	tree.build(threads)
	return tree.root()
}

func (t *summaryTree) root() summary { return t.levels[len(t.levels)-1][0] }

// build works out every node.
func (t *summaryTree) build(threads int) {
	const blocksPerJob = 256
	if blocks := t.ensemble.Len()>>blockShift + 1; t.levels == nil || len(t.levels[0]) != blocks {
		t.levels = [][]summary{make([]summary, blocks)}
		for nodes := blocks; nodes > 1; {
			nodes = (nodes + fanOut - 1) / fanOut
			t.levels = append(t.levels, make([]summary, nodes))
		}
	}

	for level, nodes := range t.levels {
		parallel.Do(threads, len(nodes)/blocksPerJob+1, func(job int) {
			for node := job * blocksPerJob; node < min((job+1)*blocksPerJob, len(nodes)); node++ {
				t.refresh(level, node)
			}
		})
	}
}

// update works out the given blocks again, and the nodes above them. The blocks are in rising order.
func (t *summaryTree) update(blocks []uint32) {
	blocksPerNode := 1
	for level := range t.levels {
		done := -1
		for _, block := range blocks {
			if node := int(block) / blocksPerNode; node != done {
				t.refresh(level, node)
				done = node
			}
		}
		blocksPerNode *= fanOut
	}
}

// refresh works out one node, from its modules or from the level below.
func (t *summaryTree) refresh(level, node int) {
	s := emptySummary
	if level > 0 {
		below := t.levels[level-1]
		for _, child := range below[node*fanOut : min((node+1)*fanOut, len(below))] {
			s.add(child)
		}
		t.levels[level][node] = s
		return
	}

	for module := node << blockShift; module < min((node+1)<<blockShift, t.ensemble.Len()); module++ {
		if t.ensemble.IsRemoved(module) {
			continue
		}
		if x, hasValue := t.value(module); hasValue {
			s.add(summary{count: 1, sum: x, low: x, high: x})
		}
	}
	t.levels[0][node] = s
}
