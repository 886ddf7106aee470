package syntax

import (
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// Limits on a program.
const (
	MaxSize  = 4 << 20
	maxFiles = 200
	maxDepth = 200
	// maxItems limits a body, a head, and a list of arguments.
	maxItems = 1000
)

const cubicFaces = "bottom back right front left top"

// faces are the includes that are built in.
var faces = map[string]string{
	"blinkyblock.meld": cubicFaces, "robotblock.meld": cubicFaces, "interfaces.meld": cubicFaces, "smartblock.meld": "north east south west",
	"c2d.meld": "right top-right top-left left bottom-left bottom-right",
	"c3d.meld": "side0 side1 top2 top3 top4 top5 side6 side7 bottom8 bottom9 bottom10 bottom11",
}

type loader struct {
	Program
	files source.Opener
	// seen holds the files, and the declarations, which may then be repeated word for word.
	seen      map[string]bool
	fileCount int
}

var comments = regexp.MustCompile(`//.*|/\*(?s:.*?)\*/`)

// olderDialect finds what only the dialect for Blinky Blocks hardware has.
var olderDialect = regexp.MustCompile(`(?m)^\s*(?:type\b[^.]*[(,]\s*(?:catom|addr)\b|(?:type\s+)?virtual\s+neighbor|const\s+[A-Z]|type\s+(?:logical|extern)\b)`)

// Load reads a program.
func Load(file string, files source.Opener) (*Program, error) {
	l := &loader{Program: Program{Aliases: map[string]*Type{}}, files: files, seen: map[string]bool{filepath.Clean(file): true}}
	content, err := files.ReadAll(file, MaxSize)
	if err == nil {
		err = l.parse(file, string(content))
	}
	return &l.Program, err
}

func (l *loader) parse(file, content string) error {
	plain := comments.ReplaceAllStringFunc(content, func(comment string) string { return strings.Repeat("\n", strings.Count(comment, "\n")) })
	if found := olderDialect.FindStringIndex(plain); found != nil {
		return source.Pos{File: file, Line: 1 + strings.Count(plain[:found[1]], "\n"), Col: 1}.Errorf(
			"this is the older dialect of Meld, for Blinky Blocks hardware; Myriad runs VisibleSim's, with the type node, lower-case constants, and ! on persistent facts")
	}
	return parse(file, content, func(p *parser) {
		for p.loader = l; p.class != end; {
			p.statement()
		}
	})
}

func (l *loader) include(t token) error {
	written := regexp.MustCompile(`\s+(//|/\*).*`).ReplaceAllString(t.Text[len("include"):], "")
	written = strings.ReplaceAll(strings.Trim(written, " \t\r#\""), `\`, "/")
	file := filepath.FromSlash(strings.Trim(strings.TrimSuffix(written, "."), `"`))
	if !filepath.IsAbs(file) {
		file = filepath.Join(filepath.Dir(t.Pos.File), file)
	}
	if l.seen[file] {
		return nil
	} else if l.seen[file], l.fileCount = true, l.fileCount+1; l.fileCount > maxFiles {
		return t.Pos.Errorf("more includes than the limit of %d", maxFiles)
	}
	content, err := l.files.ReadAll(file, MaxSize)
	if names, isBuiltIn := faces[strings.ToLower(path.Base(filepath.ToSlash(file)))]; err != nil && isBuiltIn {
		for face, name := range strings.Fields(names) {
			content = fmt.Appendf(content, "const %s = %d.\n", name, face)
		}
	} else if err != nil {
		return t.Pos.Errorf("cannot include %v", err)
	}
	return l.parse(file, string(content))
}

// Expression reads one that stands alone.
func Expression(place, content string) (n *Node, err error) {
	err = parse(place, content, func(p *parser) {
		if n = p.expression(); p.class != end {
			p.fail("the end")
		}
	})
	return n, err
}
