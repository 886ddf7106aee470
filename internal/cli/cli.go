// Package cli is the command line: flags, wiring and exit codes.
package cli

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/project/version"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
	"github.com/myriad/myriad/lattice"
)

// Exit codes.
const (
	exitDone     = 0
	exitFailed   = 1
	exitBadInput = 2
)

// App is one use of the command.
type App struct {
	// Programs are the user's own. The first is the default, and makes lattice the default command.
	Programs []*lattice.Program
	// Modules run in this process, in place of the code of the manifests with their names.
	Modules        []*wire.Program
	Stdout, Stderr io.Writer
	// Source is Myriad's own module, which a new project gets a copy of.
	Source fs.FS

	ended func(*engine.Ensemble) // if set, is given the final world of a lattice run
	// A demo has files of its own, and starts at once at its own speed.
	files     source.Opener
	demoSpeed float64
}

// Run carries out a command line, and returns the exit code.
func (a *App) Run(ctx context.Context, args []string) int {
	err := a.execute(ctx, args)
	if err == nil {
		return exitDone
	}
	fmt.Fprintln(a.Stderr, "error:", err)
	if source.IsBadInput(err) {
		return exitBadInput
	}
	return exitFailed
}

func init() { cobra.EnableCommandSorting = false }

func (a *App) rootCommand(programs *catalog) *cobra.Command {
	root := &cobra.Command{
		Use:  "myriad",
		Long: "Myriad is one deterministic simulator for many robots.\n\nTo see what it does, run 'myriad demo'. 'myriad demo --help' lists the other demos.",
		Example: `  myriad demo
  myriad lattice --shape ball:20 -k C3D -p flood
  myriad soccer --preset division-b
  myriad new hello`,
		Args:         noArgs,
		RunE:         func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		Version:      version.String(),
		SilenceUsage: true, SilenceErrors: true,
	}
	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, cmd := range commands {
			cmd.GroupID = title
			root.AddCommand(cmd)
		}
	}
	group("Begin", a.demoCommand(), a.newCommand())
	group("Worlds", a.latticeCommand(programs), a.soccerCommand(), a.swarmCommand(), a.modulesCommand(programs), a.droneCommand())
	group("Recordings", a.replayCommand(programs), a.exportCommand())
	group("Experiments", a.sweepCommand(), a.huntCommand(programs), a.testCommand(programs))
	root.AddCommand(&cobra.Command{
		Use: "version", Short: "Print the version", Example: "  myriad version", Args: noArgs,
		RunE: func(*cobra.Command, []string) error {
			_, err := fmt.Fprintln(a.Stdout, "myriad", root.Version)
			return err
		},
	})
	root.SetVersionTemplate("myriad {{.Version}}\n")
	root.SetFlagErrorFunc(explainFlag)
	root.SetOut(a.Stdout)
	root.SetErr(a.Stderr)
	addCompletions(root, programs)
	return root
}

func (a *App) execute(ctx context.Context, args []string) error {
	programs, err := newCatalog(a.Programs)
	if err != nil {
		return err
	}
	root := a.rootCommand(programs)
	if len(a.Programs) > 0 && (len(args) == 0 || !strings.HasPrefix(args[0], "__") && !slices.Contains(append(commandNames(root), "--version"), args[0])) {
		args = append([]string{"lattice"}, args...)
	}
	root.SetArgs(append([]string{}, joinReplay(args)...)) // never nil, or cobra would read os.Args
	return root.ExecuteContext(ctx)
}

func (a *App) note(format string, args ...any) { fmt.Fprintf(a.Stderr, "note: "+format+"\n", args...) }

func (a *App) warn(warning error) { fmt.Fprintln(a.Stderr, "warning:", warning) }

func commandNames(parent *cobra.Command) (names []string) {
	for _, child := range parent.Commands() {
		if !child.Hidden {
			names = append(names, child.Name())
		}
	}
	return names
}

func usageError(cmd *cobra.Command, format string, args ...any) error {
	return source.Errorf("%s\nRun '%s --help' for usage.", fmt.Sprintf(format, args...), cmd.CommandPath())
}

func noArgs(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return nil
	case strings.HasSuffix(strings.ToLower(args[0]), ".xml") && cmd.Flags().Lookup("config") != nil:
		return usageError(cmd, "unexpected %s; name the file with -c", source.Quote(args[0]))
	case cmd.HasSubCommands():
		return usageError(cmd, "unknown command %s%s", source.Quote(args[0]), source.Choices(args[0], commandNames(cmd)))
	}
	return usageError(cmd, "unexpected %s", source.Quote(args[0]))
}

func explainFlag(cmd *cobra.Command, err error) error {
	hint := ""
	if name, unknown := strings.CutPrefix(err.Error(), "unknown flag: "); unknown {
		var known []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { known = append(known, "--"+f.Name) })
		hint = source.DidYouMean(name, known)
	}
	return usageError(cmd, "%v%s", err, hint)
}
