package swarm

import (
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// Name is the world's name in commands, recordings and manifests.
const Name = "swarm"

// Kind returns the descriptor of the swarm world.
//
// Robots move alike in both model versions. Version 1 differs in three ways: its digest leaves out
// the seed, the programs, the areas and the robots' names; it reads 1,000 in a text as 1; and it
// lets a user scatter robots over a range whose start is above its end.
func Kind() *world.Kind {
	return &world.Kind{
		Name:     Name,
		Summary:  "Run a FollowMe program on a swarm of robots",
		Model:    2,
		NewSetup: func() world.Setup { return &Setup{} },
		AddFlags: func(flags *pflag.FlagSet) world.SetupReader {
			var f Flags
			f.Add(flags)
			return func(world.Env) (world.Setup, error) { return f.Setup() }
		},
		FromVersion1: fromVersion1,
		Bus:          &world.Bus{RefreshHz: 1, Topics: busTopics, Controls: busControls},
		Viewing:      world.Viewing{SavedAs: "robots_*.csv", CheckDraft: checkDraft},
	}
}

func languageVersion(isModel1 bool) lang.Version {
	if isModel1 {
		return lang.Version1
	}
	return lang.Current
}

// checkDraft returns the faults of a text in the viewer's editor. The text is an environment, or
// else a program that is to run in the given environment.
func checkDraft(text, environmentText string, isEnvironment bool) (faults source.Faults) {
	if isEnvironment {
		lang.Current.ParseEnvironment(text, "", &faults)
		return faults
	}
	environment := lang.Current.ParseEnvironment(environmentText, "", &source.Faults{})
	lang.Current.ParseProgram(text, "", &faults).CheckAgainst(environment, &faults)
	return faults
}
