package modules

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/modules/launch"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// Setup decides a run of modules. It implements world.Setup, and is made by Kind.NewSetup.
//
// Unlike other set-ups it does not carry its files. Manifests name programs to run, so they are
// always read from the disk: opening a recording must never run code that came with it.
type Setup struct {
	// Folder holds the manifests. Load makes the path absolute.
	Folder string `json:"folder"`
	// Assignments override parameters, as MODULE.NAME=VALUE.
	Assignments []string `json:"assignments"`

	// Console connects the modules to the user. It changes no result.
	Console Console `json:"-"`

	host *Host
	// The fields below are set by Load.
	env      world.Env
	project  *manifest.Project
	debugged *manifest.Module
	debugger []string
}

// Console says where modules' input and output go, and how they are debugged.
type Console struct {
	// Logs is the folder for what the modules print. Empty keeps no logs.
	Logs string
	// Keyboard and Terminal go to interactive modules. Without a Terminal their output is dropped.
	Keyboard io.Reader
	Terminal io.Writer
	// NoTimeout turns the watchdog off, so that modules can stop at breakpoints.
	NoTimeout bool
	// Debugged names a module that is built for debugging and gets the terminal. It implies NoTimeout.
	Debugged string
	// Debugger is a command line to run that module under, such as "gdb --args".
	Debugger string
}

// Load implements world.Setup.
func (s *Setup) Load(env world.Env) (*world.Blueprint, error) {
	project, err := manifest.Load(s.Folder, s.host.manifestOptions(env.Warn))
	if err != nil {
		return nil, err
	}
	for _, assignment := range s.Assignments {
		if err := project.Set(assignment); err != nil {
			return nil, err
		}
	}
	s.env = env
	s.project = project
	if err := s.resolveDebugging(); err != nil {
		return nil, err
	}
	s.Folder, err = filepath.Abs(s.Folder)
	if err != nil {
		return nil, err
	}
	return &world.Blueprint{
		Title: fmt.Sprintf("%s, with %s", filepath.Base(s.Folder), source.Plural(len(project.Modules), "module")),
		Build: s.build,
	}, nil
}

func (s *Setup) resolveDebugging() (err error) {
	if s.Console.Debugged == "" {
		if s.Console.Debugger != "" {
			return source.Errorf("--with goes with --module NAME")
		}
		return nil
	}
	s.debugged, err = s.project.Find(s.Console.Debugged)
	if err != nil {
		return err
	}
	s.debugger, err = source.SplitWords(s.Console.Debugger)
	return err
}

// Project returns the manifests that Load has read.
func (s *Setup) Project() *manifest.Project { return s.project }

// build starts the modules. In a repeat, the interactive ones are played from the recording.
func (s *Setup) build(ctx context.Context, _ world.Role) (world.World, error) {
	options := s.launchOptions(ctx)
	options.IsPlayed = func(m *manifest.Module) bool { return m.IsInteractive }
	session, err := launch.Start(ctx, s.project, options)
	if err != nil {
		return nil, err
	}
	return session, nil
}

// RepeatDebugged runs only the debugged module, on the inputs that it had in the recording.
// It returns how many of its messages are as they were, and fails at the first that differs.
func (s *Setup) RepeatDebugged(ctx context.Context) (int, error) {
	if err := s.checkDebuggedHasCode(); err != nil {
		return 0, err
	}
	return launch.Alone(ctx, s.project, s.debugged, s.launchOptions(ctx))
}

// WriteDebuggedInputs writes the frames that the debugged module received in the recording.
func (s *Setup) WriteDebuggedInputs(ctx context.Context, out io.Writer) error {
	if err := s.checkDebuggedHasCode(); err != nil {
		return err
	}
	return launch.WriteInputs(ctx, s.project, s.debugged, s.launchOptions(ctx), out)
}

func (s *Setup) checkDebuggedHasCode() error {
	if s.debugged.IsBuiltIn() {
		return source.Errorf("%s has no code of its own", source.Quote(s.debugged.Name))
	}
	return nil
}

func (s *Setup) launchOptions(ctx context.Context) launch.Options {
	options := launch.Options{
		Seed:      s.env.Seed,
		Myriad:    s.host.Source,
		Programs:  s.host.Programs,
		Mount:     func(m *manifest.Module) (world.Mountable, error) { return s.mount(ctx, m) },
		Logs:      s.Console.Logs,
		Keyboard:  s.Console.Keyboard,
		Terminal:  s.Console.Terminal,
		Note:      s.env.Note,
		Warn:      s.env.Warn,
		IsPatient: s.Console.NoTimeout || s.debugged != nil,
		Debugged:  s.debugged,
		Debugger:  s.debugger,
		Recording: s.env.Recorded,
	}
	if options.Terminal == nil {
		options.Terminal = io.Discard
	}
	return options
}

// mount builds the world that a manifest names. Relative paths in its Options start at the manifest.
func (s *Setup) mount(ctx context.Context, m *manifest.Module) (world.Mountable, error) {
	openBesideManifest := func(path string) (io.ReadCloser, error) {
		if !filepath.IsAbs(path) {
			path = filepath.Join(m.Folder(), path)
		}
		return source.Open(path)
	}
	// The manifest's reader has checked the name.
	index := slices.IndexFunc(s.host.Kinds, func(kind *world.Kind) bool { return kind.Name == m.World })
	return simulation.Mount(ctx, s.host.Kinds[index], m.Options, world.Env{
		Seed:  s.env.Seed,
		Files: world.NewFiles(openBesideManifest, false),
		Note:  s.env.Note,
		Warn:  s.env.Warn,
	})
}
