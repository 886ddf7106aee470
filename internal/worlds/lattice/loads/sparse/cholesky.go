package sparse

import "slices"

// A factor is the block Cholesky factorisation L·D·Lᵀ of a matrix, with its nodes reordered.
type factor struct {
	matrix supportedMatrix
	// nodes lists the nodes in the order of elimination. A node's index in it is its rank.
	nodes  []int32
	rankOf []int32
	// columns holds the columns of L, by rank.
	columns []factorColumn
	scratch []Vector
}

type factorColumn struct {
	// pivot is the block of D while the factor is computed, and its inverse afterwards.
	pivot Block
	// ranks lists the rows below the diagonal that have a block, in ascending order.
	ranks []int32
	// blocks holds the negated blocks of L in those rows.
	blocks []Block
}

// newFactor lays out the factor of a matrix for an order of elimination. It has no values until it has supports.
func newFactor(m *Matrix, o *ordering) *factor {
	f := &factor{
		matrix:  supportedMatrix{Matrix: m},
		nodes:   o.nodes,
		rankOf:  make([]int32, len(o.nodes)),
		columns: make([]factorColumn, len(o.nodes)),
		scratch: make([]Vector, len(o.nodes)),
	}
	for rank, node := range o.nodes {
		f.rankOf[node] = int32(rank)
	}
	for rank, node := range o.nodes {
		column := &f.columns[rank]
		column.ranks = make([]int32, len(o.neighbors[node]))
		for i, other := range o.neighbors[node] {
			column.ranks[i] = f.rankOf[other]
		}
		slices.Sort(column.ranks)
		column.blocks = make([]Block, len(column.ranks))
	}
	return f
}

// setSupports copies the matrix into the columns, and eliminates them in order.
func (f *factor) setSupports(terms []term) {
	f.matrix.setSupports(terms)
	for rank, node := range f.nodes {
		column := &f.columns[rank]
		column.pivot = f.matrix.Diagonal[node]
		clear(column.blocks)
		for _, entry := range f.matrix.Rows[node] {
			if i, isBelow := slices.BinarySearch(column.ranks, f.rankOf[entry.Column]); isBelow {
				column.blocks[i] = entry.Block.transposed()
			}
		}
	}

	var transposes []Block
	for rank := range f.columns {
		transposes = f.eliminate(&f.columns[rank], transposes[:0])
	}
}

// eliminate turns a column of the matrix into one of L, and subtracts its outer product from the
// later columns. It returns its scratch space for the next call.
func (f *factor) eliminate(column *factorColumn, transposes []Block) []Block {
	column.pivot = column.pivot.inverse()
	var negatedInverse Block
	negatedInverse.AddScaled(-1, &column.pivot)
	for i, original := range column.blocks {
		transposes = append(transposes, original.transposed())
		column.blocks[i] = Block{}
		column.blocks[i].addProduct(&original, &negatedInverse)
	}

	for j, rank := range column.ranks {
		later := &f.columns[rank]
		later.pivot.addProduct(&column.blocks[j], &transposes[j])
		// The rows below j are a subset of the later column's rows, and both lists ascend.
		slot := 0
		for i := j + 1; i < len(column.ranks); i++ {
			for later.ranks[slot] != column.ranks[i] {
				slot++
			}
			later.blocks[slot].addProduct(&column.blocks[i], &transposes[j])
		}
	}
	return transposes
}

// apply solves the factored system for b, by forward and back substitution.
func (f *factor) apply(b, x []Vector) {
	y := f.scratch
	for rank, node := range f.nodes {
		y[rank] = b[node]
	}
	for rank := range f.columns {
		column := &f.columns[rank]
		for i, below := range column.ranks {
			y[below].addProduct(&column.blocks[i], &y[rank])
		}
	}
	for rank := len(f.columns) - 1; rank >= 0; rank-- {
		column := &f.columns[rank]
		sum := column.pivot.times(&y[rank])
		for i, below := range column.ranks {
			sum.addTransposedProduct(&column.blocks[i], &y[below])
		}
		y[rank] = sum
		x[f.nodes[rank]] = sum
	}
}
