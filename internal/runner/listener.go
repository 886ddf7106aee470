package runner

import (
	"time"

	"github.com/myriad/myriad/internal/scene"
	"github.com/myriad/myriad/internal/world"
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
	// Reading is set now and then, and in the last update.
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
type budget struct{ next time.Time }

// try does the job if it is forced or has rested enough: at least pause, and share times as long as it took.
func (b *budget) try(force bool, pause time.Duration, share int, job func()) {
	if began := time.Now(); force || !began.Before(b.next) {
		job()
		b.next = time.Now().Add(max(pause, time.Duration(share)*time.Since(began)))
	}
}

// An audience is the listeners of one run.
type audience struct {
	world          world.World
	listeners      []Listener
	wantsDigests   bool
	stats, digests budget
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
	a.digests.next = time.Now().Add(time.Second)
	return nil
}

// afterAdvance reports what an Advance did. isLast says that no other may follow.
func (a *audience) afterAdvance(isLast bool) error {
	if len(a.listeners) == 0 {
		return nil
	}
	u := &Update{Changes: a.world.Changes()}
	a.stats.try(isLast, slice/4, 40, func() { u.Reading = &Reading{At: a.world.Now(), Stats: a.world.Stats()} })
	if u.Reading != nil && a.wantsDigests {
		a.digests.try(isLast, time.Second, 40, func() { u.Reading.Digest, u.Reading.HasDigest = a.world.Digest(), true })
	}
	return a.tell(u)
}

func (a *audience) tellFailure() error {
	if len(a.listeners) == 0 {
		return nil
	}
	return a.tell(&Update{Changes: a.world.Changes()})
}

func (a *audience) tell(u *Update) error {
	for _, l := range a.listeners {
		if err := l.Update(u); err != nil {
			return err
		}
	}
	return nil
}
