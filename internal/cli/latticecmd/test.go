package latticecmd

import (
	"cmp"
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/regress"
)

// TestCommand returns "myriad test", which runs a folder's regression cases.
func TestCommand(c *command.Context) *cobra.Command {
	options := regress.Options{Simulate: func(ctx context.Context, args []string, notes io.Writer) (regress.Outcome, error) {
		return runCase(ctx, c.WithOutput(io.Discard, notes), args)
	}}
	var only []string
	cmd := &cobra.Command{
		Use:   "test [DIR]",
		Short: "Run a folder's regression cases",
		Long: `Run the cases that DIR/` + regress.FileName + ` lists, and compare each final world with its control file.
Paths start from DIR, which by default is the current folder.

  version: 1
  cases:
    - name: mug
      args: -c mug.xml -k C3D -p flood
      control: expected/mug.xml          # by default .controlConf_mug.xml`,
		Example: "  myriad test\n  myriad test --update --case mug",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 {
				return command.UsageError(cmd, "want one folder; choose cases with --case")
			}
			suite, err := regress.Load(append(args, ".")[0])
			if err != nil {
				return err
			}
			if err := suite.Keep(only); err != nil {
				return err
			}
			ctx, stop := command.UntilInterrupted(cmd.Context())
			defer stop()
			return suite.Run(ctx, c.Stdout, options)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&options.Update, "update", false, "write the controls that are missing or differ")
	flags.StringArrayVar(&only, "case", nil, "run only the case of this `NAME`; may be repeated")
	flagvalue.Define(flags, &options.Timeout, flagvalue.Interval, "timeout", "", "10m", "fail a case that takes more real `TIME` than this")
	return cmd
}

// runCase runs one case's command line flat out, and returns its final world. Flags that ask
// for a viewer, a debugger or an output file are accepted and ignored.
func runCase(ctx context.Context, c *command.Context, args []string) (regress.Outcome, error) {
	cmd, f := newRunCommand(c)
	// The parent gives the command its full name in messages.
	(&cobra.Command{Use: "myriad"}).AddCommand(cmd)
	if len(args) > 0 && args[0] == cmd.Name() {
		args = args[1:]
	}
	if err := cmd.ParseFlags(command.JoinReplay(args)); err != nil {
		return regress.Outcome{}, command.ExplainFlagError(cmd, err)
	}
	if err := cmp.Or(cmd.ValidateArgs(cmd.Flags().Args()), checkConfigFlags(cmd, &f.setup)); err != nil {
		return regress.Outcome{}, err
	}

	loaded, err := load(c, f)
	if err != nil {
		return regress.Outcome{}, err
	}
	s, err := loaded.Start(ctx)
	if err != nil {
		return regress.Outcome{}, err
	}
	defer s.Close()
	w := s.World.(engine.Simulation)
	defer warnOfMeld(c, w)
	run, err := s.Run(ctx, simulation.Options{Limit: f.Limit})
	if run == nil {
		return regress.Outcome{}, err
	}
	return regress.Outcome{Config: w.Ensemble().Config, Modules: w.Ensemble().Snapshot()}, err
}
