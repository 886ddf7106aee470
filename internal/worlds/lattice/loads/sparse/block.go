package sparse

import (
	"math"

	"github.com/myriad/myriad/internal/core/portable"
)

// A Vector holds the six values of one node: a displacement and a rotation, or a force and a moment.
type Vector [6]float64

// Join returns the vector with a linear and an angular part.
func Join(linear, angular portable.Vec) Vector {
	return Vector{linear[0], linear[1], linear[2], angular[0], angular[1], angular[2]}
}

// Linear returns the displacement or the force.
func (v *Vector) Linear() portable.Vec { return portable.Vec(v[:3]) }

// Angular returns the rotation or the moment.
func (v *Vector) Angular() portable.Vec { return portable.Vec(v[3:]) }

// Dot returns the scalar product. The conversions forbid fused multiply-adds, here and throughout
// the package, so that results are the same on every CPU.
func (v *Vector) Dot(w *Vector) float64 {
	return (float64(v[0]*w[0]) + float64(v[1]*w[1]) + float64(v[2]*w[2])) +
		(float64(v[3]*w[3]) + float64(v[4]*w[4]) + float64(v[5]*w[5]))
}

// addScaled adds k·w to v.
func (v *Vector) addScaled(k float64, w *Vector) {
	v[0] += float64(k * w[0])
	v[1] += float64(k * w[1])
	v[2] += float64(k * w[2])
	v[3] += float64(k * w[3])
	v[4] += float64(k * w[4])
	v[5] += float64(k * w[5])
}

// subtractFrom sets v to w - v.
func (v *Vector) subtractFrom(w *Vector) {
	for i := range v {
		v[i] = w[i] - v[i]
	}
}

// setProduct sets v to b·w. The vectors must be distinct.
func (v *Vector) setProduct(b *Block, w *Vector) {
	*v = Vector{}
	addProduct(v, b, w)
}

// A Block is a 6 × 6 matrix, stored by columns. It couples the values of two nodes.
type Block [6]Vector

// AddOuter adds k·v·wᵀ to b. With v equal to w, that is a spring of stiffness k whose extension is v·x.
func (b *Block) AddOuter(k float64, v, w *Vector) {
	for column := range b {
		b[column].addScaled(float64(k*w[column]), v)
	}
}

// AddScaled adds k·other to b.
func (b *Block) AddScaled(k float64, other *Block) {
	for column := range b {
		b[column].addScaled(k, &other[column])
	}
}

func (b *Block) transposed() Block {
	var t Block
	for row := range b {
		for column := range b {
			t[column][row] = b[row][column]
		}
	}
	return t
}

// inverse returns the inverse of a symmetric positive definite block, by Gauss-Jordan elimination.
// In a very slender frame, rounding can leave a pivot at or below zero. It is then replaced by a
// small positive one, which keeps the result fit for a preconditioner.
func (b *Block) inverse() Block {
	const smallestShare = 1e-15
	const smallestPivot = 1e-30
	m := *b
	for k := range m {
		pivot := max(math.Abs(m[k][k]), float64(smallestShare*b[k][k]), smallestPivot)
		m[k][k] = 1
		reciprocal := 1 / pivot
		for column := range m {
			m[k][column] *= reciprocal
		}
		for row := range m {
			if row == k {
				continue
			}
			factor := m[row][k]
			m[row][k] = 0
			m[row].addScaled(-factor, &m[k])
		}
	}
	return m
}

// AtOffset returns the motion of a point that is fixed, at an offset, to a node with the motion v.
func (v *Vector) AtOffset(offset portable.Vec) Vector {
	return Join(v.Linear().Add(v.Angular().Cross(offset)), v.Angular())
}

// rigidMotion returns the block that carries the motion of a rigid body from its reference point
// to a point at an offset.
func rigidMotion(offset portable.Vec) Block {
	x, y, z := offset[0], offset[1], offset[2]
	return Block{
		{1, 0, 0, 0, 0, 0},
		{0, 1, 0, 0, 0, 0},
		{0, 0, 1, 0, 0, 0},
		{0, -z, y, 1, 0, 0},
		{z, 0, -x, 0, 1, 0},
		{-y, x, 0, 0, 0, 1},
	}
}
