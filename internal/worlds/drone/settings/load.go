package settings

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"github.com/myriad/myriad/internal/input/source"
)

// FileName is the name that the original gives the file.
const FileName = "appsettings.json"

// DefaultPath returns the file in the current folder if there is one, and otherwise the user's own.
func DefaultPath() string {
	configFolder, err := os.UserConfigDir()
	if err != nil || Exists(FileName) {
		return FileName
	}
	return filepath.Join(configFolder, "myriad", FileName)
}

// Exists reports whether there is a settings file at a path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Load reads a settings file. Whatever it leaves out has the original game's value.
// The file need not exist yet, since the first score creates it.
func Load(path string, warn func(error)) (Settings, error) {
	s := Original()
	file, err := readDocument(path)
	if err != nil {
		return s, err
	}

	var faults source.Faults
	keys := append(s.settableKeys(), playersKey)
	isSeen := map[string]bool{}
	for _, m := range file.members {
		key := canonicalKey(m.key, keys)
		if key == "" {
			// The user may keep anything else in the file, so only a likely misspelling gets a warning.
			if hint := source.DidYouMean(m.key, keys); hint != "" {
				faults.Warn(file.positionOf(m), "%s is no setting%s", source.Quote(m.key), hint)
			}
			continue
		}
		if string(m.value) == "null" {
			continue
		}

		if isSeen[key] {
			faults.Fail(file.positionOf(m), "%s is given twice", m.key)
		} else if err := s.setJSON(key, m.value); err != nil {
			faults.Fail(file.positionOf(m), "%s: %v", m.key, err)
		}
		isSeen[key] = true
		s.hasOwnPhysics = s.hasOwnPhysics || s.numbers()[key].isPhysics
	}
	return s, faults.Report(warn)
}

// setJSON applies one member of the file. A number may be in quotes.
func (s *Settings) setJSON(key string, value json.RawMessage) (err error) {
	text := string(value)
	isString := json.Unmarshal(value, &text) == nil
	switch {
	case key == playersKey:
		s.Players, err = parsePlayers(value)
		return err
	case key == padKey && !isString:
		var codes []rune
		if json.Unmarshal(value, &codes) != nil {
			return errors.New("want a list of nine character codes, or the nine characters in quotes")
		}
		return s.setPad(codes)
	case value[0] == '[' || value[0] == '{':
		return errors.New("want one value")
	default:
		return s.setText(key, text)
	}
}
