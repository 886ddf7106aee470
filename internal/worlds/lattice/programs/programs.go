// Package programs holds the built-in lattice programs. They use the public API alone,
// so each can be copied as the start of a new program.
//
// A run's digest covers the order and the types of the fields of each state and message.
// Changing either would stop old recordings from verifying.
package programs

import (
	"github.com/myriad/myriad/lattice"
)

// All lists the built-in programs.
var All = []*lattice.Program{Flood, Gossip, Token, Election, Tree, Sync, Walk, Reconfigure, Idle}

// Idle does nothing, for looking at a world or converting its file.
var Idle = lattice.Define(&idle{}, lattice.Options{Summary: "does nothing"})

type idle struct{}

func (*idle) Start(*lattice.Module[struct{}]) {}

func (*idle) Receive(*lattice.Module[struct{}], lattice.Port, struct{}) {}
