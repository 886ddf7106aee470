package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/project/demo"
)

// demoCommand leaves its flags unparsed, since they belong to the demo's world.
func demoCommand(c *command.Context) *cobra.Command {
	var names []string
	help := "Run a built-in example in the viewer. Any flag of its world may follow the name.\n"
	for _, d := range demo.All {
		names = append(names, d.Name)
		help += fmt.Sprintf("\n  %-11s %s", d.Name, d.Summary)
	}
	return &cobra.Command{
		Use:                "demo [NAME] [flags]",
		Short:              "See what Myriad does",
		Long:               help,
		Example:            "  myriad demo\n  myriad demo million\n  myriad demo castle -t --record castle.mcap",
		ValidArgs:          names,
		Args:               cobra.ArbitraryArgs,
		DisableFlagParsing: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			if slices.Contains(args, "-h") || slices.Contains(args, "--help") {
				return cmd.Help()
			}
			name := names[0]
			if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
				name = args[0]
				args = args[1:]
			}
			i := slices.Index(names, strings.ToLower(name))
			if i < 0 {
				return command.UsageError(cmd, "unknown demo %s%s", source.Quote(name), source.Choices(name, names))
			}
			return runDemo(cmd.Context(), c, demo.All[i], args)
		},
	}
}

// runDemo runs a demo's command line, followed by the user's own flags. Its files come from the binary.
func runDemo(ctx context.Context, c *command.Context, d demo.Demo, flags []string) error {
	// A demo runs the built-in programs, even if one of the user's has the same name.
	builtIn := App{Stdout: c.Stdout, Stderr: c.Stderr, Source: c.Source}
	inner, err := builtIn.newContext()
	if err != nil {
		return err
	}
	inner.Files = demo.Files(c.Source)
	inner.DemoSpeed = d.Speed
	return execute(ctx, inner, append(strings.Fields(d.Line), flags...))
}
