package calibrate

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
)

// A trial is one track. Its misses depend on numbers that all tracks share, and on some of its own, such as when it was kicked.
type trial struct {
	own []float64
	// misses appends the differences between the model and the measurements.
	misses func(shared, own, to []float64) []float64
	// noise is the usual size of a miss. Those far beyond it count for less.
	noise float64
}

func rms(misses []float64) float64 {
	sum := 0.0
	for _, x := range misses {
		sum += x * x
	}
	return math.Sqrt(sum / float64(max(len(misses), 1)))
}

func (t *trial) rms(shared []float64) float64 { return rms(t.misses(shared, t.own, nil)) }

// outlier is the number of deviations at which Huber's loss turns from a square to a line.
const outlier = 3

func (t *trial) cost(shared, own []float64) (sum float64) {
	for _, miss := range t.misses(shared, own, nil) {
		x := math.Abs(miss) / t.noise
		sum += min(x, outlier) * (2*x - min(x, outlier))
	}
	return sum
}

// normal returns JᵀJ, with Jᵀr as one more column. A trial's own numbers come first, and then those of the shared that are free.
func (t *trial) normal(shared []float64, free int) *mat.Dense {
	all := slices.Concat(t.own, shared)
	own, size := len(t.own), len(t.own)+free
	misses := t.misses(shared, t.own, nil)
	j, nudged := mat.NewDense(len(misses), size+1, nil), make([]float64, 0, len(misses))
	for column := range size + 1 {
		values := misses
		if column < size {
			was, step := all[column], 1e-6*max(math.Abs(all[column]), 0.1)
			all[column] += step
			values, all[column] = t.misses(all[own:], all[:own], nudged), was
			for i := range values {
				values[i] = (values[i] - misses[i]) / step
			}
		}
		for i, x := range values {
			j.Set(i, column, x/t.noise*math.Sqrt(outlier/max(outlier, math.Abs(misses[i])/t.noise)))
		}
	}
	var product mat.Dense
	product.Mul(j.Slice(0, len(misses), 0, size).T(), j)
	return &product
}

// eliminate runs Gauss–Jordan steps on the first columns of a matrix whose diagonal is positive.
func eliminate(m *mat.Dense, columns int) {
	rows, _ := m.Dims()
	for pivot := range columns {
		top := m.RawRowView(pivot)
		for i, scale := 0, 1/top[pivot]; i < len(top); i++ {
			top[i] *= scale
		}
		for r := range rows {
			row := m.RawRowView(r)
			for i, factor := 0, row[pivot]; i < len(row) && r != pivot; i++ {
				row[i] -= factor * top[i]
			}
		}
	}
}

// reduce takes each trial's own numbers out of its damped equations, and sums what is left for the shared ones.
func reduce(trials []*trial, normals []*mat.Dense, free int, damping float64) (reduced []*mat.Dense, sum *mat.Dense) {
	const floor = 1e-9 // keeps a number that nothing depends on where it is
	sum = mat.NewDense(max(free, 1), free+1, nil)
	for i, t := range trials {
		m, own := mat.DenseCopyOf(normals[i]), len(t.own)
		for d := range own + free {
			m.Set(d, d, m.At(d, d)*(1+damping)+floor)
		}
		eliminate(m, own)
		if reduced = append(reduced, m); free > 0 {
			sum.Add(sum, m.Slice(own, own+free, own, own+free+1))
		}
	}
	return reduced, sum
}

// solve is Levenberg and Marquardt's method. It changes the trials' own numbers and the first few of the
// shared, and returns the standard errors of those. Its work grows with the trials, not with their square.
func solve(trials []*trial, shared []float64, free int) (errors []float64) {
	const mostRounds, settled = 60, 1e-5
	normals, cost, count := make([]*mat.Dense, len(trials)), 0.0, 0
	for _, t := range trials {
		cost, count = cost+t.cost(shared, t.own), count+len(t.misses(shared, t.own, nil))-len(t.own)
	}
	for round, damping, gain := 0, 1e-3, math.Inf(1); round < mostRounds && gain > settled*cost; round++ {
		for i, t := range trials {
			normals[i] = t.normal(shared, free)
		}
		for gain = 0; gain == 0 && damping < 1e6; damping *= 10 {
			next, owns := propose(trials, normals, shared, free, damping)
			nextCost := 0.0
			for i, t := range trials {
				nextCost += t.cost(next, owns[i])
			}
			if nextCost < cost {
				gain, cost, damping = cost-nextCost, nextCost, damping/100
				copy(shared, next)
				for i, t := range trials {
					t.own = owns[i]
				}
			}
		}
	}
	if free == 0 {
		return nil
	}
	return standardErrors(trials, shared, free, cost/float64(max(count-free, 1)))
}

func propose(trials []*trial, normals []*mat.Dense, shared []float64, free int, damping float64) (next []float64, owns [][]float64) {
	reduced, sum := reduce(trials, normals, free, damping)
	eliminate(sum, free)
	next = slices.Clone(shared)
	for k := range free {
		next[k] -= sum.At(k, free)
	}
	for i, t := range trials {
		own := slices.Clone(t.own)
		for o := range own {
			row := reduced[i].RawRowView(o)[len(own):]
			own[o] -= row[free]
			for k := range free {
				own[o] += row[k] * sum.At(k, free)
			}
		}
		owns = append(owns, own)
	}
	return next, owns
}

func standardErrors(trials []*trial, shared []float64, free int, variance float64) (errors []float64) {
	var normals []*mat.Dense
	for _, t := range trials {
		normals = append(normals, t.normal(shared, free))
	}
	_, sum := reduce(trials, normals, free, 1e-12)
	for k := range free {
		m := mat.DenseCopyOf(sum)
		for row := range free {
			m.Set(row, free, 0)
		}
		m.Set(k, free, 1)
		eliminate(m, free)
		errors = append(errors, math.Sqrt(m.At(k, free)*variance))
	}
	return errors
}
