package sparse

import "slices"

// A Support is a set of springs between one node and the ground.
type Support struct {
	Node      int32
	Stiffness Block
}

// A term is one block of the supports' matrix. On a coarse level, that has blocks off the diagonal too.
type term struct {
	row, column int32
	block       Block
}

// A supportedMatrix is a matrix to which terms have been added, in such a way that others can replace them.
type supportedMatrix struct {
	*Matrix
	// overwritten holds what each changed block was before, in the order of the changes.
	overwritten []term
}

// setSupports takes the last terms out of the matrix, and adds new ones.
func (m *supportedMatrix) setSupports(terms []term) {
	for i := range slices.Backward(m.overwritten) {
		old := &m.overwritten[i]
		*m.blockAt(old.row, old.column) = old.block
	}
	m.overwritten = m.overwritten[:0]

	for i := range terms {
		t := &terms[i]
		block := m.blockAt(t.row, t.column)
		m.overwritten = append(m.overwritten, term{row: t.row, column: t.column, block: *block})
		block.AddScaled(1, &t.block)
	}
}

// restrictTerms returns the terms of Pᵀ·S·P, where S is made of the given terms and P is a prolongation.
func restrictTerms(terms []term, prolongation [][]Entry) (coarse []term) {
	indexOf := map[[2]int32]int{}
	for i := range terms {
		t := &terms[i]
		for _, left := range prolongation[t.row] {
			var leftProduct Block
			restriction := left.Block.transposed()
			leftProduct.addProduct(&restriction, &t.block)

			for _, right := range prolongation[t.column] {
				place := [2]int32{left.Column, right.Column}
				index, isKnown := indexOf[place]
				if !isKnown {
					index = len(coarse)
					indexOf[place] = index
					coarse = append(coarse, term{row: left.Column, column: right.Column})
				}
				coarse[index].block.addProduct(&leftProduct, right.Block)
			}
		}
	}
	return coarse
}
