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

// An entry is a value, under its name in a section or its path in a tree.
type entry struct {
	section, name string
	source.Field
}

// A comment may not touch a value, so that #0000FF is one.
var iniComment = regexp.MustCompile(`^\s*[;#].*|\s;.*|;\s.*|\s#\s.*`)

func readINI(in io.Reader, path string) (entries []entry, err error) {
	lines, section := bufio.NewScanner(source.Decode(in)), ""
	for pos := (source.Pos{File: path, Line: 1, Col: 1}); lines.Scan(); pos.Line++ {
		line := iniComment.ReplaceAllString(lines.Text(), "")
		name, text, hasValue := strings.Cut(line, "=")
		switch trimmed := strings.TrimSpace(line); {
		case trimmed == "":
		case trimmed[0] == '[' && strings.HasSuffix(trimmed, "]"):
			section = strings.TrimSpace(trimmed[1 : len(trimmed)-1])
		case !hasValue:
			return nil, pos.Errorf("got %s, want a name, = and a value", source.Quote(trimmed))
		default:
			at := pos.After(line[:len(line)-len(strings.TrimLeft(text, " \t"))])
			entries = append(entries, entry{section, strings.TrimSpace(name), source.Field{Text: strings.Trim(text, " \t\r\"';"), Pos: at}})
		}
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return nil, source.Pos{File: path}.Errorf("a line is longer than the limit of %d bytes", bufio.MaxScanTokenSize)
	} else if err != nil {
		return nil, source.Unreadable(path, err)
	}
	return entries, nil
}
