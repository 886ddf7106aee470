package manifest

import (
	"slices"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

// maxFields limits a topic's variables, and a module's parameters.
const maxFields = 1000

// A declaration is one variable or parameter as it is written. All but the whole may be nil.
type declaration struct {
	whole, name, typeName, value *yamlfile.Node
}

// A variablesPlace identifies a Var key. Through a YAML alias, one node may serve several topics.
type variablesPlace struct {
	node  *yamlfile.Node
	topic source.Pos
}

// readVariables reads a Var key into a topic. The key holds variables, or the name of a type.
func (r *reader) readVariables(node *yamlfile.Node, topic *Topic) {
	place := variablesPlace{node: node, topic: topic.Pos}
	if first := r.firstTopics[place]; first != nil {
		topic.Message = first.Message
		topic.Values = first.Values
		return
	}
	r.firstTopics[place] = topic

	if isKind(node, yamlfile.Scalar) && r.types != nil {
		r.readNamedMessage(node, topic)
		return
	}
	declared := r.readFields(node)
	topic.Message = &message.Record{Fields: declared.Layout}
	topic.Data = declared.Data
	for i := range declared.Layout {
		for _, leaf := range declared.Layout[i : i+1].Flatten() {
			topic.Layout = append(topic.Layout, leaf)
			topic.keys = append(topic.keys, Key(leaf.Name))
			topic.fieldPositions = append(topic.fieldPositions, declared.fieldPositions[i])
		}
		if len(topic.Layout) > message.MaxRecordValues {
			const format = "the topic has more values than the limit of %d; use arrays of no fixed length"
			r.Fail(node, format, message.MaxRecordValues)
			return
		}
	}
}

// readNamedMessage gives a topic the variables of the named type that node names.
func (r *reader) readNamedMessage(node *yamlfile.Node, topic *Topic) {
	topic.Message = &message.Record{}
	named := r.findType(node.Text)
	if named == nil {
		r.Fail(node, "got %s, want variables such as [speed, float], or one of the Types%s",
			source.Quote(node.Text), source.DidYouMean(node.Text, r.typeNames()))
	} else if record := r.recordOf(named); record != nil {
		topic.Message = record
		topic.Layout = record.Fields.Flatten()
		topic.Data = r.records[record].initial
	}
}

// readFields reads variables with their initial values. Its layout is as they are declared, and not flattened.
func (r *reader) readFields(node *yamlfile.Node) (fields Values) {
	for _, d := range r.readDeclarations(node) {
		switch {
		case !d.typeName.IsSet():
			r.Fail(d.whole, "the variable needs a type, as in [speed, float]")
			r.addField(&fields, d, message.Type{Kind: message.Float64})
		case d.typeName.Kind == yamlfile.List && !isRecordType(d.typeName):
			r.Fail(d.typeName, `within brackets an array's type needs quotes, as in [position, "float[3]"]`)
		default:
			if fieldType, ok := r.readType(d.typeName); ok {
				r.addField(&fields, d, fieldType)
			}
		}
		if fields.size() > message.MaxSize {
			r.Fail(d.whole, "with this variable a message is longer than the limit of %d MiB", message.MaxSize>>20)
			return Values{}
		}
	}
	fields.joinFields()
	return fields
}

// isRecordType reports whether further variables are written where a type belongs.
func isRecordType(node *yamlfile.Node) bool {
	isListOfFields := node.Kind == yamlfile.List && len(node.Items) > 0 && node.Items[0].Kind != yamlfile.Scalar
	return node.Kind == yamlfile.Map || isListOfFields
}

// readDeclarations accepts each way of writing variables:
//
//	[x, float]  or  [x, float, 1.5]
//	{Name: x, Type: float, Initial: 1.5}
//	{x: float, y: {Type: float, Initial: 1.5}}
//	a list of any of those
func (r *reader) readDeclarations(node *yamlfile.Node) []declaration {
	if !node.IsSet() {
		return nil
	}
	isTuple := node.Kind == yamlfile.List && len(node.Items) > 0 && node.Items[0].Kind == yamlfile.Scalar
	switch {
	case isTuple && len(node.Items) <= 3:
		var parts [3]*yamlfile.Node
		copy(parts[:], node.Items)
		return []declaration{{whole: node, name: parts[0], typeName: parts[1], value: parts[2]}}
	case isTuple, node.Kind == yamlfile.Scalar:
		r.Fail(node, "want a name and a type, as in [speed, float], and perhaps an initial value")
		return nil
	case node.Kind == yamlfile.List:
		var declarations []declaration
		for _, item := range node.Items {
			declarations = append(declarations, r.readDeclarations(item)...)
		}
		return declarations
	case hasKey(node, "Name") && hasKey(node, "Type") && !isMapOfTypes(node):
		keys := r.Keys(node, "Name", "Type", "Initial|Value|Default", "Description|Unit")
		return []declaration{{whole: node, name: keys["Name"], typeName: keys["Type"], value: keys["Initial"]}}
	default:
		return r.readDeclarationsByName(node)
	}
}

// readDeclarationsByName reads a map from names to types, or from names to descriptions.
func (r *reader) readDeclarationsByName(node *yamlfile.Node) []declaration {
	var declarations []declaration
	for i, name := range node.Keys {
		item := node.Items[i]
		d := declaration{whole: item, name: scalarNode(name), typeName: item}
		if item.Kind == yamlfile.Map && describesOneField(item) {
			keys := r.Keys(item, "Type", "Initial|Value|Default", "Description|Unit")
			d.typeName = keys["Type"]
			d.value = keys["Initial"]
		}
		declarations = append(declarations, d)
	}
	return declarations
}

// describesOneField tells a map such as {Type: float} from a nested one such as {x: float}.
func describesOneField(node *yamlfile.Node) bool {
	return len(node.Keys) == 0 || hasKey(node, "Type", "Initial", "Value", "Default", "Description", "Unit")
}

// isMapOfTypes tells a map of variables, two of which are called name and type, from one variable's description.
func isMapOfTypes(node *yamlfile.Node) bool {
	for _, item := range node.Items {
		if _, err := message.ParseType(item.Text); err != nil {
			return false
		}
	}
	return len(node.Items) > 2
}

// addField appends a declared field and its value. Call joinFields after the last.
func (r *reader) addField(values *Values, d declaration, fieldType message.Type) {
	if len(values.Layout) == maxFields {
		r.Fail(d.whole, "more variables or parameters than the limit of %d; use an array", maxFields)
		return
	}
	name := r.readName(d.name, d.whole, "a variable")
	if i := values.indexOf(name.Text); i >= 0 {
		other := values.Layout[i].Name
		r.Faults.Fail(name, "%s and %s would be one name in code", source.Quote(name.Text), source.Quote(other))
	}
	data, err := r.initialData(fieldType, d.value)
	if err != nil {
		r.Fail(d.value, "%s: %v", name.Text, err)
	}

	values.Layout = append(values.Layout, message.Field{Name: name.Text, Type: fieldType})
	values.keys = append(values.keys, Key(name.Text))
	values.fieldData = append(values.fieldData, data)
	values.fieldPositions = append(values.fieldPositions, d.whole.Pos)
}

// size returns the length that Data has once the fields are joined.
func (v *Values) size() (bytes int) {
	for _, data := range v.fieldData {
		bytes += len(data)
	}
	return bytes
}

// joinFields sets Data from the values of the fields.
func (v *Values) joinFields() { v.Data = slices.Concat(v.fieldData...) }

// indexOf returns the index of the field with a name, or -1.
func (v *Values) indexOf(name string) int {
	key := Key(name)
	if len(v.keys) == len(v.Layout) {
		return slices.Index(v.keys, key)
	}
	return slices.IndexFunc(v.Layout, func(field message.Field) bool { return Key(field.Name) == key })
}
