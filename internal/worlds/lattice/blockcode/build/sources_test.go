package build

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/core/world"
)

const (
	familyInclude = "#include \"robots/blinkyBlocks/blinkyBlocksSimulator.h\"\n"
	mainSource    = familyInclude + "int main() {}\n"
)

// readFolder writes files into a new folder, and reads the program at a path in it.
func readFolder(t *testing.T, path string, files map[string]string) (*Sources, error) {
	dir := t.TempDir()
	for name, text := range files {
		if err := writeFile(filepath.Join(dir, name), text); err != nil {
			t.Fatal(err)
		}
	}
	return Read(filepath.Join(dir, path), world.Env{Files: world.NewFiles(nil, false), Note: t.Logf})
}

func TestTheSourcesOfAProgram(t *testing.T) {
	for name, c := range map[string]struct {
		path  string
		files map[string]string
		want  string
	}{
		"all of a folder": {
			files: map[string]string{"a.cpp": mainSource, "parts/b.cpp": ""},
			want:  "a.cpp parts/b.cpp",
		},
		"those of a Makefile, in any letter case": {
			files: map[string]string{
				"Makefile": "X = B.cpp\nSRCS = a.cpp \\\n $(X)",
				"a.cpp":    mainSource,
				"b.cpp":    "",
				"c.cpp":    "",
			},
			want: "a.cpp b.cpp",
		},
		"all, if the Makefile is stale": {
			files: map[string]string{"Makefile": "SRCS = gone.cpp", "a.cpp": mainSource},
			want:  "a.cpp",
		},
		"all, if the Makefile's variables form a circle": {
			files: map[string]string{"Makefile": "A = $(SRCS) $(SRCS)\nSRCS = $(A) $(A)", "a.cpp": mainSource},
			want:  "a.cpp",
		},
		"one file and its companions": {
			path:  "a.cpp",
			files: map[string]string{"a.cpp": "#include \"b.h\"\n", "b.h": familyInclude, "b.cpp": "", "c.cpp": mainSource},
			want:  "a.cpp b.cpp",
		},
		"none that another includes": {
			files: map[string]string{"a.cpp": mainSource + "#include \"b.cpp\"\n", "b.cpp": ""},
			want:  "a.cpp",
		},
	} {
		sources, err := readFolder(t, c.path, c.files)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		var names []string
		for _, unit := range sources.units {
			names = append(names, filepath.ToSlash(unit.name))
		}
		slices.Sort(names)
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAFolderThatIsNoBlockCodeIsRefused(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"holds no .cpp file":     {"config.xml": ""},
		"holds several programs": {"a.cpp": mainSource, "b.cpp": mainSource},
		"no header of a family":  {"a.cpp": "// " + familyInclude},
	} {
		if _, err := readFolder(t, "", files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheGenerationIsToldFromTheSources(t *testing.T) {
	for text, want := range map[string]API{
		mainSource: 2025,
		mainSource + "auto e = new InterruptionEvent<int>(0, b, 0);": 2025,
		mainSource + "auto e = new InterruptionEvent(0, b, 0);":      2021,
		"#include \"robots/catoms2D/catoms2DSimulator.h\"\n":         2021,
	} {
		sources, err := readFolder(t, "", map[string]string{"a.cpp": text})
		if err != nil {
			t.Fatal(err)
		}
		if got, reason := sources.guessAPI(); got != want {
			t.Errorf("got %d (%s), want %d, for:\n%s", got, reason, want, text)
		}
	}
}

func FuzzMakefile(f *testing.F) {
	f.Add("A := x.cpp\nSRCS = $(A) $(wildcard *.cpp)\nSRCS += ${B}\nAPPLIBS = -l m")
	f.Fuzz(func(_ *testing.T, text string) {
		m := parseMakefile(text, func(pattern string) []string { return []string{pattern} })
		m.words("SRCS")
		withAbsoluteIncludes(m.flags("APPLIBS", "-l", "-L"), os.TempDir())
	})
}
