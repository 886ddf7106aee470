package drone

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/internal/worlds/drone/settings"
	"github.com/myriad/myriad/internal/worlds/modules/launch"
)

// Name is the world's name in commands and recordings.
const Name = "drone"

// model is the game's model version. Since version 2 the digest covers the rules too.
const model = 2

// Kind returns the descriptor of the drone game. Myriad's own source tree gives a pilot its SDK.
func Kind(myriad fs.FS) *world.Kind {
	return &world.Kind{
		Name:         Name,
		Summary:      "Fly a drone to its targets, in the terminal",
		Model:        model,
		NewSetup:     func() world.Setup { return &Setup{Rules: Rules(rules.Original()), Player: Keys, myriad: myriad} },
		FromVersion1: fromVersion1,
		Viewing:      world.Viewing{HasNoReplica: true},
	}
}

// Player says who flies the drone.
type Player string

// These are the players.
const (
	Keys      Player = "keys"
	Autopilot Player = "autopilot"
	// Pilot is the user's own module. A repeat plays its messages from the recording, without its code.
	Pilot Player = "pilot"
)

// Setup decides a game. It implements world.Setup, and is made by Kind.NewSetup.
type Setup struct {
	Rules  Rules  `json:"rules"`
	Player Player `json:"player"`

	// PilotFolder holds the manifest of the Pilot.
	PilotFolder string `json:"-"`
	// PartCommand, if set, runs each part as a process of its own. The part's name is added as a last word.
	PartCommand []string `json:"-"`
	// Logs is the folder for the parts' logs. Empty keeps none.
	Logs string `json:"-"`
	// Terminal receives what a pilot prints.
	Terminal io.Writer `json:"-"`
	// Show, if set, is given the view of every tick.
	Show func(View) `json:"-"`

	myriad fs.FS
}

// Rules are a game's rules. Their JSON is a list of NAME=VALUE, with the names of the settings file.
type Rules rules.Rules

func settingsOf(r rules.Rules) *settings.Settings { return &settings.Settings{Rules: r} }

// MarshalJSON implements json.Marshaler.
func (r *Rules) MarshalJSON() ([]byte, error) {
	return json.Marshal(settingsOf(rules.Rules(*r)).Assignments())
}

// UnmarshalJSON implements json.Unmarshaler.
func (r *Rules) UnmarshalJSON(data []byte) error {
	var assignments []string
	if err := json.Unmarshal(data, &assignments); err != nil {
		return err
	}
	decoded := settingsOf(rules.Rules(*r))
	for _, assignment := range assignments {
		if err := decoded.Set(assignment); err != nil {
			return err
		}
	}
	*r = Rules(decoded.Rules)
	return nil
}

// Load implements world.Setup.
func (s *Setup) Load(env world.Env) (*world.Blueprint, error) {
	config := Config{
		Rules:       rules.Rules(s.Rules),
		PilotFolder: s.PilotFolder,
		PartCommand: s.PartCommand,
		Show:        s.Show,
		Launch: launch.Options{
			Seed:                env.Seed,
			DigestsOnlyMessages: env.Model == 1,
			Myriad:              s.myriad,
			Files:               env.Files,
			Logs:                s.Logs,
			Terminal:            s.Terminal,
			Note:                env.Note,
			Warn:                env.Warn,
		},
	}
	switch s.Player {
	case Keys:
		// Keys reach the game as commands.
	case Autopilot:
		config.HasAutopilot = true
	case Pilot:
		config.Launch.Recording = env.Recorded
	default:
		return nil, source.Errorf("there is no player %s", source.Quote(string(s.Player)))
	}
	return &world.Blueprint{
		Title: fmt.Sprintf("drone, %s, by the %s", settingsOf(config.Rules).Difficulty(), s.Player),
		Build: func(ctx context.Context, _ world.Role) (world.World, error) {
			game, err := Start(ctx, config)
			if err != nil {
				return nil, err
			}
			return game, nil
		},
	}, nil
}

// fromVersion1 converts a recording of format version 1. It lists every rule, so no default is needed.
func fromVersion1(old world.Version1Setup, _ *world.Files) (world.Setup, error) {
	recorded := settings.Original()
	for _, option := range old.Options {
		if option.Name != "set" {
			return nil, fmt.Errorf("%s: %w", option.Name, world.ErrUnknownOption)
		}
		if err := recorded.Set(option.Value); err != nil {
			return nil, err
		}
	}
	return &Setup{Rules: Rules(recorded.Rules), Player: Player(old.Program)}, nil
}
