package memory

import "unsafe"

// maxSlabBytes is the most that a Slab allocates ahead.
const maxSlabBytes = 8 << 20

// A Slab hands out many small arrays that all live equally long. It cuts them from allocations that
// double in size, so a small run stays small and a large one gets huge pages. The zero value is ready.
type Slab[T any] struct {
	unused []T
	taken  int
}

// Take returns n zero values.
func (s *Slab[T]) Take(n int) []T {
	if len(s.unused) < n {
		var item T
		s.unused = Make[T](max(n, min(s.taken, maxSlabBytes/int(unsafe.Sizeof(item)))))
	}
	taken := s.unused[:n:n]
	s.unused = s.unused[n:]
	s.taken += n
	return taken
}
