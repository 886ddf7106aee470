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

// FormatVersion is that of our own files.
const FormatVersion = 1

const modelSection = "model "

// Load lays a file over the settings: grSim's XML, or one of ours. It tells note of what has no effect, or was mapped.
func (s *Settings) Load(path string, files source.Opener, note func(error)) error {
	data, err := files.ReadAll(path, MaxFileSize)
	if err != nil {
		return err
	}
	changed := *s
	if text := bytes.TrimSpace(data); len(text) == 0 {
		return source.Pos{File: path}.Errorf("the file is empty")
	} else if text[0] == '<' {
		err = (&importer{Settings: &changed, path: path, files: files, note: note}).read(data)
	} else {
		err = changed.Read(bytes.NewReader(data), path)
	}
	if err == nil {
		*s = changed
	}
	return err
}

// Read takes a file of our own. Its models count first, and then its lines in order.
func (s *Settings) Read(in io.Reader, path string) error {
	entries, err := readINI(in, path)
	if err != nil {
		return err
	}
	for _, isModel := range []bool{true, false} {
		for _, e := range entries {
			switch name, inModel := cutFold(e.section, modelSection); {
			case inModel != isModel:
			case inModel:
				err = s.setInModel(name, e)
			case strings.EqualFold(e.name, "version"):
				if _, err = source.ParseWhole(e.Text, 1, FormatVersion); err != nil {
					err = fmt.Errorf("the file has format version %s, and this Myriad reads up to %d", e.Text, FormatVersion)
				}
			case e.section != "":
				err = s.Set(e.section+"."+e.name, e.Text)
			default:
				err = s.Set(e.name, e.Text)
			}
			if err != nil {
				return e.Pos.Errorf("%v", err)
			}
		}
	}
	return nil
}

func cutFold(text, prefix string) (string, bool) {
	if len(text) < len(prefix) || !strings.EqualFold(text[:len(prefix)], prefix) {
		return text, false
	}
	return strings.TrimSpace(text[len(prefix):]), true
}

// asTeam returns settings whose blue team is of a model, so that the model's keys apply.
func asTeam(m soccer.RobotModel) *Settings {
	s := Default()
	s.Teams[soccer.Blue].Model = m
	return &s
}

const mostModels = 200

func (s *Settings) setInModel(name string, e entry) error {
	m := namedModel{name, soccer.Parsian()}
	if i := slices.IndexFunc(s.models, func(m namedModel) bool { return m.name == name }); i >= 0 {
		m = s.models[i]
	} else if len(s.models) >= mostModels {
		return fmt.Errorf("more models than the limit of %d", mostModels)
	}
	scratch := asTeam(m.RobotModel)
	err := scratch.Set("blue."+e.name, e.Text)
	s.addModel(namedModel{name, scratch.Teams[soccer.Blue].Model})
	return err
}

// Listing returns a file of our own with every setting, and what it means.
func (s *Settings) Listing() string {
	var text strings.Builder
	fmt.Fprintf(&text, "version = %d\n", FormatVersion)
	for _, k := range keys() {
		fmt.Fprintf(&text, "%-42s # %s\n", k.name+" = "+k.get(s), k.help)
	}
	return text.String() + s.modelsText(nil)
}

// Text returns a file of our own that turns base into s.
func (s *Settings) Text(base Settings) string {
	var text strings.Builder
	fmt.Fprintf(&text, "# Settings for myriad soccer. \"myriad soccer settings\" lists them all.\nversion = %d\n", FormatVersion)
	known := base.models
	base.models = s.models
	stages := []Settings{*s}
	if other := 1 - s.Division; s.Fields[other] != base.Fields[other] { // a field can be set only while it is the chosen one
		stages = []Settings{*s, *s}
		stages[0].Division = other
	}
	for _, goal := range stages {
		for _, k := range keys() {
			if value := k.get(&goal); value != k.get(&base) && k.set(&base, value) == nil {
				fmt.Fprintf(&text, "%s = %s\n", k.name, value)
			}
		}
	}
	return text.String() + s.modelsText(known)
}

func (s *Settings) modelsText(known []namedModel) string {
	var text strings.Builder
	for _, m := range s.models {
		if slices.Contains(known, m) {
			continue
		}
		fmt.Fprintf(&text, "\n[%s%s]\n", modelSection, m.name)
		for _, k := range modelKeys(func(*Settings) *soccer.RobotModel { return &m.RobotModel }) {
			fmt.Fprintf(&text, "%s = %s\n", k.name, k.get(nil))
		}
	}
	return text.String()
}
