package source

import (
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

// ParseJSON is json.Unmarshal, with faults that name their place.
func ParseJSON(data []byte, file string, into any) error {
	at := func(offset int64) Pos {
		return Pos{file, 1, 1}.After(string(data[:max(0, min(int(offset)-1, len(data)))]))
	}
	err := json.Unmarshal(data, into)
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
