//go:build !linux

package wire

import "os"

// Map returns nil, because the bus shares memory only on Linux.
func Map(*os.File) *Shared { return nil }

// Unmap does nothing.
func (*Shared) Unmap() {}

// Yield does nothing.
func Yield() {}
