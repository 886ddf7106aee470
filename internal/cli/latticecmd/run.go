// Package latticecmd is "myriad lattice" and its subcommands, and the two experiments that are
// for lattice programs alone: "myriad hunt" and "myriad test".
package latticecmd

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/lattice"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// These are the files that VisibleSim's flags write in the current folder.
const (
	logFile       = "simulation.log"
	confCheckFile = ".confCheck.xml"
)

type runFlags struct {
	command.RunFlags
	meld                   meldFlags
	setup                  lattice.Setup
	confCheck, export, log bool
}

// Command returns "myriad lattice".
func Command(c *command.Context, _ *world.Kind) *cobra.Command {
	cmd, _ := newRunCommand(c)
	cmd.AddCommand(inspectCommand(c), generateCommand(c))
	return cmd
}

func newRunCommand(c *command.Context) (*cobra.Command, *runFlags) {
	f := &runFlags{setup: lattice.Setup{Programs: c.Programs}}
	cmd := &cobra.Command{
		Use:   lattice.Name,
		Short: c.Kind(lattice.Name).Summary,
		Long:  "Run a distributed program on the modules of a VisibleSim configuration file.\n\nPrograms:" + programsHelp(c.Programs),
		Example: `  myriad lattice -c mug.xml -k C3D -p flood
  myriad lattice -t -c mug.xml -k C3D -p flood -i --record mug.mcap
  myriad lattice -t -c cube.xml -p gossip --set delay=10ms --json
  myriad lattice -t -c cube.xml -p distance.meld -D`,
		Args: command.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := cmp.Or(f.Check(cmd), checkConfigFlags(cmd, &f.setup)); err != nil {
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
	flags.BoolVarP(&f.log, "log", "l", false, "write the programs' log lines to "+logFile)
	flags.BoolVarP(&f.confCheck, "conf-check", "g", false, "save the final world as "+confCheckFile)
	flags.BoolVarP(&f.export, "export", "e", false, "save the final world beside the input, as export_NAME_h_m_s.xml")
	f.meld.add(flags)
	f.setup.AddParamFlags(flags)
	return cmd, f
}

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

func checkConfigFlags(cmd *cobra.Command, setup *lattice.Setup) error {
	if setup.Shape != nil && cmd.Flags().Changed("config") {
		return command.UsageError(cmd, "choose one of -c and --shape")
	}
	return nil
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
	loaded, err := simulation.Load(simulation.Spec{Kind: c.Kind(lattice.Name), Setup: &f.setup, Env: c.RunEnv(&f.RunFlags)})
	if err == nil && !hasProgram {
		c.Note("without -p the modules do nothing; the programs are %s", strings.Join(c.Programs.Names(), ", "))
	}
	return loaded, err
}

func run(ctx context.Context, c *command.Context, f *runFlags) error {
	loaded, err := load(c, f)
	if err != nil {
		return err
	}
	if !f.log {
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

func simulate(ctx context.Context, c *command.Context, loaded *simulation.Loaded, f *runFlags) error {
	s, err := loaded.Start(ctx)
	if err != nil {
		return err
	}
	defer s.Close()
	w := s.World.(engine.Simulation)
	if err := f.meld.check(c, w); err != nil {
		return err
	}

	var result *report.Run
	if f.meld.debugs {
		result, err = runInDebugger(ctx, c, s, &f.RunFlags)
	} else {
		result, err = c.Run(ctx, s, &f.RunFlags, command.Job{})
	}
	warnOfMeld(c, w)
	if result == nil {
		return err
	}

	// A failed check or export must not cost the user the statistics, nor the other way round.
	result.Facts = report.Object{{Key: "family", Value: f.setup.Family}, {Key: "program", Value: f.setup.Program}}
	err = errors.Join(err, c.Print(result, f.JSON))
	if f.confCheck {
		err = errors.Join(err, save(c, confCheckFile, w.Ensemble()))
	}
	if f.export {
		err = errors.Join(err, save(c, config.ExportPath(f.setup.Config, time.Now()), w.Ensemble()))
	}
	return err
}

func save(c *command.Context, path string, e *engine.Ensemble) error {
	err := atomicfile.Write(path, func(out io.Writer) error { return e.Config.Write(out, e.Snapshot()) })
	if err == nil {
		c.Note("saved the world as %s", path)
	}
	return err
}
