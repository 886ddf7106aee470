package settings

import (
	"bytes"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/xmlscan"
)

// readTree returns every value of grSim's XML, by its path in lower case. A path is made of the
// name attributes of an element's parents and of the element itself, as in "geometry/ball/radius".
func readTree(data []byte, path string) (map[string]entry, error) {
	const wantRoot = "want grSim's settings, whose root is <VarXML>"
	entries := map[string]entry{}
	scanner := xmlscan.New(bytes.NewReader(data), path)
	var open []entry
	hasRoot := false
	for {
		token, err := scanner.Next()
		if err != nil {
			return nil, err
		}
		switch token.Kind {
		case xmlscan.Done:
			if !hasRoot {
				return nil, token.Pos.Errorf(wantRoot)
			}
			return entries, nil
		case xmlscan.Start:
			if len(open) == 0 && !strings.EqualFold(token.Name, "VarXML") {
				return nil, token.Pos.Errorf(wantRoot)
			}
			hasRoot = true
			open = append(open, newTreeEntry(token.Pos, token.Attrs, open))
		case xmlscan.Text:
			if len(open) > 0 {
				open[len(open)-1].Text += strings.TrimSpace(token.Text)
			}
		case xmlscan.End:
			if e := open[len(open)-1]; e.Text != "" && e.name != "" {
				entries[strings.ToLower(e.section+e.name)] = e
			}
			open = open[:len(open)-1]
		}
	}
}

// newTreeEntry returns the entry of an element that has just begun. The root is no part of any path.
func newTreeEntry(pos source.Pos, attrs []xmlscan.Attr, parents []entry) entry {
	e := entry{Field: source.Field{Pos: pos}}
	for _, attr := range attrs {
		if strings.EqualFold(attr.Name, "name") && len(parents) > 0 {
			e.name = strings.TrimSpace(attr.Value)
		}
	}
	if len(parents) > 1 {
		parent := parents[len(parents)-1]
		e.section = parent.section + parent.name + "/"
	}
	return e
}
