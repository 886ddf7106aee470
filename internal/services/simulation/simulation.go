// Package simulation builds and runs every world. Running, replaying, verifying, the viewer's
// look into the past, mounting on a bus, regression tests and hunts all start here, and a
// sweep starts the command that does.
//
// A run goes through three stages:
//
//	Spec        a kind of world, a set-up and a seed: plain data
//	Loaded      the set-up's files are read and checked; any number of worlds can be built
//	Simulation  one world, to which Run attaches the pacing, the recorder and the viewer
//
// The package knows a world only through its world.Kind, and never by name.
package simulation

import (
	"context"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

// A Spec says which run to make.
type Spec struct {
	Kind  *world.Kind
	Setup world.Setup
	// Env may leave out the model version, the files and the callbacks. They then default to
	// the newest model, the file system, and silence.
	Env world.Env
}

// Loaded is a spec whose files have been read. Its set-up is complete.
type Loaded struct {
	Spec
	world.Blueprint
	// loadBegan is when Load was called, for the report's loading time.
	loadBegan time.Time
}

// Load reads and checks the files of a spec.
func Load(spec Spec) (*Loaded, error) {
	began := time.Now()
	spec.Env = withDefaults(spec.Env)
	if spec.Env.Model == 0 {
		spec.Env.Model = spec.Kind.Model
	}
	if spec.Env.Model < 1 || spec.Env.Model > spec.Kind.Model {
		return nil, source.Errorf("the %s world has the model versions 1 to %d, and not %d",
			spec.Kind.Name, spec.Kind.Model, spec.Env.Model)
	}
	blueprint, err := spec.Setup.Load(spec.Env)
	if err != nil {
		return nil, err
	}
	return &Loaded{Spec: spec, Blueprint: *blueprint, loadBegan: began}, nil
}

// withDefaults fills in the files and callbacks that an environment leaves out.
func withDefaults(env world.Env) world.Env {
	if env.Files == nil {
		env.Files = world.NewFiles(nil, false)
	}
	if env.Note == nil {
		env.Note = func(string, ...any) {}
	}
	if env.Warn == nil {
		env.Warn = func(error) {}
	}
	return env
}

// A Simulation is one world that is ready to run.
type Simulation struct {
	*Loaded
	// World has not run yet. A caller may replace it with a wrapper, such as a debugger, before Run.
	World world.World

	close func() error
}

// Start loads a spec and builds its main world. The caller must close the simulation.
func Start(ctx context.Context, spec Spec) (*Simulation, error) {
	loaded, err := Load(spec)
	if err != nil {
		return nil, err
	}
	return loaded.Start(ctx)
}

// Start builds the main world. The caller must close the simulation.
func (l *Loaded) Start(ctx context.Context) (*Simulation, error) {
	w, err := l.Build(ctx, world.Main)
	if err != nil {
		return nil, err
	}
	return &Simulation{Loaded: l, World: w, close: sync.OnceValue(w.Close)}, nil
}

// Close releases the world. It may be called more than once.
func (s *Simulation) Close() error { return s.close() }
