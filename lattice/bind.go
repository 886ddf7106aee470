package lattice

import (
	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/input/params"
	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// A run is an engine with the view that its hooks get.
type run struct {
	engine.Simulation
	view *Ensemble
}

// newRun gives a program fresh states, and hands it to a new engine.
func newRun[S, M any, P interface {
	*S
	Start(m *Module[M])
	Receive(m *Module[M], from Port, msg M)
}](prototype S, o *Options, c *config.Config, settings engine.Settings) (engine.Simulation, error) {
	shared, err := params.Apply(o.Shared, settings.Params)
	if err != nil {
		return nil, err
	}
	states := memory.Make[S](c.Modules.Len())
	for i := range states {
		states[i] = prototype
	}
	view := &Ensemble{shared: shared, state: func(module int) any { return &states[module] }}
	w, err := engine.New(c, engine.Program[M]{
		Bind: func(w *engine.Worker[M]) engine.Handlers[M] {
			m := &Module[M]{w, shared}
			handlers := optionalHandlers(m, &states)
			handlers.Start = func() { P(&states[w.Index()]).Start(m) }
			handlers.Receive = func(from engine.Port, msg M) { P(&states[w.Index()]).Receive(m, Port(from), msg) }
			handlers.Warm = func(first uint32, modules []uint32) (sum byte) {
				for _, module := range modules {
					sum += memory.Touch(&states[first+module])
				}
				return sum
			}
			return handlers
		},
		Hash:    func(w *digest.Walker, h digest.Hash, module int) digest.Hash { return w.Value(h, &states[module]) },
		State:   view.state,
		Grow:    func() { states = append(states, prototype) },
		Metrics: bindMetrics(o.Metrics, &states),
		Hooks: engine.Hooks{
			Setup: view.bind(o.Setup), Observe: view.bind(o.Observe), Finish: view.bind(o.Finish),
			ObserveEvery: engine.Micros(o.ObserveEvery),
		},
		Limits: engine.Limits{SmallestMessage: uint32(o.SmallestMessage), FastestRate: uint32(o.FastestRate)},
	}, settings)
	if err != nil {
		return nil, err
	}
	view.world = w
	return &run{w, view}, nil
}

func (e *Ensemble) bind(hook func(*Ensemble) error) func(engine.Simulation) error {
	if hook == nil {
		return nil
	}
	return func(w engine.Simulation) error {
		e.world = w // Setup runs before the engine is returned
		return hook(e)
	}
}
