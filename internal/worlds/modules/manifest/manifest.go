// Package manifest reads the mod_*.yaml files of a project, and checks that they fit together.
//
// Loading has two passes. The first reads each file into a Module for each of its instances, and
// keeps the names by which it refers to others. The second, in link.go, resolves those names:
// subscriptions to topics, After to modules, and plots to fields. Both passes collect faults and carry
// on, so the user sees all of them at once, each with its file, line and column.
package manifest

import (
	"math"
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
	// MaxModules limits the number of modules in a project, counting every instance.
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
	// FMU stands in for a language when the entry is a Functional Mock-up Unit.
	FMU Language = "FMU"
)

// Project holds the modules under a folder, sorted by name, and all their topics in that order.
type Project struct {
	Folder  string
	Modules []*Module
	Topics  []*Topic

	// manifestPaths lists every manifest that was read, including those of units.
	manifestPaths []string
	// topicsByKey holds the topics by the Key of their names, and modulesByKey the modules by that of their selectors.
	topicsByKey  map[string]*Topic
	modulesByKey map[string][]*Module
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

// Select returns the modules that a name stands for: one module, all the instances of a manifest,
// or the modules of a unit. If there are none, the error suggests the nearest name.
func (p *Project) Select(name string) ([]*Module, error) {
	if modules := p.modulesByKey[Key(name)]; modules != nil {
		return modules, nil
	}
	_, err := p.Find(name)
	return nil, err
}

// Module is one instance of what a manifest describes. Its paths have been joined to the manifest's folder.
type Module struct {
	// Name is unique in the project, as car3/plant is. LocalName is the Name in the manifest.
	Name, LocalName string
	// Identifier is Name as it appears in the names of logs and programs.
	// CodeName is LocalName as it appears in generated code and in the names of source files.
	Identifier, CodeName string
	// Prototype is the first instance of the same manifest, whose bindings and program all of them use.
	Prototype *Module
	// Pos is the position of the name in the manifest.
	Pos           source.Pos
	Kind          Kind
	Refresh       Rate
	Topics        []*Topic
	Subscriptions []*Subscription
	// Inputs has one entry for each of the manifest's Subscribers, and is indexed by port.
	Inputs     []Input
	Parameters Values
	// Phase is the time of the module's first step.
	Phase time.Duration
	// After lists the modules that run before this one within an instant.
	After []*Module
	// Level is the length of the longest chain of After that ends here. Lower levels run first.
	Level int

	Code
	// FMU is nil unless the entry is one.
	FMU *FMUBinding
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
	scope      *scope
	// localNames lists the module's topics and subscriptions as its manifest calls them.
	localNames []string
}

// IsInstance reports whether the module comes from a manifest with Instances, or is part of a unit.
func (m *Module) IsInstance() bool { return m.scope.prefix() != "" }

// NextTick returns the first time after at that is a whole number of periods of rate past the module's Phase.
// at must not be before the Phase.
func (m *Module) NextTick(rate Rate, at time.Duration) time.Duration {
	return m.Phase + min(rate.After(at-m.Phase), math.MaxInt64-m.Phase)
}

// takesPhase reports whether the module runs at each Refresh, so that a Phase can shift it.
func (m *Module) takesPhase() bool {
	return !m.IsBuiltIn() || m.World != "" || (m.Kind == Mock && m.Source == "")
}

// Folder returns the folder of the module's manifest.
func (m *Module) Folder() string { return filepath.Dir(m.Pos.File) }

// Path resolves a path that is written in the module's manifest. It accepts either kind of slash.
func (m *Module) Path(path string) string { return pathBeside(m.Pos.File, path) }

// pathBeside resolves a path from the folder of the file manifest. An empty path stays empty.
func pathBeside(manifest, path string) string {
	path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/"))
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(manifest), path)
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
	// Env holds further variables of the process, as NAME=VALUE. WorkingFolder is where it runs.
	Env           []string
	WorkingFolder string

	// mainEntry is the first entry, or the path where it is expected if the code is not written yet.
	mainEntry string
}

// Values is a layout together with one message of that layout.
type Values struct {
	message.Layout
	Data []byte

	// fieldData holds each field's part of Data, so that one field can be replaced.
	fieldData [][]byte
	// fieldPositions says where each field is declared. It is empty for a world's topics.
	fieldPositions []source.Pos
	// keys holds the Key of each field that was read from a manifest, since Key is slow.
	keys []string
}

// Topic is a stream of messages that one module publishes. Its Values hold until the first message.
type Topic struct {
	// Name is unique in the project, as car3/state is. LocalName is the Name in the manifest,
	// and Identifier is its form in code.
	Name, LocalName, Identifier string
	Pos                         source.Pos
	// Index is the topic's position in Project.Topics.
	Index       int
	Publisher   *Module
	Subscribers []*Subscription
	// Rate, if set, makes the topic repeat its latest value at that rate, however often it is published.
	Rate Rate
	// Message holds the variables as they are declared, and has a name if they are a named type.
	// The layout in Values is its flattened form, which the bus and the built-in modules use.
	Message *message.Record
	Values
}

// Input is a port at which a module's code receives one topic, or all that match a pattern.
type Input struct {
	// Name is as the manifest has it, and Identifier is its form in code.
	Name       source.Field
	Identifier string
	// Message and Layout are as for a Topic.
	Message *message.Record
	Layout  message.Layout
	// Initial is the value before the first message.
	Initial []byte
}

// Subscription connects one topic to one module.
type Subscription struct {
	Topic  *Topic
	Module *Module
	// Rate, if set, limits how often the module looks for new messages.
	Rate Rate
	// WantsEvery asks for every message, and not only for the latest.
	WantsEvery bool
	Quality    Quality
	// Port is the index of the module's input. Prefix goes before each message there: it is the
	// instance's number if the subscription comes from a pattern, and otherwise nil.
	Port   int
	Prefix []byte

	topicName source.Field
	// expected holds the fields that the subscriber says the topic has, or is nil.
	expected *Topic
}

// IsImmediate reports whether the subscriber runs After the publisher, and so sees a message in
// the instant in which it is published.
func (s *Subscription) IsImmediate() bool { return slices.Contains(s.Module.After, s.Topic.Publisher) }
