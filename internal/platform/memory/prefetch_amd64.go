package memory

import "unsafe"

//go:noescape
func prefetch(address unsafe.Pointer)
