package soccer

import "fmt"

// Team is Blue or Yellow.
type Team int

// These are the two teams.
const (
	Blue Team = iota
	Yellow
)

// String returns "blue" or "yellow".
func (t Team) String() string { return [...]string{"blue", "yellow"}[t&1] }

// RobotID names a robot. Its number is below [MaxRobots].
type RobotID struct {
	Team   Team
	Number int
}

// String returns a name such as "blue 3".
func (id RobotID) String() string { return fmt.Sprint(id.Team, " ", id.Number) }

// isValid reports whether such a robot can exist. The conversions make negative values too large.
func (id RobotID) isValid() bool { return uint(id.Team) < 2 && uint(id.Number) < MaxRobots }

// index returns the robot's position in Pitch.robots.
func (id RobotID) index() int { return int(id.Team)*MaxRobots + id.Number }

// Robot is a robot's state.
type Robot struct {
	// Present says that the robot is on the field. An absent robot takes no room, and keeps its last position.
	Present            bool
	Position, Velocity Vec
	// Heading is from -π to π, and Turn is the angular velocity in rad/s.
	Heading, Turn float64
}

// Ball is the ball's state.
type Ball struct {
	Position, Velocity Vec
	// Height is the height of the ball's underside, and Climb is its vertical velocity.
	Height, Climb float64
	// Spin is the velocity at which the ball would roll without sliding.
	// It is zero just after a kick, and equals Velocity once the ball rolls.
	Spin Vec
}

// Events are what happened in one step, or between it and the step before.
type Events struct {
	// Touched and Kicked are indexed by team. Bit n is set if robot n touched or kicked the ball.
	Touched, Kicked [2]uint16
	// Goal says that the ball has wholly entered a team's goal. Blue's goal is at -x.
	Goal [2]bool
	// Out says that the ball has wholly left the field anywhere else.
	Out bool
}

// These limits on a state are far beyond any match, and keep all arithmetic finite.
const (
	maxDistance        = 1e4 // m
	maxSpeed           = 50  // m/s
	maxBackspin        = 20  // m/s
	maxAngularVelocity = 500 // rad/s
	maxHeading         = 1e6 // rad
)

func (b *Ball) check() error {
	var ranges rangeChecker
	ranges.within("the ball's distance from the centre", b.Position.Len(), 0, maxDistance)
	ranges.within("the ball's height", b.Height, 0, maxDistance)
	ranges.within("the ball's speed", b.Velocity.Len(), 0, maxSpeed)
	ranges.within("the ball's vertical speed", b.Climb, -maxSpeed, maxSpeed)
	ranges.within("the ball's spin", b.Spin.Len(), 0, maxSpeed)
	return ranges.err
}

func (r *Robot) check() error {
	var ranges rangeChecker
	ranges.within("a robot's distance from the centre", r.Position.Len(), 0, maxDistance)
	ranges.within("a robot's speed", r.Velocity.Len(), 0, maxSpeed)
	ranges.within("a robot's heading", r.Heading, -maxHeading, maxHeading)
	ranges.within("a robot's turning speed", r.Turn, -maxAngularVelocity, maxAngularVelocity)
	return ranges.err
}
