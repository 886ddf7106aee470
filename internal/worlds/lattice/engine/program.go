package engine

import (
	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/world"
)

// Program is one run's view of the user's code and of its modules' states.
type Program struct {
	// Hash extends a digest by a module's state.
	Hash func(w *digest.Walker, h digest.Hash, module int) digest.Hash
	// HasPlainState says that Hash meets no pointer, slice, map or interface, and that threads may call it at once.
	HasPlainState bool
	// State returns a pointer to a module's state.
	State func(module int) any
	// Entries puts a state into words, and Describe a pointer to a message. If they are nil, reflection does.
	Entries  func(module int) []world.Entry
	Describe func(message any) string
	// Grow adds the state of one more module.
	Grow func()
	// ChangedParams lists the parameters that differ from their defaults, as NAME=VALUE, for the digest.
	ChangedParams []string
	Metrics       []Metric
	Hooks         Hooks
	Limits        Limits
}

func (p Program) withDefaults() Program {
	if p.Entries == nil {
		p.Entries = func(module int) []world.Entry { return world.Describe(p.State(module)) }
	}
	if p.Describe == nil {
		p.Describe = world.Summarize
	}
	return p
}

// A Binder returns handlers that act on whichever module a worker is running.
type Binder[M any] func(*Worker[M]) Handlers[M]

// Handlers are a program's entry points.
type Handlers[M any] struct {
	// Prefetch calls memory.Touch on the states of the modules first+modules[i], and sums the results.
	Prefetch func(first uint32, modules []uint32) byte

	Start   func()
	Receive func(from Port, msg M)

	// The remaining handlers may be nil.

	Timer                          func(msg M)
	Tap                            func(face Port)
	NeighborAdded, NeighborRemoved func(port Port, id uint64)
	MoveStarted                    func()
	MoveEnded                      func(Refusal)
	PivotStarted, PivotEnded       func(Port)
	// AddEnded gets the id of a module that was asked for, or 0 if it was refused.
	AddEnded func(id uint64)
}

// Hooks see the whole world, between windows. Any of them may be nil.
type Hooks struct {
	Setup, Observe, Finish func(Simulation) error
	ObserveEvery           Time
}

// Limits describe a program's messages, from which the engine works out its lookahead.
type Limits struct {
	// SmallestMessage, in bytes, and FastestRate, in bits per second, promise that no message is
	// quicker than the two together allow. Zero means DefaultSize and the family's rate.
	SmallestMessage uint32
	FastestRate     uint32
	// UsualMessage is the size, in bytes, of the message whose time a request to move waits for
	// its decision. Zero means SmallestMessage, for a program whose messages all have one size.
	UsualMessage uint32
}

// Metric is a figure that is worked out from all modules' states when it is asked for.
type Metric struct {
	Name      string
	Aggregate Aggregate
	// Value returns one module's value, or false if it has none. That changes only when the module runs, or in a hook.
	Value func(module int) (float64, bool)
}

// Aggregate is how a metric combines its modules' values.
type Aggregate int

// These are the aggregates.
const (
	Sum Aggregate = iota
	Min
	Max
	Mean
)
