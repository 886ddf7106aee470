// Package worlds lists the kinds of world that Myriad has. Each lives in a folder beside this
// file, and none imports another, except that the drone game is built on modules.
//
// To add a world, add its folder and one line to All. docs/extending.md walks through it.
package worlds

import (
	"io/fs"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/drone"
	"github.com/myriad/myriad/internal/worlds/lattice"
	"github.com/myriad/myriad/internal/worlds/modules"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
	"github.com/myriad/myriad/internal/worlds/soccer"
	"github.com/myriad/myriad/internal/worlds/swarm"
)

// Host is what the running binary contributes to the worlds.
type Host struct {
	// Programs are the lattice programs that are compiled in.
	Programs *lattice.Catalog
	// Modules are the Go modules that are compiled in.
	Modules []*wire.Program
	// Source is Myriad's own source tree, which holds the SDKs.
	Source fs.FS
	// Extra holds further kinds. Tests use it to try a world without listing it below.
	Extra []*world.Kind
}

// All returns every kind of world, in the order in which the help lists them.
func All(host Host) []*world.Kind {
	bus := &modules.Host{Source: host.Source, Programs: host.Modules}
	kinds := []*world.Kind{
		lattice.Kind(host.Programs),
		soccer.Kind(),
		swarm.Kind(),
		modules.Kind(bus),
		drone.Kind(host.Source),
	}
	kinds = append(kinds, host.Extra...)
	bus.Kinds = kinds
	return kinds
}
