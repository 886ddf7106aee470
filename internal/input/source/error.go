// Package source is what every reader of users' input shares: decoding text as people
// save it, errors that name their place, and suggestions for misspelt words.
package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
)

// Pos is a place in a file. Lines and columns count from 1, columns in characters;
// zero means unknown.
type Pos struct {
	File      string
	Line, Col int
}

func (p Pos) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Col)
}

// After returns the place that follows text, when text starts at p.
func (p Pos) After(text string) Pos {
	for _, r := range text {
		if p.Col++; r == '\n' {
			p.Line, p.Col = p.Line+1, 1
		}
	}
	return p
}

// Error is a fault in what the user gave: a file, a flag or a value.
type Error struct {
	Pos   Pos
	Cause string
	// Wrapped is the error that Cause came from, if any.
	Wrapped error
}

func (e *Error) Unwrap() error { return e.Wrapped }

func (e *Error) Error() string {
	if e.Pos.File == "" {
		return e.Cause
	}
	return e.Pos.String() + ": " + e.Cause
}

// Errorf returns the fault at p.
func (p Pos) Errorf(format string, args ...any) error {
	return &Error{Pos: p, Cause: fmt.Sprintf(format, args...)}
}

// Errorf returns a fault that has no place in a file.
func Errorf(format string, args ...any) error { return Pos{}.Errorf(format, args...) }

// IsBadInput reports whether err is the input's fault, rather than the run's.
func IsBadInput(err error) bool {
	_, is := errors.AsType[*Error](err)
	return is
}

// Open opens a file that the user named. Failure is the input's fault.
func Open(path string) (*os.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Unreadable(path, err)
	}
	NoteInput(path)
	return file, nil
}

// An Opener opens the files that a set-up names, from the disk if it is nil. Others
// keep a copy for a recording, or read that copy.
type Opener func(path string) (io.ReadCloser, error)

// Open opens a file. Failure is the input's fault.
func (o Opener) Open(path string) (io.ReadCloser, error) {
	if o == nil {
		return Open(path)
	}
	return o(path)
}

// Unreadable returns the fault for a file that could not be opened or read.
func Unreadable(path string, err error) error {
	if inner, is := errors.AsType[*fs.PathError](err); is {
		err = inner.Err
	}
	return Pos{File: path}.Errorf("cannot read it: %v", err)
}

// Quote returns a user's text for a message: quoted, escaped and cut to a readable length.
func Quote(text string) string {
	const longest = 60
	count := 0
	for i := range text {
		if count++; count > longest {
			return strconv.Quote(text[:i] + "…")
		}
	}
	return strconv.Quote(text)
}
