package syntax

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

const (
	// maxFileSize limits each file, in bytes.
	maxFileSize = 4 << 20
	maxIncludes = 200
)

const cubicFaces = "bottom back right front left top"

// builtinIncludes stands in for VisibleSim's include files, when they are not on the disk. Each
// defines a constant for every face, and numbers them from 0. The keys are in lower case.
var builtinIncludes = map[string]string{
	"blinkyblock.meld": cubicFaces,
	"robotblock.meld":  cubicFaces,
	"interfaces.meld":  cubicFaces,
	"smartblock.meld":  "north east south west",
	"c2d.meld":         "right top-right top-left left bottom-left bottom-right",
	"c3d.meld":         "side0 side1 top2 top3 top4 top5 side6 side7 bottom8 bottom9 bottom10 bottom11",
}

var (
	commentPattern         = regexp.MustCompile(`//.*|/\*(?s:.*?)\*/`)
	trailingCommentPattern = regexp.MustCompile(`\s+(//|/\*).*`)
	// olderDialectPattern matches lines that only the dialect for Blinky Blocks hardware has.
	olderDialectPattern = regexp.MustCompile(`(?m)^\s*(?:type\b[^.]*[(,]\s*(?:catom|addr)\b|` +
		`(?:type\s+)?virtual\s+neighbor|const\s+[A-Z]|type\s+(?:logical|extern)\b)`)
)

// A loader collects the statements of a file and its includes.
type loader struct {
	Program
	files source.Opener
	// seenFiles holds the main file and every include, so that each is read once.
	seenFiles map[string]bool
	// seenDefinitions holds the words of each declaration, function and constant.
	seenDefinitions map[string]bool
}

// Load parses the program in a file.
func Load(file string, files source.Opener) (*Program, error) {
	content, err := files.ReadAll(file, maxFileSize)
	if err != nil {
		return nil, err
	}
	l := &loader{
		Program:         Program{Aliases: map[string]*Type{}},
		files:           files,
		seenFiles:       map[string]bool{filepath.Clean(file): true},
		seenDefinitions: map[string]bool{},
	}
	return &l.Program, l.parseFile(file, string(content))
}

func (l *loader) parseFile(file, content string) error {
	if err := refuseOlderDialect(file, content); err != nil {
		return err
	}
	return parse(file, content, func(p *parser) {
		p.loader = l
		for p.kind != endToken {
			p.statement()
		}
	})
}

// refuseOlderDialect gives one clear message in place of the syntax errors that such a file would cause.
func refuseOlderDialect(file, content string) error {
	onlyLineBreaks := func(comment string) string { return strings.Repeat("\n", strings.Count(comment, "\n")) }
	code := commentPattern.ReplaceAllStringFunc(content, onlyLineBreaks)
	found := olderDialectPattern.FindStringIndex(code)
	if found == nil {
		return nil
	}
	pos := source.Pos{File: file, Line: 1 + strings.Count(code[:found[1]], "\n"), Col: 1}
	return pos.Errorf("this is the older dialect of Meld, for Blinky Blocks hardware; " +
		"Myriad runs VisibleSim's, with the type node, lower-case constants, and ! on persistent facts")
}

// include parses the file that an includeToken names, unless it has been read.
func (l *loader) include(t token) error {
	file := includedPath(t)
	if l.seenFiles[file] {
		return nil
	}
	if len(l.seenFiles) > maxIncludes {
		return t.Pos.Errorf("more includes than the limit of %d", maxIncludes)
	}
	l.seenFiles[file] = true

	content, err := l.files.ReadAll(file, maxFileSize)
	if err != nil {
		faces, isBuiltIn := builtinIncludes[strings.ToLower(filepath.Base(file))]
		if !isBuiltIn {
			return t.Pos.Errorf("cannot include %v", err)
		}
		for number, name := range strings.Fields(faces) {
			content = fmt.Appendf(content, "const %s = %d.\n", name, number)
		}
	}
	return l.parseFile(file, string(content))
}

// includedPath returns the file that an include names, relative to the including file's folder.
// The name may follow a # or stand in quotes, may have backslashes, and may end with a full stop.
func includedPath(t token) string {
	written := trailingCommentPattern.ReplaceAllString(t.Text[len("include"):], "")
	written = strings.Trim(written, " \t\r#\"")
	written = strings.Trim(strings.TrimSuffix(written, "."), `"`)
	file := filepath.FromSlash(strings.ReplaceAll(written, `\`, "/"))
	if filepath.IsAbs(file) {
		return file
	}
	return filepath.Join(filepath.Dir(t.Pos.File), file)
}

// Expression parses a text that is one expression. Error messages call the text by the given name.
func Expression(name, content string) (n *Node, err error) {
	err = parse(name, content, func(p *parser) {
		n = p.expression()
		if p.kind != endToken {
			p.failWanting("the end")
		}
	})
	return n, err
}
