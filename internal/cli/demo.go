package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/project/demo"
)

func (a *App) demoCommand() *cobra.Command {
	var names []string
	help := "Run a built-in example in the viewer. Any flag of its world may follow the name.\n"
	for _, d := range demo.All {
		names, help = append(names, d.Name), help+fmt.Sprintf("\n  %-11s %s", d.Name, d.Summary)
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
				name, args = args[0], args[1:]
			}
			i := slices.Index(names, strings.ToLower(name))
			if i < 0 {
				return usageError(cmd, "unknown demo %s%s", source.Quote(name), source.Choices(name, names))
			}
			inner := App{Stdout: a.Stdout, Stderr: a.Stderr, files: demo.Files(a.Source), demoSpeed: demo.All[i].Speed}
			return inner.execute(cmd.Context(), append(strings.Fields(demo.All[i].Line), args...))
		},
	}
}
