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

// FormatVersion is the format version of our own settings files. In version 1 the dribbler always
// followed its rpm curve. Version 2 has the settings for ball handling, of which rpm_curve is one.
const FormatVersion = 2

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
		changed.keepRPMCurves(s, nil)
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
	version, entries, err := takeVersion(entries)
	if err != nil {
		return err
	}
	before := *s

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
		if err := s.Set(e.settingName(), e.Text); err != nil {
			return e.Pos.Errorf("%v", err)
		}
	}
	if version == 1 {
		s.keepRPMCurves(&before, others)
	}
	return nil
}

// takeVersion returns a file's format version, which is 1 unless it is stated, and its other entries.
func takeVersion(entries []entry) (version int64, others []entry, err error) {
	version = 1
	for _, e := range entries {
		if !strings.EqualFold(e.name, "version") {
			others = append(others, e)
			continue
		}
		version, err = source.ParseWhole(e.Text, 1, FormatVersion)
		if err != nil {
			return 0, nil, e.Pos.Errorf("the file has format version %s, and this Myriad reads up to %d",
				source.Printable(e.Text), FormatVersion)
		}
	}
	return version, others, nil
}

// settingName returns the name of the setting that an entry gives. A section is the start of that name.
func (e entry) settingName() string {
	if e.section == "" {
		return e.name
	}
	return e.section + "." + e.name
}

// keepRPMCurves migrates a file that is older than the setting rpm_curve, or is grSim's and cannot hold it.
// If the file has given a team a grip_rpm of its own, that would have no effect without the curve.
// So the curve is turned on, unless one of the file's entries decides that.
func (s *Settings) keepRPMCurves(before *Settings, entries []entry) {
	for team := range soccer.Team(2) {
		gripRPM := s.Teams[team].Model.GripRPM
		isOwn := gripRPM != before.Teams[team].Model.GripRPM && gripRPM != soccer.Parsian().GripRPM
		isDecided := slices.ContainsFunc(entries, func(e entry) bool {
			return normalizedName(e.settingName()) == team.String()+".rpm_curve"
		})
		if isOwn && !isDecided {
			s.Teams[team].Handling.NoRPMCurve = false
		}
	}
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
