// Package topics presents the messages of a bus as plots and as CSV tables, live or from a recording.
package topics

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/chart"
)

// mostPoints bounds a curve, however long the run.
const mostPoints = 2000

// Plotter turns messages into curves. Any goroutine may ask for its figure.
type Plotter struct {
	graph *scene.Graph
	plots []scene.Plot

	mutex  sync.Mutex
	curves [][]curve
	xs     []float64 // the latest, by plot
}

// A curve keeps two points of each stretch of so many. Over time they are its lowest and its highest, so no peak is lost.
type curve struct {
	points      []point
	stride, run int
}

type point struct{ x, y float64 }

// NewPlotter returns one that draws some of a graph's plots.
func NewPlotter(graph *scene.Graph, plots []scene.Plot) *Plotter {
	p := &Plotter{graph: graph, plots: plots, xs: make([]float64, len(plots))}
	for _, plot := range plots {
		p.curves = append(p.curves, make([]curve, len(plot.Y)))
	}
	return p
}

// Plot returns those of a recording's messages, if it has a graph.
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
		values, _ := p.graph.Topics[m.Topic].Layout.Split(m.Data, nil) // the bus has checked it
		read := func(t *scene.Trace) (float64, bool) {
			if t.Topic != m.Topic || t.Element >= values[t.Field].Count || values[t.Field].Kind == message.String {
				return 0, false
			}
			return values[t.Field].Number(t.Element), true
		}
		for i, plot := range p.plots {
			if plot.X == nil {
				p.xs[i] = at.Seconds()
			} else if x, has := read(plot.X); has {
				p.xs[i] = x
			}
			for j := range plot.Y {
				if y, has := read(&plot.Y[j]); has {
					p.curves[i][j].add(point{p.xs[i], y}, plot.X == nil)
				}
			}
		}
	}
}

func (c *curve) add(next point, isOverTime bool) {
	if c.run == 0 && len(c.points) == mostPoints {
		for i := 0; i < mostPoints; i += 4 {
			c.points[i/2], c.points[i/2+1] = thin(c.points[i:i+4], isOverTime)
		}
		c.points, c.stride = c.points[:mostPoints/2], 2*max(c.stride, 2)
	}
	if c.points = append(c.points, next); c.run >= 2 {
		last := c.points[len(c.points)-3:]
		last[0], last[1] = thin(last, isOverTime)
		c.points = c.points[:len(c.points)-1]
	}
	c.run = (c.run + 1) % max(c.stride, 2)
}

func thin(points []point, isOverTime bool) (first, second point) {
	if !isOverTime {
		return points[0], points[len(points)-1]
	}
	byHeight := func(a, b point) int { return cmp.Or(cmp.Compare(a.y, b.y), cmp.Compare(a.x, b.x)) }
	if first, second = slices.MinFunc(points, byHeight), slices.MaxFunc(points, byHeight); first.x > second.x {
		return second, first
	}
	return first, second
}

// Figure returns the plots so far.
func (p *Plotter) Figure() (figure chart.Figure) {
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
