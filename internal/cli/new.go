package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/project/scaffold"
	"github.com/myriad/myriad/internal/worlds/lattice/blockcode/build"
)

// Each of these tells the user how to go on with a new project, whose folder takes the place of %s.
const (
	goProjectAdvice = `Created %s. The program is in main.go. In that folder:

  go run .         opens it in the viewer
  go run . -t      runs it in the terminal
  go test          runs its unit test
  go run . test    runs its regression case
`
	blockCodeAdvice = `Created %s. The program is in main.cpp. In that folder:

  myriad lattice -p .       opens it in the viewer
  myriad lattice -p . -t    runs it in the terminal
  myriad test               runs its regression case
`
	modulesAdvice = `Created %s. Each mod_*.yaml is a module. In that folder:

  myriad modules run       opens it in the viewer
  myriad modules run -t    runs it in the terminal
  myriad modules check     draws its graph
`
)

// newCommand returns "myriad new".
func newCommand(c *command.Context) *cobra.Command {
	var isOfModules, isBlockCode bool
	cmd := &cobra.Command{
		Use:   "new NAME",
		Short: "Start a project: a lattice program in Go or C++, or modules",
		Long: `Write a Go project into the folder NAME, which must be new or empty: a lattice program,
a world, a unit test, a regression case, and in .myriad a copy of Myriad's source.`,
		Example: `  myriad new hello && cd hello && go run .
  myriad new --cpp hops && myriad lattice -p hops
  myriad new --modules rover && myriad modules run rover`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return command.UsageError(cmd, "want one name for the project's folder, in quotes if it has spaces")
			}
			folder := args[0]
			var advice string
			var err error
			switch {
			case isOfModules && isBlockCode:
				return command.UsageError(cmd, "--cpp and --modules make different projects; choose one")
			case isOfModules:
				advice = modulesAdvice
				err = scaffold.CreateModules(folder)
			case isBlockCode:
				advice = blockCodeAdvice
				err = scaffold.CreateBlockCode(folder, build.Headers())
			default:
				advice = goProjectAdvice
				err = scaffold.Create(folder, c.Source)
			}
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(c.Stdout, advice, folder)
			return err
		},
	}
	cmd.Flags().BoolVar(&isOfModules, "modules", false, "write a plant, a controller, a logger and a plot instead")
	cmd.Flags().BoolVar(&isBlockCode, "cpp", false, "write a C++ block code, with VisibleSim's interface, instead")
	return cmd
}
