package soccer

import (
	_ "embed"
	"encoding/json"
	"fmt"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
)

// version1Defaults holds the default settings and robot models of format version 1, whose
// recordings list only the settings that differed from them. It must never change.
//
//go:embed version1.json
var version1Defaults []byte

const (
	// version1SettingsFile is the input, in such a recording, that holds those differences.
	version1SettingsFile = "(settings)"
	// version1Integration is how such a recording names model version 1.
	version1Integration = "swept-substeps-1"
)

// fromVersion1 converts the flags and settings that a recording of format version 1 holds.
func fromVersion1(old world.Version1Setup, files *world.Files) (world.Setup, error) {
	s := &Setup{Settings: settings.Default()}
	if err := json.Unmarshal(version1Defaults, &s.Settings); err != nil {
		return nil, err
	}
	if err := s.Settings.Load(version1SettingsFile, files.Open, nil); err != nil {
		return nil, err
	}
	for _, option := range old.Options {
		switch option.Name {
		case "fixture":
			s.Fixture = option.Value
		case "scenario":
			s.Scenario = option.Value
		case "import":
			s.Import = option.Value
		case "integration":
			if option.Value != version1Integration {
				return nil, fmt.Errorf("the integration %q is unknown", option.Value)
			}
		default:
			return nil, fmt.Errorf("%s: %w", option.Name, world.ErrUnknownOption)
		}
	}
	return s, nil
}
