// Package modulescmd is "myriad modules" and its subcommands.
package modulescmd

import (
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/modules"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/modules/generate"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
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
	cmd.AddCommand(checkModulesCommand(c), generateModulesCommand(c), runModulesCommand(c), replayModuleCommand(c), &cobra.Command{
		Use: "schema", Short: "Print the JSON Schema of a manifest, for editors", Example: "  myriad modules schema > manifest.schema.json", Args: command.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			schema, err := fs.ReadFile(c.Source, "sdk/manifest.schema.json")
			if err == nil {
				_, err = c.Stdout.Write(schema)
			}
			return err
		},
	})
	return cmd
}

func oneFolder(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return command.UsageError(cmd, "want one folder")
	} else if info, err := os.Stat(folderOf(args)); err == nil && !info.IsDir() {
		return command.UsageError(cmd, "got the file %s, want the folder of all the manifests", args[0])
	}
	return nil
}

func folderOf(args []string) string { return append(args, ".")[0] }

// newSetup returns the set-up of the project in a folder.
func newSetup(c *command.Context, folder string) (*world.Kind, *modules.Setup) {
	kind := c.Kind(modules.Name)
	setup := kind.NewSetup().(*modules.Setup)
	setup.Folder = folder
	return kind, setup
}

func loadProject(c *command.Context, folder string) (*manifest.Project, error) {
	kind, setup := newSetup(c, folder)
	if _, err := simulation.Load(simulation.Spec{Kind: kind, Setup: setup, Env: c.Env()}); err != nil {
		return nil, err
	}
	return setup.Project(), nil
}

func checkModulesCommand(c *command.Context) *cobra.Command {
	var asDot bool
	cmd := &cobra.Command{
		Use: "check [DIR]", Short: "Check the manifests, and draw their graph", Args: oneFolder,
		Example: "  myriad modules check rover\n  myriad modules check rover --dot | dot -Tsvg > graph.svg",
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := loadProject(c, folderOf(args))
			if err != nil {
				return err
			}
			for _, m := range p.Modules {
				if missing := m.MissingCode(); missing != nil {
					c.Warn(missing)
				}
			}
			text := fmt.Sprintf("%s\n%s and %s fit together\n", p.Draw(), source.Plural(len(p.Modules), "module"), source.Plural(len(p.Topics), "topic"))
			if asDot {
				text = p.Dot()
			}
			_, err = io.WriteString(c.Stdout, text)
			return err
		},
	}
	cmd.Flags().BoolVar(&asDot, "dot", false, "print the graph for Graphviz")
	return cmd
}

func generateModulesCommand(c *command.Context) *cobra.Command {
	return &cobra.Command{
		Use: "generate [DIR]", Short: "Write each module's typed publishers and subscribers, beside its code", Args: oneFolder,
		Example: "  myriad modules generate rover",
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := loadProject(c, folderOf(args))
			if err != nil {
				return err
			}
			paths, err := generate.All(p, c.Source)
			for _, path := range paths {
				fmt.Fprintln(c.Stdout, path)
			}
			return err
		},
	}
}
