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
	// entries holds the negated and transposed blocks of L below the diagonal. The Column of each is a rank,
	// and they ascend.
	entries []Entry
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
	var ranks []int32
	for rank, node := range o.nodes {
		ranks = ranks[:0]
		for _, other := range o.neighbors[node] {
			ranks = append(ranks, f.rankOf[other])
		}
		slices.Sort(ranks)
		entries := newRow(len(ranks))
		for i := range entries {
			entries[i].Column = ranks[i]
		}
		f.columns[rank].entries = entries
	}
	return f
}

// setSupports copies the matrix into the columns, and eliminates them in order.
func (f *factor) setSupports(terms []term) {
	f.matrix.setSupports(terms)
	for rank, node := range f.nodes {
		column := &f.columns[rank]
		column.pivot = *f.matrix.Diagonal[node]
		for _, entry := range column.entries {
			*entry.Block = Block{}
		}
		for _, entry := range f.matrix.Rows[node] {
			if i, isBelow := findColumn(column.entries, f.rankOf[entry.Column]); isBelow {
				*column.entries[i].Block = *entry.Block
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
	for _, entry := range column.entries {
		original := *entry.Block
		transposes = append(transposes, original.transposed())
		*entry.Block = Block{}
		addBlockProduct(entry.Block, &negatedInverse, &original)
	}

	for j, entry := range column.entries {
		later := &f.columns[entry.Column]
		addBlockProduct(&later.pivot, &transposes[j], entry.Block)
		// The ranks after j are a subset of the later column's ranks, and both lists ascend.
		slot := 0
		for _, below := range column.entries[j+1:] {
			for later.entries[slot].Column != below.Column {
				slot++
			}
			addBlockProduct(later.entries[slot].Block, &transposes[j], below.Block)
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
		addTransposedRowProduct(y, f.columns[rank].entries, &y[rank])
	}
	for rank := len(f.columns) - 1; rank >= 0; rank-- {
		column := &f.columns[rank]
		motion := &x[f.nodes[rank]]
		motion.setProduct(&column.pivot, &y[rank])
		addRowProduct(motion, column.entries, y)
		y[rank] = *motion
	}
}
