// Package atomicfile writes a file whole or not at all, so that a failure never destroys the old one.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// File collects output under a temporary name until Commit.
type File struct {
	*bufio.Writer
	file *os.File
	path string
	// temporary is false for a pipe or a device, which is written directly, and after Commit.
	temporary bool
}

// Create starts a new version of the file at path. The caller must call Discard, which
// does nothing after Commit. A symbolic link is written through, and the file's mode is kept.
func Create(path string) (*File, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o666)
	isSpecial := false
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode().Perm()
		isSpecial = !old.Mode().IsRegular()
	}

	var file *os.File
	var err error
	if isSpecial {
		file, err = os.OpenFile(path, os.O_WRONLY, 0)
	} else {
		name := fmt.Sprintf("%s.%08x.tmp", path, rand.Uint32())
		file, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	}
	if err != nil {
		return nil, failure(path, err)
	}
	return &File{Writer: bufio.NewWriterSize(file, 64<<10), file: file, path: path, temporary: !isSpecial}, nil
}

// Commit puts the new version in place of the old.
func (f *File) Commit() error {
	err := f.Flush()
	if err == nil && f.temporary {
		err = f.file.Sync()
	}
	if err == nil {
		err = f.file.Close()
	}
	if err == nil && f.temporary {
		err = os.Rename(f.file.Name(), f.path)
	}
	if err != nil {
		return failure(f.path, err)
	}
	f.temporary = false
	return nil
}

// Discard drops the new version, unless it was committed.
func (f *File) Discard() {
	// After Commit the file is closed already. Otherwise the error that led here matters more than these.
	_ = f.file.Close()
	if f.temporary {
		_ = os.Remove(f.file.Name())
	}
}

// Write replaces the file at path with what fill writes.
func Write(path string, fill func(io.Writer) error) error {
	f, err := Create(path)
	if err != nil {
		return err
	}
	defer f.Discard()
	if err := fill(f); err != nil {
		return failure(path, err)
	}
	return f.Commit()
}

// failure names the file that the user knows, not the temporary one.
func failure(path string, err error) error {
	if inner, hasPath := errors.AsType[*fs.PathError](err); hasPath {
		err = inner.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
