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
	// uses lists the traces of each topic, in the order of the plots. A plot's x comes before its curves.
	uses map[int][]use

	mutex sync.Mutex
	// curves has a curve for each trace of each plot, and latestX the last x of each plot.
	curves  [][]curve
	latestX []float64
}

// A use is a trace's place in the plots.
type use struct {
	trace *scene.Trace
	// curve indexes the plot's Y, and is -1 for its X.
	plot, curve int
}

// NewPlotter returns a plotter that draws some of a graph's plots.
func NewPlotter(graph *scene.Graph, plots []scene.Plot) *Plotter {
	p := &Plotter{graph: graph, plots: plots, latestX: make([]float64, len(plots)), uses: map[int][]use{}}
	for i, plot := range plots {
		p.curves = append(p.curves, make([]curve, len(plot.Y)))
		if plot.X != nil {
			p.uses[plot.X.Topic] = append(p.uses[plot.X.Topic], use{trace: plot.X, plot: i, curve: -1})
		}
		for j, trace := range plot.Y {
			p.uses[trace.Topic] = append(p.uses[trace.Topic], use{trace: &plot.Y[j], plot: i, curve: j})
		}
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
		for _, u := range p.uses[m.Topic] {
			value, exists := traceValue(u.trace, values)
			switch {
			case !exists:
			case u.curve < 0:
				p.latestX[u.plot] = value
			case p.plots[u.plot].X == nil:
				p.curves[u.plot][u.curve].add(point{x: at.Seconds(), y: value}, true)
			default:
				p.curves[u.plot][u.curve].add(point{x: p.latestX[u.plot], y: value}, false)
			}
		}
	}
}

// traceValue returns a trace's number in a message of its topic, if the message has it.
func traceValue(trace *scene.Trace, values []message.Value) (float64, bool) {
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
