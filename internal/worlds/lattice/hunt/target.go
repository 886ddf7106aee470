package hunt

import (
	"context"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/shape"
	"github.com/myriad/myriad/sim"
)

// drawTarget returns a world with the modules and a target of as many cells, and a list of its modules that
// the caller may change. Half of the targets stand beside the modules, and the others lie anywhere on them.
func (s *space) drawTarget(modules *config.Modules, random *sim.Rand) (*config.Config, *config.Modules, error) {
	target := *s.target
	target.IsAnywhere = random.IntN(2) == 0
	margin := int32(shapeMargin)
	if s.hardware.JudgesLoads() {
		// Both shapes stand on the floor.
		target.IsAnywhere = false
		margin = 0
	}
	plan, err := shape.Pair(context.Background(), modules.At, shape.Request{
		Margin: margin,
		Family: s.family,
		Seed:   random.Uint64(),
		Target: &target,
		Files:  s.files,
	})
	if err != nil {
		return nil, nil, err
	}
	file, err := readWorld(plan.Text())
	if err != nil {
		return nil, nil, err
	}
	return file, cloneModules(&file.Modules), nil
}

// trimTarget gives a case that has lost modules a target of as many cells again.
func trimTarget(c *Case) error {
	file, err := readWorld(c.World)
	if err != nil || file.Modules.Len() == 0 || file.Modules.Len() == file.Targets[0].Count() {
		return err
	}
	trimmed, err := readWorld(shape.Trim(file, file.Modules.At).Text())
	if err != nil {
		return err
	}
	c.World = worldText(trimmed, &file.Modules)
	return nil
}
