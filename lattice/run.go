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
	"github.com/myriad/myriad/internal/worlds/lattice/hardware"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
)

// RunOptions say what [Run] runs. They mirror the command's flags.
type RunOptions struct {
	// File is the path of a configuration, and XML is the text of one. Give one of the two.
	File, XML string
	// Family is a family's tag or name, as the -k flag takes it.
	Family string
	// Seed is the seed of all randomness. Zero means the command's default, which is 50.
	Seed uint64
	// Until is the last simulated instant to run. Zero means no limit.
	Until time.Duration
	// Threads is the number of threads. Zero means one for each core.
	Threads int
	// Params sets the program's parameters by name, as the --set flag does.
	Params map[string]string
	// KeepConnected makes the run fail at the first move that splits the ensemble.
	KeepConnected bool
	// StrictMoves refuses a move that needs a cell at the same time as an earlier one, so that
	// OnMoveEnded gets [ErrBlocked]. Without it the move goes ahead, and counts in [Result.Overlaps].
	StrictMoves bool
	// Loss is the probability that a message is lost.
	Loss float64
	// Jitter is the most by which a transfer is lengthened, at random.
	Jitter time.Duration
	// RadioRange is how far MultiRobots reach, in cells. Zero leaves it to the file.
	RadioRange float64
	// Hardware is a profile of real robots, as the --hardware flag takes it: "blinkyblocks", or the path of
	// a file. Empty means the family's own times, and BlinkyBlocks' mass and strengths.
	Hardware string
	// Gravity says what happens to a move after which the ensemble would tip, fall or break. With "report" the
	// run fails when the move lands, and with "refuse" OnMoveEnded gets [ErrBlocked]. Empty means no gravity.
	Gravity string
	// Scenario is the text of a scenario file.
	Scenario string
	// Log receives the log lines. It may be nil.
	Log io.Writer
}

// Result is how a run ended.
type Result struct {
	// Ensemble is the final state.
	Ensemble *Ensemble
	// Messages counts those delivered, and Motions the moves that landed.
	Messages, Motions int
	// Overlaps counts the moves that needed a cell at the same time as an earlier one.
	Overlaps int
	// FirstOverlap names the time, the modules and the cell of the first. It is empty if there was none.
	FirstOverlap string
	// Metrics holds the program's metrics by name. If no module has a value, a sum is 0 and any other is NaN.
	Metrics map[string]float64
	// Digest sums up the final state. Equal runs have equal digests.
	Digest uint64
}

// Run runs a program to its end, as a unit test would. When only [Options.Finish]
// fails, it returns the result as well as the error.
func Run(p *Program, options RunOptions) (*Result, error) {
	w, err := options.newWorld((*program.Handle)(p).Definition())
	if err != nil {
		return nil, err
	}
	if _, err := w.Advance(context.Background(), cmp.Or(options.Until, world.Forever)); err != nil {
		return nil, err
	}

	stats := w.Stats()
	result := &Result{
		Ensemble: w.(*run).view,
		Messages: int(stats.Count("messages")),
		Motions:  int(stats.Count("motions")),
		Overlaps: int(w.Overlaps().Count),
		Metrics:  map[string]float64{},
		Digest:   w.Digest(),
	}
	if first := w.Overlaps().First; first != nil {
		result.FirstOverlap = first.Error()
	}
	err = w.Finish()
	for _, metric := range slices.Concat(stats.Metrics, w.FinalMetrics()) {
		result.Metrics[metric.Name] = metric.Value
	}
	return result, err
}

// newWorld checks the options, and returns a world that has not yet run.
func (o *RunOptions) newWorld(d *program.Definition) (engine.Simulation, error) {
	if err := cmp.Or(d.Err, o.check()); err != nil {
		return nil, err
	}
	settings, err := o.settings()
	if err != nil {
		return nil, err
	}
	c, err := o.loadConfig(config.Options{Fallback: d.Family, Seed: settings.Seed})
	if err != nil {
		return nil, err
	}
	if err := o.applyHardware(&settings, c); err != nil {
		return nil, err
	}
	return d.New(c, settings)
}

func (o *RunOptions) applyHardware(settings *engine.Settings, c *config.Config) error {
	gravity, err := hardware.ParseGravity(cmp.Or(o.Gravity, hardware.GravityOff))
	if err != nil {
		return source.Errorf("RunOptions.Gravity: %v", err)
	}
	options := hardware.Options{Profile: o.Hardware, Gravity: gravity}
	if err := options.Apply(settings, c.Family, nil); err != nil {
		return err
	}
	return cmp.Or(options.CheckStart(c), options.AddGravity(context.Background(), settings))
}

func (o *RunOptions) check() error {
	if (o.File == "") == (o.XML == "") {
		return source.Errorf("RunOptions: give either File or XML")
	}
	// The comparisons are written so that a NaN fails them.
	isInRange := o.Threads >= 0 && o.Until >= 0 && o.Jitter >= 0 && o.RadioRange >= 0 && o.Loss >= 0 && o.Loss <= 1
	if !isInRange {
		return source.Errorf("RunOptions: no number may be negative, and Loss is at most 1")
	}
	return nil
}

// settings reads the scenario, and turns the options into the engine's settings.
func (o *RunOptions) settings() (engine.Settings, error) {
	commands, err := scenario.Read(strings.NewReader(o.Scenario), "RunOptions.Scenario")
	settings := engine.Settings{
		Seed:          cmp.Or(o.Seed, world.DefaultSeed),
		Scenario:      commands,
		Loss:          o.Loss,
		Jitter:        o.Jitter,
		RadioRange:    o.RadioRange,
		KeepConnected: o.KeepConnected,
		StrictMoves:   o.StrictMoves,
		Threads:       o.Threads,
		Log:           o.Log,
	}
	for _, name := range slices.Sorted(maps.Keys(o.Params)) {
		settings.Params = append(settings.Params, name+"="+o.Params[name])
	}
	return settings, err
}

func (o *RunOptions) loadConfig(options config.Options) (*config.Config, error) {
	if o.Family != "" {
		chosen, err := family.Lookup(o.Family)
		if err != nil {
			return nil, err
		}
		options.Family = chosen
	}
	if o.File != "" {
		return config.Load(o.File, options)
	}
	return config.Read(strings.NewReader(o.XML), "RunOptions.XML", options)
}
