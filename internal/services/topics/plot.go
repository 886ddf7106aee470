// Package topics presents the messages of a bus as plots and as CSV tables, live or from a recording.
package topics

import (
	"iter"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/chart"
)

// Plotter turns messages into curves. Any goroutine may ask for its figure.
type Plotter struct {
	graph *scene.Graph
	plots []scene.Plot

	mutex sync.Mutex
	// curves has a curve for each trace of each plot, and latestX the last x of each plot.
	curves  [][]curve
	latestX []float64
}

// NewPlotter returns a plotter that draws some of a graph's plots.
func NewPlotter(graph *scene.Graph, plots []scene.Plot) *Plotter {
	p := &Plotter{graph: graph, plots: plots, latestX: make([]float64, len(plots))}
	for _, plot := range plots {
		p.curves = append(p.curves, make([]curve, len(plot.Y)))
	}
	return p
}

// Plot returns all of a graph's plots for some recorded messages, or nil if there are no plots.
func Plot(graph *scene.Graph, messages iter.Seq2[scene.Message, error]) (chart.Figure, error) {
	if graph == nil || graph.Plots == nil {
		return nil, nil
	}
	p := NewPlotter(graph, graph.Plots)
	for m, err := range messages {
		if err != nil {
			return nil, err
		}
		p.Add(m.At, []scene.Message{m})
	}
	return p.Figure(), nil
}

// Add takes the messages of one instant.
func (p *Plotter) Add(at time.Duration, messages []scene.Message) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, m := range messages {
		values, _ := p.graph.Topics[m.Topic].Layout.Split(m.Data, nil) // The bus has checked the message.
		for i, plot := range p.plots {
			isOverTime := plot.X == nil
			if isOverTime {
				p.latestX[i] = at.Seconds()
			} else if x, ok := traceValue(plot.X, m.Topic, values); ok {
				p.latestX[i] = x
			}
			for j := range plot.Y {
				if y, ok := traceValue(&plot.Y[j], m.Topic, values); ok {
					p.curves[i][j].add(point{x: p.latestX[i], y: y}, isOverTime)
				}
			}
		}
	}
}

// traceValue returns a trace's number in a message of a topic, if the message has it.
func traceValue(trace *scene.Trace, topic int, values []message.Value) (float64, bool) {
	if trace.Topic != topic {
		return 0, false
	}
	value := &values[trace.Field]
	if value.Kind == message.Nested {
		return value.RecordNumber(trace.Element)
	}
	if trace.Element >= value.Count || value.Kind == message.String {
		return 0, false
	}
	return value.Number(trace.Element), true
}

// Figure returns the plots so far.
func (p *Plotter) Figure() chart.Figure {
	var figure chart.Figure
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for i, plot := range p.plots {
		panel := chart.Panel{Title: plot.Title, X: chart.Axis{Label: "time (s)"}}
		if plot.X != nil {
			panel.X.Label = plot.X.Name
		}
		for j, t := range plot.Y {
			series := chart.Series{Name: strings.TrimPrefix(t.Name, plot.Title+"."), Hue: j}
			for _, point := range p.curves[i][j].points {
				series.Add(point.x, point.y)
			}
			panel.Series = append(panel.Series, series)
		}
		figure = append(figure, panel)
	}
	return figure
}

// IsEmpty reports whether no curve has a point yet.
func (p *Plotter) IsEmpty() bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return !slices.ContainsFunc(slices.Concat(p.curves...), func(c curve) bool { return c.points != nil })
}
