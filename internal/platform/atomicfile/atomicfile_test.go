package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func TestAFailedWriteKeepsTheOldFileAndLeavesNothingBehind(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "world.xml")
	write := func(text string, result error) error {
		return Write(path, func(w io.Writer) error {
			_, err := io.WriteString(w, text)
			return errors.Join(err, result)
		})
	}
	if err := write("old", nil); err != nil {
		t.Fatal(err)
	}
	err := write(strings.Repeat("new", 1e5), errors.New("disk full"))
	if err == nil || !strings.Contains(err.Error(), "world.xml: disk full") {
		t.Errorf("got error %v", err)
	}
	content, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(dir)
	if string(content) != "old" || len(entries) != 1 {
		t.Errorf("file holds %.10q, among %d files", content, len(entries))
	}
}

func writing(text string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}
}

func TestAutomaticNamesNeverCollide(t *testing.T) {
	const writers = 20
	dir := t.TempDir()
	var all sync.WaitGroup
	for range writers {
		all.Go(func() {
			if _, err := WriteNew(filepath.Join(dir, "export_*.xml"), writing("world")); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if entries, _ := os.ReadDir(dir); len(entries) != writers {
		t.Errorf("%d writers left %d files", writers, len(entries))
	}
}

func TestASymbolicLinkIsWrittenThrough(t *testing.T) {
	target := filepath.Join(t.TempDir(), "target")
	link := filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.WriteFile(target, nil, 0o600), os.Symlink(target, link)); err != nil {
		t.Fatal(err)
	}
	if err := Write(link, writing("new")); err != nil {
		t.Fatal(err)
	}
	if content, _ := os.ReadFile(target); string(content) != "new" {
		t.Errorf("the link's target holds %q", content)
	}
}
