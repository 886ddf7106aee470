// Package manifest reads the mod_*.yaml files of a project, and checks that they fit together.
package manifest

import (
	"path/filepath"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/input/source"
)

// FormatVersion is the newest that is read, and that of a manifest which states none.
const FormatVersion = 1

// Limits on a project.
const (
	MaxModules = 1000
	MaxName    = 200 // bytes
)

// The watchdog's allowances, unless a manifest has its own.
const (
	UsualTimeout = 5 * time.Second
	UsualStartup = 30 * time.Second
)

// Kind is a module's Type.
type Kind string

// The kinds.
const (
	Logger     Kind = "Logger"
	Mock       Kind = "Mock"
	Plotter    Kind = "Plotter"
	Simulation Kind = "Simulation"
	Subsystem  Kind = "Subsystem"
)

// Language is that of a module's code.
type Language string

// The languages. A module with None is built in, is a world, or has only a Command.
const (
	None   Language = ""
	Python Language = "Python"
	Rust   Language = "Rust"
	C      Language = "C"
	CPP    Language = "C++"
	Go     Language = "Go"
)

// Project is the modules under a folder, in the order of their names.
type Project struct {
	Folder  string
	Modules []*Module
	Topics  []*Topic
}

// SDK returns the folder that the SDKs are unpacked in.
func (p *Project) SDK() string { return filepath.Join(p.Folder, ".myriad", "sdk") }

// Module is one manifest. Its paths have been joined to its folder.
type Module struct {
	Name, Identifier string
	Pos              source.Pos
	Kind             Kind
	Refresh          Rate
	Topics           []*Topic
	Subscriptions    []*Subscription
	Parameters       Values
	// After are those that run before it within an instant. Level counts the longest such chain.
	After []*Module
	Level int

	Code
	// World is the name of one that it mounts, and Options are that world's flags.
	World   string
	Options []string

	Timeout, Startup time.Duration
	Restarts         int
	IsInteractive    bool

	// Of those that are built in:
	ToTerminal   bool
	File, Source string
	Plots        []Plot

	after []source.Field
}

// Folder returns that of the manifest.
func (m *Module) Folder() string { return filepath.Dir(m.Pos.File) }

// IsBuiltIn reports whether Myriad itself does its work.
func (m *Module) IsBuiltIn() bool { return m.Language == None && m.Command == nil }

// HasLongMessages reports whether any that it sends or gets may be.
func (m *Module) HasLongMessages() bool {
	topics := slices.Clone(m.Topics)
	for _, s := range m.Subscriptions {
		topics = append(topics, s.Topic)
	}
	return slices.ContainsFunc(topics, func(t *Topic) bool {
		return slices.ContainsFunc(t.Layout, func(f message.Field) bool { return f.Length == message.Variable || f.Length > 1000 })
	})
}

// Code is how a module is built and run.
type Code struct {
	Language Language
	// Entry is source files, a Cargo.toml, or the folder of a Go package. It is nil if none was found.
	Entry []string
	// Command takes the place of building and running the entry. Build comes before it.
	Command, Build []string
	Flags          []string
	Virtualenv     string

	sought string // the entry that it would have had
}

// Values are some fields, and one message of them.
type Values struct {
	message.Layout
	Data []byte

	parts [][]byte // by field
}

// Topic is what one module publishes. Its values are those before the first message.
type Topic struct {
	Name, Identifier string
	Pos              source.Pos
	// Index is its place among the project's.
	Index       int
	Publisher   *Module
	Subscribers []*Subscription
	Rate        Rate
	Values

	fields []source.Pos
}

// Subscription is one module's reading of a topic.
type Subscription struct {
	Topic      *Topic
	Module     *Module
	Rate       Rate
	WantsEvery bool

	name     source.Field
	expected *Topic // the fields that it says the topic has, if it does
}

// Plot is one panel of a plotter's.
type Plot struct {
	Title string
	// X is nil for time.
	X *Trace
	Y []Trace

	x source.Field
	y []source.Field
}

// Trace is one number of a topic's messages.
type Trace struct {
	Name           string
	Topic          *Topic
	Field, Element int
}
