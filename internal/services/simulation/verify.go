package simulation

import (
	"context"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/services/report"
)

// A Verification is the outcome of running a recording again.
type Verification struct {
	record.Verdict
	// Run holds the seed and the times of the repeat.
	Run report.Run
}

// Verify builds a replica from spec, which is normally the recording's own, and runs it up to the
// first digest that differs. If prepare is not nil, it sees the replica first, to attach observers.
// An error means that there is no verdict.
func (r *Recording) Verify(ctx context.Context, spec Spec, prepare func(world.World) error) (*Verification, error) {
	loaded, err := Load(spec)
	if err != nil {
		return nil, err
	}
	replica, err := loaded.Build(ctx, world.Replica)
	if err != nil {
		return nil, err
	}
	defer replica.Close()
	if prepare != nil {
		if err := prepare(replica); err != nil {
			return nil, err
		}
	}

	began := time.Now()
	verdict, err := r.Recording.Verify(ctx, replica)
	if err != nil {
		return nil, err
	}
	return &Verification{Verdict: verdict, Run: report.Run{
		Digest:    verdict.Digest,
		Seed:      spec.Env.Seed,
		Simulated: replica.Now(),
		Loading:   began.Sub(loaded.loadBegan),
		Running:   time.Since(began),
	}}, nil
}

// JSON returns the verification as the command line prints it.
func (v *Verification) JSON() report.Object {
	var differsAt any
	if v.Err() != nil {
		differsAt = max(v.DiffersAt, 0).Seconds()
	}
	return append(v.Run.Basics(),
		report.Field{Key: "verified", Value: v.Err() == nil},
		report.Field{Key: "differs_at_s", Value: differsAt},
		report.Field{Key: "digests", Value: v.Digests},
		report.Field{Key: "commands", Value: v.Commands},
	)
}
