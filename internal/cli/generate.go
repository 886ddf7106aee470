package cli

import (
	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/shape"
)

func (a *App) generateCommand() *cobra.Command {
	request := shape.Request{Family: family.BB}
	var output string
	var chosen seed
	cmd := &cobra.Command{
		Use:   "generate SHAPE SIZE",
		Short: "Write a configuration file for a simple shape",
		Long: `Write a configuration file for a simple shape.

Shapes:
  cube N     N × N × N modules (N × N in a flat family)
  square N   N × N modules
  line N     N modules in a row
  ball N     a ball, or in a flat family a disc, N modules across
  blob N     N modules, connected at random from the seed`,
		Example: "  myriad lattice generate cube 46 -k BB -o cube.xml",
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if len(args) != 2 {
				return usageError(cmd, "want a shape and a size, such as: cube 46")
			}
			if request.Size, err = shape.ParseSize(args[1]); err != nil {
				return usageError(cmd, "SIZE: %v", err)
			}
			request.Shape, request.Seed = args[0], chosen.value
			return a.generate(request, output)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	addFamilyFlag(flags, &request.Family, "BB")
	flags.StringVarP(&output, "out", "o", "", "the `FILE` to write (default: standard output)")
	define(flags, &request.Margin, wholeIn[int32](0, grid.MaxSide), "margin", "", "", "leave `N` free cells on every side")
	addSeedFlag(flags, &chosen)
	return cmd
}

func (a *App) generate(request shape.Request, output string) error {
	plan, err := shape.New(request)
	if err != nil {
		return err
	}
	if plan.Note != "" {
		a.note("%s", plan.Note)
	}
	if output == "" || output == "-" {
		return plan.Write(a.Stdout)
	}
	return atomicfile.Write(output, plan.Write)
}
