package lang

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/input/source"
)

// meaning describes a program's instructions without their spelling and positions.
func meaning(t *testing.T, version Version, text string) string {
	var faults source.Faults
	var instructions []string
	for _, in := range version.ParseProgram(text, "p", &faults).Instructions {
		instructions = append(instructions, fmt.Sprint(in.Op, in.Label.Text, in.Numbers, in.Partner))
	}
	if err := faults.Report(nil); err != nil {
		t.Errorf("%q: %v", text, err)
	}
	return strings.Join(instructions, "; ")
}

func TestProgramsAreTakenAsPeopleTypeThem(t *testing.T) {
	want := meaning(t, Current, "DO FOREVER\nMOVE RANDOM -1 1 -2 2 0.5\nCONTINUE 2\nSIGNAL STOP\nSTOP\nDONE")
	for _, text := range []string{
		"do\tforever\n\n  moverandom -1  +1. -2e0 2f .5 # about\r\n\tSkip 2.0\n// nothing\nsignal stop\nStopped\ndone\n\n",
		"DO FOREVER MOVE (-1, 1) (-2, 0x1p1) 0,5; CONTINUE 2; CONTINUE 0 SIGNAL Stop STOP DONE",
		"DO FOREVER\nMOVE RANDOM –1 1 −2,0 2 0.5\nCONTINUE 2\nSIGNAL STOP\nSTOP\nDONE",
	} {
		if got := meaning(t, Current, text); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestVersion1ReadsAnAmbiguousCommaAsDecimal(t *testing.T) {
	got := meaning(t, Version1, "MOVE 1 0 1,500")
	want := meaning(t, Current, "MOVE 1 0 1.5")
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// In the test files, a comment gives its line's fault: ! for an error or ? for a warning, then
// the column, then the message.
func TestEveryFaultIsFoundWhereItIs(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("found no files")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		got := faultsByLine(string(data), strings.Contains(path, "environment"))
		for i, line := range strings.Split(string(data), "\n") {
			if _, want, _ := strings.Cut(line, "  # "); got[i+1] != want {
				t.Errorf("%s:%d: got %q, want %q", path, i+1, got[i+1], want)
			}
		}
	}
}

func faultsByLine(text string, isEnvironment bool) map[int]string {
	var faults source.Faults
	if isEnvironment {
		Current.ParseEnvironment(text, "", &faults)
	} else {
		Current.ParseProgram(text, "", &faults).CheckAgainst(&Environment{Areas: []Area{{Label: "HOME"}}}, &faults)
	}
	byLine := map[int]string{}
	for _, fault := range faults {
		mark := "!"
		if fault.IsWarning {
			mark = "?"
		}
		byLine[fault.Pos.Line] += fmt.Sprintf("%s%d %s", mark, fault.Pos.Col, fault.Cause)
	}
	return byLine
}

func TestADocumentGivesOneError(t *testing.T) {
	for _, text := range []string{
		"PK\x03\x04\x14\x00\nxy", "%PDF-1.4\nxy", "{\\rtf1\nSTOP}", "<!DOCTYPE html>\n<p>STOP</p>",
	} {
		var faults source.Faults
		Current.ParseProgram(text, "p", &faults)
		Current.ParseEnvironment(text, "q", &faults)
		const cause = ":1:1: this is not plain text; save it as a .txt file"
		if got := fmt.Sprint(faults.Report(nil)); got != "p"+cause+"\nq"+cause {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestLimitsAreKept(t *testing.T) {
	for want, text := range map[string]string{
		"deeper than the limit of 32": strings.Repeat("REPEAT 2 ", 10_000),
		"limit of 65000 lines":        strings.Repeat("\n", 70_000),
	} {
		var faults source.Faults
		Current.ParseProgram(text, "", &faults)
		if err := faults.Report(nil); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %.200v, want %s", err, want)
		}
	}
}

func TestAreasContainTheirBorders(t *testing.T) {
	const text = "\n_a circle 1 1 5\nb,RECTANGLE,0,0,-4,2\nc CIRCLE 4 5 0\nd CIRCLE 4 5 -1"
	environment := Current.ParseEnvironment(text, "", &source.Faults{})
	for point, want := range map[[2]float64]string{{4, 5}: "_AC", {4, 5.001}: "", {-2, 1}: "_AB", {-2.001, 1}: "_A"} {
		got := ""
		for _, area := range environment.Areas {
			if area.Contains(point[0], point[1]) {
				got += area.Label
			}
		}
		if got != want {
			t.Errorf("%v is in %q, want %q", point, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("REPEAT 1,000 MOVE (1,2) 3,5;1,000.5 DONE\nhome CIRCLE 1,2,3")
	f.Fuzz(func(t *testing.T, text string) {
		var faults source.Faults
		program := Current.ParseProgram(text, "", &faults)
		isValid := faults.Report(nil) == nil
		for i, in := range program.Instructions {
			if isValid && in.Op == Done && program.Instructions[in.Partner].Partner != i {
				t.Errorf("the DONE at %d and its loop do not point at each other", i)
			}
		}
		Current.ParseEnvironment(text, "", &faults)
	})
}
