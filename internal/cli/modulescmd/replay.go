package modulescmd

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/modules"
)

type replayFlags struct {
	console modules.Console
	inputs  string
}

// replayCommand returns "myriad modules replay".
func replayCommand(c *command.Context) *cobra.Command {
	var f replayFlags
	cmd := &cobra.Command{
		Use:   "replay FILE [DIR]",
		Short: "Run one module alone on its recorded inputs, or verify a recording against a folder",
		Long: "With --module, run it alone on the inputs that it had, with the terminal and no time limit,\n" +
			"and compare what it publishes.\n" +
			"Without, run all, and compare digests. DIR is by default the folder that was recorded.",
		Example: "  myriad modules replay run.mcap --module controller --with \"gdb --args\"",
		RunE: func(cmd *cobra.Command, args []string) error {
			lacksModule := f.inputs != "" && f.console.Debugged == ""
			if len(args) == 0 || len(args) > 2 || lacksModule {
				return command.UsageError(cmd, "want a recording, and perhaps a folder; --inputs goes with --module")
			}
			folder := ""
			if len(args) == 2 {
				folder = args[1]
			}
			return replay(cmd.Context(), c, args[0], folder, &f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.console.Debugged, "module", "", "run only the module `NAME`")
	addConsoleFlags(flags, &f.console)
	flags.Lookup("logs").Hidden = true
	flags.StringVar(&f.inputs, "inputs", "", "write its inputs to this `FILE` instead, so that an IDE can start it")
	return cmd
}

// replay repeats a recording with the manifests in a folder, or with the recorded folder if that is empty.
func replay(ctx context.Context, c *command.Context, path, folder string, f *replayFlags) error {
	r, err := simulation.OpenRecording(ctx, path, c.Kinds, c.Env())
	if err != nil {
		return err
	}
	defer r.Close()
	if r.Setup.World != modules.Name {
		recorded := source.Printable(r.Setup.World)
		return source.Pos{File: path}.Errorf("this is a recording of the %s world, and not of modules", recorded)
	}
	spec, err := r.Spec()
	if err != nil {
		return err
	}
	setup := spec.Setup.(*modules.Setup)
	if folder != "" {
		setup.Folder = folder
	}
	if f.console.Debugged == "" {
		verification, err := r.Verify(ctx, spec, nil)
		if err != nil {
			return err
		}
		return c.PrintVerification(path, verification, false)
	}

	setup.Console = f.console
	setup.Console.Keyboard = os.Stdin
	setup.Console.Terminal = c.Stdout
	if _, err := simulation.Load(spec); err != nil {
		return err
	}
	if f.inputs != "" {
		return writeInputs(ctx, c, setup, f.inputs)
	}
	return repeatAlone(ctx, c, setup)
}

func writeInputs(ctx context.Context, c *command.Context, setup *modules.Setup, path string) error {
	if err := setup.WriteDebuggedInputs(ctx, path); err != nil {
		return err
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	const instructions = "Start the module with these in its environment:\n  MYRIAD_IN=%s\n  MYRIAD_OUT=%s\n"
	_, err = fmt.Fprintf(c.Stdout, instructions, absolute, os.DevNull)
	return err
}

func repeatAlone(ctx context.Context, c *command.Context, setup *modules.Setup) error {
	// Ctrl-C is meant for the debugger, so this process catches it and does nothing.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	defer signal.Reset(os.Interrupt)
	same, err := setup.RepeatDebugged(ctx)
	if err != nil {
		return err
	}
	name := source.Printable(setup.Console.Debugged)
	_, err = fmt.Fprintf(c.Stdout, "%s repeats: %s as they were\n", name, source.Plural(same, "message"))
	return err
}
