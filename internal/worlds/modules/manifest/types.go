package manifest

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

// wordPattern matches the names of types and of their fields, which signatures and recordings spell out.
var wordPattern = regexp.MustCompile(`^[A-Za-z]\w*$`)

// A namedType is an entry of a Types key. It is read when it is first used, so the order of declarations is free.
type namedType struct {
	name source.Field
	node *yamlfile.Node
	// record is nil until the type has been read, and if it is faulty.
	record            *message.Record
	isReading, isRead bool
}

// recordFacts holds what is known of a record beside its fields.
type recordFacts struct {
	// initial is one record with its fields' initial values.
	initial []byte
	// values counts the values in it, taking an array of no fixed length as one element.
	// depth is 1 if no field is a record.
	values, depth int
}

// declareTypes notes the Types of a manifest, which all manifests of the project can use.
func (r *reader) declareTypes(root *yamlfile.Node) {
	for name, node := range r.entries(valueOf(root, "Types"), "names and their variables, as in Point: {x: float}") {
		other := r.findType(name.Text)
		_, notBuiltIn := message.ParseType(name.Text)
		switch {
		case !wordPattern.MatchString(name.Text) || notBuiltIn == nil:
			r.Faults.Fail(name, "got %s, want a word that is not a built-in type's name", source.Quote(name.Text))
		case other == nil:
			declared := &namedType{name: name, node: node}
			r.types = append(r.types, declared)
			r.typesByName[strings.ToLower(name.Text)] = declared
		case !isSamePlace(other.name.Pos, name.Pos):
			r.Faults.Fail(name, "the type %s is declared already, at %v", source.Quote(name.Text), other.name.Pos)
		}
	}
}

// isSamePlace reports whether two positions are one. A unit's folder may be reached by two paths.
func isSamePlace(a, b source.Pos) bool {
	return a.Line == b.Line && a.Col == b.Col && contains(a.File, b.File)
}

// findType returns the named type with a name in any case, or nil.
func (r *reader) findType(name string) *namedType { return r.typesByName[strings.ToLower(name)] }

// recordOf returns a named type's record, or nil if it is faulty.
func (r *reader) recordOf(t *namedType) *message.Record {
	if t.isReading {
		r.Faults.Fail(t.name, "the type %s holds itself", source.Quote(t.name.Text))
	} else if !t.isRead {
		t.isReading = true
		t.record = r.readRecord(t.name.Text, t.node)
		t.isReading = false
		t.isRead = true
	}
	return t.record
}

// readRecord reads variables as the fields of a record called name, which may be empty. It returns nil after a fault.
func (r *reader) readRecord(name string, node *yamlfile.Node) *message.Record {
	faultsBefore := len(r.Faults)
	fields := r.readFields(node)
	if fields.Layout == nil {
		if len(r.Faults) == faultsBefore {
			r.Fail(node, "a type needs at least one variable")
		}
		return nil
	}

	facts := recordFacts{initial: fields.Data, depth: 1}
	for i, field := range fields.Layout {
		if !wordPattern.MatchString(field.Name) {
			r.failAt(fields.fieldPositions[i], "got %s, want a name of letters, digits and _", source.Quote(field.Name))
		}
		inner := r.records[field.Record]
		facts.values += max(field.Length, 1) * max(inner.values, 1)
		facts.depth = max(facts.depth, inner.depth+1)
	}
	if facts.depth > message.MaxDepth {
		r.Fail(node, "types lie deeper inside each other than the limit of %d", message.MaxDepth)
		return nil
	}
	record := &message.Record{Name: name, Fields: fields.Layout}
	r.records[record] = facts
	return record
}

// readType reads a variable's type: a built-in one, a named one, or further variables.
// It reports false if the variable must be left out because of a fault.
func (r *reader) readType(node *yamlfile.Node) (_ message.Type, ok bool) {
	name, _, _ := strings.Cut(node.Text, "[")
	brackets := strings.TrimPrefix(node.Text, name)
	var record *message.Record
	switch named := r.findType(strings.TrimSpace(name)); {
	case isRecordType(node):
		record = r.readRecord("", node)
		brackets = ""
	case named != nil:
		record = r.recordOf(named)
	default:
		return yamlfile.Value(&r.Reader, node, message.Type{Kind: message.Float64}, r.parseBuiltInType), true
	}
	if record == nil {
		return message.Type{}, false
	}

	t, err := record.WithBrackets(brackets)
	if err != nil {
		r.Fail(node, "got %s, want [] or a length from [1] to [%d]", source.Quote(brackets), message.MaxFixedLength)
		return t, false
	}
	if max(t.Length, 1)*r.records[record].values > message.MaxRecordValues {
		const format = "the variable has more values than the limit of %d; use arrays of no fixed length"
		r.Fail(node, format, message.MaxRecordValues)
		return t, false
	}
	return t, true
}

// parseBuiltInType is message.ParseType, but its error suggests a named type if one is near.
func (r *reader) parseBuiltInType(text string) (message.Type, error) {
	t, err := message.ParseType(text)
	if err != nil {
		name, _, _ := strings.Cut(text, "[")
		if hint := source.DidYouMean(name, r.typeNames()); hint != "" {
			err = fmt.Errorf("unknown type %s%s", source.Quote(text), hint)
		}
	}
	return t, err
}

func (r *reader) typeNames() []string {
	var names []string
	for _, t := range r.types {
		names = append(names, t.name.Text)
	}
	return names
}

// initialData returns the initial value of a variable of the type t. value is what the manifest gives, or nil.
func (r *reader) initialData(t message.Type, value *yamlfile.Node) ([]byte, error) {
	switch {
	case t.Kind != message.Nested:
		return t.Append(nil, r.Texts(value))
	case value.IsSet():
		return nil, source.Errorf("a record takes its initial values from its type's variables")
	case t.Length == message.Variable:
		return t.Append(nil, nil)
	default:
		return bytes.Repeat(r.records[t.Record].initial, max(t.Length, 1)), nil
	}
}
