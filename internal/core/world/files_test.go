package world

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/input/source"
)

func mustRead(t *testing.T, files *Files, path string) string {
	t.Helper()
	file, err := files.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	text, err := io.ReadAll(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// inFolderWithInput moves to a new folder that holds in.txt, a symbolic link and a hard link to it.
func inFolderWithInput(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, err := range []error{
		os.WriteFile("in.txt", []byte("first"), 0o666),
		os.Symlink("in.txt", "soft.txt"),
		os.Link("in.txt", "hard.txt"),
		os.Symlink(".", "here"),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestAReplayReadsTheCopyAndNeverTheDisk(t *testing.T) {
	inFolderWithInput(t)
	live := NewFiles(nil, true)
	mustRead(t, live, "in.txt")
	if err := os.WriteFile("in.txt", []byte("second"), 0o666); err != nil {
		t.Fatal(err)
	}

	recorded := RecordedFiles([]*File{{Path: live.All()[0].Path, Pieces: live.All()[0].Pieces}})
	if got := mustRead(t, recorded, "in.txt"); got != "first" {
		t.Errorf("got %q", got)
	}
	if _, err := recorded.Open("hard.txt"); !source.IsBadInput(err) {
		t.Errorf("a file with no copy gave %v", err)
	}
}

func TestNoOutputReplacesAnInputUnderAnyNameOrInAnyOrder(t *testing.T) {
	inFolderWithInput(t)
	for _, output := range []string{"in.txt", "./in.txt", "soft.txt", "hard.txt", "here/in.txt"} {
		readFirst := NewFiles(nil, false)
		mustRead(t, readFirst, "in.txt")
		declaredFirst := NewFiles(nil, false)
		if err := declaredFirst.WillWrite("--out", output); err != nil {
			t.Fatal(err)
		}
		_, openErr := declaredFirst.Open("in.txt")

		for _, err := range []error{readFirst.WillWrite("--out", output), openErr, declaredFirst.WillRead("in.txt")} {
			if !source.IsBadInput(err) || !strings.Contains(err.Error(), "--out would overwrite in.txt") {
				t.Errorf("%s gave %v", output, err)
			}
		}
	}
}

func TestTwoOutputsCannotShareAFileButMayShareADevice(t *testing.T) {
	inFolderWithInput(t)
	files := NewFiles(nil, false)
	for _, err := range []error{
		files.WillWrite("--series", "new.csv"),
		files.WillWrite("--series", "new.csv"),
		files.WillWrite("--log", os.DevNull),
		files.WillWrite("--trace", os.DevNull),
	} {
		if err != nil {
			t.Error(err)
		}
	}
	if err := files.WillWrite("--record", "here/new.csv"); !source.IsBadInput(err) {
		t.Errorf("got %v", err)
	}
}
