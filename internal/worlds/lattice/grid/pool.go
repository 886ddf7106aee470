package grid

// A pool hands out items by their place in a slice, and reuses those that are released.
type pool[T any] struct {
	items []T
	free  []int32
}

// take returns the place of an item that has the zero value.
func (p *pool[T]) take() int32 {
	if last := len(p.free) - 1; last >= 0 {
		place := p.free[last]
		p.free = p.free[:last]
		return place
	}
	var zero T
	p.items = append(p.items, zero)
	return int32(len(p.items) - 1)
}

// release frees an item, which must have the zero value again.
func (p *pool[T]) release(place int32) { p.free = append(p.free, place) }
