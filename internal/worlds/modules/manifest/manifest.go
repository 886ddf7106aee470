// Package manifest reads the mod_*.yaml files of a project, and checks that they fit together.
//
// Loading has two passes. The first reads each file alone into a Module, and keeps the names by
// which it refers to others. The second, in link.go, resolves those names: subscriptions to
// topics, After to modules, and plots to fields. Both passes collect faults and carry on, so the
// user sees all of them at once, each with its file, line and column.
package manifest

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/input/source"
)

// FormatVersion is the newest manifest format, and the format of a manifest that states none.
const FormatVersion = 1

const (
	// MaxModules limits the number of manifests in a project.
	MaxModules = 1000
	// MaxName limits the length of a name, in bytes.
	MaxName = 200
)

// The watchdog allows this much real time for a step and for start-up, unless a manifest says otherwise.
const (
	defaultTimeout = 5 * time.Second
	defaultStartup = 30 * time.Second
)

// Kind is the value of a manifest's Type key.
type Kind string

// These are the kinds of module. The first three have built-in implementations.
const (
	Logger     Kind = "Logger"
	Mock       Kind = "Mock"
	Plotter    Kind = "Plotter"
	Simulation Kind = "Simulation"
	Subsystem  Kind = "Subsystem"
)

// Language is the programming language of a module's code.
type Language string

// These are the languages. A module with None is built in, is a world, or has only a Command.
const (
	None   Language = ""
	Python Language = "Python"
	Rust   Language = "Rust"
	C      Language = "C"
	CPP    Language = "C++"
	Go     Language = "Go"
)

// Project holds the modules under a folder, sorted by name, and all their topics in that order.
type Project struct {
	Folder  string
	Modules []*Module
	Topics  []*Topic
}

// WorkFolder returns the hidden folder that holds the SDKs and the built programs.
func (p *Project) WorkFolder() string { return filepath.Join(p.Folder, ".myriad") }

// SDK returns the folder that the SDKs are unpacked into.
func (p *Project) SDK() string { return filepath.Join(p.WorkFolder(), "sdk") }

// Find returns the module with a name, or an error that suggests the nearest name.
func (p *Project) Find(name string) (*Module, error) {
	key := Key(name)
	var names []string
	for _, m := range p.Modules {
		if Key(m.Name) == key {
			return m, nil
		}
		names = append(names, m.Name)
	}
	return nil, source.Errorf("no module is called %s%s", source.Quote(name), source.Choices(name, names))
}

// Module is what one manifest describes. Its paths have been joined to the manifest's folder.
type Module struct {
	Name string
	// Identifier is the name as it appears in generated code and in file names.
	Identifier string
	// Pos is the position of the name in the manifest.
	Pos           source.Pos
	Kind          Kind
	Refresh       Rate
	Topics        []*Topic
	Subscriptions []*Subscription
	Parameters    Values
	// After lists the modules that run before this one within an instant.
	After []*Module
	// Level is the length of the longest chain of After that ends here. Lower levels run first.
	Level int

	Code
	// World names the world that the module mounts, if any, and Options holds that world's flags.
	World   string
	Options []string

	// Timeout and Startup are the real time that the watchdog allows for a step and for start-up.
	Timeout, Startup time.Duration
	// MaxRestarts is how often the module is started again after it fails.
	MaxRestarts   int
	IsInteractive bool

	// ToTerminal and OutputFile come from the Output key.
	ToTerminal bool
	OutputFile string
	// Source is the file that a built-in Mock plays.
	Source string
	Plots  []Plot

	// afterNames holds the After key until it is resolved.
	afterNames []source.Field
}

// Folder returns the folder of the module's manifest.
func (m *Module) Folder() string { return filepath.Dir(m.Pos.File) }

// Path resolves a path that is written in the module's manifest. It accepts either kind of slash.
func (m *Module) Path(path string) string {
	path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/"))
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(m.Folder(), path)
}

// IsBuiltIn reports whether Myriad itself does the module's work.
func (m *Module) IsBuiltIn() bool { return m.Language == None && m.Command == nil }

// HasLongMessages reports whether the module may send or receive a message with a long array.
func (m *Module) HasLongMessages() bool {
	const longArray = 1000
	isLong := func(f message.Field) bool { return f.Length == message.Variable || f.Length > longArray }

	topics := slices.Clone(m.Topics)
	for _, s := range m.Subscriptions {
		topics = append(topics, s.Topic)
	}
	return slices.ContainsFunc(topics, func(t *Topic) bool { return slices.ContainsFunc(t.Layout, isLong) })
}

// Code says how a module is built and run.
type Code struct {
	Language Language
	// Entry lists source files, a Cargo.toml, or the folder of a Go package. It is nil if none was found.
	Entry []string
	// Build is a command that runs before anything else is built.
	Build []string
	// Command runs in place of the entry.
	Command []string
	// Flags go to the compiler or the interpreter.
	Flags      []string
	Virtualenv string

	// mainEntry is the first entry, or the path where it is expected if the code is not written yet.
	mainEntry string
}

// Values is a layout together with one message of that layout.
type Values struct {
	message.Layout
	Data []byte

	// fieldData holds each field's part of Data, so that one field can be replaced.
	fieldData [][]byte
}

// Topic is a stream of messages that one module publishes. Its Values hold until the first message.
type Topic struct {
	Name, Identifier string
	Pos              source.Pos
	// Index is the topic's position in Project.Topics.
	Index       int
	Publisher   *Module
	Subscribers []*Subscription
	// Rate, if set, makes the topic repeat its latest value at that rate, however often it is published.
	Rate Rate
	Values

	// fieldPositions says where each field is declared. It is empty for a world's topics.
	fieldPositions []source.Pos
}

// Subscription is one module's input from a topic.
type Subscription struct {
	Topic  *Topic
	Module *Module
	// Rate, if set, limits how often the module looks for new messages.
	Rate Rate
	// WantsEvery asks for every message, and not only for the latest.
	WantsEvery bool

	topicName source.Field
	// expected holds the fields that the subscriber says the topic has, or is nil.
	expected *Topic
}

// IsImmediate reports whether the subscriber runs After the publisher, and so sees a message in
// the instant in which it is published.
func (s *Subscription) IsImmediate() bool { return slices.Contains(s.Module.After, s.Topic.Publisher) }
