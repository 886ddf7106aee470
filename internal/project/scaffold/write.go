package scaffold

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/myriad/myriad/internal/input/source"
)

// writeAll fills a new or empty folder, or leaves things as they were. It writes in place,
// since renaming a finished folder would strand a shell whose working folder is the empty one.
func writeAll(dir string, files []file) error {
	if err := checkIsNewOrEmpty(dir); err != nil {
		return err
	}
	var created createdPaths
	for _, f := range files {
		if err := created.createFile(filepath.Join(dir, filepath.FromSlash(f.path)), f.content); err != nil {
			created.removeAll()
			return source.Pos{File: dir}.Errorf("cannot create the project: %v", err)
		}
	}
	return nil
}

// checkIsNewOrEmpty refuses a name that belongs to a file, or to a folder that holds anything.
func checkIsNewOrEmpty(dir string) error {
	// If the folder cannot even be looked at, creating it gives the better message.
	info, _ := os.Stat(dir)
	if info == nil {
		return nil
	}
	if !info.IsDir() {
		return source.Pos{File: dir}.Errorf("a file has this name; choose another")
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return source.Unreadable(dir, err)
	}
	if len(entries) > 0 {
		example := source.Quote(entries[0].Name())
		return source.Pos{File: dir}.Errorf("the folder is not empty (it holds %s); choose another name", example)
	}
	return nil
}

// createdPaths lists the files and folders made so far, in order.
// Nothing is ever overwritten, so removing them undoes everything.
type createdPaths []string

// createFolder makes a folder and its parents, where they do not exist.
func (c *createdPaths) createFolder(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		return err
	}
	if err := c.createFolder(filepath.Dir(path)); err != nil {
		return err
	}
	if err := os.Mkdir(path, 0o777); err != nil {
		return err
	}
	*c = append(*c, path)
	return nil
}

func (c *createdPaths) createFile(path string, content []byte) error {
	if err := c.createFolder(filepath.Dir(path)); err != nil {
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

func (c *createdPaths) removeAll() {
	for _, path := range slices.Backward(*c) {
		// The error that led here matters more than one in cleaning up.
		_ = os.Remove(path)
	}
}
