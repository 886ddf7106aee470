package rules

// Physics holds the constants of the drone's motion. Lengths are in cells, and the other units are arbitrary.
type Physics struct {
	// Period is the time step T of the equation of motion. It is independent of a tick's real length.
	Mass, Viscosity, Period float64
	// RepulsionGain is η, and TargetPull is ψ. Obstacles, walls and targets all act within Range, which is ρ₀.
	RepulsionGain, TargetPull, Range float64
	// KeyForce is what one press of a key adds to the player's force.
	KeyForce float64
	// MaxForce limits each force, and their sum, on each axis.
	MaxForce float64
}

// OriginalPhysics returns the constants that the original game ships with. One key gives 10 cells a
// second almost at once, and an obstacle can throw the drone across most of the map in one tick.
func OriginalPhysics() Physics {
	return Physics{
		Mass: 1, Viscosity: 1, Period: 10,
		RepulsionGain: 5, TargetPull: 0.1, Range: 8,
		KeyForce: 0.1, MaxForce: 8,
	}
}

// KeyboardPhysics returns constants that suit a person's reactions. One key gives 5 cells a second,
// two thirds of it within 0.3 s. No force exceeds that of five keys, so neither a key that repeats
// nor an obstacle can throw the drone. A target pulls less than one key pushes.
func KeyboardPhysics() Physics {
	return Physics{
		Mass: 20, Viscosity: 1, Period: 10,
		RepulsionGain: 4, TargetPull: 0.04, Range: 8,
		KeyForce: 0.05, MaxForce: 0.25,
	}
}

// Repulsion returns the force of the obstacles and the walls at a position.
func (p *Physics) Repulsion(at Vec, obstacles []Vec) Vec {
	// The force grows without bound near a source, so the distance has a floor.
	const minDistance = 1e-9
	var sum Vec
	repel := func(distance float64, direction Vec) {
		if distance < p.Range {
			distance = max(distance, minDistance)
			magnitude := p.RepulsionGain * (1/distance - 1/p.Range) / (distance * distance)
			sum = sum.Add(direction.Scale(magnitude).Clamp(p.MaxForce))
		}
	}

	for _, obstacle := range obstacles {
		offset := at.Sub(obstacle)
		if offset == (Vec{}) {
			// Exactly on an obstacle, any direction leads away.
			repel(0, Vec{0, -1})
		} else {
			repel(offset.Length(), offset.Scale(1/offset.Length()))
		}
	}
	repel(at[0], Vec{1, 0})
	repel(at[1], Vec{0, 1})
	repel(MapSize-at[0], Vec{-1, 0})
	repel(MapSize-at[1], Vec{0, -1})
	return sum.Clamp(p.MaxForce)
}

// Attraction returns the force of the targets at a position. Each one in range pulls with the same strength.
func (p *Physics) Attraction(at Vec, targets []Vec) Vec {
	var sum Vec
	for _, target := range targets {
		offset := target.Sub(at)
		if distance := offset.Length(); distance > 0 && distance <= p.Range {
			sum = sum.AddScaled(p.TargetPull/distance, offset)
		}
	}
	return sum.Clamp(p.MaxForce)
}

// Motion is the drone's state: its position now, and one tick earlier.
type Motion struct{ Position, Previous Vec }

// Step returns the motion one tick later. A wall stops the drone dead on that axis.
//
// It solves F = m·x″ + k·x′ by backward differences, which gives
// x = (2m·x₁ + T·k·x₁ + F·T² − m·x₂) / (m + T·k). That is computed as x₁ plus a displacement,
// so that a drone at rest stays exactly at rest.
func (p *Physics) Step(motion Motion, force Vec) Motion {
	next := Motion{Previous: motion.Position}
	drag := float64(p.Period * p.Viscosity)
	for axis, component := range force.Clamp(p.MaxForce) {
		inertia := float64(p.Mass * (motion.Position[axis] - motion.Previous[axis]))
		drive := float64(component * p.Period * p.Period)
		unbounded := motion.Position[axis] + (inertia+drive)/(p.Mass+drag)

		next.Position[axis] = min(max(unbounded, 0), MapSize)
		if hitsWall := next.Position[axis] != unbounded; hitsWall {
			next.Previous[axis] = next.Position[axis]
		}
	}
	return next
}

// ForceFor is the inverse dynamics of Step, without its limits. It returns the total force that
// moves the drone by displacement in this period, if it moved by lastDisplacement in the one before.
func (p *Physics) ForceFor(displacement, lastDisplacement Vec) Vec {
	periodSquared := p.Period * p.Period
	drag := float64(p.Period * p.Viscosity)
	forceFromRest := displacement.Scale((p.Mass + drag) / periodSquared)
	return forceFromRest.AddScaled(-p.Mass/periodSquared, lastDisplacement)
}

// Reach is how near to a target the drone must pass, in cells on both axes.
const Reach = 2

// Hits reports whether any point of a straight move is within reach of a target.
// It clips the move to the target's square one axis at a time, as a share of the move from 0 to 1.
func Hits(from, to, target Vec) bool {
	enter, leave := 0.0, 1.0
	for axis := range target {
		low := target[axis] - Reach - from[axis]
		high := target[axis] + Reach - from[axis]
		move := to[axis] - from[axis]
		if move != 0 {
			enter = max(enter, min(low/move, high/move))
			leave = min(leave, max(low/move, high/move))
		} else if low > 0 || high < 0 {
			return false
		}
	}
	return enter <= leave
}
