package myriad

import "embed"

// source is what a program needs to build against Myriad, which is not published as a module, and the demos' files.
// A project's copy lacks the tests and embeds itself in turn, so no pattern may match tests alone.
//
//go:embed go.mod go.sum *.go internal lattice sim soccer web/embed.go web/dist examples/lattice/reconfigure examples/lattice/demos examples/lattice/meld examples/swarm
//go:embed module sdk/manifest.schema.json sdk/c sdk/rust/src sdk/python/myriad/*.py sdk/python/myriad/py.typed sdk/python/myriad/soccer/*.py
var source embed.FS
