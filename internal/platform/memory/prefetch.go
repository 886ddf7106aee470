package memory

import "unsafe"

// Prefetch asks the processor to bring the start of a value into its cache. Unlike Touch it does not
// wait, so the fetch overlaps the work that follows. It does nothing on processors other than amd64.
func Prefetch[T any](value *T) { prefetch(unsafe.Pointer(value)) }
