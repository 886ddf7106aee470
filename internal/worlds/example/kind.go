// Package example is the smallest complete world: robots that take random steps on a plane.
//
// It exists to show, and to test, that a world is one folder and one line. docs/extending.md walks
// through it. It is not in worlds.All, so the released command does not have it.
package example

import (
	"context"
	"time"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

const maxRobots = 1000

// Kind returns the descriptor of the world.
func Kind() *world.Kind {
	return &world.Kind{
		Name:     "walkers",
		Summary:  "Let robots walk at random",
		Model:    1,
		NewSetup: func() world.Setup { return defaultSetup() },
		AddFlags: addFlags,
		Bus: &world.Bus{
			RefreshHz: 10,
			Topics:    map[string]message.Layout{"robots": message.MustParse("x:float[] y:float[]")},
			Controls:  []string{"id"},
		},
	}
}

// Setup is all that decides a run, apart from its seed and commands. A recording stores it as JSON.
type Setup struct {
	Robots int `json:"robots"`
}

func defaultSetup() *Setup { return &Setup{Robots: 10} }

func addFlags(flags *pflag.FlagSet) world.SetupReader {
	setup := defaultSetup()
	flags.IntVar(&setup.Robots, "robots", setup.Robots, "start with `N` robots")
	return func(world.Env) (world.Setup, error) { return setup, nil }
}

// Load implements world.Setup. The check is here, and not in the flag, so that it also covers recordings.
func (s *Setup) Load(env world.Env) (*world.Blueprint, error) {
	if s.Robots < 1 || s.Robots > maxRobots {
		return nil, source.Errorf("--robots: got %d, want from 1 to %d", s.Robots, maxRobots)
	}
	return &world.Blueprint{
		Title: source.Plural(s.Robots, "walker"),
		Limit: world.Limit{At: time.Minute, Origin: "the default"},
		Build: func(context.Context, world.Role) (world.World, error) {
			return newWalkers(s.Robots, env.Seed), nil
		},
	}, nil
}
