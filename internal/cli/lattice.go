package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/viewer"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
)

// The files that VisibleSim's flags write in the current folder.
const (
	logFile   = "simulation.log"
	checkFile = ".confCheck.xml"
)

// latticeView is what the viewer must know of a lattice, live or recorded. It is saved as VisibleSim saves it.
var latticeView = viewer.Source{SavedAs: "config_*.xml"}

type latticeFlags struct {
	runFlags
	worldFlags
	meldFlags
	faults                      faultFlags
	program                     string
	check, export, log, details bool
}

// add adds the flags of a run, but not those that choose its file and program.
func (f *latticeFlags) add(flags *pflag.FlagSet) {
	f.runFlags.add(flags)
	flags.BoolVarP(&f.details, "details", "i", false, "add statistics per module")
	flags.BoolVarP(&f.log, "log", "l", false, "write the programs' log lines to "+logFile)
	flags.BoolVarP(&f.check, "conf-check", "g", false, "save the final world as "+checkFile)
	flags.BoolVarP(&f.export, "export", "e", false, "save the final world beside the input, as export_NAME_h_m_s.xml")
	f.faults.add(flags)
	f.meldFlags.add(flags)
}

func (a *App) latticeCommand(programs *catalog) *cobra.Command {
	var f latticeFlags
	cmd := &cobra.Command{
		Use:   "lattice",
		Short: "Run a distributed program on lattice modular robots",
		Long:  "Run a distributed program on the modules of a VisibleSim configuration file.\n\nPrograms:" + programs.help(),
		Example: `  myriad lattice -c mug.xml -k C3D -p flood
  myriad lattice -t -c mug.xml -k C3D -p flood -i --record mug.mcap
  myriad lattice -t -c cube.xml -p gossip --set delay=10ms --json
  myriad lattice -t -c cube.xml -p distance.meld -D`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := cmp.Or(f.runFlags.check(cmd), f.worldFlags.check(cmd)); err != nil {
				return err
			}
			return a.runLattice(cmd.Context(), &f, programs)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.worldFlags.add(flags)
	flags.StringVarP(&f.program, "program", "p", programs.defaultName(), "the `PROGRAM` that every module runs: a name, or a .meld or .bb file")
	f.add(flags)
	programs.addParamFlags(flags, &f.params)
	cmd.AddCommand(a.inspectCommand(), a.generateCommand())
	return cmd
}

func (a *App) runLattice(ctx context.Context, f *latticeFlags, programs *catalog) error {
	began := time.Now()
	if _, absent := os.Stat(usualMeldProgram); f.program == "" && absent == nil {
		f.program = usualMeldProgram
	}
	if f.debugs {
		f.threads = 1
	}
	var definition *program.Definition
	files := f.files(f.opener(a.files, func() *family.Family { return definition.Family }, f.seed.value))
	definition, err := programs.choose(f.program, f.params, files, a.warn)
	if err != nil {
		return err
	}
	c, err := a.load(&f.worldFlags, config.Options{Fallback: definition.Family, Seed: f.seed.value, Files: files})
	if err != nil {
		return err
	}
	if f.program == "" {
		a.note("without -p the modules do nothing; the programs are %s", strings.Join(programs.names(), ", "))
	}
	if c.TimeLimit > 0 {
		f.until = cmp.Or(f.until, limit{c.TimeLimit, "the file's maxSimulationTime"})
	}
	f.faults.Seed, f.faults.Threads, f.faults.Details, f.faults.Params = f.seed.value, f.threads, f.details, f.params
	if err := f.faults.complete(c, files); err != nil {
		return err
	}
	settings := f.faults.Settings
	if !f.log {
		return a.simulate(ctx, f, definition, c, settings, began)
	}
	file, err := os.Create(logFile)
	if err != nil {
		return err
	}
	log := bufio.NewWriter(file)
	fmt.Fprintf(log, "# %s on %s (%s), seed %d\n", definition.Name, c.Path, c.Family.Tag, settings.Seed)
	settings.Log = log
	return errors.Join(a.simulate(ctx, f, definition, c, settings, began), log.Flush(), file.Close())
}

func (a *App) simulate(ctx context.Context, f *latticeFlags, d *program.Definition, c *config.Config, s engine.Settings, began time.Time) error {
	w, err := d.New(c, s)
	if err != nil {
		return err
	}
	defer w.Close()
	title := fmt.Sprintf("%s on %s, from %s", filepath.Base(d.Name), source.Plural(c.Modules.Len(), c.Family.Name+" module"), filepath.Base(c.Path))
	s.Log = nil // a second world leaves the first one's log alone
	view := latticeView
	view.Rebuild = func() (world.World, error) { return d.New(c, s) }
	setup := record.Setup{World: record.Lattice, Program: d.Name, Seed: s.Seed, Options: f.faults.options(c), Title: title}
	run, err := a.driveLattice(ctx, &job{setup: setup, view: view, world: w, loadBegan: began}, f, w)
	if run == nil {
		return err
	}
	run.Threads, run.Facts = w.Threads(), report.Object{{Key: "family", Value: c.Family.Tag}, {Key: "program", Value: d.Name}}

	// A failed check or export must not cost the user the statistics, nor the other way round.
	err = errors.Join(err, w.Finish(), a.print(run, f.json))
	if a.ended != nil {
		a.ended(w.Ensemble())
	}
	if f.check {
		err = errors.Join(err, a.save(checkFile, w.Ensemble()))
	}
	if f.export {
		err = errors.Join(err, a.save(config.ExportPath(c.Path, time.Now()), w.Ensemble()))
	}
	return err
}

func (a *App) save(path string, e *engine.Ensemble) error {
	err := atomicfile.Write(path, func(out io.Writer) error { return e.Config.Write(out, e.Snapshot()) })
	if err == nil {
		a.note("saved the world as %s", path)
	}
	return err
}
