package generate

import (
	"slices"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// A structType is a struct or class of the generated code. The records in its fields have their names in that code.
type structType struct {
	Type   string
	Fields message.Layout
}

// Records returns the fields that are records, or arrays of them.
func (t structType) Records() message.Layout {
	isPlain := func(field message.Field) bool { return field.Kind != message.Nested }
	return slices.DeleteFunc(slices.Clone(t.Fields), isPlain)
}

// An alias is a topic's own name for the struct of a named type.
type alias struct{ Type, Struct string }

// A structSet collects the structs of one module. Each comes after those that it holds, as C needs.
type structSet struct {
	Types   []structType
	Aliases []alias

	// names gives the name of each record that has a struct already.
	names map[*message.Record]string
	// owners holds the names that are taken. Each leads to the record that may use it.
	owners map[string]*message.Record
}

// addPort declares the type of a port's messages, and returns the name of its struct.
// record is the named type that they have, or else a record without a name.
func (s *structSet) addPort(typeName string, record *message.Record) string {
	if record.Name == "" {
		s.addStruct(typeName, record.Fields)
		return typeName
	}
	name := s.addRecord(record, "")
	if name != typeName {
		s.Aliases = append(s.Aliases, alias{Type: typeName, Struct: name})
	}
	return name
}

// addStruct declares a struct called name, after those of the records among its fields.
func (s *structSet) addStruct(name string, layout message.Layout) {
	fields := manifest.WithIdentifiers(layout)
	for i, field := range layout {
		if field.Kind == message.Nested {
			fields[i].Record.Name = s.addRecord(field.Record, name+manifest.CamelCase(fields[i].Name))
		}
	}
	s.Types = append(s.Types, structType{Type: name, Fields: fields})
}

// addRecord declares a record's struct if that is new, and returns its name. A record without a name gets
// a struct at each place, which is called fallback. Underscores are added to a name that is taken.
func (s *structSet) addRecord(record *message.Record, fallback string) string {
	if name, exists := s.names[record]; exists && record.Name != "" {
		return name
	}
	name := fallback
	if record.Name != "" {
		name = manifest.TypeName(manifest.Identifier(record.Name))
	}
	for s.owners[name] != nil && (s.owners[name] != record || record.Name == "") {
		name += "_"
	}
	s.owners[name] = record
	s.names[record] = name
	s.addStruct(name, record.Fields)
	return name
}

// NeedsNumPy reports whether some field is an array of numbers.
func (s *structSet) NeedsNumPy() bool {
	isNumberArray := func(field message.Field) bool {
		return field.IsArray() && field.Kind != message.String && field.Kind != message.Nested
	}
	return slices.ContainsFunc(s.Types, func(t structType) bool { return slices.ContainsFunc(t.Fields, isNumberArray) })
}
