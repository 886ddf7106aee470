package sparse

// Nearly all of a solver's time goes into the four products in this file. On amd64 they also exist in
// assembly, which does the same operations in the same order, and so gives the same bits.

// addProductGeneric adds b·w to v.
func addProductGeneric(v *Vector, b *Block, w *Vector) {
	w0, w1, w2 := w[0], w[1], w[2]
	w3, w4, w5 := w[3], w[4], w[5]
	for row := range v {
		v[row] += (float64(w0*b[0][row]) + float64(w1*b[1][row]) + float64(w2*b[2][row])) +
			(float64(w3*b[3][row]) + float64(w4*b[4][row]) + float64(w5*b[5][row]))
	}
}

// addRowProductGeneric adds to v the product of a matrix's row and x.
func addRowProductGeneric(v *Vector, row []Entry, x []Vector) {
	for _, entry := range row {
		addProductGeneric(v, entry.Block, &x[entry.Column])
	}
}

// addTransposedRowProductGeneric adds to x the product of a transposed row and w, which is no part of x.
func addTransposedRowProductGeneric(x []Vector, row []Entry, w *Vector) {
	for _, entry := range row {
		v := &x[entry.Column]
		for i := range entry.Block {
			column := &entry.Block[i]
			v[i] += (float64(column[0]*w[0]) + float64(column[2]*w[2]) + float64(column[4]*w[4])) +
				(float64(column[1]*w[1]) + float64(column[3]*w[3]) + float64(column[5]*w[5]))
		}
	}
}

// addBlockProductGeneric adds left·right to b, which is neither of them.
func addBlockProductGeneric(b, left, right *Block) {
	for column := range b {
		addProductGeneric(&b[column], left, &right[column])
	}
}
