package calibrate

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
)

// This file fits many tracks at once by the Levenberg–Marquardt method, with Huber's loss.
//
// Each track's residuals depend on parameters that all tracks share, such as the rolling
// deceleration, and on local ones, such as the speed of its kick. As in bundle adjustment, the local
// parameters are eliminated from each track's normal equations, which leaves their Schur complement:
// a small system in the shared parameters alone. These systems are summed and solved, and each
// track's local step follows by back-substitution. So the work grows linearly with the tracks.

// A block is one track's part of a least-squares problem.
type block struct {
	local []float64
	// appendResiduals appends the differences between the model and the measurements.
	appendResiduals func(residuals, shared, local []float64) []float64
	// noise is the standard deviation that a residual is expected to have.
	noise float64
}

func (b *block) residuals(shared []float64) []float64 { return b.appendResiduals(nil, shared, b.local) }

func (b *block) rmsError(shared []float64) float64 { return rootMeanSquare(b.residuals(shared)) }

// huberThreshold is the number of standard deviations at which the loss turns from a square to a line.
const huberThreshold = 3

func (b *block) loss(shared, local []float64) (sum float64) {
	for _, residual := range b.appendResiduals(nil, shared, local) {
		size := math.Abs(residual) / b.noise
		clipped := min(size, huberThreshold)
		sum += clipped * (2*size - clipped)
	}
	return sum
}

// normalEquations returns [JᵀJ | Jᵀr] for the weighted residuals r and their Jacobian J, which is found
// by forward differences. The local parameters come first, and then the first freeCount shared ones.
func (b *block) normalEquations(shared []float64, freeCount int) *mat.Dense {
	const relativeStep, minScale = 1e-6, 0.1
	parameters := slices.Concat(b.local, shared)
	localCount := len(b.local)
	size := localCount + freeCount

	residuals := b.residuals(shared)
	weights := make([]float64, len(residuals))
	augmented := mat.NewDense(len(residuals), size+1, nil)
	for row, residual := range residuals {
		weights[row] = math.Sqrt(huberThreshold/max(huberThreshold, math.Abs(residual)/b.noise)) / b.noise
		augmented.Set(row, size, weights[row]*residual)
	}

	var perturbed []float64
	for column := range size {
		original := parameters[column]
		step := relativeStep * max(math.Abs(original), minScale)
		parameters[column] += step
		perturbed = b.appendResiduals(perturbed[:0], parameters[localCount:], parameters[:localCount])
		parameters[column] = original
		for row, residual := range residuals {
			augmented.Set(row, column, weights[row]*(perturbed[row]-residual)/step)
		}
	}

	var equations mat.Dense
	equations.Mul(augmented.Slice(0, len(residuals), 0, size).T(), augmented)
	return &equations
}

// solveAugmented returns A⁻¹B for a matrix [A | B] whose square part A is symmetric.
// It returns nil if A is not positive definite.
func solveAugmented(augmented *mat.Dense) *mat.Dense {
	size, columns := augmented.Dims()
	square := mat.DenseCopyOf(augmented.Slice(0, size, 0, size))
	var cholesky mat.Cholesky
	if !cholesky.Factorize(mat.NewSymDense(size, square.RawMatrix().Data)) {
		return nil
	}
	var solution mat.Dense
	// The only error is a warning of a large condition number. Parameters of very different
	// scales cause that, and do not harm a Cholesky solution.
	_ = cholesky.SolveTo(&solution, augmented.Slice(0, size, size, columns))
	return &solution
}

// diagonalFloor keeps a parameter that no residual depends on where it is.
const diagonalFloor = 1e-9

// A reducedBlock is a block's damped normal equations after the elimination of its local parameters.
type reducedBlock struct {
	// schur holds the equations [A | g] of the free shared parameters. It is nil if there are none.
	schur *mat.Dense
	// backSubstitution has a row for each local parameter: its coupling to each free one, and then its own step.
	backSubstitution *mat.Dense
}

// reduce eliminates the local parameters. It reports false if their equations are singular.
func reduce(equations *mat.Dense, localCount int, damping float64) (reducedBlock, bool) {
	damped := mat.DenseCopyOf(equations)
	size, columns := damped.Dims()
	for i := range size {
		damped.Set(i, i, damped.At(i, i)*(1+damping)+diagonalFloor)
	}
	if localCount == 0 {
		return reducedBlock{schur: damped}, true
	}

	reduced := reducedBlock{backSubstitution: solveAugmented(damped.Slice(0, localCount, 0, columns).(*mat.Dense))}
	if reduced.backSubstitution == nil {
		return reduced, false
	}
	if size > localCount {
		reduced.schur = &mat.Dense{}
		reduced.schur.Mul(damped.Slice(localCount, size, 0, localCount), reduced.backSubstitution)
		reduced.schur.Sub(damped.Slice(localCount, size, localCount, columns), reduced.schur)
	}
	return reduced, true
}

// A problem is some blocks and their shared parameters, of which the first freeCount may change.
type problem struct {
	blocks    []*block
	shared    []float64
	freeCount int
}

// fit changes the block's local parameters, and the first freeCount shared ones, to suit this block alone.
func (b *block) fit(ctx context.Context, shared []float64, freeCount int) {
	p := problem{blocks: []*block{b}, shared: shared, freeCount: freeCount}
	p.minimize(ctx)
}

// A candidate is a value for every parameter of a problem.
type candidate struct {
	shared []float64
	locals [][]float64
}

// minimize changes the parameters in place, and returns their loss. It gives up when the context ends.
func (p *problem) minimize(ctx context.Context) (loss float64) {
	const maxIterations, minRelativeGain, maxDamping = 60, 1e-5, 1e6
	for _, b := range p.blocks {
		loss += b.loss(p.shared, b.local)
	}

	damping := 1e-3
	gain := math.Inf(1)
	for iteration := 0; iteration < maxIterations && gain > minRelativeGain*loss; iteration++ {
		equations := p.linearize(ctx)
		gain = 0
		for gain == 0 && damping < maxDamping && ctx.Err() == nil {
			next := p.step(equations, damping)
			if nextLoss := p.lossOf(ctx, next); nextLoss < loss {
				p.accept(next)
				gain = loss - nextLoss
				loss = nextLoss
				damping /= 10
			} else {
				damping *= 10
			}
		}
	}
	return loss
}

// linearize returns each block's normal equations, or nil if the context ends.
func (p *problem) linearize(ctx context.Context) (equations []*mat.Dense) {
	for _, b := range p.blocks {
		if ctx.Err() != nil {
			return nil
		}
		equations = append(equations, b.normalEquations(p.shared, p.freeCount))
	}
	return equations
}

// lossOf is infinite for a nil candidate, and once the context has ended.
func (p *problem) lossOf(ctx context.Context, c *candidate) (loss float64) {
	for i, b := range p.blocks {
		if c == nil || ctx.Err() != nil {
			return math.Inf(1)
		}
		loss += b.loss(c.shared, c.locals[i])
	}
	return loss
}

func (p *problem) accept(c *candidate) {
	copy(p.shared, c.shared)
	for i, b := range p.blocks {
		b.local = c.locals[i]
	}
}

// reduceAll returns the reduced blocks and the sum of their Schur complements. The blocks are nil if one is singular.
func (p *problem) reduceAll(equations []*mat.Dense, damping float64) (blocks []reducedBlock, sum *mat.Dense) {
	if p.freeCount > 0 {
		sum = mat.NewDense(p.freeCount, p.freeCount+1, nil)
	}
	for i := range equations {
		reduced, ok := reduce(equations[i], len(p.blocks[i].local), damping)
		if !ok {
			return nil, nil
		}
		blocks = append(blocks, reduced)
		if sum != nil {
			sum.Add(sum, reduced.schur)
		}
	}
	return blocks, sum
}

// step returns the parameters after one damped Gauss–Newton step, or nil if the equations are singular.
func (p *problem) step(equations []*mat.Dense, damping float64) *candidate {
	reduced, sum := p.reduceAll(equations, damping)
	if reduced == nil {
		return nil
	}
	next := &candidate{shared: slices.Clone(p.shared)}
	var sharedStep *mat.Dense
	if p.freeCount > 0 {
		sharedStep = solveAugmented(sum)
		if sharedStep == nil {
			return nil
		}
		for k := range p.freeCount {
			next.shared[k] -= sharedStep.At(k, 0)
		}
	}

	for i, b := range p.blocks {
		local := slices.Clone(b.local)
		for j := range local {
			row := reduced[i].backSubstitution.RawRowView(j)
			local[j] -= row[p.freeCount]
			for k := range p.freeCount {
				local[j] += row[k] * sharedStep.At(k, 0)
			}
		}
		next.locals = append(next.locals, local)
	}
	return next
}

// standardErrors returns those of the free parameters at the minimum, whose loss is given.
//
// Each is the greater of two estimates. The classical one, from the inverse of JᵀJ, assumes that all
// residuals are independent. Real ones are not: errors of timing last for many frames, and a carpet
// varies from place to place. The jackknife allows for that, since it measures how far the parameters
// move when one whole block is left out.
func (p *problem) standardErrors(ctx context.Context, loss float64) []float64 {
	const slightDamping = 1e-12
	errors := slices.Repeat([]float64{math.Inf(1)}, p.freeCount)
	reduced, sum := p.reduceAll(p.linearize(ctx), slightDamping)
	if reduced == nil {
		return errors
	}
	covariance := inverseOfSquarePart(sum)
	jackknife := jackknifeVariances(reduced, sum)
	if covariance == nil || jackknife == nil {
		return errors
	}

	degreesOfFreedom := -p.freeCount
	for _, b := range p.blocks {
		degreesOfFreedom += len(b.residuals(p.shared)) - len(b.local)
	}
	residualVariance := loss / float64(max(degreesOfFreedom, 1))
	for k := range errors {
		errors[k] = math.Sqrt(max(covariance.At(k, k)*residualVariance, jackknife[k]))
	}
	return errors
}

// inverseOfSquarePart returns A⁻¹ for a symmetric matrix A or the equations [A | g], or nil if A is singular.
func inverseOfSquarePart(equations *mat.Dense) *mat.Dense {
	size, _ := equations.Dims()
	identity := mat.NewDiagDense(size, slices.Repeat([]float64{1}, size))
	var augmented mat.Dense
	augmented.Augment(equations.Slice(0, size, 0, size), identity)
	return solveAugmented(&augmented)
}

// jackknifeVariances leaves out each block in turn, and takes one Gauss–Newton step in place of a new fit.
// It returns nil if the equations are singular without some block.
func jackknifeVariances(blocks []reducedBlock, sum *mat.Dense) []float64 {
	const slightDamping = 1e-9 // It outweighs the rounding error of the subtraction.
	size, _ := sum.Dims()
	count := float64(len(blocks))
	variances := make([]float64, size)
	for _, omitted := range blocks {
		var others mat.Dense
		others.Sub(sum, omitted.schur)
		for k := range size {
			others.Set(k, k, others.At(k, k)+slightDamping*sum.At(k, k))
			// At the minimum the gradients sum to 0, so the others' is the opposite of this block's.
			others.Set(k, size, -omitted.schur.At(k, size))
		}
		shift := solveAugmented(&others)
		if shift == nil {
			return nil
		}
		for k := range variances {
			variances[k] += shift.At(k, 0) * shift.At(k, 0) * (count - 1) / count
		}
	}
	return variances
}
