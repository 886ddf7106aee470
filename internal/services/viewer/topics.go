package viewer

import (
	"math"
	"time"

	"github.com/myriad/myriad/internal/services/chart"
)

const (
	// plotsInterval is the least time between two reports of plots, which are large.
	plotsInterval = 200 * time.Millisecond
	// maxPlotted leaves out infinities and NaNs, and values so large that the page's arithmetic would overflow.
	maxPlotted = 1e300
)

type topicsReport struct {
	Type   string  `json:"type"`
	Topics []topic `json:"topics"`
}

type topic struct {
	Count  uint64      `json:"count"`
	At     float64     `json:"at"`
	Fields [][2]string `json:"fields"`
}

type plotsReport struct {
	Type  string `json:"type"`
	Plots []plot `json:"plots"`
}

type plot struct {
	Title  string  `json:"title"`
	X      string  `json:"x"`
	Curves []curve `json:"curves"`
}

type curve struct {
	Name string `json:"name"`
	// Points alternates x and y.
	Points []float64 `json:"points"`
}

// refreshTopics reports the latest message of each topic, and the plots, if the stage has a graph.
func (t *tab) refreshTopics() {
	graph := t.stage.Graph
	if graph == nil {
		return
	}
	topics := make([]topic, len(graph.Topics))
	for _, latest := range t.picture.state.Latest {
		if latest.Serial == 0 {
			continue
		}
		// The message was checked against its layout when it was published.
		values, _ := graph.Topics[latest.Topic].Layout.Split(latest.Data, nil)
		entry := topic{Count: latest.Serial, At: latest.At.Seconds()}
		for _, value := range values {
			entry.Fields = append(entry.Fields, [2]string{value.Name, value.Brief()})
		}
		topics[latest.Topic] = entry
	}
	t.report("topics", topicsReport{Type: "topics", Topics: topics})
	t.refreshPlots()
}

func (t *tab) refreshPlots() {
	isUpToDate := t.hasPlotted && t.plottedRevision == t.run.revision
	if t.source.Plots == nil || isUpToDate || !isDue(t.nextPlots) {
		return
	}
	t.hasPlotted = true
	t.plottedRevision = t.run.revision
	t.nextPlots = time.Now().Add(plotsInterval)
	t.send(plotsReport{Type: "plots", Plots: mapList(t.source.Plots(), plotOf)})
}

func plotOf(panel chart.Panel) plot {
	return plot{Title: panel.Title, X: panel.X.Label, Curves: mapList(panel.Series, curveOf)}
}

func curveOf(series chart.Series) curve {
	c := curve{Name: series.Name, Points: []float64{}}
	for i, x := range series.X {
		y := series.Y[i]
		if math.Abs(x)+math.Abs(y) < maxPlotted {
			c.Points = append(c.Points, x, y)
		}
	}
	return c
}
