// Package regress runs regression cases. A case is a command line of "myriad lattice", and a control
// file that holds the world in which the run must end.
//
// Worlds are compared by meaning and not by text, and only in what the control states. So the
// controls that VisibleSim wrote serve as they are, and so does one that lists nothing but cells.
package regress

import (
	"cmp"
	"fmt"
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

const formatVersion = 1

// By default a case's control is named as VisibleSim's test script names it.
const (
	controlPrefix = ".controlConf_"
	controlSuffix = ".xml"
)

// Suite is the cases of one folder.
type Suite struct {
	Dir string
	// Cases are the selected cases, which are all until Keep is called.
	Cases []Case

	allCases []Case
}

// Case is one run and its expected end. Its paths are relative to the suite's folder.
type Case struct {
	Name    string
	Args    []string
	Control string
	Pos     source.Pos
}

// Load reads the cases of a folder.
func Load(dir string) (*Suite, error) {
	info, err := os.Stat(dir)
	if err != nil {
		return nil, source.Unreadable(dir, err)
	}
	if !info.IsDir() {
		return nil, source.Pos{File: dir}.Errorf("got a file, want the folder that holds %s", FileName)
	}
	path := filepath.Join(dir, FileName)
	if !exists(path) {
		const format = "there is no such file; list the cases in it, like this:\n\n%s"
		return nil, source.Pos{File: path}.Errorf(format, sampleFile(dir))
	}

	root, err := yamlfile.Load(path)
	if err != nil {
		return nil, err
	}
	var r yamlfile.Reader
	cases := readCases(&r, root)
	if err := r.Faults.Report(nil); err != nil {
		return nil, err
	}
	return &Suite{Dir: dir, Cases: cases, allCases: cases}, nil
}

// sampleFile returns the text of a case file for the controls that a folder already has.
func sampleFile(dir string) string {
	var names []string
	// If the folder cannot be listed, the sample is only less apt.
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		rest, hasPrefix := strings.CutPrefix(entry.Name(), controlPrefix)
		name, hasSuffix := strings.CutSuffix(rest, controlSuffix)
		if hasPrefix && hasSuffix {
			names = append(names, name)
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

// Keep selects the named cases, in any letter case. With no names it keeps all.
func (s *Suite) Keep(names []string) error {
	if len(names) == 0 {
		return nil
	}
	var known []string
	var selected []Case
	for _, c := range s.allCases {
		known = append(known, c.Name)
		if containsFold(names, c.Name) {
			selected = append(selected, c)
		}
	}
	for _, name := range names {
		if !containsFold(known, name) {
			return source.Errorf("unknown case %s%s", source.Quote(name), source.Choices(name, known))
		}
	}
	s.Cases = selected
	return nil
}

func containsFold(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// readCases reads the whole file. Errors are collected in r.
func readCases(r *yamlfile.Reader, root *yamlfile.Node) []Case {
	if !r.Version(root, formatVersion) {
		return nil
	}
	list := r.Keys(root, "version", "cases")["cases"]
	hasCases := list != nil && list.Kind == yamlfile.List && len(list.Items) > 0
	if !hasCases && len(r.Faults) == 0 {
		r.Fail(cmp.Or(list, root), "want a list of one or more cases under cases, each beginning with: - name: NAME")
		return nil
	}

	var cases []Case
	lineByName := map[string]int{}
	for _, node := range list.Each() {
		c := readCase(r, node)
		// Names become file names, and some file systems ignore letter case.
		key := strings.ToLower(c.Name)
		if line, isTaken := lineByName[key]; isTaken && c.Name != "" {
			r.Fail(node, "two cases are named %s; the other is on line %d", source.Quote(c.Name), line)
		}
		lineByName[key] = c.Pos.Line
		cases = append(cases, c)
	}
	return cases
}

// validName matches a name that can be part of a file's name on any system.
var validName = regexp.MustCompile(`^[^/\\:*?"<>|\p{Cc}]{1,100}$`)

// readCase reads one entry of the list, and fills in the default name of its control.
func readCase(r *yamlfile.Reader, node *yamlfile.Node) Case {
	faultsBefore := len(r.Faults)
	keys := r.Keys(node, "name", "args", "control")
	c := Case{
		Name:    r.Text(keys["name"]),
		Args:    r.Words(keys["args"]),
		Control: r.Text(keys["control"]),
		Pos:     node.Pos,
	}
	if len(r.Faults) > faultsBefore {
		return c
	}

	switch {
	case c.Name == "":
		r.Fail(node, "the case needs a name")
	case !validName.MatchString(c.Name):
		const format = `got %s, want a name of up to 100 characters, without / \ : * ? " < > |`
		r.Fail(keys["name"], format, source.Quote(c.Name))
	case c.Control == "":
		c.Control = controlPrefix + c.Name + controlSuffix
	case !strings.EqualFold(filepath.Ext(c.Control), controlSuffix):
		r.Fail(keys["control"], "got %s, want the name of an %s file", source.Quote(c.Control), controlSuffix)
	}
	return c
}
