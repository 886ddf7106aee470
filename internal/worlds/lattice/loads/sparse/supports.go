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
	replaced []replacement
}

// A replacement is a block of the matrix that has given way to its sum with a term.
type replacement struct {
	row, column int32
	original    *Block
	sum         Block
}

// setSupports takes the last terms out of the matrix, and adds new ones. No two are for the same block.
func (m *supportedMatrix) setSupports(terms []term) {
	for i := range m.replaced {
		r := &m.replaced[i]
		*m.blockAt(r.row, r.column) = r.original
	}

	m.replaced = slices.Grow(m.replaced[:0], len(terms))[:len(terms)]
	for i := range terms {
		t := &terms[i]
		block := m.blockAt(t.row, t.column)
		m.replaced[i] = replacement{row: t.row, column: t.column, original: *block, sum: **block}
		m.replaced[i].sum.AddScaled(1, &t.block)
		*block = &m.replaced[i].sum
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
			addBlockProduct(&leftProduct, &restriction, &t.block)

			for _, right := range prolongation[t.column] {
				place := [2]int32{left.Column, right.Column}
				index, isKnown := indexOf[place]
				if !isKnown {
					index = len(coarse)
					indexOf[place] = index
					coarse = append(coarse, term{row: left.Column, column: right.Column})
				}
				addBlockProduct(&coarse[index].block, &leftProduct, right.Block)
			}
		}
	}
	return coarse
}
