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

// Verdict is what came of running a recording again.
type Verdict struct {
	// Digests counts those that agreed, and Agreed is the time of the last of them.
	Digests  int
	Agreed   time.Duration
	Commands int
	// Digest is the last that the new run gave.
	Digest uint64
	// Difference says how the new run left the recorded one, if it did, and DiffersAt when that showed.
	Difference string
	DiffersAt  time.Duration
}

// Err says where and how the new run differs, if it does.
func (v *Verdict) Err() error {
	switch {
	case v.Difference == "":
		return nil
	case v.Digests == 0:
		return fmt.Errorf("the new run differs from the recording before it starts: %s", v.Difference)
	}
	return fmt.Errorf("the new run differs from the recording at %v, having agreed at %v: %s", v.DiffersAt, max(v.Agreed, 0), v.Difference)
}

// Verify runs w, which must be new from the recording's set-up, as far as the first difference.
// An error means that there is no verdict.
func (r *Recording) Verify(ctx context.Context, w world.World) (Verdict, error) {
	v := Verdict{Agreed: scene.BeforeStart}
	// Only the file's order tells whether a digest was taken before or after a command of the next instant.
	for e, err := range r.all(commandsTopic, digestsTopic) {
		switch m := e.message.(type) {
		case *pb.Command:
			var c world.TimedCommand
			if c, err = r.decodeCommand(m); err == nil {
				v.obey(ctx, w, c)
			}
		case *pb.Digest:
			v.compare(ctx, w, time.Duration(m.TimeNs), m.Digest)
		}
		if err == nil {
			err = ctx.Err()
		}
		if err != nil || v.Difference != "" {
			return v, err
		}
	}
	if v.Digests == 0 {
		return v, r.fault(errors.New("it holds no digest to compare"))
	}
	// A recording that verifies is one that plays, too.
	return v, r.EachChanges(func(*scene.Changes, *scene.State) error { return ctx.Err() })
}

func (v *Verdict) differ(at time.Duration, format string, args ...any) {
	v.DiffersAt, v.Difference = at, fmt.Sprintf(format, args...)
}

func (v *Verdict) advance(ctx context.Context, w world.World, until time.Duration) bool {
	_, err := world.Repeat(ctx, w, nil, until)
	if err != nil {
		v.differ(w.Now(), "it fails where the recorded run went on: %v", err)
	}
	return err == nil
}

func (v *Verdict) obey(ctx context.Context, w world.World, c world.TimedCommand) {
	if !v.advance(ctx, w, c.At-1) {
		return
	}
	if reply, err := w.Apply(c.Command); err != nil {
		v.differ(c.At, "it refuses the command %q: %v", c.String(), err)
	} else if reply.At != c.At {
		v.differ(c.At, "it comes to rest at %v, before the command %q", w.Now(), c.String())
	} else {
		v.Commands++
	}
}

func (v *Verdict) compare(ctx context.Context, w world.World, at time.Duration, want uint64) {
	// A world's clock reads 0 both before and after its first instant.
	if isUnbegun := at == 0 && w.Digest() == want; !isUnbegun && !v.advance(ctx, w, at) {
		return
	}
	if v.Digest = w.Digest(); v.Digest != want {
		v.differ(at, "its digest is %016x, and the recorded one is %016x", v.Digest, want)
		return
	}
	v.Digests, v.Agreed = v.Digests+1, at
}

// Checked returns a builder that keeps the viewer from explaining a recording by a program that has since been changed.
func (r *Recording) Checked(ctx context.Context, build func() (world.World, error)) func() (world.World, error) {
	const patience = 3 * time.Second
	check := sync.OnceValue(func() error {
		w, err := build()
		if err != nil {
			return err
		}
		defer w.Close()
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		if verdict, err := r.Verify(ctx, w); err == nil {
			return verdict.Err()
		}
		return nil // it agreed for as long as there was time
	})
	return func() (world.World, error) {
		if err := check(); err != nil {
			return nil, err
		}
		return build()
	}
}
