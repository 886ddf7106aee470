package runner

import (
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
)

// A Listener follows a run, as the recorder and the viewer do. It is called on the run's
// goroutine, so it leaves slow work to a goroutine of its own. Its arguments are shared with the
// other listeners: they stay valid, and nobody may write to them. An error ends the run.
type Listener interface {
	// Begin is called once, before anything has happened.
	Begin(*scene.Stage, *scene.State) error
	// Update is called after each stretch of the run, and after each command.
	Update(*Update) error
}

// An Update is what has happened since the previous update.
type Update struct {
	Changes *scene.Changes
	// Command is set if a command from outside made these changes, and nothing else did.
	Command *world.TimedCommand
	// Reading is set now and then, whenever the world falls idle, and in the last update.
	Reading *Reading
}

// A Reading holds the figures of a world that has run up to At.
type Reading struct {
	At    time.Duration
	Stats world.Stats
	// Digest is taken less often than the figures, and only if Options.Digests asks for it.
	Digest    uint64
	HasDigest bool
}

const (
	// A reading is due after this much real time, and also each time that simulated time has grown
	// by one part in readingGrowth. So a plot has points at every scale of time.
	readingInterval = timeSlice
	readingGrowth   = 25
	// digestInterval is the least real time between two digests.
	digestInterval = time.Second
)

// A publisher hands a world's changes and figures to the listeners of one run.
type publisher struct {
	world        world.World
	listeners    []Listener
	wantsDigests bool

	// Figures and digests may visit every robot, so each has a budget of real time.
	statsBudget  timeBudget
	digestBudget timeBudget
	lastReading  time.Time
	lastDigest   time.Time
	// nextReading is the simulated time at which a reading is due.
	nextReading time.Duration
}

func (p *publisher) begin() error {
	if len(p.listeners) == 0 {
		return nil
	}
	stage, state := p.world.Watch()
	for _, listener := range p.listeners {
		if err := listener.Begin(stage, state); err != nil {
			return err
		}
	}
	p.lastDigest = time.Now()
	return nil
}

// readingDue returns the simulated time at which the run should stop for a reading.
func (p *publisher) readingDue() time.Duration {
	if len(p.listeners) == 0 || !p.statsBudget.hasRoom() {
		return world.Forever
	}
	return p.nextReading
}

// publishAdvance reports what an Advance did. With isLast, no other Advance may follow, so the
// update gets a reading whatever that costs.
func (p *publisher) publishAdvance(status world.Status, isLast bool) error {
	if len(p.listeners) == 0 {
		return nil
	}
	update := &Update{Changes: p.world.Changes()}
	now := p.world.Now()

	isDue := now >= p.nextReading || time.Since(p.lastReading) >= readingInterval
	if isLast || isDue && p.statsBudget.hasRoom() {
		update.Reading = p.takeReading(now, isLast)
	}
	if update.Reading != nil || now >= p.nextReading {
		p.scheduleReading(now, status)
	}
	return p.publish(update)
}

func (p *publisher) takeReading(now time.Duration, isLast bool) *Reading {
	reading := &Reading{At: now}
	p.statsBudget.spend(func() { reading.Stats = p.world.Stats() })
	p.lastReading = time.Now()

	isDigestDue := p.digestBudget.hasRoom() && time.Since(p.lastDigest) >= digestInterval
	if p.wantsDigests && (isLast || isDigestDue) {
		p.digestBudget.spend(func() { reading.Digest = p.world.Digest() })
		reading.HasDigest = true
		p.lastDigest = time.Now()
	}
	return reading
}

// scheduleReading sets the next reading's time. No reading is due before the world's next event.
func (p *publisher) scheduleReading(now time.Duration, status world.Status) {
	growth := now/readingGrowth + time.Microsecond
	p.nextReading = now + min(growth, world.Forever-now)
	if !status.Idle {
		p.nextReading = max(p.nextReading, status.Next)
	}
}

// publishChanges reports the changes that a command made. The command is nil for the changes of
// an Advance that failed.
func (p *publisher) publishChanges(command *world.TimedCommand) error {
	if len(p.listeners) == 0 {
		return nil
	}
	return p.publish(&Update{Changes: p.world.Changes(), Command: command})
}

func (p *publisher) publish(update *Update) error {
	for _, listener := range p.listeners {
		if err := listener.Update(update); err != nil {
			return err
		}
	}
	return nil
}
