package engine

import (
	"fmt"
	"maps"
	"slices"

	"github.com/myriad/myriad/internal/core/world"
)

// totals adds up the workers' counters.
func (e *Engine) totals() (sum counters) {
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
func (e *Engine) Stats() world.Stats {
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
	stats.Metrics = e.measureMetrics()
	if e.settings.Details {
		stats.Spreads = e.ensemble.spreads()
	}
	return stats
}

// Report implements Simulation.
func (e *Engine) Report(name string, value float64) {
	if slices.ContainsFunc(e.program.Metrics, func(m Metric) bool { return m.Name == name }) {
		panic(fmt.Errorf("it reports the metric %q, which Options.Metrics already declares", name))
	}
	e.reported = slices.DeleteFunc(e.reported, func(v world.Value) bool { return v.Name == name })
	e.reported = append(e.reported, world.Value{Name: name, Value: value})
}

// FinalMetrics implements world.FinalReporter.
func (e *Engine) FinalMetrics() []world.Value { return e.reported }

// labelCounts counts messages by label.
type labelCounts struct {
	byLabel map[string]*uint64
	// recent spares the map for the few labels that a program has. It is indexed by a cheap hash.
	recent [32]struct {
		label string
		count *uint64
	}
}

// add counts messages under a label, which is not empty.
func (c *labelCounts) add(label string, messages uint64) {
	entry := &c.recent[(uint(len(label))+uint(label[0])+3*uint(label[len(label)-1]))%uint(len(c.recent))]
	if entry.label != label {
		entry.label = label
		entry.count = c.counterOf(label)
	}
	*entry.count += messages
}

func (c *labelCounts) counterOf(label string) *uint64 {
	if c.byLabel == nil {
		c.byLabel = map[string]*uint64{}
	}
	if c.byLabel[label] == nil {
		c.byLabel[label] = new(uint64)
	}
	return c.byLabel[label]
}
