// Package sparse solves the linear systems of large elastic frames, at a cost that stays near linear.
//
// Each node has six unknowns, so a matrix is made of 6 × 6 blocks. The method is conjugate gradients,
// with one of two preconditioners. A thin frame, such as an arm or a shell, is badly conditioned
// but has a sparse Cholesky factor, so it is factored outright. A bulky frame has a dense factor but
// suits multigrid, so it is coarsened until the rest can be factored cheaply.
//
// Everything runs on one thread in a fixed order, so results are the same on every CPU.
package sparse

import (
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
)

// A Matrix is the symmetric stiffness matrix of a frame. With supports, it is positive definite.
// Equal blocks may share their storage, which keeps a lattice's few distinct ones in the cache.
type Matrix struct {
	// Diagonal holds each node's own block.
	Diagonal []*Block
	// Rows holds each node's other blocks. Both triangles are stored.
	Rows [][]Entry
	// Positions says where the nodes are, which determines the frame's rigid motions.
	Positions []portable.Vec
}

// An Entry is one block of a row. Its Column must be in range, since the products in assembly do not check it.
type Entry struct {
	Column int32
	Block  *Block
}

// newRow returns entries whose blocks are zero, and lie side by side in memory.
func newRow(length int) []Entry {
	row := make([]Entry, length)
	blocks := make([]Block, length)
	for i := range row {
		row[i].Block = &blocks[i]
	}
	return row
}

// newBlocks returns blocks that are zero, and lie side by side in memory.
func newBlocks(count int) []*Block {
	pointers := make([]*Block, count)
	blocks := make([]Block, count)
	for i := range blocks {
		pointers[i] = &blocks[i]
	}
	return pointers
}

// blockAt returns where the matrix points to one of its blocks. It adds the block as zero if it is not there yet.
func (m *Matrix) blockAt(row, column int32) **Block {
	if row == column {
		return &m.Diagonal[row]
	}
	i := slices.IndexFunc(m.Rows[row], func(e Entry) bool { return e.Column == column })
	if i < 0 {
		i = len(m.Rows[row])
		m.Rows[row] = append(m.Rows[row], Entry{Column: column, Block: new(Block)})
	}
	return &m.Rows[row][i].Block
}

// findColumn searches a row whose columns ascend, as slices.BinarySearch does.
func findColumn(row []Entry, column int32) (index int, isFound bool) {
	return slices.BinarySearchFunc(row, column, func(e Entry, column int32) int { return int(e.Column - column) })
}

// multiply sets product to m·x.
func (m *Matrix) multiply(x, product []Vector) {
	for node, row := range m.Rows {
		product[node].setProduct(m.Diagonal[node], &x[node])
		addRowProduct(&product[node], row, x)
	}
}

// residual sets r to b - m·x.
func (m *Matrix) residual(b, x, r []Vector) {
	m.multiply(x, r)
	for node := range r {
		r[node].subtractFrom(&b[node])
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
		addBlockProduct(r.at(entry.Column), left, entry.Block)
	}
}

func (r *rowBuilder) reset() {
	for _, column := range r.columns {
		r.slot[column] = 0
	}
	r.columns = r.columns[:0]
	r.blocks = r.blocks[:0]
}
