package modules

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/scenario"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/modules/launch"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// Setup decides a run of modules. It implements world.Setup, and is made by Kind.NewSetup.
//
// Unlike other set-ups it does not carry its manifests. They name programs to run, so they are
// always read from the disk: opening a recording must never run code that came with it.
type Setup struct {
	// Folder holds the manifests. Load makes the path absolute.
	Folder string `json:"folder"`
	// Assignments override parameters, as MODULE.NAME=VALUE.
	Assignments []string `json:"assignments"`
	// Scenario is the path of a file of timed commands, or empty. A recording holds a copy of it.
	Scenario string `json:"scenario,omitempty"`
	// Shown names the module whose mounted world is shown and recorded, and takes the viewer's commands.
	// If it is empty and several worlds are mounted, Load picks the first.
	Shown string `json:"shown,omitempty"`
	// WorldModels holds the model version of each kind of world that is mounted. Load fills it in.
	WorldModels map[string]int `json:"world_models,omitempty"`

	// Console connects the modules to the user. It changes no result.
	Console Console `json:"-"`

	host *Host
	// The fields below are set by Load.
	env      world.Env
	project  *manifest.Project
	events   []manifest.Event
	shown    *manifest.Module
	debugged *manifest.Module
	debugger []string
	// shownNote tells the user that Load has picked one of several worlds, or is empty.
	shownNote string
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
	project, err := manifest.Load(s.Folder, manifest.Options{Worlds: s.host.mountableWorlds(), Warn: env.Warn})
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
	if err := s.loadScenario(); err != nil {
		return nil, err
	}

	isRepeat := env.Recorded != nil
	if err := project.DeclareFiles(env.Files, !isRepeat); err != nil {
		return nil, err
	}
	if err := errors.Join(s.resolveWorldModels(), s.resolveShown(), s.resolveDebugging()); err != nil {
		return nil, err
	}
	s.Folder, err = filepath.Abs(s.Folder)
	if err != nil {
		return nil, err
	}
	return &world.Blueprint{Title: s.title(), Build: s.build}, nil
}

// loadScenario reads the scenario, if there is one, and resolves its names in the project.
func (s *Setup) loadScenario() error {
	if s.Scenario == "" {
		return nil
	}
	commands, err := scenario.Load(s.Scenario, s.env.Files.Open)
	if err != nil {
		return err
	}
	s.events, err = s.project.Schedule(commands)
	return err
}

func (s *Setup) title() string {
	title := fmt.Sprintf("%s, with %s", filepath.Base(s.Folder), source.Plural(len(s.project.Modules), "module"))
	if s.shown != nil {
		title += ", showing the world of " + source.Printable(s.shown.Name)
	}
	return title
}

// ShownWorld implements world.Host.
func (s *Setup) ShownWorld() string { return s.Shown }

// Project returns the manifests that Load has read.
func (s *Setup) Project() *manifest.Project { return s.project }

// Check finds the faults that Load leaves to the start of a run, as far as that needs no compiler.
// It reads every Mock's source and builds every mounted world. Code that is not written yet gets a warning.
func (s *Setup) Check(ctx context.Context) error {
	for _, m := range s.project.Modules {
		if err := m.CheckCodeExists(); err != nil && m == m.Prototype {
			s.env.Warn(err)
		}
	}
	return launch.CheckBuiltIns(s.project, s.launchOptions(ctx))
}

// build starts the modules. In a repeat, the interactive ones are played from the recording.
func (s *Setup) build(ctx context.Context, _ world.Role) (world.World, error) {
	if s.shownNote != "" {
		s.env.Note("%s", s.shownNote)
	}
	options := s.launchOptions(ctx)
	options.IsReplayed = func(m *manifest.Module) bool { return m.IsInteractive }
	session, err := launch.Start(ctx, s.project, options)
	if err != nil {
		return nil, err
	}
	return session, nil
}

// launchOptions gathers what package launch needs from the set-up and its environment.
func (s *Setup) launchOptions(ctx context.Context) launch.Options {
	return launch.Options{
		Seed:                s.env.Seed,
		Events:              s.events,
		DigestsOnlyMessages: s.env.Model == 1,
		Myriad:              s.host.Source,
		Files:               s.env.Files,
		Programs:            s.host.Programs,
		Mount:               func(m *manifest.Module) (world.Mountable, error) { return s.mount(ctx, m) },
		Shown:               s.shown,
		Logs:                s.Console.Logs,
		Keyboard:            s.Console.Keyboard,
		Terminal:            s.Console.Terminal,
		Note:                s.env.Note,
		Warn:                s.env.Warn,
		NoTimeout:           s.Console.NoTimeout || s.debugged != nil,
		Debugged:            s.debugged,
		Debugger:            s.debugger,
		Recording:           s.env.Recorded,
	}
}
