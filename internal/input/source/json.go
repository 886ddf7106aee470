package source

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
)

// ReadAll returns a whole file as Decode gives it, unless it has more than limit bytes.
func (o Opener) ReadAll(path string, limit int) ([]byte, error) {
	file, err := o.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(Decode(file), int64(limit)+1))
	if err != nil {
		return nil, Unreadable(path, err)
	} else if len(data) > limit {
		return nil, Pos{File: path}.Errorf("the file is larger than the limit of %d bytes", limit)
	}
	return data, nil
}

// PlainJSON returns a text with spaces in place of the comments and trailing commas that people type. All else keeps its offset.
func PlainJSON(data []byte) []byte {
	if json.Valid(data) {
		return data
	}
	plain, comma := bytes.Clone(data), -1
	for i := 0; i < len(plain); i++ {
		if closer := commentClosers[string(plain[i:min(i+2, len(plain))])]; closer != "" {
			inside, _, _ := bytes.Cut(plain[i+2:], []byte(closer))
			for end := min(i+2+len(inside)+len(closer), len(plain)); i < end; i++ {
				plain[i] = ' '
			}
			i--
			continue
		}
		switch plain[i] {
		case ' ', '\t', '\n':
			continue
		case ',':
			comma = i
			continue
		case ']', '}':
			if comma >= 0 {
				plain[comma] = ' '
			}
		case '"':
			for i++; i < len(plain) && plain[i] != '"'; i++ {
				if plain[i] == '\\' {
					i++
				}
			}
		}
		comma = -1
	}
	return plain
}

var commentClosers = map[string]string{"//": "\n", "/*": "*/"}

// ParseJSON is json.Unmarshal for what people type, with faults that name their place.
func ParseJSON(data []byte, file string, into any) error {
	at := func(offset int64) Pos {
		return Pos{file, 1, 1}.After(string(data[:max(0, min(int(offset)-1, len(data)))]))
	}
	err := json.Unmarshal(PlainJSON(data), into)
	if mismatch, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return at(mismatch.Offset).Errorf("%sgot %s, want %s", strings.TrimPrefix(strings.ToLower(mismatch.Field)+": ", ": "), mismatch.Value, jsonKind(mismatch.Type))
	} else if strings.TrimSpace(string(data)) == "" {
		return Pos{File: file}.Errorf("the file is empty")
	} else if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		return at(syntax.Offset).Errorf("this is not JSON: %v", err)
	} else if err != nil {
		return Pos{File: file}.Errorf("%v", err)
	}
	return nil
}

func jsonKind(t reflect.Type) string {
	switch zero := reflect.Zero(t); {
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
