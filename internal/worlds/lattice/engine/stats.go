package engine

import (
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/myriad/myriad/internal/core/world"
)

func (e *Engine[M]) totals() (sum counters) {
	for _, w := range e.workers {
		sum.events, sum.sent, sum.delivered = sum.events+w.events, sum.sent+w.sent, sum.delivered+w.delivered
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
	sum, pending := e.totals(), e.changes.count
	for _, w := range e.workers {
		pending += w.length()
	}
	stats := world.Stats{Counts: []world.Value{
		{Name: "modules", Value: float64(e.ensemble.Count())},
		{Name: "links", Value: float64(e.ensemble.links)},
		{Name: "messages", Value: float64(sum.delivered)},
		{Name: "messages_sent", Value: float64(sum.sent)},
		{Name: "messages_lost", Value: float64(sum.lost)},
		{Name: "motions", Value: float64(e.ensemble.Motions())},
		{Name: "events", Value: float64(sum.events)},
		{Name: "events_left", Value: float64(pending)},
	}}
	for _, label := range slices.Sorted(maps.Keys(sum.labels.byLabel)) {
		stats.Labels = append(stats.Labels, world.Value{Name: label, Value: float64(*sum.labels.byLabel[label])})
	}
	for _, m := range e.program.Metrics {
		stats.Metrics = append(stats.Metrics, world.Value{Name: m.Name, Value: e.ensemble.summarize(len(e.workers), m.Value).of(m.Aggregate)})
	}
	if e.settings.Details {
		stats.Spreads = e.ensemble.spreads()
	}
	return stats
}

func (e *Engine[M]) eachPending(visit func(Time, *letter[M])) {
	for _, w := range e.workers {
		w.each(e.window, visit)
	}
}

// A summary describes the values of many modules.
type summary struct{ count, sum, low, high float64 }

// summaryBlock is how many modules are summed together. It is fixed, so that threads cannot change how a sum rounds.
const summaryBlock = 1 << 15

func (e *Ensemble) summarize(threads int, value func(module int) (float64, bool)) summary {
	blocks := make([]summary, e.Len()/summaryBlock+1)
	work := func(first int) {
		for i := first; i < len(blocks); i += threads {
			blocks[i] = e.summarizeRange(i*summaryBlock, min((i+1)*summaryBlock, e.Len()), value)
		}
	}
	var group sync.WaitGroup
	for first := 1; first < min(threads, len(blocks)); first++ {
		group.Go(func() { work(first) })
	}
	work(0)
	group.Wait()
	s := blocks[0]
	for _, b := range blocks[1:] {
		s = summary{s.count + b.count, s.sum + b.sum, min(s.low, b.low), max(s.high, b.high)}
	}
	return s
}

func (e *Ensemble) summarizeRange(from, to int, value func(module int) (float64, bool)) summary {
	s := summary{low: math.Inf(1), high: math.Inf(-1)}
	for module := from; module < to; module++ {
		if e.IsRemoved(module) {
			continue
		}
		if x, has := value(module); has {
			if s.count, s.sum = s.count+1, s.sum+x; !(x >= s.low && x <= s.high) { // seldom, and min and max are slow
				s.low, s.high = min(s.low, x), max(s.high, x)
			}
		}
	}
	return s
}

func (s summary) of(a Aggregate) float64 {
	if s.count == 0 && a != Sum {
		return math.NaN()
	}
	return [...]float64{Sum: s.sum, Min: s.low, Max: s.high, Mean: s.sum / s.count}[a]
}

func (e *Ensemble) spreads() []world.Spread {
	spread := func(name string, value func(*tally) uint64) world.Spread {
		s := e.summarize(1, func(module int) (float64, bool) { return float64(value(&e.tallies[module])), true })
		squares := e.summarize(1, func(module int) (float64, bool) {
			gap := float64(value(&e.tallies[module])) - s.sum/s.count
			return float64(gap * gap), true
		})
		return world.Spread{Name: name, Min: s.of(Min), Mean: s.of(Mean), Max: s.of(Max), Deviation: math.Sqrt(squares.of(Mean))}
	}
	return []world.Spread{
		spread("messages_sent", func(t *tally) uint64 { return t.sent }),
		spread("messages_received", func(t *tally) uint64 { return t.received }),
		spread("longest_queue", func(t *tally) uint64 { return uint64(t.longest) }),
		spread("longest_outgoing_queue", func(t *tally) uint64 { return uint64(t.longestOut) }),
		spread("longest_incoming_queue", func(t *tally) uint64 { return uint64(t.longestIn) }),
		spread("motions", func(t *tally) uint64 { return t.motions }),
	}
}
