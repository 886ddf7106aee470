package world

import (
	"context"
	"time"
)

// Repeat brings a world to where another run was at the time until. It applies that run's commands,
// each at its own time, and returns those that are not yet due. It may be called again with them
// and a later time. When ctx ends, it returns ctx's error.
func Repeat(ctx context.Context, w World, commands []TimedCommand, until time.Duration) ([]TimedCommand, error) {
	advance := func(to time.Duration) error {
		if to < 0 {
			return nil
		}
		if _, err := w.Advance(ctx, to); err != nil {
			return err
		}
		return ctx.Err()
	}
	for len(commands) > 0 && commands[0].At <= until {
		// A command acts at the first instant that has not run, so the world stops just before it.
		if err := advance(commands[0].At - 1); err != nil {
			return commands, err
		}
		if _, err := w.Apply(commands[0].Command); err != nil {
			return commands, err
		}
		commands = commands[1:]
	}
	return commands, advance(until)
}
