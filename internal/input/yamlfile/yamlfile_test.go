package yamlfile

import (
	"fmt"
	"strings"
	"testing"
)

func TestACommaThatSplitsANumberGetsAWarning(t *testing.T) {
	for text, want := range map[string]int{
		"a: [1,2,3]":            0,
		"a: [1,0,0, 0,1,0]":     0,
		"a: [1,000,000]":        2,
		"a: [1, 2, 300]":        0,
		"a: [0.5,1.5, 2.5]":     0,
		"a: [[0,1], [1,0]]":     0,
		"a: {x: 1,y: 2}":        0,
		"a: ['1',000]":          0,
		"a:\n- 1\n- 000":        0,
		"a: [0,5, 1,5]":         2,
		"é: [1,000]":            1,
		"a: [2, -1,25]":         1,
		"a: [{gain: 0,5}]":      1,
		"a: {wait: 2,5 ms}":     1,
		"a: [5,93ms, 6ms, 7ms]": 1,
	} {
		root, err := Parse(text, "f.yaml")
		var r Reader
		r.WarnOfSplitNumbers(root)
		if err != nil || len(r.Faults) != want {
			t.Errorf("%s: got %v and %v, want %d warnings", text, r.Faults, err, want)
		}
	}
}

func TestATabAmongSpacesIsNamed(t *testing.T) {
	_, err := Parse("a:\n  b:\n\tc: 1\n    d: 2", "f.yaml")
	if err == nil || !strings.Contains(err.Error(), "line 3 is indented with a tab") {
		t.Errorf("got %v", err)
	}
}

func TestWhatWouldTakeQuadraticTimeIsRefused(t *testing.T) {
	numbered := func(format string, count int) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, format, i)
		}
		return text.String()
	}
	for text, want := range map[string]string{
		numbered("k%d: 1\n", maxKeys+1):         "more keys",
		"{" + numbered("k%d,", maxKeys+2) + "}": "more keys",
		strings.Repeat("-\n", maxKeys+2):        "empty items",
		"[" + numbered("%d,", maxKeys+2) + "]":  "<nil>",

		"a: &a {" + numbered("k%d: 1,", 2000) + "}\n" + numbered("m%d: {<<: *a}\n", 600): "its aliases make more values",
	} {
		if _, err := Parse(text, "f.yaml"); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}
