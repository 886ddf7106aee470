package message

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

const hitsType = "{at:{x:float64,n:int8}[2],tags:string[]}[]"

func TestRecordsAreReadFromJSONAndGiveTheirNumbers(t *testing.T) {
	hits, err := ParseStoredType(hitsType)
	if err != nil || hits.String() != hitsType {
		t.Fatalf("got %v, %v", hits, err)
	}
	data, err := hits.Append(nil, []string{`{"tags": ["a"]}`, `{"at": [{"x": 1.5}, {"n": -3}]}`})
	if err != nil {
		t.Fatal(err)
	}
	layout := Layout{{Name: "hits", Type: hits}}
	values, err := layout.Split(data, nil)
	if err != nil {
		t.Fatal(err)
	}

	// Each element has five flattened fields, of which the last is no number.
	var numbers []float64
	for n := range 12 {
		if number, exists := values[0].RecordNumber(n); exists {
			numbers = append(numbers, number)
		}
	}
	if !slices.Equal(numbers, []float64{0, 0, 0, 0, 1.5, 0, 0, -3}) {
		t.Errorf("got %v", numbers)
	}
	if again, err := hits.Append(nil, slices.Collect(values[0].Texts())); err != nil || !bytes.Equal(again, data) {
		t.Errorf("got %x, %v, want %x", again, err, data)
	}
	if _, err := layout.Split(data[:len(data)-1], nil); err == nil {
		t.Error("a message that is cut short has passed")
	}
	if _, err := hits.Append(nil, []string{`{"tagz": []}`}); err == nil || !strings.Contains(err.Error(), `"tagz"`) {
		t.Errorf("got %v", err)
	}
}

func FuzzAStoredTypeRoundTrips(f *testing.F) {
	for _, text := range []string{hitsType, "{}", "{a:int8", "{a:int8}x", strings.Repeat("{a:", 99)} {
		f.Add(text, []byte("\x01\x00\x00\x00"))
	}
	f.Fuzz(func(t *testing.T, text string, data []byte) {
		parsed, err := ParseStoredType(text)
		if err != nil {
			return
		}
		if again, err := ParseStoredType(parsed.String()); err != nil || !again.Equal(parsed) {
			t.Errorf("%v: got %v, %v", parsed, again, err)
		}
		if values, err := (Layout{{Name: "v", Type: parsed}}).Split(data, nil); err == nil {
			values[0].Brief()
		}
	})
}

func TestAStoredTypeThatWouldFlattenToMillionsIsRefused(t *testing.T) {
	text := "float64"
	for depth := 1; depth <= 6; depth++ {
		text = "{a:" + text + "}[64]"
		if _, err := ParseStoredType(text); (err != nil) != (depth > 2) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
