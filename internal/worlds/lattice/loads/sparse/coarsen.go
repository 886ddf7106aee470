package sparse

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/sim"
)

// This file builds a coarser level by smoothed aggregation, after Vaněk, Mandel and Brezina.
//
// Neighbouring nodes are grouped into aggregates, and each aggregate becomes one coarse node that
// moves its members as a rigid body. That prolongation has a kink at every boundary between
// aggregates, so one step of damped Jacobi iteration smooths it. With the smoothed prolongation P,
// the coarse matrix is Pᵀ·A·P.

const unassigned = -1

// aggregate groups the nodes. It returns each node's aggregate, and the aggregates' centroids.
func aggregate(m *Matrix) (aggregateOf []int32, centroids []portable.Vec) {
	aggregateOf = slices.Repeat([]int32{unassigned}, len(m.Rows))
	isAssigned := func(entry Entry) bool { return aggregateOf[entry.Column] != unassigned }

	// A node whose neighbours are all free becomes the root of an aggregate that includes them.
	count := int32(0)
	for node, row := range m.Rows {
		if aggregateOf[node] != unassigned || slices.ContainsFunc(row, isAssigned) {
			continue
		}
		aggregateOf[node] = count
		for _, entry := range row {
			aggregateOf[entry.Column] = count
		}
		count++
	}

	// Every other node has a neighbour in one of those, and joins it.
	joined := slices.Clone(aggregateOf)
	for node, row := range m.Rows {
		if aggregateOf[node] == unassigned {
			joined[node] = aggregateOf[row[slices.IndexFunc(row, isAssigned)].Column]
		}
	}

	centroids = make([]portable.Vec, count)
	sizes := make([]float64, count)
	for node, group := range joined {
		centroids[group] = centroids[group].Add(m.Positions[node])
		sizes[group]++
	}
	for group := range centroids {
		centroids[group] = centroids[group].Scale(1 / sizes[group])
	}
	return joined, centroids
}

// smoothedProlongation returns the rows of P = (I - ω·D⁻¹·A)·R, where R moves each node rigidly
// with its aggregate.
func smoothedProlongation(m *Matrix, inverses []*Block, aggregateOf []int32, centroids []portable.Vec) [][]Entry {
	rigid := make([]Block, len(m.Rows))
	for node, group := range aggregateOf {
		rigid[node] = rigidMotion(m.Positions[node].Sub(centroids[group]))
	}

	damping := 4 / (3 * spectralRadius(m, inverses))
	rows := make([][]Entry, len(m.Rows))
	sums := newRowBuilder(len(centroids))
	for node, row := range m.Rows {
		sums.reset()
		// The node's own aggregate gets the first slot.
		sums.at(aggregateOf[node])
		for _, entry := range row {
			addBlockProduct(sums.at(aggregateOf[entry.Column]), entry.Block, &rigid[entry.Column])
		}

		var dampedInverse Block
		dampedInverse.AddScaled(-damping, inverses[node])
		rows[node] = newRow(len(sums.columns))
		rows[node][0].Block.AddScaled(1-damping, &rigid[node])
		for i, column := range sums.columns {
			rows[node][i].Column = column
			addBlockProduct(rows[node][i].Block, &dampedInverse, &sums.blocks[i])
		}
	}
	return rows
}

// spectralRadius estimates the largest eigenvalue of D⁻¹·A, by power iteration from a fixed random vector.
func spectralRadius(m *Matrix, inverses []*Block) float64 {
	const iterations = 6
	// So few iterations fall short of the true value by about this factor.
	const shortfall = 1.1
	random := sim.NewRand(0, 0)
	x := make([]Vector, len(m.Rows))
	for node := range x {
		for i := range x[node] {
			x[node][i] = random.Float64() - 0.5
		}
	}
	product := make([]Vector, len(x))
	growth := 0.0
	for range iterations {
		before := dot(x, x)
		m.multiply(x, product)
		for node := range x {
			x[node].setProduct(inverses[node], &product[node])
		}
		growth = math.Sqrt(dot(x, x) / before)
	}
	return float64(shortfall * growth)
}

// galerkinProduct returns the coarse matrix Pᵀ·A·P. It computes the upper triangle, and mirrors it.
func galerkinProduct(m *Matrix, prolongation [][]Entry, centroids []portable.Vec) *Matrix {
	coarse := &Matrix{
		Diagonal:  newBlocks(len(centroids)),
		Rows:      make([][]Entry, len(centroids)),
		Positions: centroids,
	}
	rowOfAP := newRowBuilder(len(centroids))
	for node, row := range m.Rows {
		rowOfAP.reset()
		rowOfAP.addProduct(m.Diagonal[node], prolongation[node])
		for _, entry := range row {
			rowOfAP.addProduct(entry.Block, prolongation[entry.Column])
		}
		for _, entry := range prolongation[node] {
			restriction := entry.Block.transposed()
			for i, column := range rowOfAP.columns {
				if column >= entry.Column {
					addBlockProduct(*coarse.blockAt(entry.Column, column), &restriction, &rowOfAP.blocks[i])
				}
			}
		}
	}

	for node := range coarse.Rows {
		for _, entry := range coarse.Rows[node] {
			if int(entry.Column) > node {
				mirrored := entry.Block.transposed()
				coarse.Rows[entry.Column] = append(coarse.Rows[entry.Column], Entry{Column: int32(node), Block: &mirrored})
			}
		}
	}
	return coarse
}
