package latticecmd

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/worlds/lattice"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/inspect"
)

type inspectFlags struct {
	setup                lattice.Setup
	seed                 command.Seed
	json, modules, links bool
}

func inspectCommand(c *command.Context) *cobra.Command {
	var f inspectFlags
	cmd := &cobra.Command{
		Use:   "inspect",
		Short: "Show what a configuration file holds",
		Example: `  myriad lattice inspect -c mug.xml -k C3D
  myriad lattice inspect -c mug.xml -k C3D --links > links.tsv`,
		Args: command.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if f.json && (f.modules || f.links) || f.modules && f.links {
				return command.UsageError(cmd, "choose one of --json, --modules and --links")
			} else if err := checkConfigFlags(cmd, &f.setup); err != nil {
				return err
			}
			return runInspect(cmd.Context(), c, &f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.setup.AddConfigFlags(flags)
	command.AddSeedFlag(flags, &f.seed)
	flags.BoolVar(&f.json, "json", false, "print the summary as one JSON object")
	flags.BoolVar(&f.modules, "modules", false, "list the modules, tab-separated")
	flags.BoolVar(&f.links, "links", false, "list the linked ports, tab-separated")
	return cmd
}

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
	e := s.World.(engine.Simulation).Ensemble()
	file := e.Config
	switch {
	case f.modules:
		return inspect.Modules(c.Stdout, e)
	case f.links:
		return inspect.Links(c.Stdout, e)
	}
	var targetCells any
	target := "none"
	if len(file.Targets) > 0 {
		count := file.Targets[0].Count()
		targetCells, target = count, fmt.Sprintf("%s, in the first of %d", source.Plural(count, "cell"), len(file.Targets))
	}
	if size := file.Grid.Size; f.json {
		run := report.Run{Seed: f.seed.Value, Loading: time.Since(began), Digest: s.World.Digest(), Facts: report.Object{
			{Key: "family", Value: file.Family.Tag}, {Key: "grid", Value: []int32{size.X, size.Y, size.Z}},
			{Key: "modules", Value: e.Len()}, {Key: "links", Value: e.Links()}, {Key: "obstacles", Value: file.Obstacles.Len()},
			{Key: "targets", Value: len(file.Targets)}, {Key: "target_cells", Value: targetCells},
		}}
		return run.Basics().Write(c.Stdout)
	}
	page := report.NewPage(c.Stdout, filepath.Base(file.Path))
	page.Lines(
		[2]string{"family", fmt.Sprintf("%s (%s)", file.Family.Tag, file.Family.Name)},
		[2]string{"grid", fmt.Sprintf("%d × %d × %d", file.Grid.Size.X, file.Grid.Size.Y, file.Grid.Size.Z)},
		[2]string{"modules", source.Number(float64(e.Len()))},
		[2]string{"links", source.Number(float64(e.Links()))},
		[2]string{"obstacles", source.Number(float64(file.Obstacles.Len()))},
		[2]string{"target", target},
	)
	return page.Write(c.Stdout)
}
