// Package modulescmd is "myriad modules" and its subcommands.
package modulescmd

import (
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/modules"
	"github.com/myriad/myriad/internal/worlds/modules/generate"
)

// Command returns "myriad modules".
func Command(c *command.Context, kind *world.Kind) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "modules",
		Short:   kind.Summary,
		Long:    "Run the modules that the mod_*.yaml files under a folder describe, in lock-step on simulated time.",
		Example: "  myriad new --modules rover\n  myriad modules check rover\n  myriad modules run rover -t -s 10s",
		Args:    command.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(
		checkCommand(c), generateCommand(c), importCommand(c), runCommand(c), replayCommand(c), schemaCommand(c),
	)
	return cmd
}

// oneFolder accepts the arguments of a command that takes an optional folder.
func oneFolder(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return command.UsageError(cmd, "want one folder")
	}
	if info, err := os.Stat(folderOf(args)); err == nil && !info.IsDir() {
		return command.UsageError(cmd, "got the file %s, want the folder of all the manifests", args[0])
	}
	return nil
}

func folderOf(args []string) string {
	if len(args) == 0 {
		return "."
	}
	return args[0]
}

// newSetup returns the set-up of the project in a folder.
func newSetup(c *command.Context, folder string) (*world.Kind, *modules.Setup) {
	kind := c.Kind(modules.Name)
	setup := kind.NewSetup().(*modules.Setup)
	setup.Folder = folder
	return kind, setup
}

// loadSetup reads the project in a folder, and a scenario for it unless that path is empty.
func loadSetup(c *command.Context, folder, scenario string) (*modules.Setup, error) {
	kind, setup := newSetup(c, folder)
	setup.Scenario = scenario
	_, err := simulation.Load(simulation.Spec{Kind: kind, Setup: setup, Env: c.Env()})
	return setup, err
}

// checkCommand returns "myriad modules check".
func checkCommand(c *command.Context) *cobra.Command {
	var asDot bool
	var scenario string
	cmd := &cobra.Command{
		Use:     "check [DIR]",
		Short:   "Check the manifests and the files that they name, and draw their graph",
		Example: "  myriad modules check rover\n  myriad modules check rover --dot | dot -Tsvg > graph.svg",
		Args:    oneFolder,
		RunE: func(cmd *cobra.Command, args []string) error {
			setup, err := loadSetup(c, folderOf(args), scenario)
			if err != nil {
				return err
			}
			if err := setup.Check(cmd.Context()); err != nil {
				return err
			}

			project := setup.Project()
			if asDot {
				_, err = io.WriteString(c.Stdout, project.Dot())
				return err
			}
			_, err = fmt.Fprintf(c.Stdout, "%s\n%s and %s fit together\n", project.Draw(),
				source.Plural(len(project.Modules), "module"), source.Plural(len(project.Topics), "topic"))
			return err
		},
	}
	cmd.Flags().StringVar(&scenario, "scenario", "", "check the timed commands in `FILE` too")
	cmd.Flags().BoolVar(&asDot, "dot", false, "print the graph for Graphviz")
	return cmd
}

// generateCommand returns "myriad modules generate".
func generateCommand(c *command.Context) *cobra.Command {
	return &cobra.Command{
		Use:     "generate [DIR]",
		Short:   "Write each module's typed publishers and subscribers, beside its code",
		Example: "  myriad modules generate rover",
		Args:    oneFolder,
		RunE: func(_ *cobra.Command, args []string) error {
			setup, err := loadSetup(c, folderOf(args), "")
			if err != nil {
				return err
			}
			paths, err := generate.All(setup.Project(), c.Source)
			for _, path := range paths {
				fmt.Fprintln(c.Stdout, path)
			}
			return err
		},
	}
}

// schemaCommand returns "myriad modules schema".
func schemaCommand(c *command.Context) *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema of a manifest, for editors",
		Example: "  myriad modules schema > manifest.schema.json",
		Args:    command.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			schema, err := fs.ReadFile(c.Source, "sdk/manifest.schema.json")
			if err != nil {
				return err
			}
			_, err = c.Stdout.Write(schema)
			return err
		},
	}
}
