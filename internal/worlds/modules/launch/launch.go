// Package launch turns a project into a running bus: it generates, builds, and gives each module its part.
package launch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/services/chart"
	"github.com/myriad/myriad/internal/services/record"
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
	// Myriad is its own source, which has the SDKs.
	Myriad fs.FS
	// Programs run in this process, in place of the code of the modules with their names.
	Programs []*wire.Program
	// Parts take the places of some modules.
	Parts map[*manifest.Module]bus.Part
	Mount func(*manifest.Module) (world.Mountable, error)
	// Logs is their folder, or "" to keep none.
	Logs string

	Keyboard io.Reader
	Terminal io.Writer
	Note     func(format string, args ...any)
	Warn     func(error)

	// IsPatient turns the watchdog off. Debugged, if set, gets the terminal, and runs under the words of Debugger.
	IsPatient bool
	Debugged  *manifest.Module
	Debugger  []string

	// Recording, if set, is played in place of the modules that IsPlayed picks. Then the built-in ones write nothing.
	Recording *world.Recorded
	IsPlayed  func(*manifest.Module) bool
}

// Session is a bus, with all that it holds open.
type Session struct {
	*bus.Bus
	o        *Options
	logs     *host.Logs
	tape     *builtin.Tape
	plotters []*builtin.Plotter
	closers  []io.Closer
}

// Start returns a bus whose modules are ready.
func Start(ctx context.Context, p *manifest.Project, o Options) (_ *Session, err error) {
	s := &Session{o: &o}
	defer func() {
		if err != nil {
			_ = s.Close() // the others' faults follow from the first
		}
	}()
	commands, err := s.build(ctx, p)
	if err != nil {
		return nil, err
	}
	if s.logs, err = host.OpenLogs(o.Logs); err != nil {
		return nil, err
	}
	if s.closers = append(s.closers, s.logs); o.Recording != nil {
		s.tape, err = builtin.NewTape(o.Recording.Messages())
		s.closers = append(s.closers, s.tape)
	}
	setup := bus.Setup{Project: p, Parts: make([]bus.Part, len(p.Modules)), Seed: o.Seed, Note: o.Warn}
	for i := 0; i < len(p.Modules) && err == nil; i++ {
		setup.Parts[i], err = s.partOf(p, p.Modules[i], commands[i])
	}
	if err == nil {
		s.Bus, err = bus.New(setup)
	}
	return s, err
}

func (s *Session) programOf(m *manifest.Module) *wire.Program {
	if i := slices.IndexFunc(s.o.Programs, func(p *wire.Program) bool { return manifest.Key(p.Name()) == manifest.Key(m.Name) }); i >= 0 {
		return s.o.Programs[i]
	}
	return nil
}

func (s *Session) isPlayed(m *manifest.Module) bool { return s.o.Recording != nil && s.o.IsPlayed(m) }

// build returns the command of each module that is to be a process.
func (s *Session) build(ctx context.Context, p *manifest.Project) ([][]string, error) {
	commands, errs := make([][]string, len(p.Modules)), make([]error, len(p.Modules))
	if _, err := generate.All(p, s.o.Myriad); err != nil {
		return nil, err
	}
	parallel.Do(parallel.Threads(0), len(p.Modules), func(i int) {
		m := p.Modules[i]
		if _, isGiven := s.o.Parts[m]; !isGiven && !m.IsBuiltIn() && s.programOf(m) == nil && !s.isPlayed(m) {
			commands[i], errs[i] = build.Job{Project: p, Module: m, ForDebugging: m == s.o.Debugged, Say: func(news string) { s.o.Note("%s", news) }}.Run(ctx)
		}
	})
	return commands, errors.Join(errs...)
}

func (s *Session) partOf(p *manifest.Project, m *manifest.Module, command []string) (part bus.Part, err error) {
	part, isGiven := s.o.Parts[m]
	switch {
	case isGiven:
	case s.isPlayed(m):
		track := &builtin.Recorded{Track: builtin.Track{Tape: s.tape}}
		track.Topics, err = builtin.Match(m, s.o.Recording.Graph, s.o.Recording.Path)
		part.Player = track
	case !m.IsBuiltIn():
		part.Link, err = s.linkOf(m, command)
	case m.World != "":
		w, err := s.o.Mount(m)
		if err != nil {
			return part, fmt.Errorf("%v: its World: %w", m.Pos, err)
		}
		part = bus.Mounted(w, m)
	case m.Kind == manifest.Mock:
		part.Player, err = s.mockOf(m)
	case s.o.Recording != nil:
	case m.Kind == manifest.Logger:
		part.Sink = builtin.NewLogger(m, s.o.Terminal)
	default:
		s.plotters = append(s.plotters, builtin.NewPlotter(p.Graph(), m.Scenes(), m.File))
		part.Sink = s.plotters[len(s.plotters)-1]
	}
	return part, err
}

func (s *Session) linkOf(m *manifest.Module, command []string) (link *host.Link, err error) {
	log, err := s.logs.Of(m.Identifier)
	if err != nil {
		return nil, err
	}
	if program := s.programOf(m); program != nil {
		link = host.InProcess(program, m, log)
	} else {
		p := host.Process{Command: command, HasTerminal: m == s.o.Debugged}
		if p.HasTerminal {
			p.Command = slices.Concat(s.o.Debugger, command)
		}
		if m.IsInteractive || m.ToTerminal {
			p.Echo = s.o.Terminal
		}
		if m.IsInteractive {
			p.Input = s.o.Keyboard
		}
		if s.o.IsPatient {
			p.Started = func(pid int) { s.o.Note("%s is process %d", source.Printable(m.Name), pid) }
		}
		link = p.Link(m, log)
	}
	link.IsPatient = s.o.IsPatient
	return link, nil
}

func (s *Session) mockOf(m *manifest.Module) (_ bus.Player, err error) {
	if m.Source == "" {
		return &builtin.Constants{Module: m}, nil
	}
	track, messages := &builtin.Track{Topics: maps.Collect(slices.All(m.Topics))}, builtin.ReadTable(m)
	if strings.EqualFold(filepath.Ext(m.Source), ".mcap") {
		r, err := record.Open(m.Source)
		if err != nil {
			return nil, err
		}
		s.closers, messages = append(s.closers, r), r.Messages()
		if track.Topics, err = builtin.Match(m, r.Stage.Graph, m.Source); err != nil {
			return nil, err
		}
	} else {
		for _, err := range messages { // finds a fault now, and not an hour into the run
			if err != nil {
				return nil, err
			}
		}
	}
	track.Tape, err = builtin.NewTape(messages)
	s.closers = append(s.closers, track.Tape)
	return track, err
}

// Plots returns those of all plotters so far. Any goroutine may call it.
func (s *Session) Plots() (figure chart.Figure) {
	for _, p := range s.plotters {
		figure = append(figure, p.Figure()...)
	}
	return figure
}

// Threads implements world.Parallel. Modules that are due at the same instant run side by side.
func (*Session) Threads() int { return parallel.Threads(0) }

// Finish implements world.World.
func (s *Session) Finish() error { return errors.Join(s.Close(), s.Verdict()) }

// Close implements world.World.
func (s *Session) Close() (err error) {
	if s.Bus != nil {
		err = s.Bus.Close()
	}
	for _, c := range slices.Backward(s.closers) {
		err = errors.Join(err, c.Close())
	}
	s.closers = nil
	return err
}
