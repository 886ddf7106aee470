//go:build !amd64

package sparse

func addProduct(v *Vector, b *Block, w *Vector) { addProductGeneric(v, b, w) }

func addRowProduct(v *Vector, row []Entry, x []Vector) { addRowProductGeneric(v, row, x) }

func addTransposedRowProduct(x []Vector, row []Entry, w *Vector) {
	addTransposedRowProductGeneric(x, row, w)
}

func addBlockProduct(b, left, right *Block) { addBlockProductGeneric(b, left, right) }
