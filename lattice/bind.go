package lattice

import (
	"reflect"
	"slices"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/input/params"
	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// A run is an engine, together with the view that its program's hooks get.
type run struct {
	engine.Simulation
	view *Ensemble
}

// statePointer is the constraint on a pointer to a program's state, as in Define.
type statePointer[S, M any] interface {
	*S
	Start(m *Module[M])
	Receive(m *Module[M], from Port, msg M)
}

// newRun gives each module a copy of the program's first state, and hands the program to a new engine.
func newRun[S, M any, P statePointer[S, M]](
	prototype S, o *Options, c *config.Config, settings engine.Settings,
) (engine.Simulation, error) {
	shared, err := params.Apply(o.Shared, settings.Params)
	if err != nil {
		return nil, err
	}
	states := memory.Make[S](c.Modules.Len())
	for i := range states {
		states[i] = prototype
	}
	view := &Ensemble{shared: shared, state: func(module int) any { return &states[module] }}

	bind := func(w *engine.Worker[M]) engine.Handlers[M] { return bindHandlers[S, M, P](w, &states, shared) }
	w, err := engine.New(c, engine.Program{
		Hash:          bindHash(&states),
		HasPlainState: digest.HasNoReferences(reflect.TypeFor[S]()),
		State:         view.state,
		Grow:          func() { states = append(states, prototype) },
		ChangedParams: changedParams(o.Shared, shared),
		Metrics:       bindMetrics(o.Metrics, &states),
		Hooks: engine.Hooks{
			Setup:        view.bindHook(o.Setup),
			Observe:      view.bindHook(o.Observe),
			Finish:       view.bindHook(o.Finish),
			ObserveEvery: engine.Micros(o.ObserveEvery),
		},
		Limits: engine.Limits{
			SmallestMessage: uint32(o.SmallestMessage),
			FastestRate:     uint32(o.FastestRate),
			UsualMessage:    engine.DefaultSize,
		},
	}, bind, settings)
	if err != nil {
		return nil, err
	}
	view.world = w
	return &run{Simulation: w, view: view}, nil
}

// bindHandlers returns handlers that call the methods of whichever module a worker is running.
// It takes a pointer to the states, since adding a module may move them.
func bindHandlers[S, M any, P statePointer[S, M]](w *engine.Worker[M], states *[]S, shared any) engine.Handlers[M] {
	m := &Module[M]{w: w, shared: shared}
	handlers := optionalHandlers(m, states)
	handlers.Start = func() { P(&(*states)[w.Index()]).Start(m) }
	handlers.Receive = func(from engine.Port, msg M) { P(&(*states)[w.Index()]).Receive(m, Port(from), msg) }
	handlers.Prefetch = func(first uint32, modules []uint32) (sum byte) {
		for _, module := range modules {
			sum += memory.Touch(&(*states)[first+module])
		}
		return sum
	}
	return handlers
}

// bindHash returns the function that hashes a module's state, without any fields that are tagged `digest:"-"`.
func bindHash[S any](states *[]S) func(*digest.Walker, digest.Hash, int) digest.Hash {
	hash := digest.For[S]()
	return func(w *digest.Walker, h digest.Hash, module int) digest.Hash { return hash(w, h, &(*states)[module]) }
}

// bindHook returns a hook that is called with this view, or nil if the program has no such hook.
func (e *Ensemble) bindHook(hook func(*Ensemble) error) func(engine.Simulation) error {
	if hook == nil {
		return nil
	}
	return func(w engine.Simulation) error {
		e.world = w // Setup runs before engine.New has returned the engine.
		return hook(e)
	}
}

// changedParams lists the parameters of a run's Shared that differ from their defaults, as NAME=VALUE.
func changedParams(defaults, shared any) (changed []string) {
	// Define has checked this type, so neither call can fail.
	before, _ := params.List(defaults)
	after, _ := params.List(shared)
	for i, param := range after {
		if param.Default != before[i].Default {
			changed = append(changed, param.Name+"="+param.Default)
		}
	}
	slices.Sort(changed)
	return changed
}
