package runner

import (
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
)

// A Listener follows a run, as the recorder and the viewer do. It is called on the
// run's goroutine, so it leaves slow work to one of its own. What it is given is shared,
// and stays valid: nobody may write to it. An error ends the run.
type Listener interface {
	// Begin comes before anything has happened.
	Begin(*scene.Stage, *scene.State) error
	Update(*Update) error
}

// Update is what has happened since the last one.
type Update struct {
	Changes *scene.Changes
	// Command is set if the update is the work of a command from outside, and of nothing else.
	Command *world.TimedCommand
	// Reading is set now and then, whenever the world falls idle, and in the last update.
	Reading *Reading
}

// Reading holds the figures of a world that has run up to At.
type Reading struct {
	At    time.Duration
	Stats world.Stats
	// Digest is taken less often than the rest, and only if Options.Digests asks for it.
	Digest    uint64
	HasDigest bool
}

// A budget lets a costly job take a small share of the real time.
type budget struct{ rested time.Time }

const (
	// restShare is how many times as long as it took a job rests.
	restShare = 60
	// credit is rest that a job may owe, so that even the shortest run has readings to plot.
	credit = 200 * time.Millisecond
	// A reading is due after a pause, and each time that simulated time has grown by one part in readingGrowth.
	readingPause  = slice
	readingGrowth = 25
)

func (b *budget) allows() bool { return time.Until(b.rested) < credit }

func (b *budget) spend(job func()) {
	began := time.Now()
	if job(); b.rested.Before(began) {
		b.rested = began
	}
	b.rested = b.rested.Add(restShare * time.Since(began))
}

// An audience is the listeners of one run.
type audience struct {
	world          world.World
	listeners      []Listener
	wantsDigests   bool
	stats, digests budget
	read, digested time.Time
	nextReading    time.Duration
}

func (a *audience) begin() error {
	if len(a.listeners) == 0 {
		return nil
	}
	stage, state := a.world.Watch()
	for _, l := range a.listeners {
		if err := l.Begin(stage, state); err != nil {
			return err
		}
	}
	a.digested = time.Now()
	return nil
}

// due returns the simulated time at which the run should stop for a reading.
func (a *audience) due() time.Duration {
	if len(a.listeners) == 0 || !a.stats.allows() {
		return world.Forever
	}
	return a.nextReading
}

// afterAdvance reports what an Advance did. isLast says that no other may follow.
func (a *audience) afterAdvance(status world.Status, isLast bool) error {
	if len(a.listeners) == 0 {
		return nil
	}
	u, now := &Update{Changes: a.world.Changes()}, a.world.Now()
	if isLast || a.stats.allows() && (now >= a.nextReading || time.Since(a.read) >= readingPause) {
		a.stats.spend(func() { u.Reading = &Reading{At: now, Stats: a.world.Stats()} })
		a.read = time.Now()
	}
	if u.Reading != nil || now >= a.nextReading {
		a.nextReading = now + min(now/readingGrowth+time.Microsecond, world.Forever-now)
		if !status.Idle {
			a.nextReading = max(a.nextReading, status.Next)
		}
	}
	if u.Reading != nil && a.wantsDigests && (isLast || a.digests.allows() && time.Since(a.digested) >= time.Second) {
		a.digests.spend(func() { u.Reading.Digest, u.Reading.HasDigest = a.world.Digest(), true })
		a.digested = time.Now()
	}
	return a.tell(u)
}

// tellChanges reports the work of a command, or with nil of an Advance that failed.
func (a *audience) tellChanges(c *world.TimedCommand) error {
	if len(a.listeners) == 0 {
		return nil
	}
	return a.tell(&Update{Changes: a.world.Changes(), Command: c})
}

func (a *audience) tell(u *Update) error {
	for _, l := range a.listeners {
		if err := l.Update(u); err != nil {
			return err
		}
	}
	return nil
}
