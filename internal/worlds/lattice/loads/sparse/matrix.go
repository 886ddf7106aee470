// Package sparse solves the linear systems of large elastic frames, at a cost that stays near linear.
//
// Each node has six unknowns, so a matrix is made of 6 × 6 blocks. The method is conjugate gradients,
// with one of two preconditioners. A thin frame, such as an arm or a shell, is badly conditioned
// but has a sparse Cholesky factor, so it is factored outright. A bulky frame has a dense factor but
// suits multigrid, so it is coarsened until the rest can be factored cheaply.
//
// Everything runs on one thread in a fixed order, so results are the same on every CPU.
package sparse

import "github.com/myriad/myriad/internal/core/portable"

// A Matrix is the symmetric stiffness matrix of a frame. With supports, it is positive definite.
type Matrix struct {
	// Diagonal holds each node's own block.
	Diagonal []Block
	// Rows holds each node's other blocks. Both triangles are stored.
	Rows [][]Entry
	// Positions says where the nodes are, which determines the frame's rigid motions.
	Positions []portable.Vec
}

// An Entry is one block of a row. Equal blocks may share their storage.
type Entry struct {
	Column int32
	Block  *Block
}

// multiply sets product to m·x.
func (m *Matrix) multiply(x, product []Vector) {
	for node, row := range m.Rows {
		sum := m.Diagonal[node].times(&x[node])
		for _, entry := range row {
			sum.addProduct(entry.Block, &x[entry.Column])
		}
		product[node] = sum
	}
}

// residual sets r to b - m·x.
func (m *Matrix) residual(b, x, r []Vector) {
	m.multiply(x, r)
	for node := range r {
		product := r[node]
		r[node] = b[node]
		r[node].addScaled(-1, &product)
	}
}

func dot(a, b []Vector) float64 {
	sum := 0.0
	for node := range a {
		sum += a[node].Dot(&b[node])
	}
	return sum
}

// A rowBuilder sums blocks by their column, to make one row of a matrix product.
type rowBuilder struct {
	// slot holds, for each column, its index in columns plus one, or 0.
	slot    []int32
	columns []int32
	blocks  []Block
}

func newRowBuilder(columns int) *rowBuilder { return &rowBuilder{slot: make([]int32, columns)} }

// at returns the block of a column, which starts as zero. The pointer is valid until the next call.
func (r *rowBuilder) at(column int32) *Block {
	if r.slot[column] == 0 {
		r.columns = append(r.columns, column)
		r.blocks = append(r.blocks, Block{})
		r.slot[column] = int32(len(r.columns))
	}
	return &r.blocks[r.slot[column]-1]
}

// addProduct adds the product of a block and a row of another matrix.
func (r *rowBuilder) addProduct(left *Block, right []Entry) {
	for _, entry := range right {
		r.at(entry.Column).addProduct(left, entry.Block)
	}
}

func (r *rowBuilder) reset() {
	for _, column := range r.columns {
		r.slot[column] = 0
	}
	r.columns = r.columns[:0]
	r.blocks = r.blocks[:0]
}
