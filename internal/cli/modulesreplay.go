package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/worlds/modules/launch"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// recordedProject reads a recording's manifests from the disk, so a recording can never bring code of its own.
func (a *App) recordedProject(r *record.Recording, folder string) (*manifest.Project, error) {
	if r.Setup.World != record.Modules {
		return nil, source.Pos{File: r.Path}.Errorf("this is a recording of the %s world, and not of modules", r.Setup.World)
	}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	recorded, assignments := flags.String("folder", "", ""), flags.StringArray("set", nil, "")
	if err := setOptions(flags, r); err != nil {
		return nil, err
	}
	return a.loadProject(cmp.Or(folder, *recorded, "."), *assignments)
}

// modulesBuilder plays the interactive modules from the recording, and runs the others.
func (a *App) modulesBuilder(ctx context.Context, r *record.Recording, folder string, programs *catalog) builder {
	return func() (world.World, error) {
		p, err := a.recordedProject(r, folder)
		if err != nil {
			return nil, err
		}
		o, _ := a.launchOptions(p, &debugFlags{}, "", r.Setup.Seed, programs) // with no module named, nothing can be wrong
		o.Logs, o.Terminal, o.Recording, o.IsPlayed = "", io.Discard, r, func(m *manifest.Module) bool { return m.IsInteractive }
		s, err := launch.Start(ctx, p, o)
		if err != nil {
			return nil, err
		}
		return s, nil
	}
}

func (a *App) replayModuleCommand(programs *catalog) *cobra.Command {
	var f debugFlags
	var name, inputs string
	cmd := &cobra.Command{
		Use: "replay FILE [DIR]", Short: "Run one module alone on its recorded inputs, or verify a recording against a folder",
		Long: "With --module, run it alone on the inputs that it had, with the terminal and no time limit, and compare what it publishes.\n" +
			"Without, run all, and compare digests. DIR is by default the folder that was recorded.",
		Example: "  myriad modules replay run.mcap --module controller --with \"gdb --args\"",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 || len(args) > 2 || inputs != "" && name == "" {
				return usageError(cmd, "want a recording, and perhaps a folder; --inputs goes with --module")
			}
			ctx, folder := cmd.Context(), strings.Join(args[1:], "")
			return a.withRecording(ctx, args[0], func(r *record.Recording) error {
				if name == "" {
					return a.verify(ctx, r, a.modulesBuilder(ctx, r, folder, programs), false, 0)
				}
				p, err := a.recordedProject(r, folder)
				if err != nil {
					return err
				}
				o, err := a.launchOptions(p, &f, name, r.Setup.Seed, programs)
				if o.Recording, o.Logs = r, f.logs; err != nil {
					return err
				}
				return a.replayModule(ctx, p, o, inputs)
			})
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&name, "module", "", "run only the module `NAME`")
	f.add(flags)
	flags.Lookup("logs").Hidden = true
	flags.StringVar(&inputs, "inputs", "", "write its inputs to this `FILE` instead, so that an IDE can start it")
	return cmd
}

func (a *App) replayModule(ctx context.Context, p *manifest.Project, o launch.Options, inputs string) error {
	m := o.Debugged
	if m.IsBuiltIn() {
		return source.Errorf("%s has no code of its own", source.Quote(m.Name))
	} else if inputs != "" {
		err := atomicfile.Distinct(inputs, o.Recording.Path)
		if err == nil {
			err = atomicfile.Write(inputs, func(out io.Writer) error { return launch.WriteInputs(ctx, p, m, o, out) })
		}
		if whole, _ := filepath.Abs(inputs); err == nil {
			_, err = fmt.Fprintf(a.Stdout, "Start the module with these in its environment:\n  MYRIAD_IN=%s\n  MYRIAD_OUT=%s\n", whole, os.DevNull)
		}
		return err
	}
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // Ctrl-C is the debugger's
	defer signal.Reset(os.Interrupt)
	same, err := launch.Alone(ctx, p, m, o)
	if err == nil {
		_, err = fmt.Fprintf(a.Stdout, "%s repeats: %s as they were\n", source.Printable(m.Name), source.Plural(same, "message"))
	}
	return err
}
