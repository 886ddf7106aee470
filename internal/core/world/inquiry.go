package world

import (
	"io"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
)

// The interfaces of this file are optional. A service asks for one with As, and does without the
// feature if the world lacks it.

// As returns a world as an optional interface. It looks through wrappers that have an Unwrap
// method, as a bus does to the mounted world that it shows.
func As[T any](w World) (T, bool) {
	wanted, implements := w.(T)
	if wrapper, isWrapper := w.(interface{ Unwrap() World }); isWrapper && !implements {
		return As[T](wrapper.Unwrap())
	}
	return wanted, implements
}

// Mountable is a world that can be a module on a bus.
type Mountable interface {
	World
	// Publish returns the fields of one of its topics, as they are now.
	Publish(topic string) []any
	// Control takes commands for its robots, one in each row.
	Control(*message.Table) error
}

// FinalReporter is a world whose final check can report metrics.
type FinalReporter interface {
	// FinalMetrics returns those metrics, once Finish has run. Stats leaves them out.
	FinalMetrics() []Value
}

// Interpreter is a world whose users' programs are not Go, so that a profiler cannot see their parts.
type Interpreter interface {
	// LabelCPUTime makes the world name those parts with the package cpulabel. It is called before the run.
	LabelCPUTime()
}

// Parent is a world that runs users' programs as child processes.
type Parent interface {
	// ProcessTimes returns the CPU time of those that have ended, under names for the user.
	ProcessTimes() map[string]time.Duration
}

// Parallel is a world that can use more than one thread.
type Parallel interface {
	Threads() int
}

// Stepper is a world that can run one instant at a time.
type Stepper interface {
	// NextInstant returns exactly when the next thing happens, or false in an idle world.
	NextInstant() (time.Duration, bool)
}

// Ticker is a world that runs in steps of a fixed length.
type Ticker interface {
	// AfterSteps returns the time at which count more steps will have been taken.
	AfterSteps(count uint64) time.Duration
}

// Inspector is a world that can describe its robots, and the messages between them.
type Inspector interface {
	// Inspect describes a robot, or returns false if there is none with that id.
	Inspect(id uint64) (*Details, bool)
	// Flights returns up to limit of the messages that are on their way, and counts them all.
	Flights(limit int) (flights []Flight, total int)
}

// Captioner is a world whose program writes a text on the picture.
type Captioner interface {
	// Caption returns the text as it is now. It changes nothing.
	Caption() string
}

// Details describe a robot.
type Details struct {
	Facts []Entry `json:"facts"`
	Ports []Port  `json:"ports"`
	// State is the state of the robot's program.
	State   []Entry  `json:"state"`
	Actions []Action `json:"actions"`
}

// Entry is a named value, or a named group of them. Long and deep ones are cut short.
type Entry struct {
	Name     string  `json:"name"`
	Value    string  `json:"value"`
	Children []Entry `json:"children,omitempty"`
}

// Port is one of a robot's connectors.
type Port struct {
	Number int `json:"number"`
	// Cell is the cell that the port faces.
	Cell scene.Cell `json:"cell"`
	// Peer is the id of the linked robot, or 0.
	Peer uint64 `json:"peer,string"`
	// Add is the command that puts a robot in that cell, if that is possible.
	Add string `json:"add,omitempty"`
	// Tap is the command that taps this face.
	Tap string `json:"tap,omitempty"`
}

// Action is something that a user might do to a robot.
type Action struct {
	Name    string `json:"name"`
	Command string `json:"command"`
	// Obstacle says why the action is impossible now. It is empty if the action is possible.
	Obstacle string `json:"obstacle,omitempty"`
}

// Flight is a message on its way.
type Flight struct {
	From, To scene.Cell
	// Departs is when its transfer begins, at the latest.
	Departs, Arrives time.Duration
}

// Explainer is a world that can tell which events led to a robot's state.
type Explainer interface {
	// Trace makes a world that has not yet run keep what Explain needs, at a cost in speed.
	Trace(id uint64)
	// Explain returns what is known of the traced robot so far.
	Explain() Explanation
}

// Explanation is the history of the traced robot.
type Explanation struct {
	// Messages are the last ones that it sent and received, oldest first. Earlier counts those left out.
	Messages []Message
	Earlier  int
	// Change says what its last change was, such as "colour"; it is empty if there was none.
	Change string
	// Causes is the chain of events that led to that change, from the first on.
	// The middle of a very long one is left out: Skipped events, before Causes[SkippedAt].
	Causes             []Cause
	Skipped, SkippedAt int
}

// Message is a message that the traced robot sent or received.
type Message struct {
	At     time.Duration
	IsSent bool
	Port   int
	Peer   uint64
	Text   string
}

// Cause is one event in a chain.
type Cause struct {
	At   time.Duration
	ID   uint64
	Cell scene.Cell
	// Kind is start, message, timer, command, move or neighbour. Text says more, such as what the message held.
	Kind, Text string
}

// Saver is a world that can write itself as a file that would start a new run from here.
type Saver interface {
	// Save writes the file. The view gives the camera to store in it, where the format has one.
	Save(out io.Writer, view scene.View) error
}

// CompanionSaver is a Saver that needs further files beside its main one.
type CompanionSaver interface {
	// CompanionFiles returns their texts. Each key replaces the extension of the main file's name.
	CompanionFiles() map[string]string
}

// Checker is a world that can tell what its final check would find, without ending its run.
// It is asked only when the run has come to an end, from which nothing but a command can revive it.
type Checker interface {
	Verdict() error
}

// Host is a Setup that may run several worlds, of which a recording holds the picture of one.
type Host interface {
	// ShownWorld names that one. It is empty if there was no choice.
	ShownWorld() string
}

// Titled is a world whose title follows its settings.
type Titled interface {
	Title() string
}

// Tunable is a world that has settings, which the command "set NAME VALUE" changes in mid-run.
type Tunable interface {
	Settings() []Setting
}

// Setting is a setting with its current value. Its name has the form "group.name".
type Setting struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	Help  string `json:"help"`
	// Choices lists all the values that it can have, if those are few.
	Choices []string `json:"choices"`
}
