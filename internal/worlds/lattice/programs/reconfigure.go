package programs

import (
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
	"github.com/myriad/myriad/internal/worlds/lattice/programs/reconfigure"
	"github.com/myriad/myriad/internal/worlds/lattice/programs/reconfigure/general"
	"github.com/myriad/myriad/lattice"
)

// Reconfigure gives two programs one name: the stream, for the shapes that it takes, and the general
// method for all others. Each has its own state, so the one cannot change the other's digests.
var Reconfigure = (*lattice.Program)(program.Wrap(&program.Definition{
	Name:    "reconfigure",
	Summary: "moves the modules into the target, keeping them connected (RB, C3D, C3DS, C2D, HEX, N2D)",
	New:     newReconfiguration,
}))

func newReconfiguration(file *config.Config, settings engine.Settings) (engine.Simulation, error) {
	stream := reconfigure.Program
	if settings.StrictMoves {
		stream = reconfigure.StrictProgram
	}
	if run, err := definitionOf(stream).New(file, settings); err == nil {
		return run, nil
	}
	// A fault of the file or the settings, other than its shapes, is found here again.
	return definitionOf(general.Program).New(file, settings)
}

func definitionOf(p *lattice.Program) *program.Definition { return (*program.Handle)(p).Definition() }
