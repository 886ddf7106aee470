//go:build !amd64

package memory

import "unsafe"

func prefetch(unsafe.Pointer) {}
