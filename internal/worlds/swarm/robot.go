package swarm

import (
	"math"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/sim"
)

// A robot is the state of one robot at the last step. It fills one cache line of 64 bytes.
//
// In this package, products are wrapped in float64(...). That stops the compiler from fusing them
// with an addition, which would give different results on different processors.
type robot struct {
	// x and y are the position, in metres.
	x, y float64
	// dx and dy are the heading, as a unit vector.
	dx, dy float64
	// speed is in m/s, and may be negative.
	speed float64
	// signals has one bit for each of code.signalLabels.
	signals uint64
	id      uint32
	// pc, the program counter, is the index of the next instruction in code.instructions.
	pc uint32
	// stepsToWait is what remains of a CONTINUE.
	stepsToWait uint32
	group       uint8
	// isFollowing is set within a step, from a FOLLOW until its search is done.
	isFollowing bool
}

// minDirection is FollowMe's threshold: a direction whose parts are both smaller counts as none.
const minDirection = 1e-5

// steer sets the heading and the speed. With no direction, the robot stops and keeps its heading.
func (r *robot) steer(dx, dy, speed float64) {
	if math.Abs(dx) < minDirection && math.Abs(dy) < minDirection {
		r.speed = 0
		return
	}
	length := math.Sqrt(float64(dx*dx) + float64(dy*dy))
	r.dx, r.dy = dx/length, dy/length
	r.speed = speed
}

// positionAfter returns where the robot will be in so many seconds, which may be negative.
func (r *robot) positionAfter(seconds float64) (x, y float64) {
	distance := r.speed * seconds
	return r.x + float64(r.dx*distance), r.y + float64(r.dy*distance)
}

// randomStream returns a robot's random numbers for this step. They depend only on the seed, the
// step and the robot's id, and so not on other robots or on threads.
func (s *Swarm) randomStream(r *robot) sim.Rand {
	return sim.NewRand(s.seed, portable.Mix(s.totalSteps)+uint64(r.id))
}

// uniform draws a number between a and b, which may come in either order.
func uniform(random *sim.Rand, a, b float64) float64 { return a + float64((b-a)*random.Float64()) }
