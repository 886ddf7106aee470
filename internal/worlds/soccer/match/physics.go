package match

import (
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/soccer"
)

// version1MaxContacts is the number of contacts for which model version 1 had room.
const version1MaxContacts = 192

// pitchConfig returns the configuration of the physics under a model version.
func pitchConfig(s *settings.Settings, model int) soccer.Config {
	config := s.Config()
	if model == 1 {
		config.MaxContacts = version1MaxContacts
	}
	return config
}

// removeHandling gives both teams the ball handling of model version 1. That version had no
// settings for it, so any that its runs now have come from a newer default or preset.
func removeHandling(s *settings.Settings) {
	for team := range s.Teams {
		s.Teams[team].Handling = soccer.Handling{}
	}
}
