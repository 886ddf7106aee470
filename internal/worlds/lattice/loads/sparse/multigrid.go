package sparse

import "slices"

// A preconditioner solves a system approximately. It is symmetric and positive definite.
type preconditioner interface {
	// setSupports replaces the supports in the matrix, and brings the preconditioner up to date.
	setSupports(terms []term)
	apply(b, x []Vector)
}

// newPreconditioner returns an exact factor if that is cheap, and otherwise one level of multigrid.
// The budget is the number of block products that the factor may cost. The matrix has no supports
// yet, so the coarse nodes can follow every rigid motion, whichever feet come to be lifted.
func newPreconditioner(m *Matrix, budget int) preconditioner {
	if order := minimumDegree(m, budget); order != nil {
		return newFactor(m, order)
	}

	l := newLevel(m)
	aggregateOf, centroids := aggregate(m)
	l.prolongation = smoothedProlongation(m, l.inverses, aggregateOf, centroids)
	l.coarser = newPreconditioner(galerkinProduct(m, l.prolongation, centroids), budget)
	l.coarseLoads = make([]Vector, len(centroids))
	l.coarseCorrection = make([]Vector, len(centroids))
	return l
}

// A level is one level of a multigrid V-cycle.
type level struct {
	matrix supportedMatrix
	// earlier counts each node's neighbours of a lower index. The matrix's rows are sorted, so those come first.
	earlier []int
	// inverses holds the inverses of the matrix's diagonal blocks, and supportedInverses stores those with supports.
	inverses          []*Block
	supportedInverses []Block
	// prolongation has a row for each node, which interpolates its motion from those of the coarse nodes.
	prolongation [][]Entry
	coarser      preconditioner

	coarseLoads, coarseCorrection []Vector
}

// newLevel returns a level that has nothing below it yet. It sorts the matrix's rows.
func newLevel(m *Matrix) *level {
	l := &level{
		matrix:   supportedMatrix{Matrix: m},
		earlier:  make([]int, len(m.Rows)),
		inverses: make([]*Block, len(m.Rows)),
	}
	inverseOf := map[*Block]*Block{}
	for node, row := range m.Rows {
		slices.SortFunc(row, func(a, b Entry) int { return int(a.Column - b.Column) })
		l.earlier[node], _ = findColumn(row, int32(node))

		diagonal := m.Diagonal[node]
		inverse, isKnown := inverseOf[diagonal]
		if !isKnown {
			inverse = new(diagonal.inverse())
			inverseOf[diagonal] = inverse
		}
		l.inverses[node] = inverse
	}
	return l
}

// lendTo returns a level for a similar matrix, which shares all that lies below this one.
// Each node of that matrix moves rigidly with its origin, which is a node of this one.
func (l *level) lendTo(m *Matrix, origins []int32) *level {
	borrower := newLevel(m)
	borrower.coarser = l.coarser
	borrower.coarseLoads = l.coarseLoads
	borrower.coarseCorrection = l.coarseCorrection
	borrower.prolongation = make([][]Entry, len(origins))
	for node, origin := range origins {
		row := l.prolongation[origin]
		if m.Positions[node] != l.matrix.Positions[origin] {
			rigid := rigidMotion(m.Positions[node].Sub(l.matrix.Positions[origin]))
			row = newRow(len(row))
			for i, entry := range l.prolongation[origin] {
				row[i].Column = entry.Column
				addBlockProduct(row[i].Block, &rigid, entry.Block)
			}
		}
		borrower.prolongation[node] = row
	}
	return borrower
}

func (l *level) setSupports(terms []term) {
	l.setOwnSupports(terms)
	l.coarser.setSupports(restrictTerms(terms, l.prolongation))
}

// setOwnSupports leaves the coarser levels as they are. The cycle stays symmetric and positive definite.
func (l *level) setOwnSupports(terms []term) {
	l.matrix.setSupports(terms)
	// With room for every term, appending moves nothing.
	l.supportedInverses = slices.Grow(l.supportedInverses[:0], len(terms))
	for i := range terms {
		if node := terms[i].row; node == terms[i].column {
			l.supportedInverses = append(l.supportedInverses, l.matrix.Diagonal[node].inverse())
			l.inverses[node] = &l.supportedInverses[len(l.supportedInverses)-1]
		}
	}
}

// apply runs one V-cycle. Gauss-Seidel sweeps remove the error that varies from node to node, and
// the coarser level removes the smooth rest. The sweeps run in opposite orders, which makes the cycle symmetric.
func (l *level) apply(b, x []Vector) {
	l.sweepForwards(b, x)
	l.restrictResidual(x)
	l.coarser.apply(l.coarseLoads, l.coarseCorrection)
	for node, row := range l.prolongation {
		addRowProduct(&x[node], row, l.coarseCorrection)
	}
	l.sweepBackwards(b, x)
}

// sweepForwards starts from x = 0, so only the nodes before each one matter.
func (l *level) sweepForwards(b, x []Vector) {
	for node, row := range l.matrix.Rows {
		l.balance(node, row[:l.earlier[node]], b, x)
	}
}

// restrictResidual passes the residual to the coarse nodes. After the forward sweep, a node's
// residual comes only from the nodes after it, which have moved since it was balanced.
func (l *level) restrictResidual(x []Vector) {
	clear(l.coarseLoads)
	for node, row := range l.matrix.Rows {
		var residual Vector
		addRowProduct(&residual, row[l.earlier[node]:], x)
		addTransposedRowProduct(l.coarseLoads, l.prolongation[node], &residual)
	}
	// The sums above have the wrong sign.
	for node := range l.coarseLoads {
		l.coarseLoads[node].subtractFrom(&Vector{})
	}
}

func (l *level) sweepBackwards(b, x []Vector) {
	for node := len(x) - 1; node >= 0; node-- {
		l.balance(node, l.matrix.Rows[node], b, x)
	}
}

// balance moves one node to where its load meets the forces from some of its neighbours.
func (l *level) balance(node int, neighbors []Entry, b, x []Vector) {
	var force Vector
	addRowProduct(&force, neighbors, x)
	force.subtractFrom(&b[node])
	x[node].setProduct(l.inverses[node], &force)
}
