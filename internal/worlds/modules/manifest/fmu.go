package manifest

import (
	"fmt"
	"strings"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
	"github.com/myriad/myriad/internal/worlds/modules/fmu"
)

// unconnected is the value in a Mapping that leaves a subscribed variable unused.
const unconnected = "none"

// FMUBinding connects a module's variables to those of its FMU. Each list is indexed like the
// fields of its message, and holds nil for a field that is not connected.
type FMUBinding struct {
	*fmu.Model
	// Ports is indexed by port, so it holds the inputs and then the topics.
	Ports      [][]*fmu.Variable
	Parameters []*fmu.Variable

	// mappings holds the entries of Mapping, by the Key of the module's names.
	mappings map[string]*mapping
}

// A mapping is an entry of the Mapping key: a name of the module's, and the FMU's name for it.
type mapping struct {
	from   source.Field
	to     string
	isUsed bool
}

// readFMU reads the FMU that is the module's entry, and the Mapping. Each file is read once for all instances.
func (r *reader) readFMU(m *Module, keys keyValues) {
	model, isRead := r.models[m.mainEntry]
	if !isRead {
		var err error
		model, err = fmu.Read(m.mainEntry)
		if err != nil {
			r.failAt(keys["Entry"].Pos, "%v", err)
		}
		r.models[m.mainEntry] = model
	}
	if model == nil {
		return
	}

	m.FMU = &FMUBinding{Model: model, mappings: map[string]*mapping{}}
	for from, to := range r.entries(keys["Mapping"], "your names and the FMU's, as in state.x: body.position") {
		key := Key(from.Text)
		if m.FMU.mappings[key] != nil {
			r.Faults.Fail(from, "%s is listed twice", source.Quote(from.Text))
		}
		m.FMU.mappings[key] = &mapping{from: from, to: strings.TrimSpace(r.Text(to))}
	}
}

// find returns the FMU's variable for a field of the message called owner, which is empty for the parameters.
// It returns nil and no error if the Mapping leaves the field unconnected.
func (b *FMUBinding) find(owner, field string) (*fmu.Variable, error) {
	name := field
	fullName := strings.TrimPrefix(owner+"."+field, ".")
	if entry := b.mappings[Key(fullName)]; entry != nil {
		entry.isUsed = true
		name = entry.to
		if name == unconnected {
			return nil, nil
		}
	}

	if v := b.Find(name); v != nil {
		return v, nil
	}
	return nil, &missingVariableError{model: b.Model, name: name, field: fullName}
}

// A missingVariableError says that an FMU has no variable with a name. Its text is made only when it is shown,
// since the search for a near spelling is slow in a large model.
type missingVariableError struct {
	model       *fmu.Model
	name, field string
}

func (e *missingVariableError) Error() string {
	var names []string
	for _, v := range e.model.Variables {
		names = append(names, v.Name)
	}
	return fmt.Sprintf("the FMU has no variable %s for %s, and Mapping can name another%s",
		source.Quote(e.name), source.Printable(e.field), source.DidYouMean(e.name, names))
}

// parameterType returns the type of the FMU's variable for a parameter. If there is none, it returns fallback.
func (b *FMUBinding) parameterType(name string, fallback message.Type) message.Type {
	if b == nil {
		return fallback
	}
	// bindFMU reports a variable that is missing.
	if v, _ := b.find("", name); v != nil && v.Unsupported == "" {
		return v.Type
	}
	return fallback
}

// A role is how a module uses a variable of its FMU.
type role int

const (
	asInput role = iota
	asOutput
	asParameter
)

// bindFMU connects each of a module's inputs, topics and parameters to its FMU, and reports all that do not fit.
func (r *reader) bindFMU(m *Module) {
	b := m.FMU
	for _, input := range m.Inputs {
		atSubscription := func(int) source.Pos { return input.Name.Pos }
		b.Ports = append(b.Ports, r.bindFields(b, input.Name.Text, input.Layout, asInput, atSubscription))
	}
	for _, topic := range m.Topics {
		b.Ports = append(b.Ports, r.bindFields(b, topic.LocalName, topic.Layout, asOutput, topic.fieldPos))
	}

	b.Parameters = r.bindFields(b, "", m.Parameters.Layout, asParameter, m.parameterPos)

	for _, entry := range b.mappings {
		if !entry.isUsed {
			r.Faults.Fail(entry.from, "the module has no %s; want a parameter, or TOPIC.VARIABLE",
				source.Quote(entry.from.Text))
		}
	}
}

// parameterPos returns where parameter i is declared, or else where the module is.
func (m *Module) parameterPos(i int) source.Pos {
	if i < len(m.Parameters.fieldPositions) {
		return m.Parameters.fieldPositions[i]
	}
	return m.Pos
}

// bindFields returns the FMU's variable for each field of the message called owner. posOf places a field's fault.
func (r *reader) bindFields(
	b *FMUBinding, owner string, layout message.Layout, use role, posOf func(field int) source.Pos,
) []*fmu.Variable {
	var variables []*fmu.Variable
	for i, field := range layout {
		v, err := b.find(owner, field.Name)
		if err == nil {
			err = checkVariable(v, field, use)
		}
		if err != nil {
			r.failAt(posOf(i), "%v", err)
		}
		variables = append(variables, v)
	}
	return variables
}

// checkVariable returns an error unless the FMU's variable v can serve a field. v is nil if it is unconnected.
func checkVariable(v *fmu.Variable, field message.Field, use role) error {
	if field.Kind == message.Nested {
		return fmt.Errorf("%s is a long array of records, which an FMU cannot take or give", source.Quote(field.Name))
	}
	if v == nil {
		if use != asInput {
			return fmt.Errorf("only a subscribed variable can be mapped to %s", unconnected)
		}
		return nil
	}
	name := source.Quote(v.Name)
	switch {
	case v.Unsupported != "":
		return fmt.Errorf("in the FMU %s is %s, which Myriad cannot connect", name, v.Unsupported)
	case use == asInput && !v.IsInput():
		return fmt.Errorf("%s is no input of the FMU, as its causality is %s; to leave it unused, map it to %s",
			name, v.Causality, unconnected)
	case use == asParameter && !v.HasSettableStart():
		return fmt.Errorf("the FMU's %s cannot be set, as it is calculated, constant or structural", name)
	case v.Type != field.Type:
		return fmt.Errorf("%s is a %v here, and the FMU's %s is a %v", source.Quote(field.Name), field.Type, name, v.Type)
	default:
		return nil
	}
}

// isFMU reports whether a manifest's Entry names an FMU.
func isFMU(entry *yamlfile.Node) bool {
	return entry.IsSet() && strings.HasSuffix(strings.ToLower(strings.TrimRight(entry.Text, `/\`)), fmu.Extension)
}
