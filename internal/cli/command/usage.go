package command

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/input/source"
)

// UsageError returns an error in the use of a command, which points to its help.
func UsageError(cmd *cobra.Command, format string, args ...any) error {
	return source.Errorf("%s\nRun '%s --help' for usage.", fmt.Sprintf(format, args...), cmd.CommandPath())
}

// NoArgs is a cobra.PositionalArgs that refuses any argument, and guesses what was meant.
func NoArgs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	word := args[0]
	switch {
	case strings.HasSuffix(strings.ToLower(word), ".xml") && cmd.Flags().Lookup("config") != nil:
		return UsageError(cmd, "unexpected %s; name the file with -c", source.Quote(word))
	case cmd.HasSubCommands():
		return UsageError(cmd, "unknown command %s%s", source.Quote(word), source.Choices(word, Subcommands(cmd)))
	default:
		return UsageError(cmd, "unexpected %s", source.Quote(word))
	}
}

// ExplainFlagError turns the flag parser's error into a usage error, with the near spelling of an unknown flag.
func ExplainFlagError(cmd *cobra.Command, err error) error {
	hint := ""
	if name, isUnknown := strings.CutPrefix(err.Error(), "unknown flag: "); isUnknown {
		var known []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { known = append(known, "--"+f.Name) })
		hint = source.DidYouMean(name, known)
	}
	return UsageError(cmd, "%v%s", err, hint)
}

// Subcommands returns the names of a command's visible subcommands.
func Subcommands(parent *cobra.Command) []string {
	var names []string
	for _, child := range parent.Commands() {
		if !child.Hidden {
			names = append(names, child.Name())
		}
	}
	return names
}
