package record

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/services/record/pb"
)

// Verdict is the result of running a recording again.
type Verdict struct {
	// Digests counts the digests that agreed, and Agreed is the time of the last of them.
	Digests int
	Agreed  time.Duration
	// Commands counts the commands that were applied.
	Commands int
	// Digest is the last digest of the new run.
	Digest uint64
	// Difference says how the new run left the recorded one, if it did, and DiffersAt when that showed.
	Difference string
	DiffersAt  time.Duration
}

// Err says where and how the new run differs, or returns nil if it agrees.
func (v *Verdict) Err() error {
	switch {
	case v.Difference == "":
		return nil
	case v.Digests == 0:
		return fmt.Errorf("the new run differs from the recording before it starts: %s", v.Difference)
	}
	return fmt.Errorf("the new run differs from the recording at %v, having agreed at %v: %s",
		v.DiffersAt, max(v.Agreed, 0), v.Difference)
}

// Verify runs w, which must be newly built from the recording's set-up, as far as the first difference.
// An error means that there is no verdict.
func (r *Recording) Verify(ctx context.Context, w world.World) (Verdict, error) {
	v := Verdict{Agreed: scene.BeforeStart}
	// Only the file's order tells whether a digest was taken before or after a command of the next instant.
	for e, err := range r.allEntries(commandsTopic, digestsTopic) {
		if err != nil {
			return v, err
		}
		switch m := e.message.(type) {
		case *pb.Command:
			command, err := r.decodeCommand(m)
			if err != nil {
				return v, err
			}
			v.applyCommand(ctx, w, command)
		case *pb.Digest:
			v.compareDigest(ctx, w, time.Duration(m.TimeNs), m.Digest)
		}
		// A world that was interrupted has a different digest, which means nothing.
		if ctx.Err() != nil || v.Difference != "" {
			return v, ctx.Err()
		}
	}
	if v.Digests == 0 {
		return v, r.fileError(errors.New("it holds no digest to compare"))
	}
	// Decoding all changes makes sure that a recording which verifies also plays.
	return v, r.EachChanges(func(*scene.Changes, *scene.State) error { return ctx.Err() })
}

func (v *Verdict) noteDifference(at time.Duration, format string, args ...any) {
	v.DiffersAt = at
	v.Difference = fmt.Sprintf(format, args...)
}

// advance runs the world, and reports whether that succeeded.
func (v *Verdict) advance(ctx context.Context, w world.World, until time.Duration) bool {
	_, err := world.Repeat(ctx, w, nil, until)
	if err != nil {
		v.noteDifference(w.Now(), "it fails where the recorded run went on: %v", err)
	}
	return err == nil
}

// applyCommand runs the world up to a recorded command, and applies it.
func (v *Verdict) applyCommand(ctx context.Context, w world.World, c world.TimedCommand) {
	// A command acts at the first instant that has not run.
	if !v.advance(ctx, w, c.At-1) {
		return
	}
	reply, err := w.Apply(c.Command)
	switch {
	case err != nil:
		v.noteDifference(c.At, "it refuses the command %q: %v", c.String(), err)
	case reply.At != c.At:
		v.noteDifference(c.At, "it comes to rest at %v, before the command %q", w.Now(), c.String())
	default:
		v.Commands++
	}
}

// compareDigest runs the world up to a recorded digest, and compares its own.
func (v *Verdict) compareDigest(ctx context.Context, w world.World, at time.Duration, want uint64) {
	// A world's clock reads 0 both before and after its first instant, so a digest at 0 may be either.
	isBeforeFirstInstant := at == 0 && w.Digest() == want
	if !isBeforeFirstInstant && !v.advance(ctx, w, at) {
		return
	}
	v.Digest = w.Digest()
	if v.Digest != want {
		v.noteDifference(at, "its digest is %016x, and the recorded one is %016x", v.Digest, want)
		return
	}
	v.Digests++
	v.Agreed = at
}

// checkTimeout is how long Checked verifies, in real time. Agreement for that long is enough.
const checkTimeout = 3 * time.Second

// Checked wraps a builder of worlds, so that it fails if they do not repeat the recording. That keeps
// the viewer from explaining a recording by a program that has since been changed. The check runs once.
func (r *Recording) Checked(ctx context.Context, build func() (world.World, error)) func() (world.World, error) {
	check := sync.OnceValue(func() error { return r.verifyFor(ctx, checkTimeout, build) })
	return func() (world.World, error) {
		if err := check(); err != nil {
			return nil, err
		}
		return build()
	}
}

// verifyFor verifies a new world for a limited time. Reaching that limit is not an error, but all else is.
func (r *Recording) verifyFor(ctx context.Context, timeout time.Duration, build func() (world.World, error)) error {
	w, err := build()
	if err != nil {
		return err
	}
	defer w.Close()
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()

	verdict, err := r.Verify(limited, w)
	switch {
	case err == nil:
		return verdict.Err()
	case errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil:
		return nil
	}
	return err
}
