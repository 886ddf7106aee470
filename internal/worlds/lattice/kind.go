// Package lattice is the world of modular robots on a lattice, in place of VisibleSim.
//
// This package holds the world's descriptor, set-up and flags. The public package of the same
// name is what a program sees, and the packages below this one do the work: config reads the
// files, family and motion describe the robots, and engine runs the events.
package lattice

import (
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/mount"
)

// Name is the world's name in commands, recordings and manifests.
const Name = "lattice"

// Kind returns the descriptor of the lattice world, which runs the programs of a catalog.
func Kind(programs *Catalog) *world.Kind {
	return &world.Kind{
		Name:     Name,
		Summary:  "Run a distributed program on lattice modular robots",
		Model:    engine.ModelVersion,
		NewSetup: func() world.Setup { return &Setup{Programs: programs} },
		AddFlags: func(flags *pflag.FlagSet) world.SetupReader {
			setup := &Setup{Programs: programs}
			setup.AddFlags(flags)
			return func(world.Env) (world.Setup, error) { return setup, nil }
		},
		FromVersion1: func(old world.Version1Setup, _ *world.Files) (world.Setup, error) {
			return fromVersion1(old, programs)
		},
		Bus: &world.Bus{RefreshHz: 1000, Topics: mount.Topics},
		// VisibleSim saves a world under this name too.
		Viewing: world.Viewing{SavedAs: "config_*.xml"},
	}
}
