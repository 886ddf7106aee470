package source

import (
	"errors"
	"io"
	"io/fs"
	"os"
)

// Open opens a file that the user named. A failure is an input error.
func Open(path string) (*os.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Unreadable(path, err)
	}
	NoteInput(path)
	return file, nil
}

// An Opener opens the files that a set-up names. A nil Opener reads the disk. Others keep a copy
// for a recording, or read that copy.
type Opener func(path string) (io.ReadCloser, error)

// Open opens a file. A failure is an input error.
func (o Opener) Open(path string) (io.ReadCloser, error) {
	if o == nil {
		return Open(path)
	}
	return o(path)
}

// ReadAll returns a whole file as Decode gives it. It is an error if that is more than limit bytes.
func (o Opener) ReadAll(path string, limit int) ([]byte, error) {
	file, err := o.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	data, err := io.ReadAll(io.LimitReader(Decode(file), int64(limit)+1))
	if err != nil {
		return nil, Unreadable(path, err)
	}
	if len(data) > limit {
		return nil, Pos{File: path}.Errorf("the file is larger than the limit of %d bytes", limit)
	}
	return data, nil
}

// Unreadable returns the input error for a file that could not be opened or read.
func Unreadable(path string, err error) error {
	if pathErr, hasPath := errors.AsType[*fs.PathError](err); hasPath {
		err = pathErr.Err
	}
	return &Error{Pos: Pos{File: path}, Cause: "cannot read it: " + err.Error(), Wrapped: err}
}
