// Package soccer is the world of RoboCup Small Size soccer, in place of grSim.
//
// This package holds the world's descriptor, set-up and flags. The physics is the public package
// of the same name. Below this one, match adds commands and the clock, settings reads grSim's
// files and ours, and server speaks the league's protocols.
package soccer

import (
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/soccer/fork"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
)

// Name is the world's name in commands, recordings and manifests.
const Name = "soccer"

// historyBytes limits the viewer's memory of the past, since a field may be left running all day.
const historyBytes = 32 << 20

// Kind returns the descriptor of the soccer world.
func Kind() *world.Kind {
	return &world.Kind{
		Name:     Name,
		Summary:  "Simulate RoboCup Small Size soccer, in place of grSim",
		Model:    match.Model,
		NewSetup: func() world.Setup { return &Setup{Settings: settings.Default()} },
		AddFlags: func(flags *pflag.FlagSet) world.SetupReader {
			var f Flags
			f.Add(flags)
			return func(env world.Env) (world.Setup, error) { return f.Setup(settings.Default(), env) }
		},
		FromVersion1: fromVersion1,
		Importer:     &world.Importer{Recognizes: fork.Recognizes, Read: importFork},
		Bus:          &world.Bus{RefreshHz: 60, Topics: match.Topics, Controls: match.Controls},
		Viewing: world.Viewing{
			SavedAs:      "soccer_*.conf",
			HasNoReplica: true,
			IsRoutine:    match.IsRoutine,
			HistoryBytes: historyBytes,
		},
	}
}

func importFork(path string, env world.Env) (world.Setup, error) {
	f := Flags{Import: path}
	base, err := f.ImportedSettings(env)
	if err != nil {
		return nil, err
	}
	return f.Setup(base, env)
}
