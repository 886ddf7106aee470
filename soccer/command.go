package soccer

import (
	"errors"
	"math"
)

// Drive says how a command gives a robot's motion.
type Drive int

// The ways to drive.
const (
	// Local takes Velocity as forward and left, with Turn.
	Local Drive = iota
	// Global takes Velocity along the field's axes, with Turn.
	Global
	// Wheels takes the wheels' speeds.
	Wheels
)

// Command is what a robot is told. It holds until the next. The zero value stops the robot.
type Command struct {
	Drive    Drive
	Velocity Vec
	Turn     float64
	// Wheels are in rad/s, in the order of the model's angles. When all are positive, the robot turns anticlockwise.
	Wheels [4]float64
	// Kick arms the kicker, which fires whenever it is charged and has the ball. It is the
	// ball's speed, and KickAngle, from 0 to π/2, is its elevation.
	Kick, KickAngle float64
	// Dribble is the dribbler's speed, in revolutions per minute.
	Dribble float64
}

// orders are a command, and what follows from it.
type orders struct {
	Command
	launch Vec // the direction of a kick: forward and up
}

// Check says what is wrong with a command, if anything is.
func (c *Command) Check() error {
	const huge = 1e6
	var k checker
	k.within("the way to drive", float64(c.Drive), float64(Local), float64(Wheels))
	k.within("the speed", math.Abs(c.Velocity.X)+math.Abs(c.Velocity.Y), 0, huge)
	k.within("the turning speed", c.Turn, -huge, huge)
	for _, speed := range c.Wheels {
		k.within("a wheel's speed", speed, -huge, huge)
	}
	k.within("the kick's speed", c.Kick, 0, huge)
	k.within("the kick's angle", c.KickAngle, 0, math.Pi/2)
	k.within("the dribbler's speed", c.Dribble, -huge, huge)
	return k.err
}

// Command tells a robot what to do. A kicker that has the ball fires at once.
func (p *Pitch) Command(id RobotID, c Command) error {
	if !id.isValid() {
		return errNoSuchRobot
	}
	r := &p.robots[id.index()]
	if err := c.Check(); err != nil {
		return err
	} else if !r.isPresent {
		return errAbsent
	}
	if r.order = (orders{Command: c}); c.Kick > 0 {
		r.order.launch = direction(c.KickAngle)
		p.tryKick(id.index(), r.pose())
	}
	return nil
}

var errAbsent = errors.New("that robot is not on the field")

// Commanded returns the command that a robot follows.
func (p *Pitch) Commanded(id RobotID) Command {
	if !id.isValid() {
		return Command{}
	}
	return p.robots[id.index()].order.Command
}

// HasBall reports whether the ball is at a robot's kicker, as its light barrier would.
func (p *Pitch) HasBall(id RobotID) bool {
	if !id.isValid() {
		return false
	}
	r := &p.robots[id.index()]
	return r.isPresent && p.isAtKicker(r, r.pose())
}
