package settings

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
)

// maxFileSize limits the settings file, in bytes.
const maxFileSize = 64 << 20

// A document is the text of a JSON object, with the place of each member's value.
// One value can then be replaced, while comments, spacing and other members stay as they are.
type document struct {
	path    string
	text    []byte
	members []member
}

type member struct {
	key   string
	value json.RawMessage
	// offset is where the value begins in the text, in bytes.
	offset int
}

// readDocument reads a file. One that does not exist is an empty object.
func readDocument(path string) (*document, error) {
	if !Exists(path) {
		return &document{path: path, text: []byte("{\n}\n")}, nil
	}
	text, err := source.Opener(nil).ReadAll(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	if err := source.ParseJSON(text, path, &map[string]json.RawMessage{}); err != nil {
		return nil, err
	}

	// The text is now known to be valid, so decoding cannot fail. PlainJSON keeps every byte's offset.
	decoder := json.NewDecoder(bytes.NewReader(source.PlainJSON(text)))
	if opening, _ := decoder.Token(); opening == nil {
		return nil, source.Pos{File: path}.Errorf("got null, want an object")
	}
	d := &document{path: path, text: text}
	for decoder.More() {
		key, _ := decoder.Token()
		m := member{key: fmt.Sprint(key)}
		_ = decoder.Decode(&m.value)
		m.offset = int(decoder.InputOffset()) - len(m.value)
		d.members = append(d.members, m)
	}
	return d, nil
}

// positionOf returns the line and column of a member's value, for an error message.
func (d *document) positionOf(m member) source.Field {
	start := source.Pos{File: d.path, Line: 1, Col: 1}
	return source.Field{Pos: start.After(string(d.text[:m.offset]))}
}

// findOrAddList returns the member with a key. If there is none, it adds an empty list after the last value.
func (d *document) findOrAddList(key string) member {
	for _, m := range d.members {
		if strings.EqualFold(strings.TrimSpace(m.key), key) {
			return m
		}
	}

	beforeBrace := bytes.TrimSuffix(bytes.TrimSpace(source.PlainJSON(d.text)), []byte("}"))
	end := bytes.IndexByte(source.PlainJSON(d.text), '{') + len(bytes.TrimSpace(beforeBrace))
	insertion := fmt.Sprintf("\n\t%q: ", key)
	if len(d.members) > 0 {
		insertion = "," + insertion
	}
	added := member{key: key, value: []byte("[]"), offset: end + len(insertion)}
	d.text = slices.Concat(d.text[:end], []byte(insertion), added.value, d.text[end:])
	return added
}

// saveWith replaces the file by the text with a new value for one member.
func (d *document) saveWith(m member, value string) error {
	return atomicfile.Write(d.path, func(out io.Writer) error {
		_, err := out.Write(slices.Concat(d.text[:m.offset], []byte(value), d.text[m.offset+len(m.value):]))
		return err
	})
}
