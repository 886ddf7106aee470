package soccer

import "math"

// Wall is an upright box that stands on the ground.
type Wall struct {
	// Low and High are the corners with the smallest and the largest coordinates.
	Low, High Vec
	Height    float64
}

// wallCount covers the four walls round the field, and the three walls of each goal.
const wallCount = 10

// Walls returns the four walls round the field, and then the goals' sides and backs.
// A goal's sides run back to the outer wall.
func (f *Field) Walls() []Wall {
	walls := newArena(f).walls
	return walls[:]
}

// An arena is the static geometry of a field.
type arena struct {
	walls [wallCount]Wall
	// innerCorner is the corner of the space inside the outer walls, at +x and +y.
	innerCorner Vec
	// goalCorner is the outer front corner of the goal post at +x and +y.
	goalCorner Vec
}

// newArena builds a field's walls.
func newArena(f *Field) arena {
	goalLine := mul(f.Length, 0.5)
	goalBack := goalLine + f.GoalDepth
	post := mul(f.GoalWidth, 0.5)
	inner := Vec{X: goalLine + f.GoalMargin + f.RefereeMargin, Y: mul(f.Width, 0.5) + f.TouchMargin + f.RefereeMargin}
	outer := Vec{X: inner.X + f.WallThickness, Y: inner.Y + f.WallThickness}
	sideEnd := max(inner.X, goalBack+f.GoalThickness)

	// The other half of the walls is this half, turned by 180° about the centre.
	half := [wallCount / 2]Wall{
		{Low: Vec{-outer.X, inner.Y}, High: outer, Height: f.WallHeight},
		{Low: Vec{inner.X, -outer.Y}, High: outer, Height: f.WallHeight},
		{Low: Vec{goalLine, post}, High: Vec{sideEnd, post + f.GoalThickness}, Height: f.GoalHeight},
		{Low: Vec{goalLine, -post - f.GoalThickness}, High: Vec{sideEnd, -post}, Height: f.GoalHeight},
		{Low: Vec{goalBack, -post}, High: Vec{goalBack + f.GoalThickness, post}, Height: f.GoalHeight},
	}
	a := arena{innerCorner: inner, goalCorner: Vec{X: goalLine, Y: post + f.GoalThickness}}
	for i, wall := range half {
		a.walls[2*i] = wall
		a.walls[2*i+1] = Wall{Low: wall.High.Scale(-1), High: wall.Low.Scale(-1), Height: wall.Height}
	}
	return a
}

// isClear is a quick test that no wall is within reach of a point. It may report false when none is.
func (a *arena) isClear(point Vec, reach float64) bool {
	x, y := math.Abs(point.X), math.Abs(point.Y)
	return x+reach < a.innerCorner.X && y+reach < a.innerCorner.Y &&
		(x+reach < a.goalCorner.X || y-reach > a.goalCorner.Y)
}

// distance returns how far a point is outside the wall, seen from above, and the outward normal.
// Inside the wall the distance is negative, and the normal is that of the nearest side.
func (w *Wall) distance(point Vec) (float64, Vec) {
	nearest := Vec{X: clamp(point.X, w.Low.X, w.High.X), Y: clamp(point.Y, w.Low.Y, w.High.Y)}
	if nearest != point {
		normal, distance := point.Sub(nearest).normalize()
		return distance, normal
	}

	distances := [...]float64{w.Low.X - point.X, point.X - w.High.X, w.Low.Y - point.Y, point.Y - w.High.Y}
	normals := [...]Vec{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}
	nearestSide := 0
	for side, distance := range distances {
		if distance > distances[nearestSide] {
			nearestSide = side
		}
	}
	return distances[nearestSide], normals[nearestSide]
}

// isOutside reports whether a ball of some radius is wholly beyond the lines.
func (f *Field) isOutside(point Vec, radius float64) bool {
	return math.Abs(point.X)-radius > f.Length/2 || math.Abs(point.Y)-radius > f.Width/2
}
