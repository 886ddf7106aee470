package soccer

import "math"

// Wall is an upright box that stands on the ground.
type Wall struct {
	Low, High Vec
	Height    float64
}

// wallCount is four round the field, and three for each goal.
const wallCount = 10

// Walls returns those round the field, and then the goals' sides and backs. The sides run back to the outer wall.
func (f *Field) Walls() []Wall { return new(newArena(f).walls)[:] }

type arena struct {
	walls [wallCount]Wall
	// inner is the corner of the room inside the walls, and goal the nearer corner of a goal's box.
	inner, goal Vec
}

func newArena(f *Field) arena {
	line, post := mul(f.Length, 0.5), mul(f.GoalWidth, 0.5)
	inner := Vec{line + f.GoalMargin + f.RefereeMargin, mul(f.Width, 0.5) + f.TouchMargin + f.RefereeMargin}
	outer, back := Vec{inner.X + f.WallThickness, inner.Y + f.WallThickness}, line+f.GoalDepth
	end := max(inner.X, back+f.GoalThickness)
	half := [wallCount / 2]Wall{
		{Vec{-outer.X, inner.Y}, outer, f.WallHeight},
		{Vec{inner.X, -outer.Y}, outer, f.WallHeight},
		{Vec{line, post}, Vec{end, post + f.GoalThickness}, f.GoalHeight},
		{Vec{line, -post - f.GoalThickness}, Vec{end, -post}, f.GoalHeight},
		{Vec{back, -post}, Vec{back + f.GoalThickness, post}, f.GoalHeight},
	}
	a := arena{inner: inner, goal: Vec{line, post + f.GoalThickness}}
	for i, w := range half {
		a.walls[2*i], a.walls[2*i+1] = w, Wall{w.High.Scale(-1), w.Low.Scale(-1), w.Height}
	}
	return a
}

// isClear is a quick test that no wall is within reach of a point.
func (a *arena) isClear(point Vec, reach float64) bool {
	x, y := math.Abs(point.X), math.Abs(point.Y)
	return x+reach < a.inner.X && y+reach < a.inner.Y && (x+reach < a.goal.X || y-reach > a.goal.Y)
}

// distance returns how far a point is outside the wall, seen from above, and the way out. Inside it is negative.
func (w *Wall) distance(point Vec) (float64, Vec) {
	nearest := Vec{clamp(point.X, w.Low.X, w.High.X), clamp(point.Y, w.Low.Y, w.High.Y)}
	if nearest != point {
		normal, distance := point.Sub(nearest).unit()
		return distance, normal
	}
	distance, normal := w.Low.X-point.X, Vec{X: -1}
	for _, side := range [...]struct {
		distance float64
		normal   Vec
	}{{point.X - w.High.X, Vec{X: 1}}, {w.Low.Y - point.Y, Vec{Y: -1}}, {point.Y - w.High.Y, Vec{Y: 1}}} {
		if side.distance > distance {
			distance, normal = side.distance, side.normal
		}
	}
	return distance, normal
}

// distance is the same for a robot's hull, as the ball meets it: a disc, less what lies beyond the front.
func (b *build) distance(at pose, point Vec) (distance float64, normal Vec, isFront bool) {
	own := point.Sub(at.position).unturned(at.facing)
	outward, length := own.unit()
	corner := Vec{b.Front, math.Copysign(b.cornerReach, own.Y)}
	switch round, flat := length-b.Radius, own.X-b.Front; {
	case math.Abs(own.Y) <= math.Abs(corner.Y) && flat >= round:
		return flat, at.facing, true
	case outward.X*b.Radius <= b.Front || flat < 0 && round < 0:
		return round, outward.turned(at.facing), false
	}
	outward, length = own.Sub(corner).unit()
	return length, outward.turned(at.facing), false
}

// isOutside reports whether a ball is wholly beyond the lines.
func (f *Field) isOutside(point Vec, radius float64) bool {
	return math.Abs(point.X)-radius > f.Length/2 || math.Abs(point.Y)-radius > f.Width/2
}
