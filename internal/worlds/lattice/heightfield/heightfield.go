// Package heightfield gives the height of a surface over the ground.
//
// VisibleSim's generation of 2021 has targets that hold all cells under such a surface. A surface
// is a polynomial through some points, the height of the nearest point, or a NURBS patch. Each
// product is rounded before it is added, so that heights are the same on every processor.
package heightfield

import (
	"errors"
	"math"

	"github.com/myriad/myriad/internal/core/portable"
)

// A Field returns the surface's height over a point of the ground. Where there is no surface, that is -Inf.
type Field func(x, y float64) float64

// Nearest returns the field whose height is that of the point which is nearest on the ground.
// Of several such points, the first counts.
func Nearest(points []portable.Vec) Field {
	return func(x, y float64) float64 {
		height := math.Inf(-1)
		least := math.Inf(1)
		for _, point := range points {
			if distance := squaredDistance(point, x, y); distance < least {
				least = distance
				height = point[2]
			}
		}
		return height
	}
}

// squaredDistance measures on the ground.
func squaredDistance(point portable.Vec, x, y float64) float64 {
	dx := point[0] - x
	dy := point[1] - y
	return float64(dx*dx) + float64(dy*dy)
}

// Polynomial returns the polynomial of the highest degree that the points determine. One of degree d takes
// the first (d+1)(d+2)/2 of them, so a plane takes 3 and a quadric 6. There must be at least one point.
func Polynomial(points []portable.Vec) (Field, error) {
	degree := 0
	for (degree+2)*(degree+3)/2 <= len(points) {
		degree++
	}
	equations := make([][]float64, (degree+1)*(degree+2)/2)
	for i := range equations {
		equations[i] = append(monomials(points[i][0], points[i][1], degree), points[i][2])
	}
	coefficients, err := solve(equations)
	if err != nil {
		return nil, err
	}

	return func(x, y float64) (height float64) {
		for i, monomial := range monomials(x, y, degree) {
			height += float64(coefficients[i] * monomial)
		}
		return height
	}, nil
}

// monomials returns each product of powers of x and y, up to a total degree.
func monomials(x, y float64, degree int) (values []float64) {
	powerOfX := 1.0
	for i := 0; i <= degree; i++ {
		value := powerOfX
		for j := 0; i+j <= degree; j++ {
			values = append(values, value)
			value = float64(value * y)
		}
		powerOfX = float64(powerOfX * x)
	}
	return values
}

// solve applies Gauss-Jordan elimination with partial pivoting. Each row ends with its right-hand side.
func solve(rows [][]float64) ([]float64, error) {
	// A pivot that is this small a share of its column's largest entry is a rounding error.
	const negligible = 1e-12
	size := len(rows)
	scales := make([]float64, size)
	for _, row := range rows {
		for column := range scales {
			scales[column] = max(scales[column], math.Abs(row[column]))
		}
	}

	for column := range size {
		for i := column + 1; i < size; i++ {
			if math.Abs(rows[i][column]) > math.Abs(rows[column][column]) {
				rows[i], rows[column] = rows[column], rows[i]
			}
		}
		pivotRow := rows[column]
		if !(math.Abs(pivotRow[column]) > negligible*scales[column]) {
			return nil, errors.New("the points determine no one surface, as when they lie on a line")
		}
		for i, row := range rows {
			factor := row[column] / pivotRow[column]
			for j := column; i != column && j <= size; j++ {
				row[j] -= float64(factor * pivotRow[j])
			}
		}
	}

	solution := make([]float64, size)
	for i, row := range rows {
		solution[i] = row[size] / row[i]
	}
	return solution, nil
}
