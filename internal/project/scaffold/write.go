package scaffold

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/myriad/myriad/internal/input/source"
)

// writeAll fills a new or empty folder, or leaves things as they were. It writes in
// place, since renaming a finished folder would strand a shell that stands in the empty one.
func writeAll(dir string, files []file) error {
	if info, err := os.Stat(dir); err == nil {
		if !info.IsDir() {
			return source.Pos{File: dir}.Errorf("a file has this name; choose another")
		}
		if entries, err := os.ReadDir(dir); err != nil {
			return source.Unreadable(dir, err)
		} else if len(entries) > 0 {
			return source.Pos{File: dir}.Errorf("the folder is not empty (it holds %s); choose another name", source.Quote(entries[0].Name()))
		}
	}
	var made creations
	for _, f := range files {
		if err := made.file(filepath.Join(dir, filepath.FromSlash(f.path)), f.content); err != nil {
			made.undo()
			return source.Pos{File: dir}.Errorf("cannot create the project: %v", err)
		}
	}
	return nil
}

// creations lists the files and folders made so far. Nothing is ever overwritten, so they alone need undoing.
type creations []string

func (c *creations) folder(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		return err
	}
	if err := c.folder(filepath.Dir(path)); err != nil {
		return err
	}
	if err := os.Mkdir(path, 0o777); err != nil {
		return err
	}
	*c = append(*c, path)
	return nil
}

func (c *creations) file(path string, content []byte) error {
	if err := c.folder(filepath.Dir(path)); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	*c = append(*c, path)
	_, err = f.Write(content)
	return errors.Join(err, f.Close())
}

func (c *creations) undo() {
	for _, path := range slices.Backward(*c) {
		_ = os.Remove(path) // the error that led here matters more
	}
}
