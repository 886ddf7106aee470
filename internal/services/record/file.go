package record

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/myriad/myriad/internal/platform/atomicfile"
)

// A destination is where a recording goes.
type destination interface {
	io.WriteCloser
	// commit is called once, as soon as what has been written would open as a recording.
	commit() error
}

func openDestination(path string) (destination, error) {
	if existing, err := os.Stat(path); err == nil && !existing.Mode().IsRegular() {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		return stream{file}, cannotWrite(path, err)
	}
	draft, err := atomicfile.Create(path)
	return &growingFile{path: path, draft: draft}, err
}

// A stream is a pipe or a device.
type stream struct{ io.WriteCloser }

func (stream) commit() error { return nil }

// A growingFile begins under a temporary name. At commit it replaces any older file, and from then
// on it grows in place.
type growingFile struct {
	path  string
	draft *atomicfile.File
	// file is nil until commit.
	file *os.File
}

func (g *growingFile) Write(data []byte) (int, error) {
	if g.file == nil {
		return g.draft.Write(data)
	}
	return g.file.Write(data)
}

func (g *growingFile) commit() error {
	err := g.draft.Commit()
	if err != nil {
		return err
	}
	g.file, err = os.OpenFile(g.path, os.O_WRONLY|os.O_APPEND, 0)
	return err
}

func (g *growingFile) Close() error {
	g.draft.Discard()
	if g.file == nil {
		return nil
	}
	return g.file.Close()
}

// cannotWrite returns an error that names the user's file, and not the temporary one. It passes nil on.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	} else if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
