package source

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestJSONMayHaveCommentsAndTrailingCommas(t *testing.T) {
	var got any
	err := ParseJSON([]byte("// top\n{\"a\": [1, 2, /* ] */ ], \"b//\": \"\\\" /* ,]\", // last\n} // end"), "f", &got)
	if want := `map[a:[1 2] b//:" /* ,]]`; err != nil || fmt.Sprint(got) != want {
		t.Errorf("got %v, %v, want %s", got, err, want)
	}
	if err := ParseJSON([]byte("/* a\nb */ {\"a\": [1,,]}"), "f", &got); err == nil || !strings.HasPrefix(err.Error(), "f:2:") {
		t.Errorf("got %v, want a fault on line 2", err)
	}
}

func TestAFailedFormulaIsNoComment(t *testing.T) {
	const text = "x,y\n# a remark\n#N/A,1\n#DIV/0!,2\n"
	table, err := OpenTable(strings.NewReader(text), "f", []string{"x"})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for row := range table.Rows() {
		got = append(got, row.Text(1))
	}
	for row := range Rows(strings.NewReader(text), "f") {
		got = append(got, row[1].Text)
	}
	if fmt.Sprint(got) != "[1 2 y 1 2]" {
		t.Errorf("got %v", got)
	}
}

func FuzzPlainJSON(f *testing.F) {
	f.Add([]byte(`{"a": [1, /* b */ ], } // c`))
	f.Fuzz(func(t *testing.T, text []byte) {
		if plain := PlainJSON(text); len(plain) != len(text) || json.Valid(text) && string(plain) != string(text) {
			t.Errorf("%q became %q", text, plain)
		}
	})
}
