// Package launch turns a project into a running bus. It generates and builds the modules' code,
// and gives each module its implementation: a process, a goroutine, a built-in module, a mounted
// world, or its own messages from a recording.
package launch

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/services/chart"
	"github.com/myriad/myriad/internal/worlds/modules/build"
	"github.com/myriad/myriad/internal/worlds/modules/builtin"
	"github.com/myriad/myriad/internal/worlds/modules/bus"
	"github.com/myriad/myriad/internal/worlds/modules/generate"
	"github.com/myriad/myriad/internal/worlds/modules/host"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// Options say how to run a project.
type Options struct {
	Seed uint64
	// Events, DigestsOnlyMessages and Shown are those of bus.Config.
	Events              []manifest.Event
	DigestsOnlyMessages bool
	Shown               *manifest.Module

	// Myriad is Myriad's own source tree, which holds the SDKs.
	Myriad fs.FS
	// Files is told of the inputs that building finds, and of the logs. It may be nil.
	Files *world.Files
	// Programs run in this process, in place of the code of the modules with their names.
	Programs []*wire.Program
	// Parts replace the implementations of some modules.
	Parts map[*manifest.Module]bus.Part
	// Mount builds the world that a module names.
	Mount func(*manifest.Module) (world.Mountable, error)

	// Logs is the folder for what the modules print. Empty keeps no logs.
	Logs string
	// Keyboard goes to interactive modules. Terminal gets their output and the Loggers', and may be nil.
	Keyboard io.Reader
	Terminal io.Writer
	Note     func(format string, args ...any)
	Warn     func(error)

	// NoTimeout turns the watchdog off.
	NoTimeout bool
	// Debugged, if set, is built for debugging, gets the terminal, and runs under the command Debugger.
	Debugged *manifest.Module
	Debugger []string

	// Recording, if set, is played in place of the modules that IsReplayed picks.
	// Loggers and Plotters then write nothing.
	Recording  *world.Recorded
	IsReplayed func(*manifest.Module) bool
}

// Session is a bus together with the files and processes that it holds open.
type Session struct {
	*bus.Bus
	project *manifest.Project
	options Options
	// parts holds the implementations that have been made so far.
	parts map[*manifest.Module]bus.Part
	// tape reads options.Recording, for all the modules that are replayed.
	tape     *builtin.Tape
	plotters []*builtin.Plotter
	// closers are closed in reverse order, after the bus.
	closers []io.Closer
}

func newSession(project *manifest.Project, options Options) *Session {
	if options.Terminal == nil {
		options.Terminal = io.Discard
	}
	if options.Files == nil {
		options.Files = world.NewFiles(nil, false)
	}
	s := &Session{project: project, options: options, parts: map[*manifest.Module]bus.Part{}}
	maps.Copy(s.parts, options.Parts)
	return s
}

// Start returns a bus whose modules are ready for their first step.
func Start(ctx context.Context, project *manifest.Project, options Options) (*Session, error) {
	s := newSession(project, options)
	if err := s.start(ctx); err != nil {
		// Any fault in closing follows from the first one.
		_ = s.Close()
		return nil, err
	}
	return s, nil
}

// start opens the logs only after all inputs are known, so that no log can replace one.
func (s *Session) start(ctx context.Context) error {
	if err := s.addReplayedParts(); err != nil {
		return err
	}
	commands, err := s.buildPrograms(ctx)
	if err != nil {
		return err
	}
	if err := s.addBuiltInParts(); err != nil {
		return err
	}
	if err := s.addLinkedParts(commands); err != nil {
		return err
	}

	config := bus.Config{
		Project:             s.project,
		Seed:                s.options.Seed,
		Events:              s.options.Events,
		Shown:               s.options.Shown,
		DigestsOnlyMessages: s.options.DigestsOnlyMessages,
		Warn:                s.options.Warn,
	}
	for _, m := range s.project.Modules {
		config.Parts = append(config.Parts, s.parts[m])
	}
	s.Bus, err = bus.New(config)
	return err
}

// CheckBuiltIns sets up a project's Mocks and mounted worlds as a run would, and returns their faults.
// It builds no code and writes no file.
func CheckBuiltIns(project *manifest.Project, options Options) error {
	s := newSession(project, options)
	err := s.addBuiltInParts()
	return errors.Join(err, s.Close())
}

// buildPrograms generates all bindings, and returns the command of each module that is to be a process.
func (s *Session) buildPrograms(ctx context.Context) (map[*manifest.Module][]string, error) {
	bindings, err := generate.All(s.project, s.options.Myriad)
	if err != nil {
		return nil, err
	}
	processes := slices.DeleteFunc(s.modulesWithoutParts(), func(m *manifest.Module) bool {
		return m.IsBuiltIn() || s.programOf(m) != nil
	})
	jobs, jobOf := s.planBuilds(processes)

	results := make([]build.Result, len(jobs))
	errs := make([]error, len(jobs))
	parallel.Do(parallel.Threads(0), len(jobs), func(i int) {
		results[i], errs[i] = jobs[i].Run(ctx)
	})
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}

	commands := map[*manifest.Module][]string{}
	for _, m := range processes {
		commands[m] = results[jobOf[m]].Command
	}
	inputs := slices.Clone(bindings)
	for i, result := range results {
		s.noteSources(jobs[i].Module, result.Inputs, bindings)
		inputs = append(inputs, result.Inputs...)
	}
	slices.Sort(inputs)
	for _, path := range slices.Compact(inputs) {
		if err := s.options.Files.WillRead(path); err != nil {
			return nil, err
		}
	}
	return commands, nil
}

// planBuilds returns the jobs that build some modules, and the index of each module's job.
// The instances of a manifest share one, apart from the one that is debugged.
func (s *Session) planBuilds(modules []*manifest.Module) (jobs []build.Job, jobOf map[*manifest.Module]int) {
	jobOf = map[*manifest.Module]int{}
	for _, m := range modules {
		isDebugged := m == s.options.Debugged
		i := slices.IndexFunc(jobs, func(job build.Job) bool {
			return job.Module == m.Prototype && job.ForDebugging == isDebugged
		})
		if i < 0 {
			i = len(jobs)
			job := build.Job{Project: s.project, Module: m.Prototype, ForDebugging: isDebugged, Note: s.options.Note}
			jobs = append(jobs, job)
		}
		jobOf[m] = i
	}
	return jobs, jobOf
}

// Plots returns the figures of all Plotters so far. Any goroutine may call it.
func (s *Session) Plots() chart.Figure {
	var figure chart.Figure
	for _, plotter := range s.plotters {
		figure = append(figure, plotter.Figure()...)
	}
	return figure
}

// Threads implements world.Parallel. Modules that are due at the same instant run side by side.
func (*Session) Threads() int { return parallel.Threads(0) }

// ProcessTimes implements world.Parent.
func (s *Session) ProcessTimes() map[string]time.Duration {
	times := map[string]time.Duration{}
	for m, part := range s.parts {
		if link, isHosted := part.Link.(*host.Link); isHosted && link.CPUTime() > 0 {
			times["module "+m.Name] = link.CPUTime()
		}
	}
	return times
}

// Finish implements world.World.
func (s *Session) Finish() error {
	err := s.Bus.Finish()
	return errors.Join(err, s.Close())
}

// Close implements world.World.
func (s *Session) Close() (err error) {
	if s.Bus != nil {
		err = s.Bus.Close()
	} else {
		err = s.closeUnusedWorlds()
	}
	for _, closer := range slices.Backward(s.closers) {
		err = errors.Join(err, closer.Close())
	}
	s.closers = nil
	return err
}

// closeUnusedWorlds closes the worlds that were mounted for a bus that never started.
func (s *Session) closeUnusedWorlds() (err error) {
	for _, part := range s.parts {
		if part.World != nil {
			err = errors.Join(err, part.World.Close())
		}
	}
	clear(s.parts)
	return err
}
