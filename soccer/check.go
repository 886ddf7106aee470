package soccer

import (
	"errors"
	"fmt"
	"math"
)

// A rangeChecker keeps an error for the first value that is out of its range.
type rangeChecker struct{ err error }

// within checks that x is from low to high, inclusive. NaN is in no range.
func (c *rangeChecker) within(name string, x, low, high float64) {
	if c.err == nil && !(x >= low && x <= high) {
		c.err = fmt.Errorf("%s is %g, want %g to %g", name, x, low, high)
	}
}

// Check returns an error that names the first value which is out of range, or nil.
func (c *Config) Check() error {
	var ranges rangeChecker
	ranges.within("the tick", c.Tick, 1e-4, 0.1)
	ranges.within("gravity", c.Gravity, 0.1, 100)
	ranges.within("the limit on contacts", float64(c.MaxContacts), 0, math.MaxInt32)
	c.Field.check(&ranges)
	c.Ball.check(&ranges)
	for team := range c.Teams {
		if ranges.err != nil {
			break
		}
		ranges.within("number of robots", float64(c.Teams[team].Robots), 0, MaxRobots)
		c.Teams[team].Model.check(&ranges)
		ranges.within("catch speed", c.Teams[team].Handling.CatchSpeed, 0, maxSpeed)
		ranges.within("backspin", c.Teams[team].Handling.Backspin, 0, maxBackspin)
		if ranges.err != nil {
			return fmt.Errorf("the %v team's %w", Team(team), ranges.err)
		}
	}
	return ranges.err
}

// check holds each figure of a field to the range in which the physics stays finite.
func (f *Field) check(ranges *rangeChecker) {
	ranges.within("the field's length", f.Length, 0.5, 100)
	ranges.within("the field's width", f.Width, 0.5, 100)
	ranges.within("the lines' thickness", f.LineThickness, 0, 0.2)
	ranges.within("the circle's radius", f.CircleRadius, 0, 50)
	ranges.within("the defence area's width", f.PenaltyWidth, 0, 100)
	ranges.within("the defence area's depth", f.PenaltyDepth, 0, 50)
	ranges.within("the penalty mark's distance", f.PenaltyMark, 0, 100)
	ranges.within("the goal's width", f.GoalWidth, 0.05, 100)
	ranges.within("the goal's depth", f.GoalDepth, 0, 5)
	ranges.within("the goal's height", f.GoalHeight, 0.01, 5)
	ranges.within("the goal's thickness", f.GoalThickness, 0.001, 1)
	ranges.within("the margin along the touch lines", f.TouchMargin, 0, 10)
	ranges.within("the margin behind the goal lines", f.GoalMargin, 0, 10)
	ranges.within("the referee's margin", f.RefereeMargin, 0, 10)
	ranges.within("the substitution area's width", f.SubstitutionWidth, 0, 10)
	ranges.within("the walls' thickness", f.WallThickness, 0.001, 1)
	ranges.within("the walls' height", f.WallHeight, 0.01, 100)
}

// check holds each figure of a ball to the range in which the physics stays finite.
func (m *BallModel) check(ranges *rangeChecker) {
	ranges.within("the ball's radius", m.Radius, 0.005, 0.2)
	ranges.within("the ball's mass", m.Mass, 0.001, 1)
	ranges.within("the ball's sliding deceleration", m.Slide, 0.01, 100)
	ranges.within("the ball's rolling deceleration", m.Roll, 0.001, 100)
	ranges.within("the ball's switch factor", m.Switch, 0.05, 0.99)
	ranges.within("the ball's damping at its first hop", m.FirstHop, 0, 1)
	ranges.within("the ball's damping at later hops", m.OtherHops, 0, 1)
	ranges.within("the ball's vertical damping", m.HopHeight, 0, 0.99)
	ranges.within("the ball's bounce", m.Bounce, 0, 1)
	ranges.within("the ball's least bouncing speed", m.MinBounce, 0, 10)
}

// check holds each figure of a robot to the range in which the physics stays finite.
func (m *RobotModel) check(ranges *rangeChecker) {
	ranges.within("radius", m.Radius, 0.02, 0.5)
	ranges.within("height", m.Height, 0.02, 1)
	ranges.within("mass", m.Mass, 0.05, 100)
	ranges.within("inertia", m.Inertia, 1e-6, 25)
	for _, angle := range m.WheelAngles {
		ranges.within("wheel angle", angle, -4*math.Pi, 4*math.Pi)
	}
	ranges.within("wheel radius", m.WheelRadius, 0.001, 0.5)
	ranges.within("wheel torque", m.WheelTorque, 0, 1000)
	ranges.within("traction", m.Traction, 0, 100)
	ranges.within("roller friction", m.RollerFriction, 0, 100)
	ranges.within("top speed", m.MaxSpeed, 0, 1e6)
	ranges.within("top turning speed", m.MaxTurn, 0, 1e6)
	ranges.within("acceleration", m.Acceleration, 0, 1e6)
	ranges.within("braking", m.Braking, 0, 1e6)
	ranges.within("turning acceleration", m.TurnAcceleration, 0, 1e6)
	ranges.within("turning braking", m.TurnBraking, 0, 1e6)
	ranges.within("forward gain", m.ForwardGain, 0.01, 100)
	ranges.within("left gain", m.LeftGain, 0.01, 100)
	ranges.within("turn gain", m.TurnGain, 0.01, 100)
	ranges.within("turn slope", m.TurnSlope, 0, 100)
	ranges.within("front's distance", m.Front, 0.005, 1)
	ranges.within("kicker's reach", m.KickerReach, 0.001, 0.1)
	ranges.within("kicker's width", m.KickerWidth, 0, 1)
	ranges.within("kicker's height", m.KickerHeight, 0, 1)
	ranges.within("bounce at the front", m.FrontBounce, 0, 1)
	ranges.within("fastest kick", m.MaxKick, 0, 1e6)
	ranges.within("fastest chip", m.MaxChip, 0, 1e6)
	ranges.within("kicker's recharge time", m.KickerRechargeTime, 0, 100)
	ranges.within("dribbler's grip", m.Grip, 0, 1e6)
	ranges.within("dribbler's speed of full grip", m.GripRPM, 1e-3, 1e6)
	if _, canSteer := wheelPseudoInverse(m); ranges.err == nil && !canSteer {
		ranges.err = errors.New("wheel angles leave a direction in which it cannot drive")
	}
}
