package loads

import (
	"math"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/loads/sparse"
)

// The floor acts on each floor module, or foot, through springs that are corrected after each solution.
// As in the makers' model, a foot presses and shears against the floor as stiffly as against a module.
//
// Each corner of a foot either touches the floor, and is held by a spring, or is lifted. A touching
// corner that pulls on the floor is lifted, and a lifted one that has sunk into it touches again.
// Switching all such corners at once usually settles in a few rounds, but it can cycle. So if their
// number stops falling, only one is switched in each round. This is the block principal pivoting
// of Júdice and Pires.
//
// Friction is a horizontal spring under the foot. Where its force would exceed what friction can
// give, its stiffness is lowered to that limit divided by the distance that the foot has slid.

// Stiffnesses are in units of a bond's axial stiffness, and forces in units of a module's weight.
const (
	cornerStiffness = 0.25
	gripStiffness   = 1.0
	// looseStiffness stands in for no spring at all, and keeps the matrix positive definite.
	looseStiffness = 1e-9

	// A force counts as settled if it is wrong by less than this share of its foot's normal force plus one weight.
	forceTolerance = 1e-3
	// blockRounds is how often all corners are switched at once with no progress.
	blockRounds = 5
	// After regripRounds a friction spring may only get weaker. A foot that is lifted by its own
	// grip would otherwise grip and let go for ever.
	regripRounds = 15
	// After maxRounds the contacts are taken as they are. Only friction near its limit converges so slowly.
	maxRounds = 200
)

// A floor holds the contacts of one part.
type floor struct {
	friction float64
	feet     []foot

	rounds int
	// fewestWrong is the least number of wrong corners in any round, and stalledRounds counts the rounds since.
	fewestWrong   int
	stalledRounds int
}

// A foot is a module that stands on the floor.
type foot struct {
	node              int32
	isLifted          [len(footprint)]bool
	frictionStiffness float64
}

// These give the rise of each corner of a foot, and the slip of its sole, from the motion of its node.
var (
	cornerRise = [len(footprint)]sparse.Vector{
		motionAlong(up, footprint[0]),
		motionAlong(up, footprint[1]),
		motionAlong(up, footprint[2]),
		motionAlong(up, footprint[3]),
	}
	slipAlongX = motionAlong(portable.Vec{1, 0, 0}, up.Scale(-0.5))
	slipAlongY = motionAlong(portable.Vec{0, 1, 0}, up.Scale(-0.5))
	twist      = sparse.Join(portable.Vec{}, up)
)

// twistRadius is the mean distance of the sole from its centre, at which friction resists twisting.
const twistRadius = 0.38

func (f *floor) addFoot(node int32) {
	f.feet = append(f.feet, foot{node: node, frictionStiffness: gripStiffness})
}

// supports returns the current springs.
func (f *floor) supports() []sparse.Support {
	supports := make([]sparse.Support, len(f.feet))
	for i := range f.feet {
		foot := &f.feet[i]
		var springs sparse.Block
		for corner := range cornerRise {
			stiffness := cornerStiffness
			if foot.isLifted[corner] {
				stiffness = looseStiffness
			}
			springs.AddOuter(stiffness, &cornerRise[corner], &cornerRise[corner])
		}
		springs.AddOuter(foot.frictionStiffness, &slipAlongX, &slipAlongX)
		springs.AddOuter(foot.frictionStiffness, &slipAlongY, &slipAlongY)
		springs.AddOuter(foot.frictionStiffness*twistRadius*twistRadius, &twist, &twist)
		supports[i] = sparse.Support{Node: foot.node, Stiffness: springs}
	}
	return supports
}

// update corrects the springs for a solution, and reports whether they were right already.
func (f *floor) update(motions []sparse.Vector) (isSettled bool) {
	isSettled = true
	var wrongCorners []*bool
	for i := range f.feet {
		foot := &f.feet[i]
		motion := &motions[foot.node]
		normalForce := foot.normalForce(motion)
		tolerance := float64(forceTolerance * (1 + normalForce))
		wrongCorners = foot.appendWrongCorners(wrongCorners, motion, tolerance)
		mayRegrip := f.rounds < regripRounds
		if !foot.updateFriction(motion, f.frictionLimit(normalForce), tolerance, mayRegrip) {
			isSettled = false
		}
	}
	f.switchCorners(wrongCorners)
	f.rounds++
	return isSettled && len(wrongCorners) == 0 || f.rounds >= maxRounds
}

// frictionLimit returns the greatest horizontal force on a foot that presses on the floor with a force.
func (f *floor) frictionLimit(normalForce float64) float64 {
	// A floor that never lets a foot slip would otherwise hold one that barely touches it, and
	// that foot could switch between touching and lifted for ever.
	const greatestCoefficient = 10
	return float64(min(f.friction, greatestCoefficient) * normalForce)
}

// switchCorners lifts or lowers all the wrong corners, or only the first if that has stopped helping.
func (f *floor) switchCorners(wrong []*bool) {
	if len(wrong) == 0 {
		f.fewestWrong = math.MaxInt
		return
	}
	f.stalledRounds++
	if len(wrong) < f.fewestWrong {
		f.fewestWrong = len(wrong)
		f.stalledRounds = 0
	}
	if f.stalledRounds > blockRounds {
		wrong = wrong[:1]
	}
	for _, isLifted := range wrong {
		*isLifted = !*isLifted
	}
}

// normalForce returns the force with which the floor pushes the foot up.
func (f *foot) normalForce(motion *sparse.Vector) float64 {
	sum := 0.0
	for corner := range cornerRise {
		if !f.isLifted[corner] {
			sum -= float64(cornerStiffness * cornerRise[corner].Dot(motion))
		}
	}
	return max(sum, 0)
}

// appendWrongCorners appends the flags of the corners that pull on the floor, or have sunk into it.
func (f *foot) appendWrongCorners(wrong []*bool, motion *sparse.Vector, tolerance float64) []*bool {
	for corner := range cornerRise {
		pull := cornerStiffness * cornerRise[corner].Dot(motion)
		if f.isLifted[corner] && pull < -tolerance || !f.isLifted[corner] && pull > tolerance {
			wrong = append(wrong, &f.isLifted[corner])
		}
	}
	return wrong
}

// updateFriction corrects the friction spring, and reports whether its force was right already.
// The limit is the greatest force that friction can give.
func (f *foot) updateFriction(motion *sparse.Vector, limit, tolerance float64, mayRegrip bool) (isSettled bool) {
	twistSlip := float64(twistRadius * twist.Dot(motion))
	slip := length(portable.Vec{slipAlongX.Dot(motion), slipAlongY.Dot(motion), twistSlip})
	force := float64(f.frictionStiffness * slip)
	rightForce := min(gripStiffness*slip, limit)
	if math.Abs(force-rightForce) <= tolerance || force < rightForce && !mayRegrip {
		return true
	}
	f.frictionStiffness = max(looseStiffness, rightForce/slip)
	return false
}
