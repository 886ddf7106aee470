package soccer

import "math"

// Drive says how a command gives a robot's motion.
type Drive int

// These are the ways to give a robot's motion.
const (
	// Local takes Velocity as forward and left, with Turn.
	Local Drive = iota
	// Global takes Velocity along the field's axes, with Turn.
	Global
	// Wheels takes the wheels' speeds.
	Wheels
)

// Command tells a robot what to do until its next command. The zero value stops the robot.
type Command struct {
	Drive    Drive
	Velocity Vec
	// Turn is the angular velocity, in rad/s.
	Turn float64
	// Wheels are in rad/s, in the order of the model's angles. When all are positive, the robot turns anticlockwise.
	Wheels [4]float64
	// Kick is the speed to give the ball, and KickAngle, from 0 to π/2, is its elevation.
	// A speed above 0 arms the kicker, which then fires whenever it is charged and has the ball.
	Kick, KickAngle float64
	// Dribble is the dribbler's speed, in revolutions per minute.
	Dribble float64
}

// An activeCommand is the command that a robot follows.
type activeCommand struct {
	Command
	// kickDirection is the unit vector at KickAngle: X is forward, and Y is up.
	kickDirection Vec
}

// Check returns an error that names the first value which is out of range, or nil.
func (c *Command) Check() error {
	const limit = 1e6
	var ranges rangeChecker
	ranges.within("the way to drive", float64(c.Drive), float64(Local), float64(Wheels))
	ranges.within("the speed", math.Abs(c.Velocity.X)+math.Abs(c.Velocity.Y), 0, limit)
	ranges.within("the turning speed", c.Turn, -limit, limit)
	for _, speed := range c.Wheels {
		ranges.within("a wheel's speed", speed, -limit, limit)
	}
	ranges.within("the kick's speed", c.Kick, 0, limit)
	ranges.within("the kick's angle", c.KickAngle, 0, math.Pi/2)
	ranges.within("the dribbler's speed", c.Dribble, -limit, limit)
	return ranges.err
}

// Command tells a robot what to do. A kicker that has the ball fires at once.
func (p *Pitch) Command(id RobotID, c Command) error {
	if !id.isValid() {
		return errNoSuchRobot
	}
	if err := c.Check(); err != nil {
		return err
	}
	r := &p.robots[id.index()]
	if !r.isPresent {
		return errAbsent
	}

	r.command = activeCommand{Command: c}
	if c.Kick > 0 {
		r.command.kickDirection = direction(c.KickAngle)
		p.tryKick(id.index(), r.pose())
	}
	return nil
}

// Commanded returns the command that a robot follows.
func (p *Pitch) Commanded(id RobotID) Command {
	if !id.isValid() {
		return Command{}
	}
	return p.robots[id.index()].command.Command
}

// HasBall reports whether the ball is at a robot's kicker, as the robot's light barrier would.
func (p *Pitch) HasBall(id RobotID) bool {
	if !id.isValid() {
		return false
	}
	r := &p.robots[id.index()]
	return r.isPresent && p.isBallAtKicker(r, r.pose())
}
