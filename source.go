package myriad

import "embed"

// source holds all that a user's program needs to build against Myriad, which is not published as
// a module, and the files of the demos and the SDKs. A project's copy lacks the tests and embeds
// itself in turn, so no pattern may match tests alone.
//
//go:embed go.mod go.sum *.go internal lattice module sim soccer web/embed.go web/dist
//go:embed examples/lattice/reconfigure examples/lattice/demos examples/lattice/meld examples/swarm
//go:embed sdk/manifest.schema.json sdk/c sdk/fmu sdk/rust/src sdk/cpp/embed.go sdk/cpp/include sdk/cpp/src
//go:embed sdk/python/myriad/*.py sdk/python/myriad/py.typed sdk/python/myriad/soccer/*.py
var source embed.FS
