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
	// settle is called once what has been written would open as a recording.
	settle() error
}

func openDestination(path string) (destination, error) {
	if old, err := os.Stat(path); err == nil && !old.Mode().IsRegular() {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		return stream{file}, cannotWrite(path, err)
	}
	draft, err := atomicfile.Create(path)
	return &growingFile{path: path, draft: draft}, err
}

// A stream is a pipe or a device.
type stream struct{ io.WriteCloser }

func (stream) settle() error { return nil }

// A growingFile takes the place of an older file only when it is settled, and then grows there.
type growingFile struct {
	path  string
	draft *atomicfile.File
	file  *os.File
}

func (g *growingFile) Write(b []byte) (int, error) {
	if g.file == nil {
		return g.draft.Write(b)
	}
	return g.file.Write(b)
}

func (g *growingFile) settle() (err error) {
	if err = g.draft.Commit(); err == nil {
		g.file, err = os.OpenFile(g.path, os.O_WRONLY|os.O_APPEND, 0)
	}
	return err
}

func (g *growingFile) Close() error {
	if g.draft.Discard(); g.file == nil {
		return nil
	}
	return g.file.Close()
}

// cannotWrite names the file that the user knows, and the system's cause alone.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if inner, is := errors.AsType[*fs.PathError](err); is {
		err = inner.Err
	} else if inner := errors.Unwrap(err); inner != nil {
		err = inner
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
