package lattice

import (
	"context"
	"slices"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/hardware"
	"github.com/myriad/myriad/internal/worlds/lattice/loads"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
	"github.com/myriad/myriad/internal/worlds/lattice/programs"
)

// loadsLimit is the limit on a configuration whose loads are judged.
var loadsLimit = config.ModuleLimit{Count: loads.MaxModules, Use: "an analysis of loads"}

// paramsOnHardware returns the parameters, after the defaults that a hardware profile changes.
func (s *Setup) paramsOnHardware(definition *program.Definition) []string {
	isElection := definition == definitionOf(programs.Election)
	if !isElection || s.Hardware.Profile == "" || slices.Contains(s.Params, programs.AllWaves) {
		return s.Params
	}
	// The last assignment wins, so the user's own still holds.
	return append([]string{programs.AllWaves}, s.Params...)
}

// Analysis implements world.Analyzer.
func (s *Setup) Analysis() *scene.Analysis {
	f, err := family.Lookup(s.Family)
	if err != nil || loads.CheckFamily(f) != nil {
		return nil
	}
	profile, err := s.Hardware.Load(nil)
	if err != nil {
		return nil
	}
	analysis := loads.NewAnalysis(f, profile.Material)
	analysis.IsShown = s.Hardware.HasGravity()
	return analysis
}

// FindLoads reads the configuration and analyses its modules, perhaps together with the cells of its first target.
func (s *Setup) FindLoads(ctx context.Context, env world.Env, withTarget bool) (*loads.Result, error) {
	profile, err := s.Hardware.Load(env.Files.Open)
	if err != nil {
		return nil, err
	}
	// As in a run with gravity, the modules are limited, and a generated shape is set on the floor.
	s.Hardware.Gravity = hardware.GravityReport
	file, err := s.LoadConfig(env, nil)
	if err != nil {
		return nil, err
	}
	if err := loads.CheckFamily(file.Family); err != nil {
		return nil, err
	}
	if file.Family != family.BB && profile.Material == loads.BlinkyBlocks {
		env.Note("the mass, size and strengths are those of BlinkyBlocks, and only placeholders for %s; "+
			"set yours with --hardware", file.Family.Name)
	}
	if file.Obstacles.Len() > 0 {
		env.Note("obstacles carry nothing: only the floor at z = 0 does")
	}

	cells := file.Modules.At
	if withTarget {
		cells, err = cellsWithTarget(file)
		if err != nil {
			return nil, err
		}
	}
	return loads.Analyze(ctx, file.Family.Lattice, cells, profile.Material)
}

// cellsWithTarget returns the modules' cells, and then the free cells of the first target.
func cellsWithTarget(file *config.Config) ([]grid.Cell, error) {
	place := source.Pos{File: file.Path}
	if len(file.Targets) == 0 {
		return nil, place.Errorf("--with-target: the file has no target")
	}
	if file.Targets[0].IsRelative {
		return nil, place.Errorf("--with-target: the target is relative, so only a program knows where it lies")
	}

	cells := slices.Clone(file.Modules.At)
	for cell := range file.Targets[0].Cells() {
		if file.Modules.Index.Get(cell) == grid.None {
			cells = append(cells, cell)
		}
		if len(cells) > loadsLimit.Count {
			return nil, place.Errorf("--with-target: that makes more modules than %v", loadsLimit)
		}
	}
	return cells, nil
}
