package cli

import (
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/worlds/lattice"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/hunt"
	"github.com/myriad/myriad/internal/worlds/soccer/fixture"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
)

var completionExamples = map[string]string{
	"bash": "source <(myriad completion bash)", "zsh": "source <(myriad completion zsh)", "fish": "myriad completion fish | source",
	"powershell": "myriad completion powershell | Out-String | Invoke-Expression",
}

// addCompletions adds the commands help and completion, and lets a shell complete the flags that take one of some words.
func addCompletions(root *cobra.Command, programs *lattice.Catalog) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	var presets []string
	for _, p := range settings.Presets {
		presets = append(presets, p.Name)
	}
	words := map[string][]string{
		"family": family.Tags(), "preset": presets, "fixture": fixture.Names, "faults": hunt.Verbs,
		"on": {"local", "slurm"}, "lockstep": {"blue", "yellow", "both", "any"}, "wheel-units": {"rad/s", "m/s"},
	}
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		switch name := cmd.Name(); {
		case name == "help":
			cmd.Example = "  myriad help lattice"
		case name == "completion":
			cmd.Example = "  " + completionExamples["bash"]
		case completionExamples[name] != "":
			cmd.Example = "  " + completionExamples[name]
		case name == "lattice" || name == "hunt":
			offer(cmd, "program", programs.Names())
		}
		for flag, choices := range words {
			offer(cmd, flag, choices)
		}
		for _, child := range cmd.Commands() {
			visit(child)
		}
	}
	visit(root)
}

// offer leaves it to the shell to complete a file when no choice fits.
func offer(cmd *cobra.Command, flag string, choices []string) {
	if cmd.Flags().Lookup(flag) == nil {
		return
	}
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, _ []string, begun string) ([]string, cobra.ShellCompDirective) {
		return slices.DeleteFunc(slices.Clone(choices), func(choice string) bool { return !strings.HasPrefix(choice, begun) }), cobra.ShellCompDirectiveDefault
	}))
}
