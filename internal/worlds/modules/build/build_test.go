package build

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

func TestTheWorkspaceGetsOnlyTheGoVersion(t *testing.T) {
	for toolchain, want := range map[string]string{
		"go1.26.8":                      "1.26.8",
		"go1.26.8-X:nodwarf5":           "1.26.8",
		"go1.26.8 X:nodwarf5":           "1.26.8",
		"go1.26.8 (Red Hat 1.26.8-1)":   "1.26.8",
		"go1.26.8-bigcorp":              "1.26.8",
		"go1.27rc1":                     "1.27rc1",
		"devel go1.27-0a1b2c Mon Jan 5": "1.27",
	} {
		if got := goVersion.FindString(toolchain); got != want {
			t.Errorf("%s: got %s, want %s", toolchain, got, want)
		}
	}
}

func TestTheDependencyStepGetsNoLinkerFlags(t *testing.T) {
	command := "cc -O2 a.c -Iinc -DLIB=x.a -lm -l z -Llib -L lib -Wl,-rpath,. -Xlinker -v -static x.o x.a x.so.1 -std=c11"
	got := strings.Join(withoutLinkerFlags(strings.Fields(command)), " ")
	if want := "cc -O2 a.c -Iinc -DLIB=x.a -std=c11"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestALibraryIsAnInputHoweverItIsNamed(t *testing.T) {
	folder := t.TempDir()
	library := filepath.Join(folder, "libgain.a")
	for path, text := range map[string]string{library: "", filepath.Join(folder, "flags.txt"): "-L. -lgain"} {
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	job := Job{Module: &manifest.Module{Pos: source.Pos{File: filepath.Join(folder, "mod_a.yaml")}}}

	for _, flags := range []string{
		"libgain.a", "-L. -lgain", "-l gain -L .", "-L. -l:libgain.a", "-Wl,-L,.,-lgain", "-Wl,--whole-archive,libgain.a",
		"@flags.txt", "-L native=. -l static=gain", "--extern gain=libgain.a",
	} {
		if inputs := job.inputsOf(strings.Fields("cc "+flags), nil); !slices.Contains(inputs, library) {
			t.Errorf("%s: got %v", flags, inputs)
		}
	}
}
