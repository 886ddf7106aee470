package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/services/viewer"
	"github.com/myriad/myriad/internal/worlds/modules/generate"
	"github.com/myriad/myriad/internal/worlds/modules/launch"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

var modulesView = viewer.Source{NoRebuild: "only the present has details", SavedAs: "world_*.txt"}

func (a *App) modulesCommand(programs *catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "modules",
		Short:   "Run Python, Rust, C, C++ and Go modules in lock-step",
		Long:    "Run the modules that the mod_*.yaml files under a folder describe, in lock-step on simulated time.",
		Example: "  myriad new --modules rover\n  myriad modules check rover\n  myriad modules run rover -t -s 10s",
		Args:    noArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(a.checkModulesCommand(), a.generateModulesCommand(), a.runModulesCommand(programs), a.replayModuleCommand(programs), &cobra.Command{
		Use: "schema", Short: "Print the JSON Schema of a manifest, for editors", Example: "  myriad modules schema > manifest.schema.json", Args: noArgs,
		RunE: func(*cobra.Command, []string) error {
			schema, err := fs.ReadFile(a.Source, "sdk/manifest.schema.json")
			if err == nil {
				_, err = a.Stdout.Write(schema)
			}
			return err
		},
	})
	return cmd
}

func oneFolder(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return usageError(cmd, "want one folder")
	} else if info, err := os.Stat(folderOf(args)); err == nil && !info.IsDir() {
		return usageError(cmd, "got the file %s, want the folder of all the manifests", args[0])
	}
	return nil
}

func folderOf(args []string) string { return append(args, ".")[0] }

func (a *App) loadProject(folder string, assignments []string) (*manifest.Project, error) {
	p, err := manifest.Load(folder, manifest.Options{Worlds: mountable, Warn: a.warn})
	for i := 0; i < len(assignments) && err == nil; i++ {
		err = p.Set(assignments[i])
	}
	return p, err
}

func (a *App) checkModulesCommand() *cobra.Command {
	var asDot bool
	cmd := &cobra.Command{
		Use: "check [DIR]", Short: "Check the manifests, and draw their graph", Args: oneFolder,
		Example: "  myriad modules check rover\n  myriad modules check rover --dot | dot -Tsvg > graph.svg",
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := a.loadProject(folderOf(args), nil)
			if err != nil {
				return err
			}
			for _, m := range p.Modules {
				if missing := m.MissingCode(); missing != nil {
					a.warn(missing)
				}
			}
			text := fmt.Sprintf("%s\n%s and %s fit together\n", p.Draw(), source.Plural(len(p.Modules), "module"), source.Plural(len(p.Topics), "topic"))
			if asDot {
				text = p.Dot()
			}
			_, err = io.WriteString(a.Stdout, text)
			return err
		},
	}
	cmd.Flags().BoolVar(&asDot, "dot", false, "print the graph for Graphviz")
	return cmd
}

func (a *App) generateModulesCommand() *cobra.Command {
	return &cobra.Command{
		Use: "generate [DIR]", Short: "Write each module's typed publishers and subscribers, beside its code", Args: oneFolder,
		Example: "  myriad modules generate rover",
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := a.loadProject(folderOf(args), nil)
			if err != nil {
				return err
			}
			paths, err := generate.All(p, a.Source)
			for _, path := range paths {
				fmt.Fprintln(a.Stdout, path)
			}
			return err
		},
	}
}

// debugFlags say how modules are watched over.
type debugFlags struct {
	logs, debugger string
	isPatient      bool
}

func (f *debugFlags) add(flags *pflag.FlagSet) {
	flags.StringVar(&f.logs, "logs", "", "keep what the modules print in this `FOLDER` (default: logs, in the project)")
	flags.StringVar(&f.debugger, "with", "", "run that module under this `COMMAND`, such as \"gdb --args\"")
}

// launchOptions returns those of a project, in which one module, unless it is "", gets the terminal.
func (a *App) launchOptions(p *manifest.Project, f *debugFlags, debugged string, seed uint64, programs *catalog) (o launch.Options, err error) {
	o = launch.Options{
		Seed: seed, Myriad: a.Source, Programs: a.Modules, Logs: cmp.Or(f.logs, filepath.Join(p.Folder, "logs")),
		Keyboard: os.Stdin, Terminal: a.Stdout, Note: a.note, Warn: a.warn, IsPatient: f.isPatient || debugged != "",
		Mount: func(m *manifest.Module) (world.Mountable, error) { return a.mount(m, seed, programs) },
	}
	if debugged != "" {
		o.Debugged, err = p.Find(debugged)
	} else if f.debugger != "" {
		err = source.Errorf("--with goes with --module NAME")
	}
	if err == nil {
		o.Debugger, err = source.SplitWords(f.debugger)
	}
	return o, err
}

type modulesFlags struct {
	runFlags
	debugFlags
	debugged string
}

func (a *App) runModulesCommand(programs *catalog) *cobra.Command {
	var f modulesFlags
	cmd := &cobra.Command{
		Use: "run [DIR]", Short: "Generate, build what is stale, and run", Args: oneFolder,
		Example: "  myriad modules run rover\n  myriad modules run rover -t -s 10s --set controller.gain=4 --record run.mcap",
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.check(cmd); err != nil {
				return err
			}
			return a.runModules(cmd.Context(), folderOf(args), &f, programs)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.runFlags.add(flags)
	flags.Lookup("set").Usage = "set a parameter, as `MODULE.NAME=VALUE`"
	flags.BoolVar(&f.isPatient, "debug", false, "wait for modules for ever, so that they can stop at breakpoints, and print their process ids")
	flags.StringVar(&f.debugged, "module", "", "the same, and build the module `NAME` for debugging, and give it the terminal")
	f.debugFlags.add(flags)
	return cmd
}

func (a *App) runModules(ctx context.Context, folder string, f *modulesFlags, programs *catalog) error {
	began := time.Now()
	p, err := a.loadProject(folder, f.params)
	if err != nil {
		return err
	}
	o, err := a.launchOptions(p, &f.debugFlags, f.debugged, f.seed.value, programs)
	for _, m := range p.Modules {
		err = errors.Join(err, atomicfile.Distinct(f.recording, f.series, m.File, m.Source))
	}
	if err != nil {
		return err
	} else if f.json {
		o.Terminal = a.Stderr
	}
	s, err := launch.Start(ctx, p, o)
	if err != nil {
		return err
	}
	whole, _ := filepath.Abs(folder) // it has just been read
	j := &job{world: s, view: modulesView, loadBegan: began, setup: record.Setup{
		World: record.Modules, Seed: f.seed.value, Title: fmt.Sprintf("%s, with %s", filepath.Base(whole), source.Plural(len(p.Modules), "module")),
		Options: []record.Option{{Name: "folder", Value: whole}},
	}}
	for _, assignment := range f.params {
		j.setup.Options = append(j.setup.Options, record.Option{Name: "set", Value: assignment})
	}
	if j.view.Plots = s.Plots; slices.ContainsFunc(p.Modules, func(m *manifest.Module) bool { return m.IsInteractive }) {
		j.plan = &runner.Plan{Speed: 1}
	}
	j.isTalkative = o.IsPatient || slices.ContainsFunc(p.Modules, func(m *manifest.Module) bool { return m.ToTerminal || m.IsInteractive })
	run, err := a.drive(ctx, j, &f.runFlags)
	if err = errors.Join(err, s.Close()); run == nil {
		return err
	}
	run.Threads = parallel.Threads(0)
	return errors.Join(err, a.print(run, f.json), s.Verdict())
}
