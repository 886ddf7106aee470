// Package program is a lattice program as the rest of Myriad sees it.
//
// A program in Go is generic over its state and its messages, and one in Meld is compiled at run
// time. A [Definition] hides both differences behind one function that sets up a run.
package program

import (
	"github.com/myriad/myriad/internal/input/params"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/blockcode"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
)

// Definition is what lattice.Define makes.
type Definition struct {
	// Name is what -p takes, and Summary is one line for the help.
	Name, Summary string
	// Family is used for a file that names none. It may be nil.
	Family *family.Family
	// Params lists what --set can change.
	Params []params.Param
	// Err says why the definition is refused. If it is set, New is nil.
	Err error
	// New sets up a run. Runs share nothing that changes.
	New func(*config.Config, engine.Settings) (engine.Simulation, error)
	// BlockCode is set in place of New for a C++ program, which runs in a process of its own.
	BlockCode *blockcode.Program
}

// Handle is the underlying type of lattice.Program. Converting to it reaches the
// definition without putting that in the public API.
type Handle struct{ definition *Definition }

// Wrap returns the handle of d.
func Wrap(d *Definition) *Handle { return &Handle{definition: d} }

// Definition returns what the handle holds. For a nil or zero handle, that is a refused definition.
func (h *Handle) Definition() *Definition {
	if h == nil || h.definition == nil {
		return &Definition{Err: source.Errorf("a lattice.Program must come from lattice.Define")}
	}
	return h.definition
}
