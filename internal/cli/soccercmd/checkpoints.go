package soccercmd

import (
	"cmp"
	"context"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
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
	verification, err := r.Verify(ctx, spec, func(twin world.World) error {
		m, isMatch := twin.(*match.Match)
		if !isMatch {
			return source.Errorf("--checkpoint-every is for soccer; for other worlds use myriad export --csv")
		}
		checkpoints = checkpoint.Follow(m, every, c.Stdout)
		return nil
	})
	if err != nil {
		return err
	}
	return cmp.Or(checkpoints.Close(verification.JSON()), verification.Err())
}
