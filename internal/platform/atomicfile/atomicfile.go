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
	file      *os.File
	path      string
	temporary bool
}

// Create starts a new version of the file at path. The caller must call Discard, which
// does nothing after Commit.
func Create(path string) (*File, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	name, flags, mode := fmt.Sprintf("%s.%08x.tmp", path, rand.Uint32()), os.O_CREATE|os.O_EXCL, fs.FileMode(0o666)
	if old, err := os.Stat(path); err == nil && old.Mode().IsRegular() {
		mode = old.Mode().Perm()
	} else if err == nil {
		name, flags = path, 0 // a pipe or a device must be written to, not replaced
	}
	file, err := os.OpenFile(name, os.O_WRONLY|flags, mode)
	if err != nil {
		return nil, failure(path, err)
	}
	return &File{bufio.NewWriterSize(file, 64<<10), file, path, name != path}, nil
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
	_ = f.file.Close() // already closed after Commit
	if f.temporary {
		_ = os.Remove(f.file.Name()) // the error that led here matters more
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
	if inner, is := errors.AsType[*fs.PathError](err); is {
		err = inner.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
