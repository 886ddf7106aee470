package lattice

import (
	"cmp"
	"context"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/scenario"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
)

// RunOptions say what [Run] runs. They mirror the command's flags.
type RunOptions struct {
	// File is the path of a configuration, and XML the text of one. Give one of the two.
	File, XML string
	// Family is as -k.
	Family string
	// Seed is as -a; 0 means the command's default, 50.
	Seed uint64
	// Until is as -s; 0 means no limit.
	Until time.Duration
	// Threads is as --threads; 0 means all.
	Threads int
	// Params are as --set.
	Params map[string]string
	// KeepConnected, Loss, Jitter and RadioRange are as the flags of those names.
	KeepConnected bool
	Loss          float64
	Jitter        time.Duration
	RadioRange    float64
	// Scenario is the text of a scenario file.
	Scenario string
	// Log receives the log lines.
	Log io.Writer
}

// Result is how a run ended.
type Result struct {
	// Ensemble is the final state.
	Ensemble *Ensemble
	// Messages counts those delivered, and Motions the moves that landed.
	Messages, Motions int
	// Metrics holds the program's metrics by name. One that no module has a value for is NaN, or for a sum 0.
	Metrics map[string]float64
	// Digest sums up the final state. Equal runs have equal digests.
	Digest uint64
}

// Run runs a program to its end, as a unit test would. When only [Options.Finish]
// fails, it returns the result as well as the error.
func Run(p *Program, options RunOptions) (*Result, error) {
	w, err := options.setUp((*program.Handle)(p).Definition())
	if err != nil {
		return nil, err
	}
	if _, err := w.Advance(context.Background(), cmp.Or(options.Until, world.Forever)); err != nil {
		return nil, err
	}
	stats := w.Stats()
	r := &Result{Ensemble: w.(*run).view, Metrics: map[string]float64{}, Digest: w.Digest()}
	r.Messages, r.Motions = int(stats.Count("messages")), int(stats.Count("motions"))
	for _, metric := range stats.Metrics {
		r.Metrics[metric.Name] = metric.Value
	}
	return r, w.Finish()
}

func (o *RunOptions) setUp(d *program.Definition) (w engine.Simulation, err error) {
	settings := engine.Settings{
		Seed: cmp.Or(o.Seed, world.DefaultSeed), Threads: o.Threads, Log: o.Log,
		KeepConnected: o.KeepConnected, Loss: o.Loss, Jitter: o.Jitter, RadioRange: o.RadioRange,
	}
	switch {
	case d.Err != nil:
		return nil, d.Err
	case (o.File == "") == (o.XML == ""):
		return nil, source.Errorf("RunOptions: give either File or XML")
	case o.Threads < 0 || o.Until < 0 || o.Jitter < 0 || !(o.RadioRange >= 0 && o.Loss >= 0 && o.Loss <= 1):
		return nil, source.Errorf("RunOptions: no number may be negative, and Loss is at most 1")
	}
	for _, name := range slices.Sorted(maps.Keys(o.Params)) {
		settings.Params = append(settings.Params, name+"="+o.Params[name])
	}
	if settings.Scenario, err = scenario.Read(strings.NewReader(o.Scenario), "RunOptions.Scenario"); err != nil {
		return nil, err
	}
	c, err := o.load(config.Options{Fallback: d.Family, Seed: settings.Seed})
	if err != nil {
		return nil, err
	}
	return d.New(c, settings)
}

func (o *RunOptions) load(options config.Options) (c *config.Config, err error) {
	if o.Family != "" {
		if options.Family, err = family.Lookup(o.Family); err != nil {
			return nil, err
		}
	}
	if o.File != "" {
		return config.Load(o.File, options)
	}
	return config.Read(strings.NewReader(o.XML), "RunOptions.XML", options)
}
