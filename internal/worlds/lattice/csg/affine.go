package csg

import "github.com/myriad/myriad/internal/core/portable"

// affine maps p to rows·p + offset.
type affine struct {
	rows   [3]portable.Vec
	offset portable.Vec
}

var identity = scaling(portable.Vec{1, 1, 1})

func scaling(k portable.Vec) affine {
	return affine{rows: [3]portable.Vec{{0: k[0]}, {1: k[1]}, {2: k[2]}}}
}

func translation(offset portable.Vec) affine { return affine{identity.rows, offset} }

func rotation(axis int, degrees float64) affine {
	sin, cos := portable.SinCosDegrees(degrees)
	a, u, v := identity, (axis+1)%3, (axis+2)%3
	a.rows[u][u], a.rows[u][v], a.rows[v][u], a.rows[v][v] = cos, -sin, sin, cos
	return a
}

func (a *affine) apply(p portable.Vec) portable.Vec {
	return portable.Vec{a.rows[0].Dot(p), a.rows[1].Dot(p), a.rows[2].Dot(p)}.Add(a.offset)
}

// transposed returns the inverse of a rotation.
func (a affine) transposed() (t affine) {
	for i := range 9 {
		t.rows[i/3][i%3] = a.rows[i%3][i/3]
	}
	return t
}

// after returns the map that does first, and then a.
func (a affine) after(first affine) affine {
	both, columns := affine{offset: a.apply(first.offset)}, first.transposed().rows
	for i := range 9 {
		both.rows[i/3][i%3] = a.rows[i/3].Dot(columns[i%3])
	}
	return both
}

// cover returns a box that holds the image of b.
func (a *affine) cover(b portable.Box) portable.Box {
	image, ends := portable.EmptyBox(), [2]portable.Vec{b.Low, b.High}
	for corner := range 8 {
		image = image.Grow(a.apply(portable.Vec{ends[corner&1][0], ends[corner>>1&1][1], ends[corner>>2][2]}))
	}
	return image
}
