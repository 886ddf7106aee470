package manifest

import (
	"path/filepath"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

// readParameters reads a map whose entries are "name: value" or "name: {Type, Value}".
// If binding is not nil, a parameter that states no type gets that of the FMU's variable.
func (r *reader) readParameters(node *yamlfile.Node, binding *FMUBinding) Values {
	var parameters Values
	node = mergeMaps(node)
	if !node.IsSet() {
		return parameters
	}
	if node.Kind != yamlfile.Map {
		r.Fail(node, "want names and values, as in gain: 2.5")
		return parameters
	}

	for i, name := range node.Keys {
		item := node.Items[i]
		d := declaration{whole: item, name: scalarNode(name), value: item}
		if item.Kind == yamlfile.Map {
			if !describesOneField(item) {
				r.Fail(item, "parameters do not nest; give each part of %s a name of its own, such as %s, or make it an array",
					source.Quote(name.Text), source.Quote(name.Text+"_x"))
				continue
			}
			keys := r.Keys(item, "Value|Default|Initial", "Type", "Description|Unit")
			d.typeName = keys["Type"]
			d.value = keys["Value"]
		}
		inferred := binding.parameterType(name.Text, inferType(d.value))
		if inferred.Kind == message.String && !d.typeName.IsSet() && binding == nil && d.value.HasCommaInNumber() {
			r.Faults.Warn(d.value.Field, "%s has a comma, so it is text and not a number; "+
				"write a number with a decimal point, or text in quotes", source.Quote(d.value.Text))
		}
		r.addField(&parameters, d, yamlfile.Value(&r.Reader, d.typeName, inferred, message.ParseType))
	}
	parameters.joinFields()
	return parameters
}

// inferType returns the type of a parameter that states none. Every number is a float, so that
// --set can change 2 to 2.5. A value in quotes is always a string.
func inferType(value *yamlfile.Node) message.Type {
	inferred := message.Type{Kind: message.String}
	if !value.IsSet() {
		return inferred
	}
	areNumbers, areBools := true, true
	for _, item := range value.Each() {
		_, err := message.Type{Kind: message.Float64}.Append(nil, []string{item.Text})
		isBool := strings.EqualFold(item.Text, "true") || strings.EqualFold(item.Text, "false")
		areNumbers = areNumbers && err == nil && !item.IsQuoted
		areBools = areBools && isBool && !item.IsQuoted
	}

	if areNumbers {
		inferred.Kind = message.Float64
	} else if areBools {
		inferred.Kind = message.Bool
	}
	if value.Kind == yamlfile.List {
		inferred.Length = message.Variable
	}
	return inferred
}

// addOutputParameters passes the Output key to a module's own code, as the parameters terminal and file.
func (r *reader) addOutputParameters(m *Module) {
	file := m.OutputFile
	if relative, err := filepath.Rel(m.WorkingFolder, file); file != "" && err == nil {
		file = relative
	}
	add := func(name, value string, kind message.Kind) {
		nameNode := scalarNode(source.Field{Text: name, Pos: m.Pos})
		valueNode := scalarNode(source.Field{Text: value, Pos: m.Pos})
		r.addField(&m.Parameters, declaration{whole: nameNode, name: nameNode, value: valueNode}, message.Type{Kind: kind})
	}
	add("terminal", strconv.FormatBool(m.ToTerminal), message.Bool)
	add("file", file, message.String)
	m.Parameters.joinFields()
}

// set replaces the value of field i. An array's elements are separated by commas or, for numbers, by spaces.
func (v *Values) set(i int, text string) error {
	field := v.Layout[i]
	texts := []string{text}
	if field.IsArray() {
		endsElement := func(r rune) bool { return r == ',' || (r == ' ' && field.Kind != message.String) }
		texts = strings.FieldsFunc(strings.Trim(text, "[]"), endsElement)
	}
	data, err := field.Append(nil, texts)
	if err != nil {
		return err
	}
	v.fieldData[i] = data
	v.joinFields()
	return nil
}
