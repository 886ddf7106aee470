package message

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// A record is encoded as its fields in order, with nothing around them. So the same bytes fit a
// layout in which the record is replaced by its fields. Flatten returns that layout, and tables and
// plots use it, so that they meet a record only in an array that is long or of no fixed length.

const (
	// MaxDepth limits how deep records lie inside each other.
	MaxDepth = 16
	// MaxSpread is the length of the longest fixed array whose elements are listed one by one.
	MaxSpread = 64
	// MaxRecordValues limits the values in a record, or in a fixed array of records.
	// Without it, a few lines of types that hold each other could describe terabytes.
	MaxRecordValues = 1 << 17
)

// Record describes an element that has fields of its own. It has at least one, and their names are words.
type Record struct {
	// Name is empty for a record that is declared where it is used. It has no part in comparisons.
	Name   string
	Fields Layout
}

// Equal reports whether two types have the same structure.
func (t Type) Equal(other Type) bool {
	if t.Kind != other.Kind || t.Length != other.Length {
		return false
	}
	return t.Kind != Nested || t.Record.Fields.Equal(other.Record.Fields)
}

// Equal reports whether two layouts have the same names and types, in the same order.
func (l Layout) Equal(other Layout) bool {
	return slices.EqualFunc(l, other, func(a, b Field) bool { return a.Name == b.Name && a.Equal(b.Type) })
}

// Flatten returns the layout with each record replaced by its fields, named like pose.x or wheels[0].speed.
// An array of records stays as it is if it is longer than MaxSpread, or has no fixed length.
func (l Layout) Flatten() Layout {
	var flat Layout
	for _, field := range l {
		if field.Kind != Nested || field.Length == Variable || field.Length > MaxSpread {
			flat = append(flat, field)
			continue
		}
		inner := field.Record.Fields.Flatten()
		for i := range max(field.Length, 1) {
			prefix := field.Name
			if field.IsArray() {
				prefix += "[" + strconv.Itoa(i) + "]"
			}
			for _, leaf := range inner {
				flat = append(flat, Field{Name: prefix + "." + leaf.Name, Type: leaf.Type})
			}
		}
	}
	return flat
}

// String spells the record as {x:float64,y:float64}.
func (r *Record) String() string {
	var fields []string
	for _, field := range r.Fields {
		fields = append(fields, field.Name+":"+field.String())
	}
	return "{" + strings.Join(fields, ",") + "}"
}

// ParseStoredType reads what Type.String has written, which may be a record.
func ParseStoredType(text string) (Type, error) {
	t, rest, err := parseStoredType(text, 0)
	if err == nil && rest != "" {
		err = errMalformedRecord
	}
	if err == nil && t.flatCount() > MaxRecordValues {
		err = fmt.Errorf("a record's type has more values than the limit of %d", MaxRecordValues)
	}
	return t, err
}

// flatCount returns the most fields that Flatten can make of a type. It stops counting above MaxRecordValues.
func (t Type) flatCount() int {
	if t.Kind != Nested {
		return 1
	}
	count := 0
	for _, field := range t.Record.Fields {
		count = min(count+field.flatCount(), MaxRecordValues+1)
	}
	if t.Length > 0 && t.Length <= MaxSpread {
		count *= t.Length
	}
	return count
}

var errMalformedRecord = errors.New("a record's type is malformed, or nested too deep")

// parseStoredType reads the type at the start of text, which lies inside depth records. It returns the rest.
func parseStoredType(text string, depth int) (t Type, rest string, err error) {
	var record *Record
	if strings.HasPrefix(text, "{") {
		record = &Record{}
		for separator := "{"; strings.HasPrefix(text, separator); separator = "," {
			name, afterName, hasType := strings.Cut(text[1:], ":")
			if !hasType || depth == MaxDepth {
				return Type{}, "", errMalformedRecord
			}
			t, text, err = parseStoredType(afterName, depth+1)
			if err != nil {
				return Type{}, "", err
			}
			record.Fields = append(record.Fields, Field{Name: name, Type: t})
		}
		if !strings.HasPrefix(text, "}") {
			return Type{}, "", errMalformedRecord
		}
		text = text[1:]
	}

	end := strings.IndexAny(text, ",}")
	if end < 0 {
		end = len(text)
	}
	if record == nil {
		t, err = ParseType(text[:end])
	} else {
		t, err = record.WithBrackets(text[:end])
	}
	return t, text[end:], err
}

// WithBrackets returns the type of one record or of an array of them. brackets is empty, [] or [N].
func (r *Record) WithBrackets(brackets string) (Type, error) {
	if brackets != "" && !strings.HasPrefix(brackets, "[") {
		return Type{}, errMalformedRecord
	}
	array, err := ParseType(Bool.String() + brackets)
	return Type{Kind: Nested, Length: array.Length, Record: r}, err
}

// measureRecords is measure for records.
func (v *Value) measureRecords(data []byte) (int, error) {
	rest := data
	var fields []Value
	for range v.Count {
		var err error
		fields, rest, err = v.Record.Fields.splitPrefix(rest, fields[:0])
		if err != nil {
			return 0, fmt.Errorf("in %s, %w", v.Name, err)
		}
	}
	return len(data) - len(rest), nil
}

// Elements returns the data of each record of a value whose kind is Nested. Each is a message of the record's Fields.
func (v *Value) Elements() [][]byte {
	var elements [][]byte
	var fields []Value
	data := v.Data
	for range v.Count {
		var rest []byte
		// Split has checked the data.
		fields, rest, _ = v.Record.Fields.splitPrefix(data, fields[:0])
		elements = append(elements, data[:len(data)-len(rest)])
		data = rest
	}
	return elements
}

// RecordNumber returns a number out of an array of records, if there is one at n. n counts the
// flattened fields of all the elements, of which only single numbers and bools have a value.
func (v *Value) RecordNumber(n int) (number float64, exists bool) {
	flat := v.Record.Fields.Flatten()
	element, field := n/len(flat), n%len(flat)
	if element >= v.Count || !flat[field].IsNumber() {
		return 0, false
	}
	values, _ := flat.Split(v.Elements()[element], nil)
	return values[field].Number(0), true
}

// formatJSON returns one record's data as a JSON object. A float that is not finite becomes a string.
func (r *Record) formatJSON(data []byte) string {
	values, _ := r.Fields.Split(data, nil)
	var members []string
	for _, value := range values {
		var elements []string
		for text := range value.Texts() {
			if value.Kind == String || (value.IsFloat() && !isFinite(value.Number(len(elements)))) {
				// A string cannot fail to be marshalled.
				quoted, _ := json.Marshal(text)
				text = string(quoted)
			}
			elements = append(elements, text)
		}
		joined := strings.Join(elements, ", ")
		if value.IsArray() {
			joined = "[" + joined + "]"
		}
		members = append(members, `"`+value.Name+`": `+joined)
	}
	return "{" + strings.Join(members, ", ") + "}"
}

func isFinite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

// appendJSON appends to data the record that the JSON object text describes. A missing field is zero.
func (r *Record) appendJSON(data []byte, text string) ([]byte, error) {
	var members map[string]json.RawMessage
	if json.Unmarshal([]byte(text), &members) != nil {
		return nil, fmt.Errorf("got %s, want a JSON object of the form %v", source.Quote(text), r)
	}
	for _, field := range r.Fields {
		texts, err := field.TextsOfJSON(members[field.Name])
		if err == nil {
			data, err = field.Append(data, texts)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", field.Name, err)
		}
		delete(members, field.Name)
	}
	if len(members) > 0 {
		return nil, fmt.Errorf("%s is no field of %v", source.Quote(slices.Min(slices.Collect(maps.Keys(members)))), r)
	}
	return data, nil
}

// TextsOfJSON returns the elements of a value that is written in JSON, as Append takes them. Empty text has none.
func (t Type) TextsOfJSON(text []byte) ([]string, error) {
	if len(text) == 0 {
		return nil, nil
	}
	elements := []json.RawMessage{text}
	if t.IsArray() {
		elements = nil
		if json.Unmarshal(text, &elements) != nil {
			return nil, fmt.Errorf("got %s, want a JSON list", source.Quote(string(text)))
		}
	}
	var texts []string
	for _, element := range elements {
		var unquoted string
		if json.Unmarshal(element, &unquoted) != nil {
			unquoted = string(element)
		}
		texts = append(texts, unquoted)
	}
	return texts, nil
}
