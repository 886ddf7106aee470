package viewer

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
)

// A rerun is all that it takes to bring a second world to a time of the first. A run is a pure
// function of its set-up and commands, so the second world is then in the same state.
type rerun struct {
	source   Source
	commands []world.TimedCommand
	until    time.Duration
	// expectsFailure says that the first world failed, as the second then may.
	expectsFailure bool
}

func (t *tab) rerunTo(until time.Duration) rerun {
	return rerun{
		source:         t.source,
		commands:       t.run.commands,
		until:          until,
		expectsFailure: t.run.Failure != nil || t.recordedFailure != "",
	}
}

func (r *rerun) build() (world.World, error) {
	if r.source.Rebuild == nil {
		return nil, errors.New(r.source.NoRebuild)
	}
	return r.source.Rebuild()
}

// advance runs w up to r.until. The first applied commands of r.commands are in w already, and the
// result is that count afterwards. A failure is no error if the original run failed too.
func (r *rerun) advance(ctx context.Context, w world.World, applied int) (int, error) {
	remaining, err := world.Repeat(ctx, w, r.commands[applied:], r.until)
	applied = len(r.commands) - len(remaining)
	isExpected := r.expectsFailure && ctx.Err() == nil
	if err != nil && !isExpected {
		return applied, fmt.Errorf("the run could not be repeated: %w", err)
	}
	return applied, nil
}

// A replica is a copy of the watched world, which repeats its run to answer questions about the past.
// It is kept, so that looking a little later costs only the time between.
type replica struct {
	mutex sync.Mutex
	// world is nil until it is first needed.
	world world.World
	// The world has run no further than until, and has had the first appliedCommands commands.
	until           time.Duration
	appliedCommands int
}

// visit brings the replica to a rerun's time, and calls visitor with it or with the error.
func (r *replica) visit(ctx context.Context, repeat rerun, visitor func(world.World, error)) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if err := r.advance(ctx, &repeat); err != nil {
		visitor(nil, err)
		return
	}
	visitor(r.world, nil)
}

// advance brings the replica to a rerun's time, and builds a new world if it must start again.
func (r *replica) advance(ctx context.Context, repeat *rerun) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if !r.canContinue(repeat) {
		r.discard()
		w, err := repeat.build()
		if err != nil {
			return err
		}
		r.world = w
	}
	r.until = repeat.until
	var err error
	r.appliedCommands, err = repeat.advance(ctx, r.world, r.appliedCommands)
	return err
}

// canContinue reports whether the replica can get to the rerun's time by running forwards.
func (r *replica) canContinue(repeat *rerun) bool {
	if r.world == nil || repeat.until < r.until || r.appliedCommands > len(repeat.commands) {
		return false
	}
	remaining := repeat.commands[r.appliedCommands:]
	hasMissedCommand := len(remaining) > 0 && remaining[0].At <= r.until
	return !hasMissedCommand
}

func (r *replica) discard() {
	if r.world != nil {
		r.world.Close()
	}
	r.world = nil
	r.until = scene.BeforeStart
	r.appliedCommands = 0
}

// close frees the replica. It does not wait for a visit that is under way.
func (r *replica) close() {
	go func() {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		r.discard()
	}()
}
