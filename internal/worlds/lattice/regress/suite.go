// Package regress runs regression cases: each is a command line, and a control file
// that holds the world which the run must end in.
package regress

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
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
	root, err := yamlfile.Load(path)
	if err != nil {
		return nil, err
	}
	var r yamlfile.Reader
	suite := &Suite{Dir: dir, Cases: readCases(&r, root)}
	if err := r.Faults.Report(nil); err != nil {
		return nil, err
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

func readCases(r *yamlfile.Reader, root *yamlfile.Node) (cases []Case) {
	if !r.Version(root, formatVersion) {
		return nil
	}
	top := r.Keys(root, "version", "cases")
	if list := top["cases"]; r.Faults == nil && (list == nil || list.Kind != yamlfile.List || list.Items == nil) {
		r.Fail(cmp.Or(list, root), "want a list of one or more cases under cases, each beginning with: - name: NAME")
		return nil
	}
	lines := map[string]int{} // by name, in lower case because some file systems know no other
	for _, node := range top["cases"].Each() {
		c := readCase(r, node)
		if line, taken := lines[strings.ToLower(c.Name)]; taken && c.Name != "" {
			r.Fail(node, "two cases are named %s; the other is on line %d", source.Quote(c.Name), line)
		}
		lines[strings.ToLower(c.Name)], cases = c.Pos.Line, append(cases, c)
	}
	return cases
}

// A name is part of a file's name, on any system.
var caseName = regexp.MustCompile(`^[^/\\:*?"<>|\p{Cc}]{1,100}$`)

func readCase(r *yamlfile.Reader, node *yamlfile.Node) Case {
	faults, k := len(r.Faults), r.Keys(node, "name", "args", "control")
	c := Case{Name: r.Text(k["name"]), Args: r.Words(k["args"]), Control: r.Text(k["control"]), Pos: node.Pos}
	switch {
	case len(r.Faults) > faults:
	case c.Name == "":
		r.Fail(node, "the case needs a name")
	case !caseName.MatchString(c.Name):
		r.Fail(k["name"], `got %s, want a name of up to 100 characters, without / \ : * ? " < > |`, source.Quote(c.Name))
	case c.Control == "":
		c.Control = controlPrefix + c.Name + controlSuffix
	case !strings.EqualFold(filepath.Ext(c.Control), controlSuffix):
		r.Fail(k["control"], "got %s, want the name of an %s file", source.Quote(c.Control), controlSuffix)
	}
	return c
}
