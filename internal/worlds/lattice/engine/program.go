package engine

import (
	"cmp"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
)

// Program is one run's view of the user's code and of its modules' states.
type Program[M any] struct {
	// Bind returns handlers that act on whichever module the worker is running.
	Bind func(*Worker[M]) Handlers[M]
	// Hash extends a digest by a module's state.
	Hash func(w *digest.Walker, h digest.Hash, module int) digest.Hash
	// State returns a pointer to a module's state.
	State func(module int) any
	// Entries and Describe, if set, put a state and a message into words, in place of reflection.
	Entries  func(module int) []world.Entry
	Describe func(M) string
	// Grow adds the state of one more module.
	Grow    func()
	Metrics []Metric
	Hooks   Hooks
	Limits  Limits
}

// Handlers are a program's entry points.
type Handlers[M any] struct {
	// Warm touches the states of the modules first+i, and returns the sum of the touches.
	Warm func(first uint32, modules []uint32) byte

	Start   func()
	Receive func(from Port, msg M)

	// These may be nil.
	Timer                          func(msg M)
	Tap                            func(face Port)
	NeighborAdded, NeighborRemoved func(port Port, id uint64)
	MoveStarted                    func()
	MoveEnded                      func(Refusal)
	PivotStarted, PivotEnded       func(Port)
}

// Hooks see the whole world, between windows. Any may be nil.
type Hooks struct {
	Setup, Observe, Finish func(Simulation) error
	ObserveEvery           Time
}

// Limits are a program's promises about its quickest message. Zero means the default.
type Limits struct {
	SmallestMessage uint32 // bytes
	FastestRate     uint32 // bits per second
}

// lookahead returns the least time that any message takes.
func (l Limits) lookahead(f *family.Family) Time {
	return transferTime(cmp.Or(l.SmallestMessage, DefaultSize), cmp.Or(l.FastestRate, f.Rate.High))
}

// Metric is a figure that is worked out from all modules' states when it is asked for.
type Metric struct {
	Name      string
	Aggregate Aggregate
	// Value returns a module's share, or false if it has none.
	Value func(module int) (float64, bool)
}

// Aggregate is how a metric combines its modules' values.
type Aggregate int

// The aggregates.
const (
	Sum Aggregate = iota
	Min
	Max
	Mean
)
