package modulescmd

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/modules"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

type runFlags struct {
	command.RunFlags
	assignments []string
	scenario    string
	shown       string
	console     modules.Console
}

// runCommand returns "myriad modules run".
func runCommand(c *command.Context) *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   "run [DIR]",
		Short: "Generate, build what is stale, and run",
		Example: "  myriad modules run rover\n" +
			"  myriad modules run rover -t -s 10s --set controller.gain=4 --record run.mcap",
		Args: oneFolder,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.Check(cmd); err != nil {
				return err
			}
			return run(cmd.Context(), c, folderOf(args), &f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&f.assignments, "set", nil, "set a parameter, as `MODULE.NAME=VALUE`")
	flags.StringVar(&f.scenario, "scenario", "", "carry out the timed commands in `FILE`")
	flags.StringVar(&f.shown, "show", "", "of several mounted worlds, show and record that of the module `NAME`")
	f.Add(flags)
	f.AddProfileFlag(flags)
	flags.BoolVar(&f.console.NoTimeout, "debug", false,
		"wait for modules for ever, so that they can stop at breakpoints, and print their process ids")
	flags.StringVar(&f.console.Debugged, "module", "",
		"the same, and build the module `NAME` for debugging, and give it the terminal")
	addConsoleFlags(flags, &f.console)
	return cmd
}

func addConsoleFlags(flags *pflag.FlagSet, console *modules.Console) {
	flags.StringVar(&console.Logs, "logs", "",
		"keep what the modules print in this `FOLDER` (default: logs, in the project)")
	flags.StringVar(&console.Debugger, "with", "", "run that module under this `COMMAND`, such as \"gdb --args\"")
}

// run runs the project in a folder, and prints its results.
func run(ctx context.Context, c *command.Context, folder string, f *runFlags) error {
	kind, setup := newSetup(c, folder)
	setup.Assignments = f.assignments
	setup.Scenario = f.scenario
	setup.Shown = f.shown
	setup.Console = f.console
	setup.Console.Logs = cmp.Or(f.console.Logs, filepath.Join(folder, "logs"))
	setup.Console.Keyboard = os.Stdin
	setup.Console.Terminal = c.Stdout
	if f.JSON {
		setup.Console.Terminal = c.Stderr
	}

	// These outputs are declared now, so that a clash is refused before anything is built or logged.
	env := c.RunEnv(&f.RunFlags)
	err := cmp.Or(env.Files.WillWrite("--record", f.Recording), env.Files.WillWrite("--series", f.Series))
	if err != nil {
		return err
	}
	s, err := simulation.Start(ctx, simulation.Spec{Kind: kind, Setup: setup, Env: env})
	if err != nil {
		return err
	}
	defer s.Close()

	project := setup.Project()
	isInteractive := slices.ContainsFunc(project.Modules, func(m *manifest.Module) bool { return m.IsInteractive })
	printsToTerminal := slices.ContainsFunc(project.Modules, func(m *manifest.Module) bool { return m.ToTerminal })
	isDebugging := f.console.NoTimeout || f.console.Debugged != ""
	job := command.Job{PrintsOutput: isInteractive || printsToTerminal || isDebugging}
	if isInteractive {
		// A person takes part, so the run starts at once and in real time.
		job.Plan = &runner.Plan{Speed: 1}
	}
	result, err := c.Run(ctx, s, &f.RunFlags, job)
	if result != nil && err != nil && !result.HasFailedCheck {
		result.Remarks = append(result.Remarks, [2]string{"outcome", "failed; the error below says why"})
	}
	return errors.Join(err, c.Print(result, f.JSON))
}
