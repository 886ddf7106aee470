package lattice

import (
	"io"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/worlds/lattice/blockcode"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// AutomaticName is the path that asks Save for a new file beside the configuration.
const AutomaticName = ""

// ConfigOf returns the configuration that a lattice world began with.
func ConfigOf(w world.World) *config.Config {
	if native, isBlockCode := world.As[*blockcode.World](w); isBlockCode {
		return native.Config()
	}
	simulation, _ := world.As[engine.Simulation](w)
	return simulation.Ensemble().Config
}

// ModulesOf returns a lattice world's modules as they stand now.
func ModulesOf(w world.World) *config.Modules {
	if native, isBlockCode := world.As[*blockcode.World](w); isBlockCode {
		return native.Snapshot()
	}
	simulation, _ := world.As[engine.Simulation](w)
	return simulation.Ensemble().Snapshot()
}

// ExportOf returns the modules that -g and -e save. For a block code they are those that VisibleSim saves.
func ExportOf(w world.World) *config.Modules {
	if native, isBlockCode := world.As[*blockcode.World](w); isBlockCode {
		return native.Export()
	}
	return ModulesOf(w)
}

// Save writes a configuration with other modules, and returns the file's path.
func Save(path string, file *config.Config, modules *config.Modules) (string, error) {
	if path == AutomaticName {
		path = config.ExportPath(file.Path, time.Now()) //nolint:forbidigo // a file's name is no part of a run
	}
	return path, atomicfile.Write(path, func(out io.Writer) error { return file.Write(out, modules) })
}
