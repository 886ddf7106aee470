package swarm

import (
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
)

// fromVersion1 converts a recording of format version 1, which holds the flags as they were typed.
// The defaults below are those of that version, and must never change.
func fromVersion1(old world.Version1Setup, _ *world.Files) (world.Setup, error) {
	var f Flags
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	f.Add(flags)
	f.stepSeconds = 1
	for _, option := range old.Options {
		if err := flags.Set(option.Name, option.Value); err != nil {
			return nil, err
		}
	}
	return f.setupWith(RandomRobots{Area: [4]float64{-20, 20, -10, 10}, Direction: &[2]float64{1, 0}, Speed: 0})
}
