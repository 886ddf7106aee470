package rules

import "math"

// Vec is a place, a move or a force. y is down.
type Vec [2]float64

// Plus returns v + k·other.
func (v Vec) Plus(k float64, other Vec) Vec {
	return Vec{v[0] + float64(k*other[0]), v[1] + float64(k*other[1])}
}

// Length returns its size.
func (v Vec) Length() float64 { return math.Sqrt(float64(v[0]*v[0]) + float64(v[1]*v[1])) }

// Within limits each part to a size, in both directions. One that is no number becomes 0.
func (v Vec) Within(most float64) Vec {
	for i, x := range v {
		if v[i] = min(max(x, -most), most); math.IsNaN(x) {
			v[i] = 0
		}
	}
	return v
}

// Repulsion returns the force of the obstacles and the walls at a place.
func (r *Rules) Repulsion(at Vec, obstacles []Vec) (sum Vec) {
	add := func(distance float64, away Vec) {
		if distance < r.Range {
			distance = max(distance, 1e-9)
			sum = sum.Plus(1, Vec{}.Plus(r.Eta*(1/distance-1/r.Range)/(distance*distance), away).Within(r.MaxForce))
		}
	}
	for _, o := range obstacles {
		if way := at.Plus(-1, o); way == (Vec{}) {
			add(0, Vec{0, -1}) // any way leads off it
		} else {
			add(way.Length(), Vec{}.Plus(1/way.Length(), way))
		}
	}
	add(at[0], Vec{1, 0})
	add(at[1], Vec{0, 1})
	add(Side-at[0], Vec{-1, 0})
	add(Side-at[1], Vec{0, -1})
	return sum.Within(r.MaxForce)
}

// Attraction returns the force of the targets at a place.
func (r *Rules) Attraction(at Vec, targets []Vec) (sum Vec) {
	for _, t := range targets {
		if way := t.Plus(-1, at); way.Length() > 0 && way.Length() <= r.Range {
			sum = sum.Plus(r.Psi/way.Length(), way)
		}
	}
	return sum.Within(r.MaxForce)
}

// Flight is the drone's last two places.
type Flight struct{ At, Before Vec }

// Fly returns the flight one tick later. A wall stops it dead.
func (r *Rules) Fly(f Flight, force Vec) Flight {
	next, drag := Flight{Before: f.At}, float64(r.Period*r.Viscosity)
	for i, push := range force.Within(r.MaxForce) {
		// (2m·x1 + T·k·x1 + F·T² - m·x2) / (m + T·k), arranged so that a drone at rest stays exactly so.
		x := f.At[i] + (float64(r.Mass*(f.At[i]-f.Before[i]))+float64(push*r.Period*r.Period))/(r.Mass+drag)
		if next.At[i] = min(max(x, 0), Side); next.At[i] != x {
			next.Before[i] = next.At[i]
		}
	}
	return next
}

// ForceFor returns the whole force that makes the next move as wanted.
func (r *Rules) ForceFor(move, lastMove Vec) Vec {
	square := r.Period * r.Period
	return Vec{}.Plus((r.Mass+float64(r.Period*r.Viscosity))/square, move).Plus(-r.Mass/square, lastMove)
}

// Reach is how near, on both axes, the drone must pass a target.
const Reach = 2

// Hits reports whether any point of a move is within reach of a target.
func Hits(from, to, target Vec) bool {
	enter, leave := 0.0, 1.0
	for i := range target {
		low, high, move := target[i]-Reach-from[i], target[i]+Reach-from[i], to[i]-from[i]
		if move != 0 {
			enter, leave = max(enter, min(low/move, high/move)), min(leave, max(low/move, high/move))
		} else if low > 0 || high < 0 {
			return false
		}
	}
	return enter <= leave
}
