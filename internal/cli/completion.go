package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/worlds/lattice"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/hunt"
	"github.com/myriad/myriad/internal/worlds/soccer/fixture"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
)

// builtInExamples gives an example to each command that cobra itself defines.
var builtInExamples = map[string]string{
	"help":       "myriad help lattice",
	"completion": "source <(myriad completion bash)",
	"bash":       "source <(myriad completion bash)",
	"zsh":        "source <(myriad completion zsh)",
	"fish":       "myriad completion fish | source",
	"powershell": "myriad completion powershell | Out-String | Invoke-Expression",
}

// flagChoices returns the values of the flags that take one of a few words, by the flag's name.
func flagChoices() map[string][]string {
	var presets []string
	for _, preset := range settings.Presets {
		presets = append(presets, preset.Name)
	}
	return map[string][]string{
		"family":      family.Tags(),
		"preset":      presets,
		"fixture":     fixture.Names,
		"faults":      hunt.Verbs,
		"on":          {"local", "slurm"},
		"lockstep":    {"blue", "yellow", "both", "any"},
		"wheel-units": {"rad/s", "m/s"},
	}
}

// addCompletions adds the commands help and completion, and lets a shell complete the values of flags.
func addCompletions(root *cobra.Command, programs *lattice.Catalog) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	choices := flagChoices()
	visitCommands(root, func(cmd *cobra.Command) {
		if example, isBuiltIn := builtInExamples[cmd.Name()]; isBuiltIn {
			cmd.Example = "  " + example
		}
		if cmd.Name() == lattice.Name || cmd.Name() == "hunt" {
			completeFlag(cmd, "program", programs.Names())
		}
		for flag, words := range choices {
			completeFlag(cmd, flag, words)
		}
	})
}

func visitCommands(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, child := range cmd.Commands() {
		visitCommands(child, visit)
	}
}

// completeFlag offers some words for a flag, if the command has it. When none fits, the shell completes a file name.
func completeFlag(cmd *cobra.Command, flag string, words []string) {
	if cmd.Flags().Lookup(flag) == nil {
		return
	}
	complete := func(_ *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
		doesNotFit := func(word string) bool { return !strings.HasPrefix(word, prefix) }
		return slices.DeleteFunc(slices.Clone(words), doesNotFit), cobra.ShellCompDirectiveDefault
	}
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, complete))
}
