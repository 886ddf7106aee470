package sparse

import "golang.org/x/sys/cpu"

// hasAVX is read by each function below. Without AVX, it jumps to its generic twin in products.go.
var hasAVX = cpu.X86.HasAVX //nolint:unused // Only the assembly reads it.

//go:noescape
func addProduct(v *Vector, b *Block, w *Vector)

//go:noescape
func addRowProduct(v *Vector, row []Entry, x []Vector)

//go:noescape
func addTransposedRowProduct(x []Vector, row []Entry, w *Vector)

//go:noescape
func addBlockProduct(b, left, right *Block)
