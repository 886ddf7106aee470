// Package latticetest makes real worlds for the tests of what serves them.
package latticetest

import (
	"fmt"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/scenario"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
	"github.com/myriad/myriad/lattice"
)

// Setup describes a run.
type Setup struct {
	// XML and Scenario are the texts of a configuration and of a scenario, which may be empty.
	XML, Scenario string
	Program       *lattice.Program
	Params        []string
	Seed          uint64
}

// Cube returns the text of a configuration: a solid cube of modules, with room around it.
func Cube(family string, side int) string {
	return fmt.Sprintf(`<world family="%s" gridSize="%d,%[2]d,%[2]d"><blockList color="blue">`+
		`<blockBox boxOrigin="2,2,0" boxSize="%d,%[3]d,%[3]d"/></blockList></world>`, family, 2*side+4, side)
}

// New returns a world that has not yet run. It panics if the set-up is faulty.
func (s Setup) New() world.World {
	c, err := config.Read(strings.NewReader(s.XML), "test.xml", config.Options{})
	if err != nil {
		panic(err)
	}
	commands, err := scenario.Read(strings.NewReader(s.Scenario), "scenario.txt")
	if err != nil {
		panic(err)
	}
	settings := engine.Settings{Seed: s.Seed, Params: s.Params, Scenario: commands}
	w, err := (*program.Handle)(s.Program).Definition().New(c, settings)
	if err != nil {
		panic(err)
	}
	return w
}
