package latticecmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/worlds/lattice/regress"
)

const testHelp = `Run the cases that DIR/` + regress.FileName + ` lists, and compare each final world with its
control file. Paths start from DIR, which by default is the current folder.

  version: 1
  cases:
    - name: mug
      args: -c mug.xml -k C3D -p flood
      control: expected/mug.xml          # by default .controlConf_mug.xml`

// TestCommand returns "myriad test", which runs a folder's regression cases.
func TestCommand(c *command.Context) *cobra.Command {
	var options regress.Options
	var caseNames []string
	cmd := &cobra.Command{
		Use:     "test [DIR]",
		Short:   "Run a folder's regression cases",
		Long:    testHelp,
		Example: "  myriad test\n  myriad test --update --case mug",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 {
				return command.UsageError(cmd, "want one folder; choose cases with --case")
			}
			dir := "."
			if len(args) == 1 {
				dir = args[0]
			}
			suite, err := regress.Load(dir)
			if err != nil {
				return err
			}
			if err := suite.Keep(caseNames); err != nil {
				return err
			}
			return runSuite(cmd.Context(), c, suite, options)
		},
	}

	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&options.Update, "update", false, "write the controls that are missing or differ")
	flags.StringArrayVar(&caseNames, "case", nil, "run only the case of this `NAME`; may be repeated")
	flagvalue.Define(flags, &options.Timeout, flagvalue.Interval, "timeout", "", "10m",
		"fail a case that takes more real `TIME` than this")
	return cmd
}

// runSuite runs the cases, and prints each verdict as it comes.
func runSuite(ctx context.Context, c *command.Context, suite *regress.Suite, options regress.Options) error {
	nameWidth := 0
	for _, selected := range suite.Cases {
		nameWidth = max(nameWidth, utf8.RuneCountInString(selected.Name))
	}
	options.Load = func(args []string, notes io.Writer) (regress.Job, error) {
		return loadCase(c.WithOutput(io.Discard, notes), args)
	}
	// The suite goes on if printing fails, so that --update writes every control even into a closed pipe.
	var printErr error
	options.Report = func(result regress.Result) {
		_, err := io.WriteString(c.Stdout, formatCaseResult(result, nameWidth))
		printErr = cmp.Or(printErr, err)
	}

	ctx, stop := command.UntilInterrupted(ctx)
	defer stop()
	err := suite.Run(ctx, options)
	return errors.Join(err, printErr)
}

// formatCaseResult returns a line with the verdict, and the details indented below it.
func formatCaseResult(result regress.Result, nameWidth int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%-*s  %s\n", nameWidth, result.Name, result.Verdict)
	for line := range strings.Lines(strings.Join(result.Details, "\n")) {
		fmt.Fprintf(&text, "    %s\n", strings.TrimSuffix(line, "\n"))
	}
	return text.String()
}

// loadCase parses a case's command line as "myriad lattice" would, and loads its set-up.
// Flags that ask for a viewer, a debugger or an output file are accepted and ignored.
func loadCase(c *command.Context, args []string) (regress.Job, error) {
	cmd, f := newRunCommand(c)
	// The parent gives the command its full name in messages.
	parent := &cobra.Command{Use: "myriad"}
	parent.AddCommand(cmd)
	if len(args) > 0 && args[0] == cmd.Name() {
		args = args[1:]
	}

	parseErr := cmd.ParseFlags(command.JoinReplay(args))
	job := regress.Job{
		Limit:    f.Limit,
		AfterRun: func(w world.World) { warnOfMeld(c, w) },
		Inputs:   []string{f.setup.Config},
	}
	if parseErr != nil {
		return job, command.ExplainFlagError(cmd, parseErr)
	}
	if err := cmp.Or(cmd.ValidateArgs(cmd.Flags().Args()), f.complete(cmd)); err != nil {
		return job, err
	}

	loaded, err := load(c, f)
	if err != nil {
		return job, err
	}
	job.Loaded = loaded
	job.Inputs = loaded.Env.Files.OnDisk()
	return job, nil
}
