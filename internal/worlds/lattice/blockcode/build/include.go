package build

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A file is one source or header of a program.
type file struct {
	path string
	// name is the path from the program's folder, and stagedName is the name of the copy that is compiled.
	name       string
	stagedName string
	// text is that copy. It differs from the file in its includes, which name other copies or our headers.
	// A #line directive makes the compiler's errors and the debugger name the user's file.
	text string
	// code is the file without its comments.
	code string

	includes          []*file
	includesSimulator bool
}

var (
	includeLine = regexp.MustCompile(`(?m)^([ \t]*#[ \t]*include[ \t]*)("[^"\n]+"|<[^>\n]+>)`)
	// commentOrLiteral matches literals too, so that a // inside one starts no comment.
	commentOrLiteral = regexp.MustCompile(`(?s)"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|//[^\n]*|/\*.*?\*/`)
)

// load reads a file and all of the program's that it includes, unless it has been read already.
func (s *Sources) load(path string) (*file, error) {
	if i := slices.IndexFunc(s.files, func(f *file) bool { return f.path == path }); i >= 0 {
		return s.files[i], nil
	}
	data, err := s.read(path)
	if err != nil {
		return nil, err
	}
	original := strings.TrimPrefix(string(data), "\ufeff")
	f := &file{path: path, name: s.nameOf(path), code: withoutComments(original)}
	f.stagedName = hashOf(f.name) + strings.ToLower(filepath.Ext(path))
	s.files = append(s.files, f)

	rewritten := includeLine.ReplaceAllStringFunc(original, func(line string) string {
		parts := includeLine.FindStringSubmatch(line)
		if err != nil || !strings.Contains(f.code, parts[2]) {
			return line
		}
		var target string
		target, err = s.resolve(f, parts[2])
		return parts[1] + target
	})
	f.text = fmt.Sprintf("#line 1 %s\n%s\n", strconv.Quote(filepath.ToSlash(f.name)), rewritten)
	return f, err
}

func withoutComments(text string) string {
	return commentOrLiteral.ReplaceAllStringFunc(text, func(match string) string {
		if match[0] == '/' {
			return " "
		}
		return match
	})
}

// resolve returns what the copy of a file includes in place of "NAME" or <NAME>. It tries, in order: a file of
// the program, a header of VisibleSim, a file of the program in another letter case, and a header of VisibleSim
// without its folder. Anything else is left to the compiler.
func (s *Sources) resolve(from *file, written string) (string, error) {
	isQuoted := written[0] == '"'
	name := strings.ReplaceAll(written[1:len(written)-1], `\`, "/")
	var candidates []string
	if isQuoted {
		candidates = append(candidates, filepath.Join(filepath.Dir(from.path), name))
	}
	for _, dir := range s.includeDirs {
		candidates = append(candidates, filepath.Join(dir, name))
	}
	// A header of VisibleSim's own is never compiled, however the program finds it.
	candidates = slices.DeleteFunc(candidates, func(path string) bool {
		return strings.Contains(path, "simulatorCore") && findStandIn(filepath.ToSlash(path), false) != ""
	})

	if i := slices.IndexFunc(candidates, s.tree.isFile); i >= 0 {
		return s.includeOwn(from, candidates[i])
	}
	if strings.HasPrefix(name, "myriad/") {
		return s.includeOurs(from, name), nil
	}
	if ours := findStandIn(name, false); ours != "" {
		return s.includeOurs(from, ours), nil
	}
	// A standard header such as <map> must not be taken for a file called Map.
	if !isQuoted {
		return written, nil
	}
	for _, candidate := range candidates {
		if path := s.tree.findInAnyCase(candidate); path != "" {
			return s.includeOwn(from, path)
		}
	}
	if ours := findStandIn(name, true); ours != "" {
		return s.includeOurs(from, ours), nil
	}
	// When VisibleSim's headers were moved into folders, some programs' own were renamed with them by mistake.
	beside := filepath.Join(filepath.Dir(from.path), filepath.Base(name))
	if s.tree.isFile(beside) && strings.HasPrefix(name, "robots/") {
		return s.includeOwn(from, beside)
	}
	return written, nil
}

func (s *Sources) includeOwn(from *file, path string) (string, error) {
	included, err := s.load(path)
	if err != nil {
		return "", err
	}
	from.includes = append(from.includes, included)
	return `"` + included.stagedName + `"`, nil
}

func (s *Sources) includeOurs(from *file, header string) string {
	from.includesSimulator = true
	if folder := familyOf(header); folder != "" && !slices.Contains(s.families, folder) {
		s.families = append(s.families, folder)
	}
	return "<" + header + ">"
}

// closure returns a file and all of the program's that it includes, directly or not.
func (f *file) closure() []*file {
	reached := []*file{f}
	for i := 0; i < len(reached); i++ {
		for _, included := range reached[i].includes {
			if !slices.Contains(reached, included) {
				reached = append(reached, included)
			}
		}
	}
	return reached
}

func (f *file) usesSimulator() bool {
	return slices.ContainsFunc(f.closure(), func(other *file) bool { return other.includesSimulator })
}
