// Package modules is the world of parts in several languages that run in lock-step, in place of GMSE.
//
// This package holds the world's descriptor and set-up. The packages below it form a pipeline:
//
//	manifest  reads a project's mod_*.yaml files, and checks that they fit together
//	fmu       reads and unpacks the FMUs that manifests name
//	generate  writes each module's typed bindings, and unpacks the SDKs
//	build     compiles what is stale
//	launch    gives each module its implementation, from host, from builtin or from a mounted world
//	bus       steps the modules on simulated time, and talks to their code in the frames of wire
package modules

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// Name is the world's name in commands and recordings.
const Name = "modules"

// model is the world's model version. In version 1 the digest covered only the bus's messages.
// Since version 2 it covers the parameters and the mounted worlds too.
const model = 2

// Host is what the running binary contributes to a bus.
type Host struct {
	// Source is Myriad's own source tree, which holds the SDKs.
	Source fs.FS
	// Programs run in this process, in place of the code of the manifests with their names.
	Programs []*wire.Program
	// Kinds lists all worlds. A manifest can mount those that have a Bus.
	Kinds []*world.Kind
}

// Kind returns the descriptor of the modules world.
func Kind(host *Host) *world.Kind {
	return &world.Kind{
		Name:     Name,
		Summary:  "Run Python, Rust, C, C++ and Go modules in lock-step",
		Model:    model,
		NewSetup: func() world.Setup { return &Setup{host: host, Folder: "."} },
		FromVersion1: func(old world.Version1Setup, _ *world.Files) (world.Setup, error) {
			return fromVersion1(old, host)
		},
		Viewing: world.Viewing{SavedAs: "world_*.txt", HasNoReplica: true},
	}
}

// fromVersion1 converts the flags that a recording of format version 1 holds.
func fromVersion1(old world.Version1Setup, host *Host) (world.Setup, error) {
	s := &Setup{host: host, Folder: "."}
	for _, option := range old.Options {
		switch option.Name {
		case "folder":
			s.Folder = option.Value
		case "set":
			s.Assignments = append(s.Assignments, option.Value)
		default:
			return nil, fmt.Errorf("%s: %w", option.Name, world.ErrUnknownOption)
		}
	}
	return s, nil
}

// mountableWorlds returns the worlds that a manifest can mount, by name.
func (h *Host) mountableWorlds() map[string]*world.Bus {
	worlds := map[string]*world.Bus{}
	for _, kind := range h.Kinds {
		if kind.Bus != nil {
			worlds[kind.Name] = kind.Bus
		}
	}
	return worlds
}

// kindOf returns the world that a module mounts. The manifest's reader has checked that it exists.
func (h *Host) kindOf(m *manifest.Module) *world.Kind {
	return h.Kinds[slices.IndexFunc(h.Kinds, func(kind *world.Kind) bool { return kind.Name == m.World })]
}
