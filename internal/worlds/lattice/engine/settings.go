package engine

import (
	"cmp"
	"io"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/link"
)

// ModelVersion is the newest version of the lattice model. Version 2 differs from version 1 in four ways:
//
//   - A program's Limits no longer change when its moves are decided.
//   - A command from outside counts as the latest event, as one from a scenario does.
//   - A Meld fact that is sent over a link in the instant in which that is cut and restored counts once.
//   - The digest covers faults, the radio's range, parameters and the commands still to come.
const ModelVersion = 2

// Settings are the choices of one run.
type Settings struct {
	Seed uint64
	// Model is the model version to run. Zero means ModelVersion.
	Model int
	// Params holds the program's parameters, as NAME=VALUE.
	Params   []string
	Scenario []world.TimedCommand
	// KeepsTime lets the clock go on while nothing happens, in step with another simulation.
	KeepsTime bool

	// Timing replaces the family's transfer times. It may be nil.
	Timing link.Timing
	// Processor gives modules a start time, a handling time and a clock.
	Processor link.Processor
	// Loss is the probability that a message is lost.
	Loss float64
	// Jitter is the most by which a transfer is lengthened, at random.
	Jitter time.Duration
	// RadioRange is in cells. Zero leaves it to the configuration.
	RadioRange float64

	// KeepConnected fails the run at a move that splits the ensemble.
	KeepConnected bool
	// StrictMoves refuses a move that would overlap one that is under way.
	StrictMoves bool
	// NewConstraints makes further constraints on the moves of one run. It may be nil.
	NewConstraints func() constraint.Set

	// The remaining fields change no result.

	// Threads is the number of workers. Zero means one for each core.
	Threads int
	// Details asks for statistics for each module.
	Details bool
	// Log receives the programs' log lines. It may be nil.
	Log io.Writer
	// Warn is told of the first overlap, on the goroutine that drives the run. It may be nil.
	Warn func(error)
	// Backwards runs the modules of each window from the last to the first, on one thread. Several
	// threads might do so too, and only a program whose modules share something can tell.
	Backwards bool

	tuning tuning
}

// tuning changes how the work is divided, and never the result. Zero values pick the defaults.
// Tests use it to take small worlds down the paths of large ones.
type tuning struct {
	tileShift uint8
	// minParallelEvents is the size from which every window is shared, and the length of a block of moves.
	minParallelEvents int
}

// withDefaults returns the settings with each zero value replaced by what it stands for.
func (s Settings) withDefaults(c *config.Config) Settings {
	s.Model = cmp.Or(s.Model, ModelVersion)
	s.RadioRange = cmp.Or(s.RadioRange, c.RadioRange)
	s.Threads = parallel.Threads(s.Threads)
	if s.Backwards {
		s.Threads = 1
	}
	return s
}

func (s *Settings) linkModel() link.Model {
	return link.Model{
		Timing: s.Timing,
		Loss:   s.Loss,
		Jitter: link.Microseconds(Micros(s.Jitter)),
		Radio:  link.Radio{Range: s.RadioRange},
	}
}

// latencies are the least times in which one module can affect another.
type latencies struct {
	// shortestTransfer is the least time that the program has promised for any of its messages.
	shortestTransfer Time
	// decisionDelay is the time from a request to move to its decision.
	decisionDelay Time
}

func (s *Settings) latencies(f *family.Family, limits Limits) latencies {
	links := s.linkModel()
	smallest := cmp.Or(limits.SmallestMessage, DefaultSize)
	l := latencies{
		shortestTransfer: Time(links.Shortest(smallest, cmp.Or(limits.FastestRate, f.Rate.High))),
		decisionDelay:    Time(links.Shortest(cmp.Or(limits.UsualMessage, smallest), f.Rate.High)),
	}
	if s.Model == 1 {
		l.decisionDelay = l.shortestTransfer
	}
	return l
}

// lookahead returns the longest time for which modules can run without hearing from each other.
func (l latencies) lookahead() Time { return min(l.shortestTransfer, l.decisionDelay) }
