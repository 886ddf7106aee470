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
	Line          string
	// Speed is the one at which it begins in the viewer.
	Speed float64
}

// All lists the demos. The first is the default.
var All = []Demo{
	{"castle", "561 cubes build a castle, with no one in charge", "lattice -c examples/lattice/reconfigure/castle.xml -p reconfigure", 20},
	{
		"soccer", "two scripted teams play a Small Size match",
		"soccer --offline --preset division-b --set blue.scripted=true --set yellow.scripted=true --set game.referee=true", 1,
	},
	{
		"swarm", "scouts search for food, and a swarm follows them there",
		"swarm --env examples/swarm/meadow.txt -p examples/swarm/forager.txt -p scouts=examples/swarm/scout.txt --dt 0.25 --direction random " +
			"--random 600 --area=-24,-16,-4,4 --random scouts=20", 2,
	},
	{
		"clouds", "100,000 robots condense into drops",
		"swarm -p examples/swarm/drift.txt -p seeds=examples/swarm/condense.txt --random 90000 --random seeds=10000 --area=-160,160,-160,160", 10,
	},
	{"drone", "an autopilot plays the drone game, in its force field", "drone --view --autopilot", 1},
	{"toadstool", "338 catoms roll from a heap into a toadstool", "lattice -c examples/lattice/reconfigure/toadstool.xml -p reconfigure", 10},
	{"rings", "a wave of messages runs through three rings of catoms", "lattice -c examples/lattice/demos/rings.xml -p flood", 0.0002},
	{"walkers", "catoms wander over a hill", "lattice -c examples/lattice/demos/hill.xml -p walk --set walkers=mobile --set steps=500", 1},
	{"lights", "rings of light, from five rules of Meld", "lattice -c examples/lattice/demos/rings.xml -p examples/lattice/meld/lights.meld", 1},
	{"million", "a wave crosses a million modules", "lattice -c examples/lattice/demos/million.xml -p flood", 0.02},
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
