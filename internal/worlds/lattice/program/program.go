// Package program is a lattice program as the rest of Myriad sees it, with its types erased.
package program

import (
	"github.com/myriad/myriad/internal/input/params"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
)

// Definition is what lattice.Define makes.
type Definition struct {
	Name, Summary string
	Family        *family.Family // for files that name none; may be nil
	Params        []params.Param
	// Err says why the definition is refused. If so, nothing else is set.
	Err error
	// New sets up a run. Runs share nothing that changes.
	New func(*config.Config, engine.Settings) (engine.Simulation, error)
}

// Handle is the underlying type of lattice.Program. Converting to it reaches the
// definition without putting that in the public API.
type Handle struct{ definition *Definition }

// Wrap returns the handle of d.
func Wrap(d *Definition) *Handle { return &Handle{d} }

// Definition returns what the handle holds.
func (h *Handle) Definition() *Definition {
	if h == nil || h.definition == nil {
		return &Definition{Err: source.Errorf("a lattice.Program must come from lattice.Define")}
	}
	return h.definition
}
