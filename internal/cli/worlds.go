package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/cli/dronecmd"
	"github.com/myriad/myriad/internal/cli/latticecmd"
	"github.com/myriad/myriad/internal/cli/modulescmd"
	"github.com/myriad/myriad/internal/cli/soccercmd"
	"github.com/myriad/myriad/internal/cli/swarmcmd"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/drone"
	"github.com/myriad/myriad/internal/worlds/lattice"
	"github.com/myriad/myriad/internal/worlds/modules"
	"github.com/myriad/myriad/internal/worlds/soccer"
	"github.com/myriad/myriad/internal/worlds/swarm"
)

// ownCommands lists the worlds that need more than the plain command.
var ownCommands = map[string]func(*command.Context, *world.Kind) *cobra.Command{
	lattice.Name: latticecmd.Command,
	soccer.Name:  soccercmd.Command,
	swarm.Name:   swarmcmd.Command,
	modules.Name: modulescmd.Command,
	drone.Name:   dronecmd.Command,
}

// A checkpointVerifier verifies a recording, and prints the world's state after every so many steps.
type checkpointVerifier func(context.Context, *command.Context, *simulation.Recording, simulation.Spec, int) error

// checkpointVerifiers lists the worlds that take "myriad replay --checkpoint-every".
var checkpointVerifiers = map[string]checkpointVerifier{soccer.Name: soccercmd.VerifyWithCheckpoints}

// worldCommands returns a command for each kind of world.
func worldCommands(c *command.Context) []*cobra.Command {
	var commands []*cobra.Command
	for _, kind := range c.Kinds {
		newCommand, hasOwn := ownCommands[kind.Name]
		if !hasOwn {
			newCommand = plainCommand
		}
		commands = append(commands, newCommand(c, kind))
	}
	return commands
}

// plainCommand runs a world with its set-up flags and the flags that all worlds share.
func plainCommand(c *command.Context, kind *world.Kind) *cobra.Command {
	cmd := &cobra.Command{
		Use:     kind.Name,
		Short:   kind.Summary,
		Example: "  myriad " + kind.Name + " -t -s 10s",
		Args:    command.NoArgs,
	}
	cmd.Flags().SortFlags = false
	readSetup := kind.AddFlags(cmd.Flags())
	var f command.RunFlags
	f.Add(cmd.Flags())

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := f.Check(cmd); err != nil {
			return err
		}
		env := c.RunEnv(&f)
		setup, err := readSetup(env)
		if err != nil {
			return err
		}
		s, err := simulation.Start(cmd.Context(), simulation.Spec{Kind: kind, Setup: setup, Env: env})
		if err != nil {
			return err
		}
		run, err := c.Run(cmd.Context(), s, &f, command.Job{})
		return errors.Join(err, s.Close(), c.Print(run, f.JSON))
	}
	return cmd
}
