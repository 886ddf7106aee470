package source

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestEveryEncodingAndLineEndGivesTheSameText(t *testing.T) {
	const want = "café €\n\nline 3\n"
	encodings := map[string]encoding.Encoding{
		"utf-8": unicode.UTF8, "utf-8 bom": unicode.UTF8BOM, "windows-1252": charmap.Windows1252,
		"utf-16le":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"utf-16be":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"utf-16le bom": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"utf-16be bom": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	for name, e := range encodings {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			saved, err := e.NewEncoder().String(strings.ReplaceAll(want, "\n", lineEnd))
			if err != nil {
				t.Fatal(err)
			}
			got, err := io.ReadAll(Decode(iotest.OneByteReader(strings.NewReader(saved))))
			if err != nil || string(got) != want {
				t.Errorf("%s with %q: got %q, %v", name, lineEnd, got, err)
			}
		}
	}
}

func TestNearest(t *testing.T) {
	words := []string{"cube", "cylinder", "sphere", "blockList"}
	for word, want := range map[string]string{
		"cueb": "cube", "cilynder": "cylinder", "BLOCKLIS": "blockList", "torus": "", "c": "", "": "",
	} {
		if got := Nearest(word, words); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestParseDuration(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"250us": 250 * time.Microsecond, "250µs": 250 * time.Microsecond, "100": 100 * time.Millisecond, "0": 0,
		"0.5": 500 * time.Microsecond, " 2 S": 2 * time.Second, "40mn": 40 * time.Minute, "1e3": time.Second,
	} {
		if got, err := ParseDuration(text); got != want || err != nil {
			t.Errorf("ParseDuration(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "soon", "-1s", "1e30", "nan", "2 parsecs"} {
		if got, err := ParseDuration(text); err == nil {
			t.Errorf("ParseDuration(%q) = %v, want an error", text, got)
		}
	}
}

func TestParseWhole(t *testing.T) {
	for text, want := range map[string]int64{" 5": 5, "+007": 7, "3.0": 3, "1e2": 100, "−4": -4} {
		if got, err := ParseWhole(text, -100, 100); got != want || err != nil {
			t.Errorf("ParseWhole(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "1.9", "101", "1e300", "five", "inf"} {
		if got, err := ParseWhole(text, -100, 100); err == nil {
			t.Errorf("ParseWhole(%q) = %v, want an error", text, got)
		}
	}
}

func TestALateAccentIsDecodedInEitherEncoding(t *testing.T) {
	padding := strings.Repeat("plain ASCII\n", 10_000)
	for _, accented := range []string{"café\u00A0\uFEFF!", "caf\xe9\xa0!"} {
		got, err := io.ReadAll(Decode(strings.NewReader(padding + accented)))
		if err != nil || string(got) != padding+"café !" {
			t.Errorf("%q: the text ends in %q, %v", accented, got[len(padding):], err)
		}
	}
}

func TestAnErrorHoldsNoControlCharacters(t *testing.T) {
	err := Pos{File: "a\x07.txt", Line: 1, Col: 2}.Errorf("got %s\n\tand more", "\x1b[31mé\r\u009b\u202e\xff")
	if want := `a\a.txt:1:2: got \x1b[31mé\r\u009b\u202e\xff` + "\n\tand more"; err.Error() != want {
		t.Errorf("got %q, want %q", err, want)
	}
}
