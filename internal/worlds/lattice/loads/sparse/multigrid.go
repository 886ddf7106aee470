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

	l := &level{matrix: supportedMatrix{Matrix: m}, inverses: make([]Block, len(m.Rows))}
	for node := range l.inverses {
		l.invertDiagonal(int32(node))
	}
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
	// inverses holds the inverses of the matrix's diagonal blocks.
	inverses []Block
	// prolongation has a row for each node, which interpolates its motion from those of the coarse nodes.
	prolongation [][]Entry
	coarser      preconditioner

	coarseLoads, coarseCorrection []Vector
}

func (l *level) invertDiagonal(node int32) { l.inverses[node] = l.matrix.Diagonal[node].inverse() }

func (l *level) setSupports(terms []term) {
	replaced := slices.Clone(l.matrix.overwritten)
	l.matrix.setSupports(terms)
	for _, t := range append(replaced, terms...) {
		if t.row == t.column {
			l.invertDiagonal(t.row)
		}
	}
	l.coarser.setSupports(restrictTerms(terms, l.prolongation))
}

// apply runs one V-cycle. Gauss-Seidel sweeps remove the error that varies from node to node, and
// the coarser level removes the smooth rest. The sweeps run in opposite orders, which makes the cycle symmetric.
func (l *level) apply(b, x []Vector) {
	l.sweepForwards(b, x)
	l.restrictResidual(x)
	l.coarser.apply(l.coarseLoads, l.coarseCorrection)
	for node, row := range l.prolongation {
		for _, entry := range row {
			x[node].addProduct(entry.Block, &l.coarseCorrection[entry.Column])
		}
	}
	l.sweepBackwards(b, x)
}

// sweepForwards starts from x = 0, so only the nodes before each one matter.
func (l *level) sweepForwards(b, x []Vector) {
	for node, row := range l.matrix.Rows {
		unbalanced := b[node]
		for _, entry := range row {
			if int(entry.Column) < node {
				unbalanced.subtractProduct(entry.Block, &x[entry.Column])
			}
		}
		x[node] = l.inverses[node].times(&unbalanced)
	}
}

// restrictResidual passes the residual to the coarse nodes. After the forward sweep, a node's
// residual comes only from the nodes after it, which have moved since it was balanced.
func (l *level) restrictResidual(x []Vector) {
	clear(l.coarseLoads)
	for node, row := range l.matrix.Rows {
		var residual Vector
		for _, entry := range row {
			if int(entry.Column) > node {
				residual.subtractProduct(entry.Block, &x[entry.Column])
			}
		}
		for _, entry := range l.prolongation[node] {
			l.coarseLoads[entry.Column].addTransposedProduct(entry.Block, &residual)
		}
	}
}

func (l *level) sweepBackwards(b, x []Vector) {
	for node := len(x) - 1; node >= 0; node-- {
		unbalanced := b[node]
		for _, entry := range l.matrix.Rows[node] {
			unbalanced.subtractProduct(entry.Block, &x[entry.Column])
		}
		x[node] = l.inverses[node].times(&unbalanced)
	}
}
