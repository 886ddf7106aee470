package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/project/scaffold"
)

func newCommand(c *command.Context) *cobra.Command {
	var isOfModules bool
	cmd := &cobra.Command{
		Use:   "new NAME",
		Short: "Start a project: a lattice program in Go, or modules",
		Long: `Write a Go project into the folder NAME, which must be new or empty: a lattice program,
a world, a unit test, a regression case, and in .myriad a copy of Myriad's source.`,
		Example: "  myriad new hello && cd hello && go run .\n  myriad new --modules rover && myriad modules run rover",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return command.UsageError(cmd, "want one name for the project's folder, in quotes if it has spaces")
			}
			if isOfModules {
				return newModules(c, args[0])
			} else if err := scaffold.Create(args[0], c.Source); err != nil {
				return err
			}
			_, err := fmt.Fprintf(c.Stdout, `Created %s. The program is in main.go. In that folder:

  go run .         opens it in the viewer
  go run . -t      runs it in the terminal
  go test          runs its unit test
  go run . test    runs its regression case
`, args[0])
			return err
		},
	}
	cmd.Flags().BoolVar(&isOfModules, "modules", false, "write a plant, a controller, a logger and a plot instead")
	return cmd
}

func newModules(c *command.Context, folder string) error {
	if err := scaffold.CreateModules(folder); err != nil {
		return err
	}
	_, err := fmt.Fprintf(c.Stdout, `Created %s. Each mod_*.yaml is a module. In that folder:

  myriad modules run       opens it in the viewer
  myriad modules run -t    runs it in the terminal
  myriad modules check     draws its graph
`, folder)
	return err
}
