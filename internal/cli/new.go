package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/scaffold"
)

func (a *App) newCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "new NAME",
		Short: "Start a Go project for a lattice program of your own",
		Long: `Write a Go project into the folder NAME, which must be new or empty: a lattice program,
a world, a unit test, a regression case, and in .myriad a copy of Myriad's source.`,
		Example: "  myriad new hello && cd hello && go run .",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return usageError(cmd, "want one name for the project's folder, in quotes if it has spaces")
			}
			if err := scaffold.Create(args[0], a.Source); err != nil {
				return err
			}
			_, err := fmt.Fprintf(a.Stdout, `Created %s. The program is in main.go. In that folder:

  go run .         opens it in the viewer
  go run . -t      runs it in the terminal
  go test          runs its unit test
  go run . test    runs its regression case
`, args[0])
			return err
		},
	}
}
