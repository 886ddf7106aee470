package source

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"github.com/tidwall/jsonc"
)

// PlainJSON returns a text with spaces in place of the comments and trailing commas that people type.
// Everything else keeps its offset. The library builds no tree, so its memory and stack are bounded for any input.
func PlainJSON(data []byte) []byte { return jsonc.ToJSON(data) }

// ParseJSON is json.Unmarshal for text that people type, with errors that name their position.
func ParseJSON(data []byte, file string, into any) error {
	if len(bytes.TrimSpace(data)) == 0 {
		return Pos{File: file}.Errorf("the file is empty")
	}
	err := json.Unmarshal(PlainJSON(data), into)
	if err == nil {
		return nil
	}
	if syntax, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		return positionOf(data, file, syntax.Offset).Errorf("this is not JSON: %v", err)
	}
	if mismatch, isMismatch := errors.AsType[*json.UnmarshalTypeError](err); isMismatch {
		key := ""
		if mismatch.Field != "" {
			key = strings.ToLower(mismatch.Field) + ": "
		}
		at := positionOf(data, file, mismatch.Offset)
		return at.Errorf("%sgot %s, want %s", key, mismatch.Value, describeJSONType(mismatch.Type))
	}
	return Pos{File: file}.Errorf("%v", err)
}

// positionOf returns the position of the last of the first count bytes, as package json reports an offset.
func positionOf(data []byte, file string, count int64) Pos {
	before := max(0, min(int(count)-1, len(data)))
	return Pos{File: file, Line: 1, Col: 1}.After(string(data[:before]))
}

// describeJSONType says in a user's words what JSON value a Go type takes.
func describeJSONType(t reflect.Type) string {
	zero := reflect.Zero(t)
	switch {
	case zero.CanInt(), zero.CanUint():
		return "a whole number"
	case zero.CanFloat():
		return "a number"
	case t.Kind() == reflect.Bool:
		return "true or false"
	case t.Kind() == reflect.String:
		return "text in quotes"
	case t.Kind() == reflect.Slice, t.Kind() == reflect.Array:
		return "a list"
	}
	return "an object"
}
