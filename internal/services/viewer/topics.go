package viewer

import (
	"math"
	"time"

	"github.com/myriad/myriad/internal/services/chart"
)

// plotsGap is the least time between two reports of plots, which are large.
const plotsGap = 200 * time.Millisecond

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
	// Points are x and y by turns.
	Points []float64 `json:"points"`
}

// refreshTopics tells of a bus.
func (t *tab) refreshTopics() {
	if t.stage.Graph == nil {
		return
	}
	topics := make([]topic, len(t.stage.Graph.Topics))
	for _, m := range t.picture.state.Latest {
		if m.Serial == 0 {
			continue
		}
		values, _ := t.stage.Graph.Topics[m.Topic].Layout.Split(m.Data, nil) // it was checked when it came
		topics[m.Topic] = topic{Count: m.Serial, At: m.At.Seconds()}
		for _, v := range values {
			topics[m.Topic].Fields = append(topics[m.Topic].Fields, [2]string{v.Name, v.Brief()})
		}
	}
	t.report("topics", topicsReport{"topics", topics})
	if t.source.Plots != nil && t.plotted != t.moment.updates+1 && time.Now().After(t.nextPlots) {
		t.plotted, t.nextPlots = t.moment.updates+1, time.Now().Add(plotsGap)
		t.send(plotsReport{"plots", each(t.source.Plots(), plotOf)})
	}
}

func plotOf(p chart.Panel) plot {
	return plot{p.Title, p.X.Label, each(p.Series, func(s chart.Series) curve {
		c := curve{s.Name, []float64{}}
		for i, x := range s.X {
			if math.Abs(x)+math.Abs(s.Y[i]) < 1e300 {
				c.Points = append(c.Points, x, s.Y[i])
			}
		}
		return c
	})}
}
