// Package cli is the command line. It turns flags into a set-up, hands that to the simulation
// service, and turns the result into words and an exit code.
//
// This package holds the commands that work on any world. A world gets a plain command from its
// descriptor alone. A world that needs more, such as output flags or subcommands, has a package
// of its own below this one, and package command holds what those share.
package cli

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/cli/latticecmd"
	"github.com/myriad/myriad/internal/cli/soccercmd"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/project/version"
	"github.com/myriad/myriad/internal/worlds"
	latticeworld "github.com/myriad/myriad/internal/worlds/lattice"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
	"github.com/myriad/myriad/lattice"
)

// The exit codes.
const (
	exitDone     = 0
	exitFailed   = 1 // The run or its check failed.
	exitBadInput = 2 // A file, a flag or the usage was wrong.
)

// App is one use of the command.
type App struct {
	// Programs are the user's own lattice programs. If there are any, the first runs without -p,
	// and the word "lattice" may be left out.
	Programs []*lattice.Program
	// Modules run in this process, in place of the code of the manifests with their names.
	Modules []*wire.Program
	// Worlds are further kinds of world, beside those of worlds.All.
	Worlds []*world.Kind
	// Source is Myriad's own source tree, of which a new project gets a copy.
	Source         fs.FS
	Stdout, Stderr io.Writer
}

// Run carries out a command line, and returns the exit code.
func (a *App) Run(ctx context.Context, args []string) int {
	c, err := a.newContext()
	if err == nil {
		err = execute(ctx, c, args)
	}
	if err == nil {
		return exitDone
	}
	fmt.Fprintln(a.Stderr, "error:", source.EscapeControls(err.Error()))
	if source.IsBadInput(err) {
		return exitBadInput
	}
	return exitFailed
}

func (a *App) newContext() (*command.Context, error) {
	programs, err := latticeworld.NewCatalog(a.Programs...)
	if err != nil {
		return nil, err
	}
	kinds := worlds.All(worlds.Host{Programs: programs, Modules: a.Modules, Source: a.Source, Extra: a.Worlds})
	return &command.Context{Stdout: a.Stdout, Stderr: a.Stderr, Source: a.Source, Programs: programs, Kinds: kinds}, nil
}

func execute(ctx context.Context, c *command.Context, args []string) error {
	root := rootCommand(c)
	if len(c.Programs.Own()) > 0 && !namesCommand(root, args) {
		args = append([]string{latticeworld.Name}, args...)
	}
	args = soccercmd.WithoutQtFlags(command.JoinReplay(args))
	// The list must not be nil, or cobra would read os.Args instead.
	root.SetArgs(append([]string{}, args...))
	return root.ExecuteContext(ctx)
}

// namesCommand reports whether the arguments start with a command. Those of shell completion start with "__".
func namesCommand(root *cobra.Command, args []string) bool {
	if len(args) == 0 {
		return false
	}
	first := args[0]
	return first == "--version" || strings.HasPrefix(first, "__") || slices.Contains(command.Subcommands(root), first)
}

func init() { cobra.EnableCommandSorting = false }

// rootCommand returns the myriad command, with all of its subcommands.
func rootCommand(c *command.Context) *cobra.Command {
	root := &cobra.Command{
		Use: "myriad",
		Long: "Myriad is one deterministic simulator for many robots.\n\n" +
			"To see what it does, run 'myriad demo'. 'myriad demo --help' lists the other demos.",
		Example: `  myriad demo
  myriad lattice --shape ball:20 -k C3D -p flood
  myriad soccer --preset division-b
  myriad new hello`,
		Args:          command.NoArgs,
		RunE:          func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		Version:       version.String(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	addGroup(root, "Begin", demoCommand(c), newCommand(c))
	addGroup(root, "Worlds", worldCommands(c)...)
	addGroup(root, "Recordings", replayCommand(c), exportCommand(c))
	addGroup(root, "Experiments", sweepCommand(c), latticecmd.HuntCommand(c), latticecmd.TestCommand(c))
	root.AddCommand(versionCommand(c))

	root.SetVersionTemplate("myriad {{.Version}}\n")
	root.SetFlagErrorFunc(command.ExplainFlagError)
	root.SetOut(c.Stdout)
	root.SetErr(c.Stderr)
	addCompletions(root, c.Programs)
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

func versionCommand(c *command.Context) *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version",
		Example: "  myriad version",
		Args:    command.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			_, err := fmt.Fprintln(c.Stdout, "myriad", version.String())
			return err
		},
	}
}
