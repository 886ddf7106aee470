package settings

import (
	"encoding/xml"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// WriteXML writes the keys that grSim has, as a file that it and its fork load too. The teams' models go by name.
func (s *Settings) WriteXML(out io.Writer) error {
	values := map[string]string{
		"Geometry/Blue Team": s.Teams[0].ModelName, "Geometry/Yellow Team": s.Teams[1].ModelName,
		ballPath + "Ball rolling deceleration (m/s^2)": formatNumber(s.Ball.Roll), ballPath + "Ball-ground friction": formatNumber(frictionFor(s.Ball.Roll)),
	}
	for _, k := range keys() {
		path, value := k.grSim, k.get(s)
		switch name, isField := strings.CutPrefix(path, fieldPath); {
		case path == "":
			continue
		case isField:
			path = fieldPath + "Division " + "AB"[s.Division:s.Division+1] + "/" + name
		case k.name == "game.division":
			value = "Division " + value
		case k.name == "ball.slide", k.name == "ball.roll":
			value = "-" + value
		}
		values[path] = value
	}
	var text strings.Builder
	var open []string
	text.WriteString(xml.Header + "<VarXML>\n")
	closeTo := func(depth int) {
		for ; len(open) > depth; open = open[:len(open)-1] {
			fmt.Fprintf(&text, "%s</Var>\n", strings.Repeat("  ", len(open)))
		}
	}
	for _, path := range slices.Sorted(maps.Keys(values)) {
		// No list has a slash in its name, though one key does.
		cut := strings.LastIndexByte(strings.Replace(path, "m/s", "m s", 1), '/')
		lists, shared := strings.Split(path[:cut], "/"), 0
		for shared < min(len(open), len(lists)) && open[shared] == lists[shared] {
			shared++
		}
		for closeTo(shared); len(open) < len(lists); {
			open = append(open, lists[len(open)])
			fmt.Fprintf(&text, "%s<Var name=%q type=\"list\">\n", strings.Repeat("  ", len(open)), open[len(open)-1])
		}
		fmt.Fprintf(&text, "%s<Var name=%q type=%q>", strings.Repeat("  ", len(open)+1), path[cut+1:], typeOf(path, values[path]))
		if err := xml.EscapeText(&text, []byte(values[path])); err != nil {
			return err
		}
		text.WriteString("</Var>\n")
	}
	closeTo(0)
	_, err := io.WriteString(out, text.String()+"</VarXML>\n")
	return err
}

// typeOf returns the type by which grSim knows a key.
func typeOf(path, value string) string {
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
