// Package settings reads the drone game's appsettings.json, and keeps the leaderboard in it.
package settings

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
)

// FileName is the original's.
const FileName = "appsettings.json"

// LongestName limits a player's, in characters.
const LongestName = 99

// Settings are all that the file holds.
type Settings struct {
	rules.Rules
	Name string
	// Keys are the pad's, row by row.
	Keys    [9]rune
	Players []Player
}

// Usual returns those of no file.
func Usual() Settings {
	return Settings{Rules: rules.Usual(), Name: "Default", Keys: [9]rune([]rune("wersdfxcv"))}
}

type number struct {
	value     *float64
	low, high float64
	isWhole   bool
}

func (s *Settings) numbers() map[string]number {
	const least, most = 1e-6, 1e6
	return map[string]number{
		"StartingLevel": {&s.StartingLevel, 1, rules.LastLevel, true}, "LevelTime": {&s.LevelTime, 0, most, true}, "TimeIncrement": {&s.TimeIncrement, 0, most, true},
		"TargetNumber": {&s.Targets, 0, most, true}, "TargetIncrement": {&s.TargetIncrement, 0, most, true},
		"ObstacleNumber": {&s.Obstacles, 0, most, true}, "ObstacleIncrement": {&s.ObstacleIncrement, 0, most, true},
		"massDrone": {&s.Mass, least, most, false}, "kDrone": {&s.Viscosity, 0, most, false}, "Period": {&s.Period, least, most, false},
		"ETAObstacle": {&s.Eta, 0, most, false}, "PSItarget": {&s.Psi, 0, most, false}, "RHO0obstacle": {&s.Range, 0, most, false},
		"Step": {&s.Step, least, most, false}, "MAXForce": {&s.MaxForce, least, most, false},
	}
}

// Assignments returns the NAME=VALUE that give these rules again.
func (s *Settings) Assignments() []string {
	all, numbers := []string{"Difficulty=" + s.Difficulty()}, s.numbers()
	for _, key := range slices.Sorted(maps.Keys(numbers)) {
		all = append(all, fmt.Sprint(key, "=", *numbers[key].value))
	}
	return all
}

// Difficulty returns Easy or Hard.
func (s *Settings) Difficulty() string { return [...]string{1: "Easy", 2: "Hard"}[s.Factor()] }

func (s *Settings) keys() []string {
	return append(slices.Sorted(maps.Keys(s.numbers())), "PlayerName", "Difficulty", "DefaultBTN", "Players")
}

// spelling returns a key as we write it, or "" for one that is not ours.
func (s *Settings) spelling(key string) string {
	for _, own := range s.keys() {
		if strings.EqualFold(own, strings.Replace(strings.ToLower(strings.TrimSpace(key)), "eicrement", "eincrement", 1)) { // the original spells it so
			return own
		}
	}
	return ""
}

// Set carries out NAME=VALUE.
func (s *Settings) Set(assignment string) error {
	key, text, hasValue := strings.Cut(assignment, "=")
	if own := s.spelling(key); !hasValue {
		return source.Errorf("--set: got %s, want NAME=VALUE", source.Quote(assignment))
	} else if own == "" || own == "Players" {
		return source.Errorf("--set: there is no setting %s%s", source.Quote(key), source.Choices(key, s.keys()[:len(s.keys())-1]))
	} else if err := s.set(own, text); err != nil {
		return source.Errorf("--set %s: %v", own, err)
	}
	return nil
}

func (s *Settings) set(key, text string) error {
	switch key {
	case "PlayerName":
		s.Name = CleanName(text)
		return nil
	case "DefaultBTN":
		return s.setKeys([]rune(text))
	case "Difficulty":
		i := slices.Index([]string{"easy", "1", "hard", "difficult", "2"}, strings.ToLower(strings.TrimSpace(text)))
		if s.IsHard = i > 1; i < 0 {
			return fmt.Errorf("got %s, want Easy or Hard", source.Quote(text))
		}
		return nil
	}
	n := s.numbers()[key]
	x, err := source.ParseNumber(text)
	if kind := map[bool]string{true: "whole "}[n.isWhole]; err != nil || x < n.low || x > n.high || n.isWhole && x != float64(int(x)) {
		return fmt.Errorf("got %s, want a %snumber from %g to %.0f", source.Quote(text), kind, n.low, n.high)
	}
	*n.value = x
	return nil
}

// CleanName returns what of a name can be shown.
func CleanName(name string) string {
	letters := slices.DeleteFunc([]rune(name), func(r rune) bool { return !unicode.IsGraphic(r) && r != '\u200d' })
	return string(letters[:min(len(letters), LongestName)])
}

// CheckKey says why a key cannot join those that the pad has so far, if it cannot.
func CheckKey(key rune, taken []rune) error {
	switch {
	case strings.ContainsRune("pPqQ", key):
		return errors.New("p and q are for pausing and quitting")
	case slices.Contains(taken, key):
		return fmt.Errorf("%q is on the pad already", key)
	case !unicode.IsGraphic(key):
		return fmt.Errorf("%d is the code of no character", key)
	}
	return nil
}

func (s *Settings) setKeys(keys []rune) error {
	if len(keys) != len(s.Keys) {
		return fmt.Errorf("got %d keys, want nine", len(keys))
	}
	for i, key := range keys {
		if err := CheckKey(key, keys[:i]); err != nil {
			return err
		}
	}
	s.Keys = [9]rune(keys)
	return nil
}

// Find loads a file that is named, or else that in the current folder, or else the user's own, which need not exist yet.
func Find(named string, warn func(error)) (s Settings, path string, err error) {
	_, absent := os.Stat(FileName)
	path = cmp.Or(named, FileName)
	if own, noFolder := os.UserConfigDir(); named == "" && absent != nil && noFolder == nil {
		path = filepath.Join(own, "myriad", FileName)
		_, absent = os.Stat(path)
	}
	if named == "" && absent != nil {
		return Usual(), path, nil
	}
	s, err = Load(path, warn)
	return s, path, err
}

// Load reads a file. What it leaves out is as usual.
func Load(path string, warn func(error)) (Settings, error) {
	s := Usual()
	d, err := read(path)
	if err != nil {
		return s, err
	}
	var faults source.Faults
	seen := map[string]bool{}
	for _, m := range d.members {
		key := s.spelling(m.key)
		if near := source.DidYouMean(m.key, s.keys()); key == "" && near != "" {
			faults.Warn(d.place(m), "%s is no setting%s", source.Quote(m.key), near)
		}
		if key == "" || string(m.value) == "null" {
			continue
		} else if seen[key] {
			faults.Fail(d.place(m), "%s is given twice", m.key)
		} else if err := s.take(key, m.value); err != nil {
			faults.Fail(d.place(m), "%s: %v", m.key, err)
		}
		seen[key] = true
	}
	return s, faults.Report(warn)
}

func (s *Settings) take(key string, value json.RawMessage) (err error) {
	var codes []rune
	text := string(value)
	switch isText := json.Unmarshal(value, &text) == nil; {
	case key == "Players":
		s.Players, err = playersOf(value)
		return err
	case key == "DefaultBTN" && json.Unmarshal(value, &codes) == nil:
		return s.setKeys(codes)
	case key == "DefaultBTN" && !isText:
		return errors.New("want a list of nine character codes, or the nine characters in quotes")
	case value[0] == '[' || value[0] == '{':
		return errors.New("want one value")
	}
	return s.set(key, text)
}
