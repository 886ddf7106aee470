package source

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestJSONMayHaveCommentsAndTrailingCommas(t *testing.T) {
	const text = `// top
{"a": [1, 2, /* ] */ ], "b//": "\" /* ,]", // last
} // end`
	var got any
	err := ParseJSON([]byte(text), "f", &got)
	if want := `map[a:[1 2] b//:" /* ,]]`; err != nil || fmt.Sprint(got) != want {
		t.Errorf("got %v, %v, want %s", got, err, want)
	}
}

func TestAJSONErrorCountsTheLinesOfComments(t *testing.T) {
	err := ParseJSON([]byte("/* a\nb */ {\"a\": [1,,]}"), "f", new(any))
	if !strings.HasPrefix(fmt.Sprint(err), "f:2:") {
		t.Errorf("got %v, want an error on line 2", err)
	}
}

func FuzzPlainJSON(f *testing.F) {
	f.Add([]byte(`{"a": [1, /* b */ ], } // c`))
	f.Fuzz(func(t *testing.T, text []byte) {
		plain := PlainJSON(text)
		if json.Valid(plain) && len(plain) != len(text) {
			t.Errorf("offsets moved: %q became %q", text, plain)
		}
		if json.Valid(text) && string(plain) != string(text) {
			t.Errorf("valid JSON changed: %q became %q", text, plain)
		}
	})
}
