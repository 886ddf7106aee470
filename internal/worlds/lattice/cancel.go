package lattice

import (
	"context"
	"fmt"

	"github.com/myriad/myriad/internal/core/world"
)

// buildUnlessCancelled builds a world, but returns as soon as ctx ends. A program's Setup can take long,
// as when it plans, and cannot be stopped. So it is left to finish alone, and its world is then closed.
func buildUnlessCancelled(ctx context.Context, build func() (world.World, error)) (world.World, error) {
	if ctx.Done() == nil {
		return build()
	}
	type outcome struct {
		built world.World
		err   error
	}
	outcomes := make(chan outcome)
	go func() {
		built, err := build()
		select {
		case outcomes <- outcome{built: built, err: err}:
		case <-ctx.Done():
			if err == nil {
				built.Close()
			}
		}
	}()

	select {
	case o := <-outcomes:
		return o.built, o.err
	case <-ctx.Done():
		return nil, fmt.Errorf("interrupted before the run began: %w", context.Cause(ctx))
	}
}
