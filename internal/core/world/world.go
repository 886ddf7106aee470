// Package world is the contract between a simulated world and what serves it.
//
// A run is a pure function of its set-up, its seed and its commands. A world knows no
// screen, socket, file or wall clock, so pacing, reporting and viewing are written once.
package world

import (
	"context"
	"math"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
)

// Forever is the latest simulated time, about 292 years.
const Forever = time.Duration(math.MaxInt64)

// DefaultSeed is the seed of a run that is given none.
const DefaultSeed = 50

// MaxCommand limits the line of a command, in bytes. It is large because a command may carry a file.
const MaxCommand = 12 << 20

// World is one simulation. It is used by one goroutine at a time.
type World interface {
	// Now returns the simulated time up to which, inclusive, everything has happened.
	// In an idle world it is the time of the last event.
	Now() time.Duration
	// Advance runs all that is due up to until, inclusive. When ctx ends it returns early,
	// with no error. Where a run pauses never changes its course. After an error, the world cannot run on.
	Advance(ctx context.Context, until time.Duration) (Status, error)
	// Apply takes a command from outside. It acts at the first instant that has not run.
	Apply(Command) (Reply, error)
	// Watch returns what there is to see. From then on, the world keeps a journal of its visible
	// changes. Watching does not affect the run.
	Watch() (*scene.Stage, *scene.State)
	// Changes hands over the journal, and starts an empty one.
	Changes() *scene.Changes
	// Stats returns the run's figures so far.
	Stats() Stats
	// Digest hashes all state by value. It depends on no address, map order or thread count.
	Digest() uint64
	// Finish runs the final check once the run is over, however it ended. An error means that the check failed.
	Finish() error
	// Close releases the world's threads, processes and files.
	Close() error
}

// Status is where Advance stopped.
type Status struct {
	// Idle says that nothing more will happen without a command.
	Idle bool
	// Next is a time before which nothing will happen, unless the world is idle.
	Next time.Duration
	// Events is the number of events that have been handled so far.
	Events uint64
}

// Command is anything from outside, in the words of a scenario line, such as "tap 7".
type Command struct {
	Verb source.Field
	Args []source.Field
}

// ParseCommand splits a line at its spaces.
func ParseCommand(line string) (c Command) {
	for i, word := range strings.Fields(line) {
		if i == 0 {
			c.Verb.Text = word
		} else {
			c.Args = append(c.Args, source.Field{Text: word})
		}
	}
	return c
}

// String returns the line that ParseCommand reads.
func (c Command) String() string {
	var line strings.Builder
	line.WriteString(c.Verb.Text)
	for _, arg := range c.Args {
		line.WriteByte(' ')
		line.WriteString(arg.Text)
	}
	return line.String()
}

// TimedCommand is a command that acts at a simulated time, before all else of that instant.
type TimedCommand struct {
	At time.Duration
	Command
}

// Reply tells the giver of a command when it acted, and which robot it acted on or made.
type Reply struct {
	At time.Duration
	ID uint64
	// Answer is what a world's protocol says to a packet, in that world's own type.
	Answer any
}

// Stats are a run's figures so far. Names are in snake_case, and serve as JSON keys.
type Stats struct {
	// Counts are the figures that the world itself keeps.
	Counts []Value
	// Labels count the messages that were sent, by label.
	Labels []Value
	// Metrics are the figures that the user's program reports.
	Metrics []Value
	// Spreads are the distributions of figures that each robot has.
	Spreads []Spread
}

// Count returns the count with a name, or 0 if there is none.
func (s *Stats) Count(name string) float64 {
	for _, v := range s.Counts {
		if v.Name == name {
			return v.Value
		}
	}
	return 0
}

// Value is a named figure. NaN means that there is none.
type Value struct {
	Name  string
	Value float64
}

// Spread is the distribution of a figure over all robots. Deviation is the standard deviation.
type Spread struct {
	Name                      string
	Min, Mean, Max, Deviation float64
}
