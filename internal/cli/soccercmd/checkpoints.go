package soccercmd

import (
	"cmp"
	"context"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/soccer/checkpoint"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
)

// VerifyWithCheckpoints verifies a soccer recording, and prints one JSON object that holds the
// verdict and the state after every so many ticks.
func VerifyWithCheckpoints(
	ctx context.Context, c *command.Context, r *simulation.Recording, spec simulation.Spec, every int,
) error {
	var checkpoints *checkpoint.Writer
	verification, err := r.Verify(ctx, spec, func(replica world.World) error {
		checkpoints = checkpoint.Follow(replica.(*match.Match), every, c.Stdout)
		return nil
	})
	if err != nil {
		return err
	}
	return cmp.Or(checkpoints.Close(verification.JSON()), verification.Err())
}
