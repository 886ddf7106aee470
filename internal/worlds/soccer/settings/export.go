package settings

import (
	"encoding/xml"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/myriad/myriad/soccer"
)

// WriteXML writes the keys that grSim has, as a file that it and its fork can load.
// The file only names the teams' models; WriteRobot writes their figures.
func (s *Settings) WriteXML(out io.Writer) error {
	values := s.grSimValues()
	var tree treeWriter
	tree.text.WriteString(xml.Header + "<VarXML>\n")
	for _, path := range slices.Sorted(maps.Keys(values)) {
		lists, name := splitPath(path)
		tree.moveTo(lists)
		fmt.Fprintf(&tree.text, "%s<Var name=%q type=%q>", tree.indent(), name, grSimType(path, values[path]))
		if err := xml.EscapeText(&tree.text, []byte(values[path])); err != nil {
			return err
		}
		tree.text.WriteString("</Var>\n")
	}
	tree.moveTo(nil)
	_, err := io.WriteString(out, tree.text.String()+"</VarXML>\n")
	return err
}

// grSimValues returns the settings as grSim writes them, by their paths.
func (s *Settings) grSimValues() map[string]string {
	values := map[string]string{
		teamPaths[soccer.Blue]:   s.Teams[soccer.Blue].ModelName,
		teamPaths[soccer.Yellow]: s.Teams[soccer.Yellow].ModelName,
		ballPath + forkRollKey:   formatNumber(s.Ball.Roll),
		ballPath + frictionKey:   formatNumber(frictionFor(s.Ball.Roll)),
	}
	for _, k := range keys() {
		if k.grSimPath == "" {
			continue
		}
		value := k.get(s)
		switch k.name {
		case "game.division":
			value = "Division " + value
		case "ball.slide", "ball.roll":
			value = "-" + value
		}
		values[pathInDivision(k.grSimPath, s.Division)] = value
	}
	return values
}

// splitPath returns the lists that hold a key, and its name. The slash of a unit such as m/s separates nothing.
func splitPath(path string) (lists []string, name string) {
	lastSlash := strings.LastIndexByte(strings.Replace(path, "m/s", "m s", 1), '/')
	return strings.Split(path[:lastSlash], "/"), path[lastSlash+1:]
}

// A treeWriter writes grSim's nested lists.
type treeWriter struct {
	text strings.Builder
	// open names the lists that are open, from the outermost.
	open []string
}

func (w *treeWriter) indent() string { return strings.Repeat("  ", len(w.open)+1) }

// moveTo closes and opens lists until exactly the given ones are open.
func (w *treeWriter) moveTo(lists []string) {
	for len(w.open) > len(lists) || !slices.Equal(w.open, lists[:len(w.open)]) {
		w.open = w.open[:len(w.open)-1]
		fmt.Fprintf(&w.text, "%s</Var>\n", w.indent())
	}
	for _, name := range lists[len(w.open):] {
		fmt.Fprintf(&w.text, "%s<Var name=%q type=\"list\">\n", w.indent(), name)
		w.open = append(w.open, name)
	}
}

// grSimType returns the type by which grSim knows a key.
func grSimType(path, value string) string {
	endsIn := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(path, ending) })
	}
	switch {
	case endsIn(" Team", "Division"):
		return "stringenum"
	case endsIn("address", "Robot Blue", "Robot Yellow"):
		return "string"
	case endsIn("Count", "port", "(milliseconds)", "frames"):
		return "int"
	case value == "true" || value == "false":
		return "bool"
	}
	return "double"
}
