package soccer

import (
	"context"
	"slices"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/soccer/fixture"
	"github.com/myriad/myriad/internal/worlds/soccer/fork"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
)

// Setup decides a soccer run. It implements world.Setup.
type Setup struct {
	// Settings holds every setting, wherever it came from.
	Settings settings.Settings `json:"settings"`
	// Fixture names a standard scene that arranges and drives the robots, or is empty.
	Fixture string `json:"fixture"`
	// Scenario is the path of a file of timed commands, or empty.
	Scenario string `json:"scenario"`
	// Import is the path of a recording by grSim's fork, whose placement and commands are repeated, or empty.
	Import string `json:"import"`
	// Match holds the rules of a refereed match, or nil.
	Match *referee.Rules `json:"match,omitempty"`
}

// Load implements world.Setup.
func (s *Setup) Load(env world.Env) (*world.Blueprint, error) {
	// A run and its repeat must agree to the bit, so the run also uses the settings as they are stored.
	stored, err := s.Settings.AsStored()
	if err != nil {
		return nil, err
	}
	if err := stored.CheckGoalFits(); err != nil {
		// This is only a warning, because a stored file must go on opening.
		env.Warn(err)
	}

	config := match.Setup{Settings: stored, Seed: env.Seed, Model: env.Model, Rules: s.Match}
	if s.Match != nil {
		if err := s.Match.Check(); err != nil {
			return nil, err
		}
	}
	if s.Fixture != "" {
		found, err := fixture.Find(s.Fixture)
		if err != nil {
			return nil, err
		}
		config.Fixture = &found
	}
	if s.Scenario != "" {
		config.Scenario, err = loadScenario(s.Scenario, env)
		if err != nil {
			return nil, err
		}
	}
	var imported *fork.Recording
	if s.Import != "" {
		// The file's warnings were given when its settings were read.
		imported, err = fork.Load(s.Import, env.Files.Open, func(error) {})
		if err != nil {
			return nil, err
		}
		config.Scenario = slices.Concat(imported.Scenario, config.Scenario)
	}
	return blueprintOf(config, imported, env.Warn)
}

// blueprintOf builds a first match, which checks the scenario and gives the title.
func blueprintOf(config match.Setup, imported *fork.Recording, warn func(error)) (*world.Blueprint, error) {
	first, err := match.New(config)
	if err != nil {
		return nil, err
	}
	blueprint := &world.Blueprint{
		Title: first.Title(),
		Build: func(_ context.Context, role world.Role) (world.World, error) {
			own := config
			if role != world.Replica {
				own.Warn = warn
			}
			return match.New(own)
		},
	}
	if imported != nil && imported.Ticks > 0 {
		blueprint.Limit = world.Limit{At: first.TimeOf(imported.Ticks), Origin: "the imported recording's length"}
	}
	return blueprint, nil
}
