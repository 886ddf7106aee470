package settings

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/myriad/myriad/soccer"
)

// stored is the form in which a recording holds the settings: every value as its text, under the
// name that --set uses. Those names are public, so the form outlasts any change to the Go types.
type stored struct {
	// Values holds all settings but those of the field.
	Values map[string]string `json:"values"`
	// Fields holds the field's settings for Division A and for Division B.
	Fields [2]map[string]string `json:"fields"`
	// Models holds every robot model that a command could switch to, the built-in ones included.
	Models []storedModel `json:"models"`
}

type storedModel struct {
	Name   string            `json:"name"`
	Values map[string]string `json:"values"`
}

// MarshalJSON implements json.Marshaler. It writes every setting, whether or not it has its default.
func (s *Settings) MarshalJSON() ([]byte, error) {
	out := stored{Values: s.valuesOf(keysOutsideField())}
	for division := range out.Fields {
		inDivision := *s
		inDivision.Division = division
		out.Fields[division] = inDivision.valuesOf(fieldKeys())
	}
	for _, name := range s.modelNames() {
		m, _ := s.findModel(name)
		out.Models = append(out.Models, storedModel{Name: m.name, Values: s.valuesOf(keysOfModel(&m.RobotModel))})
	}
	return json.Marshal(out)
}

// UnmarshalJSON implements json.Unmarshaler. A setting that the data lacks keeps its value.
func (s *Settings) UnmarshalJSON(data []byte) error {
	var in stored
	if err := json.Unmarshal(data, &in); err != nil {
		return err
	}
	if len(in.Models) > maxModels+len(builtInModels()) {
		return errTooManyModels
	}
	for _, m := range in.Models {
		if err := s.restoreModel(m); err != nil {
			return err
		}
	}
	chosen := s.Division
	for division, values := range in.Fields {
		s.Division = division
		if err := s.restore(fieldKeys(), values); err != nil {
			return err
		}
	}
	s.Division = chosen
	if err := s.restore(keysOutsideField(), in.Values); err != nil {
		return err
	}
	// Only the final values must fit together, so they are checked once, here.
	return s.Check()
}

// AsStored returns the settings as a recording gives them back. They can differ in the last bit,
// because angles are stored in degrees.
func (s *Settings) AsStored() (Settings, error) {
	restored := Default()
	data, err := s.MarshalJSON()
	if err == nil {
		err = restored.UnmarshalJSON(data)
	}
	return restored, err
}

func (s *Settings) valuesOf(list []key) map[string]string {
	values := make(map[string]string, len(list))
	for _, k := range list {
		values[k.name] = k.get(s)
	}
	return values
}

// restore sets the given keys, in their order. A value whose text is already right is left
// alone, so that a default which has no exact text, such as an angle, keeps its last bit.
func (s *Settings) restore(list []key, values map[string]string) error {
	unknown := maps.Clone(values)
	for _, k := range list {
		delete(unknown, k.name)
		text, isStored := values[k.name]
		if !isStored || text == k.get(s) {
			continue
		}
		if err := k.set(s, text); err != nil {
			return fmt.Errorf("%s: %w", k.name, err)
		}
	}
	if len(unknown) > 0 {
		return fmt.Errorf("there is no setting %q", slices.Min(slices.Collect(maps.Keys(unknown))))
	}
	return nil
}

// restoreModel adds a model, unless a known model of that name has the same values.
func (s *Settings) restoreModel(m storedModel) error {
	known, isKnown := s.findModel(m.Name)
	if isKnown && known.name == m.Name && maps.Equal(m.Values, s.valuesOf(keysOfModel(&known.RobotModel))) {
		return nil
	}
	model := soccer.Parsian()
	if err := s.restore(keysOfModel(&model), m.Values); err != nil {
		return fmt.Errorf("model %s: %w", m.Name, err)
	}
	s.addModel(m.Name, model)
	return nil
}

func keysOutsideField() []key {
	return slices.DeleteFunc(slices.Clone(keys()), func(k key) bool { return strings.HasPrefix(k.name, "field.") })
}
