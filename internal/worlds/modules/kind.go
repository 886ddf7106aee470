// Package modules is the world of parts in several languages that run in lock-step, in place of GMSE.
//
// This package holds the world's descriptor and set-up. Below it, manifest reads a project,
// generate and build prepare its code, launch starts it, and bus runs it.
package modules

import (
	"fmt"
	"io/fs"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// Name is the world's name in commands and recordings.
const Name = "modules"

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
		Name:         Name,
		Summary:      "Run Python, Rust, C, C++ and Go modules in lock-step",
		Model:        1,
		NewSetup:     func() world.Setup { return &Setup{host: host, Folder: "."} },
		FromVersion1: func(old world.Version1Setup, _ *world.Files) (world.Setup, error) { return fromVersion1(old, host) },
		Viewing:      world.Viewing{SavedAs: "world_*.txt", HasNoTwin: true},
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

func (h *Host) manifestOptions(warn func(error)) manifest.Options {
	mountable := map[string]*world.Bus{}
	for _, kind := range h.Kinds {
		if kind.Bus != nil {
			mountable[kind.Name] = kind.Bus
		}
	}
	return manifest.Options{Worlds: mountable, Warn: warn}
}
