// Package regress runs regression cases: each is a command line, and a control file
// that holds the world which the run must end in.
package regress

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"github.com/myriad/myriad/internal/source"
)

// FileName is the name of the file that lists a folder's cases.
const FileName = "myriad-test.yaml"

const (
	formatVersion = 1
	// A case's control is named as VisibleSim's test script names it.
	controlPrefix, controlSuffix = ".controlConf_", ".xml"
)

// Suite is the cases of one folder.
type Suite struct {
	Dir   string
	Cases []Case
}

// Case is one run and its expected end. Its paths start from the suite's folder.
type Case struct {
	Name    string
	Args    []string
	Control string
	Pos     source.Pos
}

// Load reads the cases of a folder.
func Load(dir string) (*Suite, error) {
	if info, err := os.Stat(dir); err != nil {
		return nil, source.Unreadable(dir, err)
	} else if !info.IsDir() {
		return nil, source.Pos{File: dir}.Errorf("got a file, want the folder that holds %s", FileName)
	}
	path := filepath.Join(dir, FileName)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, source.Pos{File: path}.Errorf("there is no such file; list the cases in it, like this:\n\n%s", sample(dir))
	}
	d := &document{path: path}
	suite := &Suite{Dir: dir, Cases: d.cases(d.parse())}
	if d.err != nil {
		return nil, d.err
	}
	return suite, nil
}

// sample returns a case file for the controls that a folder already has.
func sample(dir string) string {
	var names []string
	entries, _ := os.ReadDir(dir) // without them the sample is only less apt
	for _, entry := range entries {
		if rest, is := strings.CutPrefix(entry.Name(), controlPrefix); is && strings.HasSuffix(rest, controlSuffix) {
			names = append(names, strings.TrimSuffix(rest, controlSuffix))
		}
	}
	if len(names) == 0 {
		names = []string{"first"}
	}
	text := fmt.Sprintf("version: %d\ncases:", formatVersion)
	for _, name := range names {
		text += fmt.Sprintf("\n  - name: %s\n    args: -c config.xml", name)
	}
	return text
}

// Keep drops all cases but the named ones. With no names it keeps all.
func (s *Suite) Keep(names []string) error {
	var known []string
	for _, c := range s.Cases {
		known = append(known, c.Name)
	}
	for _, name := range names {
		if !containsFold(known, name) {
			return source.Errorf("unknown case %s%s", source.Quote(name), source.Choices(name, known))
		}
	}
	s.Cases = slices.DeleteFunc(s.Cases, func(c Case) bool { return len(names) > 0 && !containsFold(names, c.Name) })
	return nil
}

func containsFold(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

func (d *document) cases(root ast.Node) (cases []Case) {
	top := d.mapping(root)
	// The version comes first, since a later one may have other keys.
	if node := top.values["version"]; node == nil {
		d.onlyKeys(top, "version", "cases")
		d.fail(root, "found no version; add the line: version: %d", formatVersion)
	} else if version, err := source.ParseWhole(d.text(node), 1, 1<<31); err != nil {
		d.fail(node, "version: %v", err)
	} else if version > formatVersion {
		d.fail(node, "the file has format version %d, and this Myriad reads up to %d; use a newer one", version, formatVersion)
	}
	d.onlyKeys(top, "version", "cases")
	list, is := top.values["cases"].(*ast.SequenceNode)
	if !is || len(list.Values) == 0 {
		d.fail(top.placeOf("cases"), "want a list of one or more cases under cases, each beginning with: - name: NAME")
		return nil
	}
	lines := map[string]int{} // by name, in lower case because some file systems know no other
	for _, node := range list.Values {
		c := d.oneCase(node)
		if line, taken := lines[strings.ToLower(c.Name)]; taken {
			d.fail(node, "two cases are named %s; the other is on line %d", source.Quote(c.Name), line)
		}
		lines[strings.ToLower(c.Name)], cases = c.Pos.Line, append(cases, c)
	}
	return cases
}

// A name is part of a file's name, on any system.
var caseName = regexp.MustCompile(`^[^/\\:*?"<>|\p{Cc}]{1,100}$`)

func (d *document) oneCase(node ast.Node) Case {
	fields := d.mapping(node)
	d.onlyKeys(fields, "name", "args", "control")
	c := Case{Name: d.text(fields.values["name"]), Control: d.text(fields.values["control"]), Pos: d.pos(node)}
	switch {
	case c.Name == "":
		d.fail(node, "the case needs a name")
	case !caseName.MatchString(c.Name):
		d.fail(fields.placeOf("name"), `got %s, want a name of up to 100 characters, without / \ : * ? " < > |`, source.Quote(c.Name))
	case c.Control == "":
		c.Control = controlPrefix + c.Name + controlSuffix
	case !strings.EqualFold(filepath.Ext(c.Control), controlSuffix):
		d.fail(fields.placeOf("control"), "got %s, want the name of an %s file", source.Quote(c.Control), controlSuffix)
	}
	if list, is := fields.values["args"].(*ast.SequenceNode); is {
		for _, item := range list.Values {
			c.Args = append(c.Args, d.text(item))
		}
		return c
	}
	var err error
	if c.Args, err = splitWords(d.text(fields.values["args"])); err != nil {
		d.fail(fields.placeOf("args"), "args: %v", err)
	}
	return c
}
