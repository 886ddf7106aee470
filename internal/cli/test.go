package cli

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/regress"
)

func (a *App) testCommand(programs *catalog) *cobra.Command {
	options := regress.Options{Simulate: func(ctx context.Context, args []string, notes io.Writer) (regress.Outcome, error) {
		return runCase(ctx, programs, args, notes)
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
				return usageError(cmd, "want one folder; choose cases with --case")
			}
			suite, err := regress.Load(append(args, ".")[0])
			if err != nil {
				return err
			}
			if err := suite.Keep(only); err != nil {
				return err
			}
			ctx, stop := untilInterrupted(cmd.Context())
			defer stop()
			return suite.Run(ctx, a.Stdout, options)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&options.Update, "update", false, "write the controls that are missing or differ")
	flags.StringArrayVar(&only, "case", nil, "run only the case of this `NAME`; may be repeated")
	define(flags, &options.Timeout, parseInterval, "timeout", "", "10m", "fail a case that takes more real `TIME` than this")
	return cmd
}

// caseFlags override a case's own, so that it runs flat out and writes no file.
var caseFlags = []string{
	"--headless", "--realtime=false", "--speed=max", "--log=false", "--conf-check=false", "--export=false", "--series=", "--record=", "--debug=false",
}

func runCase(ctx context.Context, programs *catalog, args []string, notes io.Writer) (outcome regress.Outcome, err error) {
	quiet := App{Stdout: io.Discard, Stderr: notes, ended: func(e *engine.Ensemble) {
		outcome = regress.Outcome{Config: e.Config, Modules: e.Snapshot()}
	}}
	cmd := quiet.latticeCommand(programs)
	(&cobra.Command{Use: "myriad"}).AddCommand(cmd) // for its full name in messages
	if len(args) > 0 && args[0] == cmd.Name() {
		args = args[1:]
	}
	if err := cmd.ParseFlags(joinReplay(args)); err != nil {
		return outcome, explainFlag(cmd, err)
	}
	if err := cmd.ValidateArgs(cmd.Flags().Args()); err != nil {
		return outcome, err
	}
	if err := cmd.ParseFlags(caseFlags); err != nil {
		return outcome, err
	}
	cmd.SetContext(ctx)
	err = cmd.RunE(cmd, nil)
	return outcome, err
}
