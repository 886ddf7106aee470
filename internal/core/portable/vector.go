package portable

import "math"

// Vec is a point or direction in space: x, y, z.
type Vec [3]float64

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a[0] + b[0], a[1] + b[1], a[2] + b[2]} }

// Sub returns a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{a[0] - b[0], a[1] - b[1], a[2] - b[2]} }

// Scale returns a with every component multiplied by k.
func (a Vec) Scale(k float64) Vec { return a.Times(Vec{k, k, k}) }

// Times returns the product of a and b, component by component.
func (a Vec) Times(b Vec) Vec {
	return Vec{float64(a[0] * b[0]), float64(a[1] * b[1]), float64(a[2] * b[2])}
}

// Dot returns the scalar product of a and b.
func (a Vec) Dot(b Vec) float64 {
	return float64(a[0]*b[0]) + float64(a[1]*b[1]) + float64(a[2]*b[2])
}

// Cross returns the vector product of a and b.
func (a Vec) Cross(b Vec) Vec {
	return Vec{
		float64(a[1]*b[2]) - float64(a[2]*b[1]),
		float64(a[2]*b[0]) - float64(a[0]*b[2]),
		float64(a[0]*b[1]) - float64(a[1]*b[0]),
	}
}

// Unit returns the vector of length 1 that points as a does.
func (a Vec) Unit() Vec { return a.Scale(1 / math.Sqrt(a.Dot(a))) }

// Box is an axis-aligned region, faces included.
type Box struct{ Low, High Vec }

// EmptyBox returns the box that holds nothing, from which Grow and Union start.
func EmptyBox() Box {
	inf := math.Inf(1)
	return Box{Vec{inf, inf, inf}, Vec{-inf, -inf, -inf}}
}

// IsEmpty reports whether b holds no point.
func (b Box) IsEmpty() bool {
	return b.Low[0] > b.High[0] || b.Low[1] > b.High[1] || b.Low[2] > b.High[2]
}

// Grow returns the smallest box that holds b and p.
func (b Box) Grow(p Vec) Box { return b.Union(Box{p, p}) }

// Union returns the smallest box that holds b and other.
func (b Box) Union(other Box) Box {
	for i := range 3 {
		b.Low[i] = min(b.Low[i], other.Low[i])
		b.High[i] = max(b.High[i], other.High[i])
	}
	return b
}

// Intersects reports whether b and other share a point.
func (b *Box) Intersects(other *Box) bool {
	return b.Low[0] <= other.High[0] && other.Low[0] <= b.High[0] &&
		b.Low[1] <= other.High[1] && other.Low[1] <= b.High[1] &&
		b.Low[2] <= other.High[2] && other.Low[2] <= b.High[2]
}

// Contains reports whether p lies in b.
func (b *Box) Contains(p Vec) bool { return b.Intersects(&Box{p, p}) }

// Moved returns b shifted by offset.
func (b Box) Moved(offset Vec) Box { return Box{b.Low.Add(offset), b.High.Add(offset)} }
