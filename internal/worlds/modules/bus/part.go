package bus

import (
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// A Link is the connection to a module's own code.
type Link interface {
	// Start runs the code from its beginning.
	Start() error
	// Send sends one frame. If that fails, the next Receive returns the error.
	Send(at time.Duration, entries []wire.Entry)
	// Receive waits for the answer, but no longer than the watchdog allows. The slice is valid until the next call.
	Receive() ([]wire.Entry, error)
	// Abort stops the code, and returns the fault with the code's last output added.
	Abort(fault error) error
	// Hangup tells the code that the run is over, and Wait waits for it to exit.
	Hangup()
	Wait() error
}

// A Player publishes messages from inside Myriad, as a Mock does.
type Player interface {
	// Next returns the time at which the player next has something to do, or world.Forever.
	// The bus asks at the start, and after each instant at which the player was due.
	Next() time.Duration
	Play(at time.Duration, publish func(*manifest.Topic, []byte)) error
}

// A Sink consumes messages inside Myriad, as a Logger does.
type Sink interface {
	// Take receives the module's messages at the end of the instant in which they were published.
	Take(at time.Duration, messages []scene.Message) error
	// Flush is called at the end of each Advance.
	Flush() error
	Close() error
}

// A Part is the implementation of one module. It has either a Link, or any of a Player and a Sink.
type Part struct {
	Link   Link
	Player Player
	Sink   Sink
	// World, if set, advances with the bus's clock.
	World *Mount
	// IsRecorded says that the module's messages come from a recording, so its topics' rates are already applied.
	IsRecorded bool
}
