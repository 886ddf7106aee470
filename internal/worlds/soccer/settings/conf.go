package settings

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/soccer"
)

// FormatVersion is the format version of our own settings files.
const FormatVersion = 1

// modelSection starts the name of a section that defines a robot model, as in [model Ours].
const modelSection = "model "

// Load applies a file to the settings: grSim's XML, or one of ours. After an error nothing has changed.
// It tells note of each of grSim's keys that has no effect, or that was converted to another quantity.
func (s *Settings) Load(path string, files source.Opener, note func(error)) error {
	data, err := files.ReadAll(path, MaxFileSize)
	if err != nil {
		return err
	}
	changed := *s
	switch text := bytes.TrimSpace(data); {
	case len(text) == 0:
		err = source.Pos{File: path}.Errorf("the file is empty")
	case text[0] == '<':
		im := importer{Settings: &changed, path: path, files: files, note: note}
		err = im.read(data)
	default:
		err = changed.Read(bytes.NewReader(data), path)
	}
	if err == nil {
		*s = changed
	}
	return err
}

// Read applies a file of our own. Its models are defined first, so that any line may name one.
func (s *Settings) Read(in io.Reader, path string) error {
	entries, err := readINI(in, path)
	if err != nil {
		return err
	}
	// The list of models is copied once, here, and not for each line.
	s.models = slices.Clone(s.models)
	var others []entry
	for _, e := range entries {
		name, isModel := modelOfSection(e.section)
		if !isModel {
			others = append(others, e)
		} else if err := s.setInModel(name, e); err != nil {
			return e.Pos.Errorf("%v", err)
		}
	}
	for _, e := range others {
		if err := s.setFromEntry(e); err != nil {
			return e.Pos.Errorf("%v", err)
		}
	}
	return nil
}

func (s *Settings) setFromEntry(e entry) error {
	if strings.EqualFold(e.name, "version") {
		if _, err := source.ParseWhole(e.Text, 1, FormatVersion); err != nil {
			return fmt.Errorf("the file has format version %s, and this Myriad reads up to %d", e.Text, FormatVersion)
		}
		return nil
	}
	if e.section != "" {
		return s.Set(e.section+"."+e.name, e.Text)
	}
	return s.Set(e.name, e.Text)
}

// modelOfSection returns the name of the model that a section defines, if it defines one.
func modelOfSection(section string) (name string, isModel bool) {
	if len(section) < len(modelSection) || !strings.EqualFold(section[:len(modelSection)], modelSection) {
		return "", false
	}
	return strings.TrimSpace(section[len(modelSection):]), true
}

// withBlueModel returns default settings whose blue team has a model, so that Set can change and check it.
func withBlueModel(m soccer.RobotModel) *Settings {
	s := Default()
	s.Teams[soccer.Blue].Model = m
	return &s
}

// setInModel changes one figure of a named model. A new model starts as a Parsian.
// No copy of the settings may share their list of models.
func (s *Settings) setInModel(name string, e entry) error {
	model := soccer.Parsian()
	if i := indexOfModel(s.models, name); i >= 0 && s.models[i].name == name {
		model = s.models[i].RobotModel
	} else if len(s.models) >= maxModels {
		return errTooManyModels
	}
	if k, err := findKey("blue." + e.name); err == nil && isHandlingKey(k) {
		return fmt.Errorf("%s belongs to a team, not to a model; set %s above the sections", e.name, k.name)
	}
	scratch := withBlueModel(model)
	if err := scratch.Set("blue."+e.name, e.Text); err != nil {
		return err
	}
	s.models = withModel(s.models, name, scratch.Teams[soccer.Blue].Model)
	return nil
}

func isHandlingKey(k *key) bool {
	return slices.ContainsFunc(handlingKeys(soccer.Blue), func(other key) bool { return other.name == k.name })
}

// Listing returns a file of our own that has every setting, with its meaning.
func (s *Settings) Listing() string {
	var text strings.Builder
	fmt.Fprintf(&text, "version = %d\n", FormatVersion)
	for _, k := range keys() {
		fmt.Fprintf(&text, "%-42s # %s\n", k.name+" = "+k.get(s), k.help)
	}
	s.writeModels(&text, nil)
	return text.String()
}

// Text returns a file of our own that turns base into s.
func (s *Settings) Text(base Settings) string {
	var text strings.Builder
	text.WriteString("# Settings for myriad soccer. \"myriad soccer settings\" lists them all.\n")
	fmt.Fprintf(&text, "version = %d\n", FormatVersion)

	// reader follows what a reader of the file has after each line.
	reader := base
	reader.models = s.models
	if other := 1 - s.Division; s.Fields[other] != base.Fields[other] {
		// A field can be set only while its division is the chosen one.
		inOtherDivision := *s
		inOtherDivision.Division = other
		inOtherDivision.writeDifferences(&text, &reader)
	}
	s.writeDifferences(&text, &reader)
	s.writeModels(&text, base.models)
	return text.String()
}

// writeDifferences writes a line for each setting in which reader differs from s, and applies that line to reader.
func (s *Settings) writeDifferences(text *strings.Builder, reader *Settings) {
	for _, k := range keys() {
		value := k.get(s)
		if value == k.get(reader) {
			continue
		}
		if err := k.set(reader, value); err == nil {
			fmt.Fprintf(text, "%s = %s\n", k.name, value)
		}
	}
}

// writeModels writes a section for each model from a file that is not already known.
func (s *Settings) writeModels(text *strings.Builder, known []namedModel) {
	for _, m := range s.models {
		if slices.Contains(known, m) {
			continue
		}
		fmt.Fprintf(text, "\n[%s%s]\n", modelSection, m.name)
		for _, k := range keysOfModel(&m.RobotModel) {
			fmt.Fprintf(text, "%s = %s\n", k.name, k.get(s))
		}
	}
}
