package swarm

import (
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
)

// Name is the world's name in commands, recordings and manifests.
const Name = "swarm"

// Kind returns the descriptor of the swarm world.
func Kind() *world.Kind {
	return &world.Kind{
		Name:     Name,
		Summary:  "Run a FollowMe program on a swarm of robots",
		Model:    1,
		NewSetup: func() world.Setup { return &Setup{} },
		AddFlags: func(flags *pflag.FlagSet) world.SetupReader {
			var f Flags
			f.Add(flags)
			return func(world.Env) (world.Setup, error) { return f.Setup() }
		},
		FromVersion1: fromVersion1,
		Bus:          &world.Bus{RefreshHz: 1, Topics: Topics, Controls: Controls},
		Viewing:      world.Viewing{SavedAs: "robots_*.csv", CheckDraft: Check},
	}
}
