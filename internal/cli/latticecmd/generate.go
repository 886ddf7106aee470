package latticecmd

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/worlds/lattice"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/shape"
)

const generateHelp = `Write a configuration file for a simple shape.

Shapes:
  cube N      N × N × N modules (N × N in a flat family); also called block
  square N    N × N modules; also called slab
  line N      N modules in a row; also called row
  ball N      a ball, or in a flat family a disc, N modules across
  blob N      N modules, connected at random from the seed
  box AxBxC   A × B × C modules, or with two numbers a single layer
  tower N     N modules high, and a quarter as wide
  pyramid N   a pyramid, or in a flat family a triangle, N modules wide
  wall N      N modules long, half as high, and one thick
  table N     a top that is N modules wide, on legs half as long
  FILE.obj N  the inside of a closed mesh, whose longest side is N modules

--target adds a target of as many cells, in any of these shapes, beside the modules.`

// generateCommand returns "myriad lattice generate".
func generateCommand(c *command.Context) *cobra.Command {
	request := shape.Request{Family: family.BB}
	var output string
	var seed command.Seed
	cmd := &cobra.Command{
		Use:     "generate SHAPE SIZE",
		Short:   "Write a configuration file for a simple shape",
		Long:    generateHelp,
		Example: "  myriad lattice generate cube 46 -k BB -o cube.xml",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 2 {
				return command.UsageError(cmd, "want a shape and a size, such as: cube 46")
			}
			request.Shape = args[0]
			if err := request.SetSize(args[1]); err != nil {
				return command.UsageError(cmd, "SIZE: %v", err)
			}
			request.Seed = seed.Value

			ctx, stop := command.UntilInterrupted(cmd.Context())
			defer stop()
			err := generate(ctx, c, request, output)
			if errors.Is(err, context.Canceled) {
				return errors.New("interrupted before the shape was complete")
			}
			return err
		},
	}

	flags := cmd.Flags()
	flags.SortFlags = false
	flagvalue.Define(flags, &request.Family, family.Lookup, "family", "k", "", lattice.FamilyUsage("BB"))
	flags.StringVarP(&output, "out", "o", "", "the `FILE` to write (default: standard output)")
	flagvalue.Define(flags, &request.Margin, flagvalue.WholeIn[int32](0, grid.MaxSide), "margin", "", "",
		"leave `N` free cells on every side")
	flagvalue.Define(flags, &request.Target, flagvalue.Optional(shape.ParseTarget), "target", "", "", shape.TargetUsage)
	command.AddSeedFlag(flags, &seed)
	return cmd
}

// generate writes the file of a request to a path, or to standard output.
func generate(ctx context.Context, c *command.Context, request shape.Request, output string) error {
	files := c.Env().Files
	request.Files = files.Open
	plan, err := shape.New(ctx, request)
	if err != nil {
		return err
	}
	if plan.Note != "" {
		c.Note("%s", plan.Note)
	}
	if output == "" || output == "-" {
		return plan.Write(ctx, c.Stdout)
	}
	if err := files.WillWrite("--out", output); err != nil {
		return err
	}
	return atomicfile.Write(output, func(out io.Writer) error { return plan.Write(ctx, out) })
}
