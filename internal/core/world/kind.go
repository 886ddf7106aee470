package world

import (
	"context"
	"errors"
	"iter"
	"time"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
)

// A Kind is all that the services and the command line know about one sort of world.
// Each world exports one, and docs/extending.md walks through an example.
type Kind struct {
	// Name is the world's command, its name in recordings, and its name in a manifest's World key.
	Name string
	// Summary is one line for the command's help.
	Summary string
	// Model is the version of the world's model, from 1. It rises when a change alters results.
	// Recordings and sweeps store it.
	Model int

	// NewSetup returns a pointer to a set-up with the default values. A recorded set-up is decoded into it.
	NewSetup func() Setup
	// AddFlags defines the flags that decide a run, and returns the function that reads them once
	// they are parsed. A manifest's Options use the same flags as the command. It may be nil for a
	// world that has a command of its own and cannot be mounted.
	AddFlags func(*pflag.FlagSet) SetupReader
	// FromVersion1 converts the set-up of a recording of format version 1. It is nil for a world
	// that did not exist then.
	FromVersion1 func(Version1Setup, *Files) (Setup, error)

	// Importer reads another simulator's recordings. It may be nil.
	Importer *Importer
	// Bus describes the world as a module. If it is set, the world must implement Mountable.
	Bus *Bus
	// Viewing holds the world's choices for the viewer. The zero value suits most worlds.
	Viewing Viewing
}

// A Setup is everything that decides a run, apart from its seed and its commands.
//
// It is a pointer to a struct of plain data. A recording stores it as JSON, defaults included,
// beside a copy of each file that Load read. Its JSON keys are therefore part of the recording
// format. A field that changes no result, such as a log's destination, is tagged `json:"-"`.
type Setup interface {
	// Load reads the set-up's files through env.Files, and checks them. If the set-up leaves a
	// choice to those files, Load writes the choice back, so that the set-up is complete afterwards.
	Load(env Env) (*Blueprint, error)
}

// A SetupReader turns parsed flags into a set-up.
type SetupReader func(Env) (Setup, error)

// A Blueprint is a loaded set-up. It holds what stays constant during a run, so any number of
// identical worlds can be built from it without reading a file again.
type Blueprint struct {
	// Title names the run in one line, in reports, recordings and the viewer.
	Title string
	// Limit is the time limit that the set-up's files ask for, if any. The user's own limit overrides it.
	Limit Limit
	// Build returns a world that has not yet run. Any goroutine may call it.
	Build func(context.Context, Role) (World, error)
	// Abandon makes all of these worlds fail with a cause, rather than finish a long instant.
	// Any goroutine may call it. It may be nil.
	Abandon func(cause error)
}

// Role tells a blueprint what a new world is for.
type Role int

const (
	// Main is the run that the user asked for. Only this world writes logs and other output files.
	Main Role = iota
	// Replica repeats a run, to verify it or to answer a question about its past.
	Replica
	// Mounted runs as a module on a bus, so its clock must keep going while it is idle.
	Mounted
)

// A Limit is the last simulated instant to run. The zero value means that no limit was given.
type Limit struct {
	At time.Duration
	// Origin says in a few words where the limit came from, for the report.
	Origin string
}

// Env is what the simulation service lends to a set-up while it loads.
type Env struct {
	// Seed is the seed of all randomness.
	Seed uint64
	// Model is the model version to run. It is below Kind.Model only when an old recording is repeated.
	Model int
	// Threads is the number of threads that a world may use, or 0 for all cores. It changes no result.
	Threads int
	// Files opens the set-up's input files.
	Files *Files
	// Recorded is set when a recording is repeated.
	Recorded *Recorded
	// Note and Warn tell the user about the input. The service never leaves them nil.
	Note func(format string, args ...any)
	Warn func(error)
}

// Recorded is the message traffic of a recording. A world that had an interactive part, such as
// a player at a keyboard, plays that part back from it.
type Recorded struct {
	// Path is the recording's file name, for error messages.
	Path string
	// Graph lists the recorded modules and topics.
	Graph *scene.Graph
	// Messages returns all recorded messages, in order of time.
	Messages func() iter.Seq2[scene.Message, error]
	// End is the last recorded instant. If the run failed, it is the instant of the failure.
	End       time.Duration
	HasFailed bool
}

// Version1Setup is a set-up as recordings of format version 1 hold it: the flags that were
// given, in order, and not the defaults.
type Version1Setup struct {
	Program string
	Options []Option
}

// An Option is one flag of a Version1Setup. A name may occur more than once.
type Option struct{ Name, Value string }

// ErrUnknownOption is the error for an option that format version 1 did not have.
var ErrUnknownOption = errors.New("there is no such option")

// An Importer turns another simulator's recording into a set-up that runs it again.
type Importer struct {
	// Recognizes reports whether the file looks like such a recording.
	Recognizes func(path string) bool
	// Read returns a set-up whose blueprint has the recording's length as its limit.
	Read func(path string, env Env) (Setup, error)
}

// Bus is what a world offers when it is mounted as a module.
type Bus struct {
	// RefreshHz is how often the world publishes, unless its manifest says otherwise.
	RefreshHz float64
	// Topics gives each topic's layout. A topic's full name is the module's name, "_" and the key.
	Topics map[string]message.Layout
	// Controls lists the fields that Mountable.Control accepts. The first one is required.
	Controls []string
}

// Viewing holds a world's choices for the viewer.
type Viewing struct {
	// SavedAs is the file name for a saved world, with a * in place of the time of day.
	SavedAs string
	// HasNoReplica stops the viewer from running a second world to show details of the past.
	HasNoReplica bool
	// IsRoutine picks out commands that are too frequent to mark on the timeline. It requires HasNoReplica.
	IsRoutine func(Command) bool
	// CheckDraft finds the faults in an unapplied program, or in its environment. Any goroutine may call it.
	CheckDraft func(text, environment string, isEnvironment bool) source.Faults
	// HistoryBytes limits the memory for a live run's past. Zero picks the viewer's default.
	HistoryBytes int
}
