package world

import (
	"context"
	"io"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
)

// What a world may offer beyond the contract. None of it changes a run's course.

// As returns a world as one of these, or else the first within it that is.
func As[T any](w World) (T, bool) {
	wanted, is := w.(T)
	if outer, wraps := w.(interface{ Unwrap() World }); !is && wraps {
		return As[T](outer.Unwrap())
	}
	return wanted, is
}

// Mountable can be a module on a bus.
type Mountable interface {
	World
	// Publish returns the fields of one of its topics, as they are now.
	Publish(topic string) []any
	// Control takes commands for its robots, one in each row.
	Control(*message.Table) error
}

// Parallel is a world that can use more than one thread.
type Parallel interface {
	Threads() int
}

// Stepper can run one instant at a time.
type Stepper interface {
	// NextInstant returns exactly when the next thing happens, or false in an idle world.
	NextInstant() (time.Duration, bool)
}

// Ticker runs in steps of one length.
type Ticker interface {
	// AfterSteps returns when so many more will have been taken.
	AfterSteps(count uint64) time.Duration
}

// Inspector can describe one robot, and the messages between them.
type Inspector interface {
	Inspect(id uint64) (*Details, bool)
	// Flights returns up to limit of the messages that are on their way, and counts them all.
	Flights(limit int) (flights []Flight, total int)
}

// Details describe a robot.
type Details struct {
	Facts []Entry `json:"facts"`
	Ports []Port  `json:"ports"`
	// State is that of its program.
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
	Number int        `json:"number"`
	Cell   scene.Cell `json:"cell"`          // that it faces
	Peer   uint64     `json:"peer,string"`   // the id of the linked robot, or 0
	Add    string     `json:"add,omitempty"` // the command that puts a robot there, if that is possible
	Tap    string     `json:"tap,omitempty"` // the command that taps this face
}

// Action is something that a user might do to a robot.
type Action struct {
	Name    string `json:"name"`
	Command string `json:"command"`
	// Obstacle says why it is impossible now, if so.
	Obstacle string `json:"obstacle,omitempty"`
}

// Flight is a message on its way.
type Flight struct {
	From, To scene.Cell
	// Departs is when its transfer begins, at the latest.
	Departs, Arrives time.Duration
}

// Explainer can tell why a robot is as it is.
type Explainer interface {
	// Trace makes a world that has not yet run keep what Explain needs, at a cost in speed.
	Trace(id uint64)
	Explain() Explanation
}

// Explanation is the story of the traced robot so far.
type Explanation struct {
	// Messages are the last that it sent and got, oldest first. Earlier counts those left out.
	Messages []Message
	Earlier  int
	// Change says what its last change was, such as "colour"; it is empty if there was none.
	Change string
	// Causes is the chain of events that led to that change, from the first on.
	// The middle of a very long one is left out: Skipped events, before Causes[SkippedAt].
	Causes             []Cause
	Skipped, SkippedAt int
}

// Message is one that the traced robot sent or got.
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

// Saver can write the world as a file that would start a new run from here.
type Saver interface {
	// Save writes the file, which is to be shown as view says.
	Save(out io.Writer, view scene.View) error
}

// Tunable has settings, which the command "set NAME VALUE" changes in mid-run.
type Tunable interface {
	Settings() []Setting
}

// Setting is one of them, as it is now. Its name is a group's, a dot, and its own.
type Setting struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	Help  string `json:"help"`
	// Choices lists all the values that it can have, if those are few.
	Choices []string `json:"choices"`
}

// Repeat gives a world that has not yet run the commands of another run that are due
// by until, each at its time, and then runs it up to until. It may be called again with
// the commands that it returns and a later until. When ctx ends it returns ctx's error.
func Repeat(ctx context.Context, w World, commands []TimedCommand, until time.Duration) (rest []TimedCommand, err error) {
	advance := func(to time.Duration) error {
		if to < 0 {
			return nil
		}
		if _, err := w.Advance(ctx, to); err != nil {
			return err
		}
		return ctx.Err()
	}
	for ; len(commands) > 0 && commands[0].At <= until; commands = commands[1:] {
		if err := advance(commands[0].At - 1); err != nil {
			return commands, err
		}
		if _, err := w.Apply(commands[0].Command); err != nil {
			return commands, err
		}
	}
	return commands, advance(until)
}
