package grid

// A Stencil is a list of up to 64 offsets, prepared for one index.
type Stencil struct {
	offsets []Cell
	steps   []int // the offsets within the dense array
	// inner is the part of the dense box around whose cells the whole stencil fits.
	inner Box
}

// Stencil prepares some offsets for Scan and Gather.
func (x *Index) Stencil(offsets []Cell) Stencil {
	b := &x.dense
	s := Stencil{offsets: offsets}
	var reach Cell // the largest offset along each axis, in either direction
	for _, o := range offsets {
		s.steps = append(s.steps, b.Step(o))
		reach = Cell{X: max(reach.X, o.X, -o.X), Y: max(reach.Y, o.Y, -o.Y), Z: max(reach.Z, o.Z, -o.Z)}
	}
	s.inner = b.Shrink(reach)
	return s
}

// Scan looks at all the cells of a stencil around c. It returns a bit for each that is empty, and for each
// that holds a number below limit. It does nothing, and returns false, unless the array holds them all.
func (x *Index) Scan(c Cell, s *Stencil, limit int32) (empty, below uint64, isDone bool) {
	if s.inner.Place(c) < 0 {
		return 0, 0, false
	}
	values := x.dense.values
	center := x.dense.Place(c)
	for i := len(s.steps) - 1; i >= 0; i-- {
		// The top bit of a difference says that it is negative.
		number := values[center+s.steps[i]] - 1
		empty = empty<<1 | uint64(uint32(number)>>31)
		below = below<<1 | uint64(uint32(number-limit)>>31)
	}
	return empty, below &^ empty, true
}

// Gather lists what Get returns for each cell of a stencil around c, in the given buffer.
func (x *Index) Gather(c Cell, s *Stencil, buffer []int32) []int32 {
	numbers := buffer[:len(s.steps)]
	if s.inner.Place(c) < 0 {
		for i, offset := range s.offsets {
			numbers[i] = x.Get(c.Add(offset))
		}
		return numbers
	}
	values := x.dense.values
	center := x.dense.Place(c)
	for i, step := range s.steps {
		numbers[i] = values[center+step] - 1
	}
	return numbers
}
