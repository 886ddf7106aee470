// Package demo lists the built-in examples.
package demo

import (
	"io"
	"io/fs"
	"path/filepath"

	"github.com/myriad/myriad/internal/input/source"
)

// Demo is a command line that is worth watching.
type Demo struct {
	Name, Summary string
	// Line holds the arguments of the myriad command. Its paths are within the embedded source.
	Line string
	// Speed is the multiple of real time at which the demo starts in the viewer.
	Speed float64
}

// All lists the demos. The first is the default.
var All = []Demo{
	{
		Name:    "castle",
		Summary: "561 cubes build a castle, with no one in charge",
		Line:    "lattice -c examples/lattice/reconfigure/castle.xml -p reconfigure --strict-moves",
		Speed:   20,
	},
	{
		Name:    "soccer",
		Summary: "two scripted teams play a Small Size match",
		Line: "soccer --offline --preset division-b " +
			"--set blue.scripted=true --set yellow.scripted=true --set game.referee=true",
		Speed: 1,
	},
	{
		Name:    "swarm",
		Summary: "scouts search for food, and a swarm follows them there",
		Line: "swarm --env examples/swarm/meadow.txt -p examples/swarm/forager.txt " +
			"-p scouts=examples/swarm/scout.txt --dt 0.25 --direction random " +
			"--random 600 --area=-24,-16,-4,4 --random scouts=20",
		Speed: 2,
	},
	{
		Name:    "clouds",
		Summary: "100,000 robots condense into drops",
		Line: "swarm -p examples/swarm/drift.txt -p seeds=examples/swarm/condense.txt " +
			"--random 90000 --random seeds=10000 --area=-160,160,-160,160",
		Speed: 10,
	},
	{
		Name:    "drone",
		Summary: "an autopilot plays the drone game, in its force field",
		Line:    "drone --view --autopilot",
		Speed:   1,
	},
	{
		Name:    "toadstool",
		Summary: "338 catoms roll from a heap into a toadstool",
		Line:    "lattice -c examples/lattice/reconfigure/toadstool.xml -p reconfigure --strict-moves",
		Speed:   10,
	},
	{
		Name:    "bridge",
		Summary: "two arms of BlinkyBlocks redden under their weight, until they meet as a bridge",
		Line: "lattice -c examples/lattice/demos/bridge.xml " +
			"--scenario examples/lattice/demos/bridge.txt -p idle --gravity show",
		Speed: 1,
	},
	{
		Name:    "pawn",
		Summary: "a block of 10,000 catoms turns into a chess pawn",
		Line: "lattice -k C3D --shape box:25x20x20 --target examples/lattice/reconfigure/pawn.obj " +
			"-p reconfigure --strict-moves",
		Speed: 100,
	},
	{
		Name:    "rings",
		Summary: "a wave of messages runs through three rings of catoms",
		Line:    "lattice -c examples/lattice/demos/rings.xml -p flood",
		Speed:   0.0002,
	},
	{
		Name:    "walkers",
		Summary: "catoms wander over a hill",
		Line: "lattice -c examples/lattice/demos/hill.xml " +
			"-p walk --set walkers=mobile --set steps=500 --strict-moves",
		Speed: 1,
	},
	{
		Name:    "lights",
		Summary: "rings of light, from five rules of Meld",
		Line:    "lattice -c examples/lattice/demos/rings.xml -p examples/lattice/meld/lights.meld",
		Speed:   1,
	},
	{
		Name:    "million",
		Summary: "a wave crosses a million modules",
		Line:    "lattice -c examples/lattice/demos/million.xml -p flood",
		Speed:   0.02,
	},
}

// Files returns an opener that looks in Myriad's embedded source first, and then on the disk.
func Files(myriad fs.FS) source.Opener {
	return func(path string) (io.ReadCloser, error) {
		if file, err := myriad.Open(filepath.ToSlash(path)); err == nil {
			return file, nil
		}
		return source.Open(path)
	}
}
