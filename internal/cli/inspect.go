package cli

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/inspect"
	"github.com/myriad/myriad/internal/worlds/lattice/programs"
)

type inspectFlags struct {
	worldFlags
	seed                 seed
	json, modules, links bool
}

func (a *App) inspectCommand() *cobra.Command {
	var f inspectFlags
	cmd := &cobra.Command{
		Use:   "inspect",
		Short: "Show what a configuration file holds",
		Example: `  myriad lattice inspect -c mug.xml -k C3D
  myriad lattice inspect -c mug.xml -k C3D --links > links.tsv`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if f.json && (f.modules || f.links) || f.modules && f.links {
				return usageError(cmd, "choose one of --json, --modules and --links")
			} else if err := f.check(cmd); err != nil {
				return err
			}
			return a.inspect(&f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.add(flags)
	addSeedFlag(flags, &f.seed)
	flags.BoolVar(&f.json, "json", false, "print the summary as one JSON object")
	flags.BoolVar(&f.modules, "modules", false, "list the modules, tab-separated")
	flags.BoolVar(&f.links, "links", false, "list the linked ports, tab-separated")
	return cmd
}

func (a *App) inspect(f *inspectFlags) error {
	began := time.Now()
	c, err := a.load(&f.worldFlags, config.Options{Seed: f.seed.value, Files: f.opener(nil, func() *family.Family { return nil }, f.seed.value)})
	if err != nil {
		return err
	}
	w, err := definitionOf(programs.Idle).New(c, engine.Settings{Seed: f.seed.value})
	if err != nil {
		return err
	}
	defer w.Close()
	e := w.Ensemble()
	switch {
	case f.modules:
		return inspect.Modules(a.Stdout, e)
	case f.links:
		return inspect.Links(a.Stdout, e)
	}
	var targetCells any
	target := "none"
	if len(c.Targets) > 0 {
		count := c.Targets[0].Count()
		targetCells, target = count, fmt.Sprintf("%s, in the first of %d", source.Plural(count, "cell"), len(c.Targets))
	}
	if size := c.Grid.Size; f.json {
		run := report.Run{Seed: f.seed.value, Loading: time.Since(began), Digest: w.Digest(), Facts: report.Object{
			{Key: "family", Value: c.Family.Tag}, {Key: "grid", Value: []int32{size.X, size.Y, size.Z}},
			{Key: "modules", Value: e.Len()}, {Key: "links", Value: e.Links()}, {Key: "obstacles", Value: c.Obstacles.Len()},
			{Key: "targets", Value: len(c.Targets)}, {Key: "target_cells", Value: targetCells},
		}}
		return run.Basics().Write(a.Stdout)
	}
	page := report.NewPage(a.Stdout, filepath.Base(c.Path))
	page.Lines(
		[2]string{"family", fmt.Sprintf("%s (%s)", c.Family.Tag, c.Family.Name)},
		[2]string{"grid", fmt.Sprintf("%d × %d × %d", c.Grid.Size.X, c.Grid.Size.Y, c.Grid.Size.Z)},
		[2]string{"modules", source.Number(float64(e.Len()))},
		[2]string{"links", source.Number(float64(e.Links()))},
		[2]string{"obstacles", source.Number(float64(c.Obstacles.Len()))},
		[2]string{"target", target},
	)
	return page.Write(a.Stdout)
}
