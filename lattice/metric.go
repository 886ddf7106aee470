package lattice

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// Metric is a named figure of a run, worked out from the modules' states. It is reported
// at the end, and over time with --series. Between readings it costs nothing.
//
// Its function gives one module's value, or false to leave that module out. Like a
// handler, it runs on several threads at once.
// A name has letters, digits and underscores.
type Metric struct {
	name      string
	aggregate engine.Aggregate
	value     any // a func(*S) (float64, bool)
}

// Sum declares a metric that adds up the modules' values.
func Sum[S any](name string, value func(*S) (float64, bool)) Metric {
	return Metric{name: name, aggregate: engine.Sum, value: value}
}

// Min declares a metric that is the least of the modules' values.
func Min[S any](name string, value func(*S) (float64, bool)) Metric {
	return Metric{name: name, aggregate: engine.Min, value: value}
}

// Max declares a metric that is the greatest of the modules' values.
func Max[S any](name string, value func(*S) (float64, bool)) Metric {
	return Metric{name: name, aggregate: engine.Max, value: value}
}

// Mean declares a metric that is the mean of the modules' values.
func Mean[S any](name string, value func(*S) (float64, bool)) Metric {
	return Metric{name: name, aggregate: engine.Mean, value: value}
}

var metricName = regexp.MustCompile(`^\pL[\pL\d_]*$`)

// Report adds a metric to the run's final result. It suits a figure of the whole world, which
// [Options.Finish] works out. Reporting a name again replaces its value.
func (e *Ensemble) Report(name string, value float64) {
	if err := checkMetricName(name); err != nil {
		panic(err)
	}
	e.world.Report(name, value)
}

func checkMetricName(name string) error {
	if !metricName.MatchString(name) {
		return fmt.Errorf("metric %q: want a name of letters, digits and underscores", name)
	}
	return nil
}

// checkMetrics refuses a metric with a bad name, or with a function of another state than S.
func checkMetrics[S any](metrics []Metric) error {
	for i, metric := range metrics {
		if err := checkMetricName(metric.name); err != nil {
			return err
		}
		value, fits := metric.value.(func(*S) (float64, bool))
		switch {
		case slices.ContainsFunc(metrics[:i], func(earlier Metric) bool { return earlier.name == metric.name }):
			return fmt.Errorf("metric %q is declared twice", metric.name)
		case !fits || value == nil:
			return fmt.Errorf("metric %q: want a function of the program's state, *%v", metric.name, reflect.TypeFor[S]())
		}
	}
	return nil
}

// bindMetrics turns checked metrics into functions of a module's index in one run.
func bindMetrics[S any](metrics []Metric, states *[]S) (bound []engine.Metric) {
	for _, metric := range metrics {
		value := metric.value.(func(*S) (float64, bool))
		bound = append(bound, engine.Metric{
			Name:      metric.name,
			Aggregate: metric.aggregate,
			Value:     func(module int) (float64, bool) { return value(&(*states)[module]) },
		})
	}
	return bound
}
