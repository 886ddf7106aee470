// Package memory helps the CPU and the garbage collector with arrays far larger than the caches.
package memory

import "unsafe"

// hugePage is the usual size of a huge page, in bytes.
const hugePage = 2 << 20

// Make is make([]T, n) for an array that will be accessed at random. Where the system
// allows, it lies in huge pages, which saves most page faults and TLB misses.
func Make[T any](n int) []T {
	s := make([]T, n)
	if n > 0 {
		adviseHugePages(unsafe.Slice((*byte)(unsafe.Pointer(&s[0])), uintptr(n)*unsafe.Sizeof(s[0])))
	}
	return s
}

// Touch reads the first byte of *p, to bring it into the cache. A loop of touches
// waits for many misses at once, where the real work would wait for each in turn.
// The caller must use the result, or the compiler drops the read.
func Touch[T any](p *T) byte {
	if unsafe.Sizeof(*p) == 0 {
		return 0
	}
	return *(*byte)(unsafe.Pointer(p))
}
