package lang

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/input/source"
)

func meaning(t *testing.T, text string) (all []string) {
	var faults source.Faults
	for _, in := range ParseProgram(text, "p", &faults).Instructions {
		all = append(all, fmt.Sprint(in.Op, in.Label.Text, in.Numbers, in.Partner))
	}
	if err := faults.Report(nil); err != nil {
		t.Errorf("%q: %v", text, err)
	}
	return all
}

func TestProgramsAreTakenAsPeopleTypeThem(t *testing.T) {
	want := fmt.Sprint(meaning(t, "DO FOREVER\nMOVE RANDOM -1 1 -2 2 0.5\nCONTINUE 2\nSIGNAL STOP\nSTOP\nDONE"))
	for _, text := range []string{
		"do\tforever\n\n  moverandom -1  +1. -2e0 2f .5 # about\r\n\tSkip 2.0\n// nothing\nsignal stop\nStopped\ndone\n\n",
		"DO FOREVER MOVE (-1, 1) (-2, 0x1p1) 0,5; CONTINUE 2; CONTINUE 0 SIGNAL Stop STOP DONE",
	} {
		if got := fmt.Sprint(meaning(t, text)); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

// In the files, a comment that begins with ! or ? gives the column and the text of its line's error or warning.
func TestEveryFaultIsFoundWhereItIs(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		var faults source.Faults
		if strings.Contains(path, "environment") {
			ParseEnvironment(string(data), "", &faults)
		} else {
			ParseProgram(string(data), "", &faults).CheckAgainst(&Environment{Areas: []Area{{Label: "HOME"}}}, &faults)
		}
		got := map[int]string{}
		for _, f := range faults {
			got[f.Pos.Line] += fmt.Sprintf("%s%d %s", map[bool]string{false: "!", true: "?"}[f.IsWarning], f.Pos.Col, f.Cause)
		}
		for i, line := range strings.Split(string(data), "\n") {
			if _, want, _ := strings.Cut(line, "  # "); got[i+1] != want {
				t.Errorf("%s:%d: got %q, want %q", path, i+1, got[i+1], want)
			}
		}
	}
	if len(paths) == 0 {
		t.Error("found no files")
	}
}

func TestLimitsAreKept(t *testing.T) {
	for text, want := range map[string]string{strings.Repeat("REPEAT 2 ", 1e5): "deeper than the limit of 32", strings.Repeat("STOP\n", 7e4): "limit of 65000 lines"} {
		var faults source.Faults
		if ParseProgram(text, "", &faults); !strings.Contains(fmt.Sprint(faults.Report(nil)), want) {
			t.Errorf("got %.200v, want %s", faults.Report(nil), want)
		}
	}
}

func TestAreasHoldTheirBorders(t *testing.T) {
	e := ParseEnvironment("\n_a circle 1 1 5\nb,RECTANGLE,0,0,-4,2\nc CIRCLE 4 5 0\nd CIRCLE 4 5 -1", "", &source.Faults{})
	for point, want := range map[[2]float64]string{{4, 5}: "_AC", {4, 5.001}: "", {-2, 1}: "_AB", {-2.001, 1}: "_A"} {
		got := ""
		for _, a := range e.Areas {
			if a.Holds(point[0], point[1]) {
				got += a.Label
			}
		}
		if got != want {
			t.Errorf("%v is in %q, want %q", point, got, want)
		}
	}
}
