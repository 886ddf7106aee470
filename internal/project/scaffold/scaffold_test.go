package scaffold

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/myriad/myriad/internal/input/source"
)

const smallGoMod = `module host.test/myriad

go 1.26.0

require host.test/a v1.2.3

require host.test/b v0.1.0 // indirect
`

// smallModule stands in for Myriad's source.
var smallModule = fstest.MapFS{
	"go.mod":             {Data: []byte(smallGoMod)},
	"go.sum":             {Data: []byte("sums\n")},
	"sim/sim.go":         {},
	"sim/sim_test.go":    {},
	"sim/testdata/a.xml": {},
}

func filesIn(t *testing.T, dir string) (paths []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

func TestProjectHasTheSourceWithoutItsTests(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "deep", "My Robot")
	if err := Create(dir, smallModule); err != nil {
		t.Fatal(err)
	}
	want := strings.Fields(`.controlConf_row.xml .gitignore .myriad/go.mod .myriad/go.sum .myriad/sim/sim.go
		README.md config.xml go.mod go.sum main.go main_test.go myriad-test.yaml`)
	if got := filesIn(t, dir); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	mod, _ := os.ReadFile(filepath.Join(dir, "go.mod"))
	for _, line := range []string{
		"module example.com/my-robot", "go 1.26.0", "host.test/myriad v0.0.0", "host.test/a v1.2.3 // indirect",
		"host.test/b v0.1.0 // indirect", "replace host.test/myriad => ./.myriad",
	} {
		if !strings.Contains(string(mod), line+"\n") {
			t.Errorf("want %q in:\n%s", line, mod)
		}
	}
}

func TestOnlyAnEmptyFolderIsFilled(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := Create(".", smallModule); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("main.go", []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	before := filesIn(t, ".")
	for dir, want := range map[string]string{
		".":         "not empty",
		".myriad":   "not empty",
		"main.go":   "a file has this name",
		"main.go/a": "cannot create",
	} {
		if err := Create(dir, smallModule); !source.IsBadInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", dir, err, want)
		}
	}
	if text, _ := os.ReadFile("main.go"); string(text) != "mine" || !slices.Equal(filesIn(t, "."), before) {
		t.Errorf("the folder changed: main.go has %q, among %q", text, filesIn(t, "."))
	}
}

func TestFailureLeavesNothing(t *testing.T) {
	home := t.TempDir()
	if err := writeAll(filepath.Join(home, "a", "b"), []file{{path: "c/d"}, {path: "c/d/e"}}); err == nil {
		t.Fatal("a file served as a folder")
	}
	if left, err := os.ReadDir(home); err != nil || len(left) > 0 {
		t.Errorf("got %v, %v, want an empty folder", left, err)
	}
}

func TestAnyFolderGivesAPlainName(t *testing.T) {
	for folder, want := range map[string]string{
		"hello":          "hello",
		"My First Robot": "my-first-robot",
		"Élection_2":     "election-2",
		`a"b{{c}}`:       "a-b-c",
		"机器人":            "program",
		".hidden.":       "hidden",
		"3D":             "3d",
		"v2":             "v2-program",
		"AUX":            "aux-program",
		"vendor":         "vendor-program",
	} {
		if got := programName(folder); got != want {
			t.Errorf("%q: got %q, want %q", folder, got, want)
		}
	}
}
