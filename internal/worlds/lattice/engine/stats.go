package engine

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/myriad/myriad/internal/core/world"
)

// totals adds up the workers' counters.
func (e *Engine[M]) totals() (sum counters) {
	for _, w := range e.workers {
		sum.events += w.events
		sum.sent += w.sent
		sum.delivered += w.delivered
		sum.lost += w.lost
		sum.latest = max(sum.latest, w.latest)
		for label, count := range w.labels.byLabel {
			sum.labels.add(label, *count)
		}
	}
	return sum
}

// Stats implements world.World.
func (e *Engine[M]) Stats() world.Stats {
	totals := e.totals()
	pending := e.changes.count + e.liveEventCount()
	stats := world.Stats{Counts: []world.Value{
		{Name: "modules", Value: float64(e.ensemble.Count())},
		{Name: "links", Value: float64(e.ensemble.Links())},
		{Name: "messages", Value: float64(totals.delivered)},
		{Name: "messages_sent", Value: float64(totals.sent)},
		{Name: "messages_lost", Value: float64(totals.lost)},
		{Name: "motions", Value: float64(e.ensemble.Motions())},
		{Name: "events", Value: float64(totals.events)},
		{Name: "events_left", Value: float64(pending)},
		{Name: "overlaps", Value: float64(e.overlaps.Count)},
	}}
	stats.Counts = append(stats.Counts, e.progress().Figures()...)

	for _, label := range slices.Sorted(maps.Keys(totals.labels.byLabel)) {
		stats.Labels = append(stats.Labels, world.Value{Name: label, Value: float64(*totals.labels.byLabel[label])})
	}
	for _, metric := range e.program.Metrics {
		value := e.ensemble.summarize(len(e.workers), metric.Value).aggregate(metric.Aggregate)
		stats.Metrics = append(stats.Metrics, world.Value{Name: metric.Name, Value: value})
	}
	if e.settings.Details {
		stats.Spreads = e.ensemble.spreads()
	}
	return stats
}

// Report implements Simulation.
func (e *Engine[M]) Report(name string, value float64) {
	if slices.ContainsFunc(e.program.Metrics, func(m Metric) bool { return m.Name == name }) {
		panic(fmt.Errorf("it reports the metric %q, which Options.Metrics already declares", name))
	}
	e.reported = slices.DeleteFunc(e.reported, func(v world.Value) bool { return v.Name == name })
	e.reported = append(e.reported, world.Value{Name: name, Value: value})
}

// FinalMetrics implements world.FinalReporter.
func (e *Engine[M]) FinalMetrics() []world.Value { return e.reported }

// labelCounts counts messages by label. It caches the last label, since most programs send many in a row with one.
type labelCounts struct {
	byLabel   map[string]*uint64
	lastLabel string
	lastCount *uint64
}

// add counts messages under a label, which is not empty.
func (c *labelCounts) add(label string, messages uint64) {
	if label != c.lastLabel {
		c.selectLabel(label)
	}
	*c.lastCount += messages
}

func (c *labelCounts) selectLabel(label string) {
	c.lastLabel = label
	c.lastCount = c.byLabel[label]
	if c.lastCount != nil {
		return
	}
	if c.byLabel == nil {
		c.byLabel = map[string]*uint64{}
	}
	c.lastCount = new(uint64)
	c.byLabel[label] = c.lastCount
}

// A summary describes the values of many modules.
type summary struct{ count, sum, low, high float64 }

// summaryBlock is how many modules are summed together. It is fixed, so that threads cannot change how a sum rounds.
const summaryBlock = 1 << 15

// summarize summarizes a value over the modules that are in the world and have it.
func (e *Ensemble) summarize(threads int, value func(module int) (float64, bool)) summary {
	blocks := make([]summary, e.Len()/summaryBlock+1)
	work := func(thread int) {
		for i := thread; i < len(blocks); i += threads {
			blocks[i] = e.summarizeRange(i*summaryBlock, min((i+1)*summaryBlock, e.Len()), value)
		}
	}
	var group sync.WaitGroup
	for thread := 1; thread < min(threads, len(blocks)); thread++ {
		group.Go(func() { work(thread) })
	}
	work(0)
	group.Wait()

	total := blocks[0]
	for _, block := range blocks[1:] {
		total.count += block.count
		total.sum += block.sum
		total.low = min(total.low, block.low)
		total.high = max(total.high, block.high)
	}
	return total
}

// summarizeRange summarizes the modules from first to end-1, in order.
func (e *Ensemble) summarizeRange(first, end int, value func(module int) (float64, bool)) summary {
	s := summary{low: math.Inf(1), high: math.Inf(-1)}
	for module := first; module < end; module++ {
		if e.IsRemoved(module) {
			continue
		}
		x, hasValue := value(module)
		if !hasValue {
			continue
		}
		s.count++
		s.sum += x
		// Floating-point min and max are slow, and a new extreme is rare. A NaN is never in range.
		if isInRange := x >= s.low && x <= s.high; !isInRange {
			s.low = min(s.low, x)
			s.high = max(s.high, x)
		}
	}
	return s
}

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
