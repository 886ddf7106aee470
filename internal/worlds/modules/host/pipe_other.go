//go:build !linux

package host

import (
	"errors"
	"os"
)

// newStream takes over one end of a pipe. Only Linux has a faster way than os.File.
func newStream(file *os.File, _ bool) (stream, error) { return file, nil }

func newSharedFile() (*os.File, error) { return nil, errors.ErrUnsupported }
