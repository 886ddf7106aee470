package settings

import (
	"bufio"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// MaxFileSize limits a file of settings, in bytes.
const MaxFileSize = 4 << 20

// An entry is one named value of a file. In an XML file its section is the path of its parents.
type entry struct {
	section, name string
	source.Field
}

// iniComment matches a comment. A # within a line needs a space on both sides, so that #0000FF is a value.
var iniComment = regexp.MustCompile(`^\s*[;#].*|\s;.*|;\s.*|\s#\s.*`)

// readINI reads lines of "name = value", under optional headings of the form "[section]".
func readINI(in io.Reader, path string) ([]entry, error) {
	var entries []entry
	section := ""
	lines := bufio.NewScanner(source.Decode(in))
	for pos := (source.Pos{File: path, Line: 1, Col: 1}); lines.Scan(); pos.Line++ {
		line := iniComment.ReplaceAllString(lines.Text(), "")
		trimmed := strings.TrimSpace(line)
		if trimmed == "" {
			continue
		}
		if strings.HasPrefix(trimmed, "[") && strings.HasSuffix(trimmed, "]") {
			section = strings.TrimSpace(trimmed[1 : len(trimmed)-1])
			continue
		}

		name, text, hasValue := strings.Cut(line, "=")
		if !hasValue {
			return nil, pos.Errorf("got %s, want a name, = and a value", source.Quote(trimmed))
		}
		beforeValue := strings.TrimSuffix(line, strings.TrimLeft(text, " \t"))
		value := source.Field{Text: strings.Trim(text, " \t\r\"';"), Pos: pos.After(beforeValue)}
		entries = append(entries, entry{section: section, name: strings.TrimSpace(name), Field: value})
	}

	err := lines.Err()
	if errors.Is(err, bufio.ErrTooLong) {
		return nil, source.Pos{File: path}.Errorf("a line is longer than the limit of %d bytes", bufio.MaxScanTokenSize)
	}
	if err != nil {
		return nil, source.Unreadable(path, err)
	}
	return entries, nil
}
