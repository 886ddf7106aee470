// Package settings reads the drone game's appsettings.json, and keeps the leaderboard in it.
//
// The file is the original game's, so its keys have the original's names. It is also the user's own,
// so saving a score rewrites only the Players member, and keeps all other text as it is.
package settings

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
)

// MaxNameLength limits a player's name, in characters.
const MaxNameLength = 99

// These are the keys whose values are not numbers.
const (
	nameKey       = "PlayerName"
	difficultyKey = "Difficulty"
	padKey        = "DefaultBTN"
	playersKey    = "Players"
)

// Pad holds the nine keys that steer, row by row.
type Pad [9]rune

// Settings are all that the file holds.
type Settings struct {
	rules.Rules
	Name    string
	Pad     Pad
	Players []Player

	// hasOwnPhysics says that the file gives at least one constant of the physics.
	hasOwnPhysics bool
}

// Original returns the settings that the original game ships with.
func Original() Settings {
	return Settings{Rules: rules.Original(), Name: "Default", Pad: Pad([]rune("wersdfxcv"))}
}

// TuneForKeyboard switches to the physics that suit a person, unless the file has physics of its own.
// The constants only make sense together, so a file that gives any keeps the original's for the rest.
func (s *Settings) TuneForKeyboard() {
	if !s.hasOwnPhysics {
		s.Physics = rules.KeyboardPhysics()
	}
}

// A numberSetting is a field of the rules, with its range.
type numberSetting struct {
	value     *float64
	low, high float64
	// isPhysics marks the constants of motion. All other numbers are whole.
	isPhysics bool
}

// numbers returns the numeric settings by their keys.
func (s *Settings) numbers() map[string]numberSetting {
	const tiny, huge = 1e-6, 1e6
	count := func(value *float64) numberSetting { return numberSetting{value: value, high: huge} }
	constant := func(value *float64, low float64) numberSetting {
		return numberSetting{value: value, low: low, high: huge, isPhysics: true}
	}
	return map[string]numberSetting{
		"StartingLevel":     {value: &s.StartingLevel, low: 1, high: rules.LastLevel},
		"LevelTime":         count(&s.LevelTime),
		"TimeIncrement":     count(&s.TimeIncrement),
		"TargetNumber":      count(&s.Targets),
		"TargetIncrement":   count(&s.TargetIncrement),
		"ObstacleNumber":    count(&s.Obstacles),
		"ObstacleIncrement": count(&s.ObstacleIncrement),
		"massDrone":         constant(&s.Mass, tiny),
		"kDrone":            constant(&s.Viscosity, 0),
		"Period":            constant(&s.Period, tiny),
		"ETAObstacle":       constant(&s.RepulsionGain, 0),
		"PSItarget":         constant(&s.TargetPull, 0),
		"RHO0obstacle":      constant(&s.Range, 0),
		"Step":              constant(&s.KeyForce, tiny),
		"MAXForce":          constant(&s.MaxForce, tiny),
	}
}

// set parses a number, and stores it if it is in range.
func (n numberSetting) set(text string) error {
	x, err := source.ParseNumber(text)
	isValid := err == nil && x >= n.low && x <= n.high
	wanted := "number"
	if !n.isPhysics {
		isValid = isValid && x == math.Trunc(x)
		wanted = "whole number"
	}
	if !isValid {
		return fmt.Errorf("got %s, want a %s from %g to %.0f", source.Quote(text), wanted, n.low, n.high)
	}
	*n.value = x
	return nil
}

// Assignments returns all the rules as NAME=VALUE, in a fixed order. Set reads them back exactly.
func (s *Settings) Assignments() []string {
	assignments := []string{difficultyKey + "=" + s.Difficulty()}
	numbers := s.numbers()
	for _, key := range slices.Sorted(maps.Keys(numbers)) {
		assignments = append(assignments, fmt.Sprint(key, "=", *numbers[key].value))
	}
	return assignments
}

// Difficulty returns "Easy" or "Hard".
func (s *Settings) Difficulty() string {
	if s.IsHard {
		return "Hard"
	}
	return "Easy"
}

// settableKeys returns all keys but that of the leaderboard.
func (s *Settings) settableKeys() []string {
	return append(slices.Sorted(maps.Keys(s.numbers())), nameKey, difficultyKey, padKey)
}

// canonicalKey returns the one of some keys that the user's spelling stands for, or "".
func canonicalKey(spelling string, keys []string) string {
	// The original's file has the misspelling ObstacleIcrement.
	spelling = strings.Replace(strings.ToLower(strings.TrimSpace(spelling)), "eicrement", "eincrement", 1)
	for _, key := range keys {
		if strings.EqualFold(key, spelling) {
			return key
		}
	}
	return ""
}

// Set applies NAME=VALUE.
func (s *Settings) Set(assignment string) error {
	name, text, hasValue := strings.Cut(assignment, "=")
	if !hasValue {
		return source.Errorf("--set: got %s, want NAME=VALUE", source.Quote(assignment))
	}
	key := canonicalKey(name, s.settableKeys())
	if key == "" {
		return source.Errorf("--set: there is no setting %s%s", source.Quote(name), source.Choices(name, s.settableKeys()))
	}
	if err := s.setText(key, text); err != nil {
		return source.Errorf("--set %s: %v", key, err)
	}
	return nil
}

func (s *Settings) setText(key, text string) error {
	switch key {
	case nameKey:
		s.Name = CleanName(text)
		return nil
	case padKey:
		return s.setPad([]rune(text))
	case difficultyKey:
		return s.setDifficulty(text)
	default:
		return s.numbers()[key].set(text)
	}
}

func (s *Settings) setDifficulty(text string) error {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "easy", "1":
		s.IsHard = false
	case "hard", "difficult", "2":
		s.IsHard = true
	default:
		return fmt.Errorf("got %s, want Easy or Hard", source.Quote(text))
	}
	return nil
}

func (s *Settings) setPad(keys []rune) error {
	if len(keys) != len(s.Pad) {
		return fmt.Errorf("got %d keys, want nine", len(keys))
	}
	for i, key := range keys {
		if err := CheckKey(key, keys[:i]); err != nil {
			return err
		}
	}
	s.Pad = Pad(keys)
	return nil
}

// CheckKey returns an error if a key cannot join those that the pad has so far.
func CheckKey(key rune, taken []rune) error {
	switch {
	case strings.ContainsRune("pPqQ", key):
		return errors.New("p and q are for pausing and quitting")
	case slices.Contains(taken, key):
		return fmt.Errorf("%q is on the pad already", key)
	case !unicode.IsGraphic(key):
		return fmt.Errorf("%d is the code of no character", key)
	default:
		return nil
	}
}

// CleanName removes the characters that a terminal cannot show from a name, and limits its length.
func CleanName(name string) string {
	// Some emoji are several characters with joiners between them.
	const zeroWidthJoiner = '\u200d'
	kept := slices.DeleteFunc([]rune(name), func(r rune) bool { return !unicode.IsGraphic(r) && r != zeroWidthJoiner })
	return string(kept[:min(len(kept), MaxNameLength)])
}
