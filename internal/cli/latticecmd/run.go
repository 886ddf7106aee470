// Package latticecmd is "myriad lattice" and its subcommands, and the two experiments that are
// for lattice programs alone: "myriad hunt" and "myriad test".
package latticecmd

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/lattice"
	"github.com/myriad/myriad/internal/worlds/lattice/blockcode"
	"github.com/myriad/myriad/internal/worlds/lattice/hardware"
)

// These are the files that VisibleSim's flags write in the current folder.
const (
	logFile       = "simulation.log"
	confCheckFile = ".confCheck.xml"
)

const runHelp = `Run a distributed program on the modules of a VisibleSim configuration file.

The program is a folder of C++ written for VisibleSim, a Meld file, or one of those below.
What follows -- on the command line goes to a C++ program.

Programs:`

// runFlags are the flags of "myriad lattice".
type runFlags struct {
	command.RunFlags
	meld  meldFlags
	setup lattice.Setup

	savesConfCheck bool
	savesExport    bool
	writesLog      bool
}

// Command returns "myriad lattice".
func Command(c *command.Context, _ *world.Kind) *cobra.Command {
	cmd, _ := newRunCommand(c)
	cmd.AddCommand(inspectCommand(c), generateCommand(c), loadsCommand(c))
	return cmd
}

// newRunCommand returns "myriad lattice" itself, with its flags.
func newRunCommand(c *command.Context) (*cobra.Command, *runFlags) {
	f := &runFlags{setup: lattice.Setup{Programs: c.Programs}}
	cmd := &cobra.Command{
		Use:   lattice.Name,
		Short: c.Kind(lattice.Name).Summary,
		Long:  runHelp + programsHelp(c.Programs),
		Example: `  myriad lattice -c mug.xml -k C3D -p flood
  myriad lattice -t -c mug.xml -k C3D -p flood -i --record mug.mcap
  myriad lattice -t -c cube.xml -p gossip --set delay=10ms --json
  myriad lattice -t -c cube.xml -p distance.meld -D
  myriad lattice -p ../../applicationsSrc/c2srCatoms2D`,
		Args: checkArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := cmp.Or(f.Check(cmd), f.complete(cmd)); err != nil {
				return err
			}
			return run(cmd.Context(), c, f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.setup.AddFlags(flags)
	f.Add(flags)
	flags.BoolVarP(&f.setup.Details, "details", "i", false, "add statistics per module")
	flags.BoolVarP(&f.writesLog, "log", "l", false, "write the programs' log lines to "+logFile)
	flags.BoolVarP(&f.savesConfCheck, "conf-check", "g", false, "save the final world as "+confCheckFile)
	flags.BoolVarP(&f.savesExport, "export", "e", false,
		"save the final world beside the input, as export_NAME_h_m_s.xml")
	flags.BoolVar(&f.setup.Tools.Debug, "gdb", false, "run a C++ program under gdb, built without optimisation")
	f.meld.add(flags)
	f.AddProfileFlag(flags)
	f.setup.AddParamFlags(flags)
	return cmd, f
}

// programsHelp lists the programs with their parameters.
func programsHelp(programs *lattice.Catalog) string {
	var text strings.Builder
	for _, definition := range programs.All() {
		fmt.Fprintf(&text, "\n  %-12s %s", definition.Name, definition.Summary)
		for _, param := range definition.Params {
			fmt.Fprintf(&text, "\n  %-12s   --set %s=%s: %s", "", param.Name, param.Default, param.Help)
		}
	}
	return text.String()
}

// checkArgs allows arguments only after --.
func checkArgs(cmd *cobra.Command, args []string) error {
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		args = args[:dash]
	}
	return command.NoArgs(cmd, args)
}

func checkConfigFlags(cmd *cobra.Command, setup *lattice.Setup) error {
	if setup.Shape != nil && cmd.Flags().Changed("config") {
		return command.UsageError(cmd, "choose one of -c and --shape")
	}
	// A hunt that has no file makes its own shapes.
	if setup.Target != nil && setup.Shape == nil && setup.Config != "" {
		return command.UsageError(cmd, "--target needs --shape; a file has its target in a <targetList>")
	}
	return nil
}

// complete adds to the set-up what no single flag gives.
func (f *runFlags) complete(cmd *cobra.Command) error {
	// A hardware profile that is given to the wrong flag must not be overwritten.
	extension := strings.ToLower(filepath.Ext(f.Profile))
	if extension == ".yaml" || extension == ".yml" || strings.EqualFold(f.Profile, hardware.BlinkyBlocks) {
		return command.UsageError(cmd, "--profile writes a profile of CPU time; for a hardware profile, use --hardware")
	}
	f.setup.BlockCode.Args = cmd.Flags().Args()
	if !cmd.Flags().Changed("config") {
		f.setup.FindDefaultConfig()
	}
	return checkConfigFlags(cmd, &f.setup)
}

// load loads the set-up that the flags give.
func load(c *command.Context, f *runFlags) (*simulation.Loaded, error) {
	if _, err := os.Stat(usualMeldProgram); f.setup.Program == "" && err == nil {
		f.setup.Program = usualMeldProgram
	}
	hasProgram := f.setup.Program != ""
	if f.meld.debugs {
		f.Threads = 1
	}
	spec := simulation.Spec{Kind: c.Kind(lattice.Name), Setup: &f.setup, Env: c.RunEnv(&f.RunFlags)}
	loaded, err := simulation.Load(spec)
	if err == nil && !hasProgram {
		c.Note("without -p the modules do nothing; the programs are %s", strings.Join(c.Programs.Names(), ", "))
	}
	return loaded, err
}

// run loads the set-up that the flags describe, and runs it.
func run(ctx context.Context, c *command.Context, f *runFlags) error {
	// With --json, standard output holds the one object and nothing else.
	f.setup.Tools.Stderr = c.Stderr
	f.setup.Tools.Stdout = c.Stdout
	if f.JSON {
		f.setup.Tools.Stdout = c.Stderr
	}
	memory.PaceCollector()
	loaded, err := load(c, f)
	if err != nil {
		return err
	}
	if err := f.declareOutputs(loaded.Env.Files); err != nil {
		return err
	}
	if !f.writesLog {
		return simulate(ctx, c, loaded, f)
	}

	file, err := os.Create(logFile)
	if err != nil {
		return err
	}
	log := bufio.NewWriter(file)
	fmt.Fprintf(log, "# %s on %s (%s), seed %d\n", f.setup.Program, f.setup.Config, f.setup.Family, f.Seed.Value)
	f.setup.Log = log
	return errors.Join(simulate(ctx, c, loaded, f), log.Flush(), file.Close())
}

// declareOutputs checks each file that the run will write against its inputs and the others, before any is touched.
func (f *runFlags) declareOutputs(files *world.Files) error {
	var logErr, confCheckErr error
	if f.writesLog {
		logErr = files.WillWrite("-l", logFile)
	}
	if f.savesConfCheck {
		confCheckErr = files.WillWrite("-g", confCheckFile)
	}
	recording := f.Recording
	if recording == command.UnnamedRecording {
		recording = ""
	}
	return cmp.Or(logErr, confCheckErr, files.WillWrite("--record", recording), files.WillWrite("--series", f.Series),
		files.WillWrite("--profile", f.Profile))
}

// simulate runs a loaded set-up to its end, saves what was asked for, and then reports.
func simulate(ctx context.Context, c *command.Context, loaded *simulation.Loaded, f *runFlags) error {
	s, err := loaded.Start(ctx)
	if err != nil {
		return err
	}
	defer s.Close()
	w := s.World
	if err := f.meld.check(c, w); err != nil {
		return err
	}

	native, isBlockCode := w.(*blockcode.World)
	if isBlockCode && f.Profile != "" {
		c.Note("--profile cannot see into a C++ program; run this command under \"perf record\" for that")
	}
	var result *report.Run
	if f.meld.debugs {
		result, err = runInDebugger(ctx, c, s, &f.RunFlags)
	} else {
		result, err = c.Run(ctx, s, &f.RunFlags, command.Job{PrintsOutput: isBlockCode})
	}
	warnOfMeld(c, w)
	if result == nil {
		return err
	}

	result.Facts = report.Object{{Key: "family", Value: f.setup.Family}, {Key: "program", Value: f.setup.Program}}
	if isBlockCode {
		result.Facts = append(result.Facts, report.Field{Key: "api", Value: int(f.setup.BlockCode.API)})
		result.Simulated = native.LastDate()
	}
	// A failed check costs the user neither the files nor the statistics. The files come first, in case nobody
	// reads the output. Closing lets a C++ program print its last words before the report.
	return errors.Join(err, f.saveWorld(c, w), s.Close(), c.Print(result, f.JSON))
}

// saveWorld writes the files of -g and -e.
func (f *runFlags) saveWorld(c *command.Context, w world.World) error {
	var paths []string
	if f.savesConfCheck {
		paths = append(paths, confCheckFile)
	}
	if f.savesExport {
		paths = append(paths, lattice.AutomaticName)
	}
	var failures []error
	for _, wanted := range paths {
		path, err := lattice.Save(wanted, lattice.ConfigOf(w), lattice.ExportOf(w))
		if err == nil {
			c.Note("saved the world as %s", path)
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}
