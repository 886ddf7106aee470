package latticecmd

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/lattice"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/inspect"
)

// inspectFlags are the flags of "myriad lattice inspect".
type inspectFlags struct {
	setup lattice.Setup
	seed  command.Seed

	// At most one of these is set.
	printsJSON   bool
	listsModules bool
	listsLinks   bool
}

// inspectCommand returns "myriad lattice inspect".
func inspectCommand(c *command.Context) *cobra.Command {
	var f inspectFlags
	cmd := &cobra.Command{
		Use:   "inspect",
		Short: "Show what a configuration file holds",
		Example: `  myriad lattice inspect -c mug.xml -k C3D
  myriad lattice inspect -c mug.xml -k C3D --links > links.tsv`,
		Args: command.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			asksForList := f.listsModules || f.listsLinks
			asksForBothLists := f.listsModules && f.listsLinks
			if asksForBothLists || asksForList && f.printsJSON {
				return command.UsageError(cmd, "choose one of --json, --modules and --links")
			}
			if err := checkConfigFlags(cmd, &f.setup); err != nil {
				return err
			}
			return runInspect(cmd.Context(), c, &f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.setup.AddConfigFlags(flags)
	command.AddSeedFlag(flags, &f.seed)
	flags.BoolVar(&f.printsJSON, "json", false, "print the summary as one JSON object")
	flags.BoolVar(&f.listsModules, "modules", false, "list the modules, tab-separated")
	flags.BoolVar(&f.listsLinks, "links", false, "list the linked ports, tab-separated")
	return cmd
}

// runInspect builds a world that does nothing, since only a world knows its links.
func runInspect(ctx context.Context, c *command.Context, f *inspectFlags) error {
	began := time.Now()
	f.setup.Programs = lattice.IdleCatalog()
	env := c.Env()
	env.Seed = f.seed.Value
	s, err := simulation.Start(ctx, simulation.Spec{Kind: c.Kind(lattice.Name), Setup: &f.setup, Env: env})
	if err != nil {
		return err
	}
	defer s.Close()

	ensemble := s.World.(engine.Simulation).Ensemble()
	switch {
	case f.listsModules:
		return inspect.Modules(c.Stdout, ensemble)
	case f.listsLinks:
		return inspect.Links(c.Stdout, ensemble)
	case f.printsJSON:
		run := report.Run{
			Seed:    f.seed.Value,
			Loading: time.Since(began),
			Digest:  s.World.Digest(),
			Facts:   summaryObject(ensemble),
		}
		return run.Basics().Write(c.Stdout)
	default:
		page := report.NewPage(c.Stdout, filepath.Base(ensemble.Config.Path))
		page.Lines(summaryLines(ensemble)...)
		return page.Write(c.Stdout)
	}
}

// summaryObject returns the summary for --json.
func summaryObject(ensemble *engine.Ensemble) report.Object {
	file := ensemble.Config
	size := file.Grid.Size
	var targetCells any
	if len(file.Targets) > 0 {
		targetCells = file.Targets[0].Count()
	}
	return report.Object{
		{Key: "family", Value: file.Family.Tag},
		{Key: "grid", Value: []int32{size.X, size.Y, size.Z}},
		{Key: "modules", Value: ensemble.Len()},
		{Key: "links", Value: ensemble.Links()},
		{Key: "obstacles", Value: file.Obstacles.Len()},
		{Key: "targets", Value: len(file.Targets)},
		{Key: "target_cells", Value: targetCells},
	}
}

// summaryLines returns the summary as pairs of a name and a value.
func summaryLines(ensemble *engine.Ensemble) [][2]string {
	file := ensemble.Config
	size := file.Grid.Size
	target := "none"
	if len(file.Targets) > 0 {
		cells := source.Plural(file.Targets[0].Count(), "cell")
		target = fmt.Sprintf("%s, in the first of %d", cells, len(file.Targets))
	}
	return [][2]string{
		{"family", fmt.Sprintf("%s (%s)", file.Family.Tag, file.Family.Name)},
		{"grid", fmt.Sprintf("%d × %d × %d", size.X, size.Y, size.Z)},
		{"modules", source.Number(float64(ensemble.Len()))},
		{"links", source.Number(float64(ensemble.Links()))},
		{"obstacles", source.Number(float64(file.Obstacles.Len()))},
		{"target", target},
	}
}
