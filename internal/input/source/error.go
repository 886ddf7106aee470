// Package source is what all readers of users' input share. It opens files and decodes their text,
// parses numbers, times and tables as people write them, and makes errors that name their place.
//
// An error of this package's type Error means that the input is at fault, and not the run. The
// command line turns that into exit code 2. A message says what was found and what was wanted, and
// suggests the near spelling of an unknown word.
package source

import (
	"errors"
	"fmt"
	"strconv"
)

// Pos is a position in a file. Lines and columns count from 1, and columns are in characters.
// A line of 0 means that only the file is known.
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

// After returns the position that follows a text which starts at p.
func (p Pos) After(text string) Pos {
	for _, r := range text {
		p.Col++
		if r == '\n' {
			p.Line++
			p.Col = 1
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

// Error returns the position and the cause. Both may hold a user's text, so control characters are escaped.
func (e *Error) Error() string {
	if e.Pos.File == "" {
		return EscapeControls(e.Cause)
	}
	return EscapeControls(e.Pos.String() + ": " + e.Cause)
}

// Errorf returns an input error at p.
func (p Pos) Errorf(format string, args ...any) error {
	return &Error{Pos: p, Cause: fmt.Sprintf(format, args...)}
}

// Errorf returns an input error that has no position in a file.
func Errorf(format string, args ...any) error { return Pos{}.Errorf(format, args...) }

// IsBadInput reports whether err is the fault of the input, and not of the run.
func IsBadInput(err error) bool {
	_, isInputError := errors.AsType[*Error](err)
	return isInputError
}

// Quote returns a user's text for a message: quoted, escaped and cut to a readable length.
func Quote(text string) string {
	const maxCharacters = 60
	count := 0
	for offset := range text {
		if count == maxCharacters {
			return strconv.Quote(text[:offset] + "…")
		}
		count++
	}
	return strconv.Quote(text)
}
