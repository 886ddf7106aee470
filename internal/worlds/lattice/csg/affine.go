package csg

import "github.com/myriad/myriad/internal/core/portable"

// An affine is the transform that maps p to rows·p + offset.
type affine struct {
	rows   [3]portable.Vec
	offset portable.Vec
}

var identity = scaling(portable.Vec{1, 1, 1})

func scaling(factors portable.Vec) affine {
	var a affine
	for axis, factor := range factors {
		a.rows[axis][axis] = factor
	}
	return a
}

func translation(offset portable.Vec) affine { return affine{rows: identity.rows, offset: offset} }

// rotation turns anticlockwise about the axis 0, 1 or 2, which is x, y or z.
func rotation(axis int, degrees float64) affine {
	sin, cos := portable.SinCosDegrees(degrees)
	u := (axis + 1) % 3
	v := (axis + 2) % 3
	a := identity
	a.rows[u][u] = cos
	a.rows[u][v] = -sin
	a.rows[v][u] = sin
	a.rows[v][v] = cos
	return a
}

func (a *affine) apply(p portable.Vec) portable.Vec {
	return portable.Vec{a.rows[0].Dot(p), a.rows[1].Dot(p), a.rows[2].Dot(p)}.Add(a.offset)
}

// transposed returns the transposed matrix, with no offset. For a rotation that is the inverse.
func (a affine) transposed() affine {
	var t affine
	for row := range 3 {
		for column := range 3 {
			t.rows[row][column] = a.rows[column][row]
		}
	}
	return t
}

// after returns the transform that applies first, and then a.
func (a affine) after(first affine) affine {
	product := affine{offset: a.apply(first.offset)}
	columns := first.transposed().rows
	for row := range 3 {
		for column := range 3 {
			product.rows[row][column] = a.rows[row].Dot(columns[column])
		}
	}
	return product
}

// applyToBox returns the smallest box that holds the image of b.
func (a *affine) applyToBox(b portable.Box) portable.Box {
	image := portable.EmptyBox()
	for _, x := range [...]float64{b.Low[0], b.High[0]} {
		for _, y := range [...]float64{b.Low[1], b.High[1]} {
			for _, z := range [...]float64{b.Low[2], b.High[2]} {
				image = image.Grow(a.apply(portable.Vec{x, y, z}))
			}
		}
	}
	return image
}
