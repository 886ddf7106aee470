package simulation

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

// Mount builds a world to run as a module on a bus. The options are the world's own set-up flags.
func Mount(ctx context.Context, kind *world.Kind, options []string, env world.Env) (world.Mountable, error) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	readSetup := kind.AddFlags(flags)
	if err := flags.Parse(options); err != nil {
		return nil, source.Errorf("Options: %v", err)
	}
	if flags.NArg() > 0 {
		return nil, source.Errorf("Options: unexpected %s", source.Quote(flags.Arg(0)))
	}

	env = withDefaults(env)
	setup, err := readSetup(env)
	if err != nil {
		return nil, err
	}
	loaded, err := Load(Spec{Kind: kind, Setup: setup, Env: env})
	if err != nil {
		return nil, err
	}
	w, err := loaded.Build(ctx, world.Mounted)
	if err != nil {
		return nil, err
	}
	mountable, canMount := w.(world.Mountable)
	if !canMount {
		return nil, errors.Join(fmt.Errorf("the %s world cannot be a module", kind.Name), w.Close())
	}
	return mountable, nil
}
