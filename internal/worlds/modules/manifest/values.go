package manifest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

// A variable is a field as it is written. Any part may be nil.
type variable struct{ at, name, kind, value *yamlfile.Node }

// variablesOf takes a pair, a list of pairs or of maps, or a map from names to types.
func (r *reader) variablesOf(n *yamlfile.Node) (all []variable) {
	if !n.IsSet() {
		return nil
	}
	isPair := n.Kind == yamlfile.List && len(n.Items) > 0 && n.Items[0].Kind == yamlfile.Scalar
	switch {
	case isPair && len(n.Items) <= 3:
		parts := append(slices.Clone(n.Items), nil, nil)
		return []variable{{n, parts[0], parts[1], parts[2]}}
	case isPair, n.Kind == yamlfile.Scalar:
		r.Fail(n, "want a name and a type, as in [speed, float], and perhaps an initial value")
	case n.Kind == yamlfile.List:
		for _, item := range n.Items {
			all = append(all, r.variablesOf(item)...)
		}
	case hasKey(n, "Name") && hasKey(n, "Type") && !isAllTypes(n):
		k := r.Keys(n, "Name", "Type", "Initial|Value|Default", "Description|Unit")
		return []variable{{n, k["Name"], k["Type"], k["Initial"]}}
	default:
		for i, key := range n.Keys {
			v := variable{n.Items[i], &yamlfile.Node{Field: key, Kind: yamlfile.Scalar}, n.Items[i], nil}
			if v.kind.Kind == yamlfile.Map {
				k := r.Keys(v.kind, "Type", "Initial|Value|Default", "Description|Unit")
				v.kind, v.value = k["Type"], k["Initial"]
			}
			all = append(all, v)
		}
	}
	return all
}

// isAllTypes tells a map of fields, two of which are called name and type, from one field's description.
func isAllTypes(n *yamlfile.Node) bool {
	return len(n.Items) > 2 && !slices.ContainsFunc(n.Items, func(item *yamlfile.Node) bool {
		_, err := message.ParseType(item.Text)
		return err != nil
	})
}

func (r *reader) variables(n *yamlfile.Node, t *Topic) {
	for _, v := range r.variablesOf(n) {
		if !v.kind.IsSet() {
			r.Fail(v.at, "the variable needs a type, as in [speed, float]")
		} else if v.kind.Kind == yamlfile.List {
			r.Fail(v.kind, `within brackets an array's type needs quotes, as in [position, "float[3]"]`)
			continue
		}
		r.add(&t.Values, v, yamlfile.Value(&r.Reader, v.kind, message.Type{Kind: message.Float64}, message.ParseType))
		t.fields = append(t.fields, v.at.Pos)
	}
}

func (r *reader) add(to *Values, v variable, t message.Type) {
	const mostVariables = 1000
	if len(to.Layout) == mostVariables {
		r.Fail(v.at, "more variables or parameters than the limit of %d; use an array", mostVariables)
		return
	}
	name := r.name(v.name, v.at, "a variable")
	if i := to.find(name.Text); i >= 0 {
		r.Faults.Fail(name, "%s and %s would be one name in code", source.Quote(name.Text), source.Quote(to.Layout[i].Name))
	}
	data, err := t.Append(nil, r.Texts(v.value))
	if err != nil {
		r.Fail(v.value, "%s: %v", name.Text, err)
	}
	to.Layout, to.parts, to.Data = append(to.Layout, message.Field{Name: name.Text, Type: t}), append(to.parts, data), append(to.Data, data...)
}

func (v *Values) find(name string) int {
	key := Key(name)
	return slices.IndexFunc(v.Layout, func(f message.Field) bool { return Key(f.Name) == key })
}

// parameters reads name: value, or name: {Type, Value}. Every number is a float unless it is given a type, so that --set can make it any.
func (r *reader) parameters(n *yamlfile.Node) (values Values) {
	if n = merged(n); n.IsSet() && n.Kind != yamlfile.Map {
		r.Fail(n, "want names and values, as in gain: 2.5")
	}
	for i := 0; n.IsSet() && i < len(n.Keys); i++ {
		v := variable{at: n.Items[i], name: &yamlfile.Node{Field: n.Keys[i], Kind: yamlfile.Scalar}, value: n.Items[i]}
		if v.value.Kind == yamlfile.Map {
			k := r.Keys(v.value, "Value|Default|Initial", "Type", "Description|Unit")
			v.kind, v.value = k["Type"], k["Value"]
		}
		r.add(&values, v, yamlfile.Value(&r.Reader, v.kind, guessType(v.value), message.ParseType))
	}
	return values
}

func guessType(value *yamlfile.Node) (t message.Type) {
	areAll := func(kind message.Kind) bool {
		return value.IsSet() && !slices.ContainsFunc(value.Each(), func(item *yamlfile.Node) bool {
			_, err := message.Type{Kind: kind}.Append(nil, []string{item.Text})
			return err != nil || item.IsQuoted || kind == message.Bool && !strings.EqualFold(item.Text, "true") && !strings.EqualFold(item.Text, "false")
		})
	}
	if t.Kind = message.String; areAll(message.Float64) {
		t.Kind = message.Float64
	} else if areAll(message.Bool) {
		t.Kind = message.Bool
	}
	if value.IsSet() && value.Kind == yamlfile.List {
		t.Length = message.Variable
	}
	return t
}

// addOutput hands a logger's own code its Output, as two parameters.
func (r *reader) addOutput(m *Module) {
	file := ""
	if m.File != "" {
		file = relativeTo(m.Folder(), m.File)
	}
	text := func(s string) *yamlfile.Node {
		return &yamlfile.Node{Field: source.Field{Text: s, Pos: m.Pos}, Kind: yamlfile.Scalar}
	}
	r.add(&m.Parameters, variable{text(""), text("terminal"), nil, text(fmt.Sprint(m.ToTerminal))}, message.Type{Kind: message.Bool})
	r.add(&m.Parameters, variable{text(""), text("file"), nil, text(file)}, message.Type{Kind: message.String})
}

// Set carries out MODULE.NAME=VALUE, or NAME=VALUE for every module with that parameter. For a world it adds to its own --set.
func (p *Project) Set(assignment string) error {
	name, text, hasValue := strings.Cut(assignment, "=")
	if !hasValue {
		return source.Errorf("--set: got %s, want MODULE.NAME=VALUE", source.Quote(assignment))
	}
	var known []string
	isSet := false
	for _, m := range p.Modules {
		owner, own, hasOwner := strings.Cut(name, ".")
		if hasOwner = hasOwner && Key(owner) == Key(m.Name); !hasOwner {
			own = name
		} else if m.World != "" {
			m.Options, isSet = append(m.Options, "--set", own+"="+text), true
		}
		for _, f := range m.Parameters.Layout {
			known = append(known, m.Name+"."+f.Name)
		}
		if i := m.Parameters.find(own); i >= 0 {
			if isSet = true; m.Parameters.set(i, text) != nil {
				return source.Errorf("--set %s: %v", name, m.Parameters.set(i, text))
			}
		}
	}
	if !isSet {
		return source.Errorf("--set: no module has the parameter %s%s", source.Quote(name), source.Choices(name, known))
	}
	return nil
}

func (v *Values) set(i int, text string) error {
	texts := []string{text}
	if v.Layout[i].Length != 0 {
		texts = strings.FieldsFunc(strings.Trim(text, "[]"), func(r rune) bool { return r == ',' || r == ' ' && v.Layout[i].Kind != message.String })
	}
	data, err := v.Layout[i].Append(nil, texts)
	if err == nil {
		v.parts[i] = data
		v.Data = slices.Concat(v.parts...)
	}
	return err
}
