package soccer

import (
	"fmt"
	"math"
)

// MaxRobots is the most that a team can have.
const MaxRobots = 16

// Config is all that describes a pitch. Begin with [DefaultConfig], and change what differs.
type Config struct {
	Field Field
	Ball  BallModel
	// Teams is indexed by [Team].
	Teams [2]Squad
	// Tick is the time that a step takes.
	Tick    float64
	Gravity float64
}

// Squad is a team's robots.
type Squad struct {
	// Robots is how many start on the field, with the ids from 0 up.
	Robots int
	Model  RobotModel
}

// Field gives the lines, the goals and the walls.
type Field struct {
	// Length and Width are between the outer edges of the lines.
	Length, Width, LineThickness, CircleRadius float64
	// PenaltyWidth and PenaltyDepth are those of the defence area, and PenaltyMark is from the far goal line.
	PenaltyWidth, PenaltyDepth, PenaltyMark         float64
	GoalWidth, GoalDepth, GoalHeight, GoalThickness float64
	// The walls stand TouchMargin or GoalMargin outside the lines, and RefereeMargin more.
	TouchMargin, GoalMargin, RefereeMargin float64
	WallThickness, WallHeight              float64
	// SubstitutionWidth is the part of GoalMargin that is for substitutions. It has no walls.
	SubstitutionWidth float64
}

// BallModel is the ball, in the terms of SSL-Vision's geometry packet.
type BallModel struct {
	Radius, Mass float64
	// A flat kick slows by Slide, in m/s², until Switch times its speed is left, and from then by Roll. Both are above 0.
	Slide, Roll, Switch float64
	// A chip keeps FirstHop of its ground speed at its first bounce and OtherHops at each later one,
	// and HopHeight of its vertical speed.
	FirstHop, OtherHops, HopHeight float64
	// Bounce is the share of its speed that it keeps, head on, at a wall or a hull.
	Bounce float64
	// MinBounce is the speed below which it does not bounce at all.
	MinBounce float64
}

// RobotModel describes a robot: a disc on four omni wheels, with a flat front for the ball.
type RobotModel struct {
	Radius, Height, Mass float64
	// Inertia is about the upright axis, in kg·m².
	Inertia float64

	// WheelAngles count anticlockwise from forward.
	WheelAngles              [4]float64
	WheelRadius, WheelTorque float64
	// Traction is a wheel's friction along its rim, and RollerFriction that across it.
	Traction, RollerFriction float64

	// MaxSpeed, MaxTurn and the accelerations limit what a command asks for. They do not apply to wheel commands.
	MaxSpeed, Acceleration, Braking        float64
	MaxTurn, TurnAcceleration, TurnBraking float64
	// The gains multiply a commanded velocity before the limits. That of a turn ω is TurnGain + TurnSlope·|ω|.
	ForwardGain, LeftGain, TurnGain, TurnSlope float64

	// Front is the distance from the centre to the flat front. The ball is at the kicker when its
	// surface is within KickerReach of that, and its centre within KickerWidth and below KickerHeight.
	Front, KickerReach, KickerWidth, KickerHeight float64
	// FrontBounce is the share of its speed that the ball keeps at the front.
	FrontBounce                          float64
	MaxKick, MaxChip, KickerRechargeTime float64
	// Grip is the greatest acceleration that the dribbler can give the ball. It falls in proportion below GripRPM.
	Grip, GripRPM float64
}

// DefaultConfig returns grSim's defaults: Division A, eleven Parsian robots a side, and the ball that it publishes.
func DefaultConfig() Config {
	squad := Squad{Robots: 11, Model: Parsian()}
	return Config{
		Field: DivisionA(), Teams: [2]Squad{squad, squad}, Tick: 1.0 / 60, Gravity: 9.81,
		Ball: BallModel{
			Radius: 0.0215, Mass: 0.043, Slide: 14, Roll: 0.7, Switch: 0.7,
			FirstHop: 0.6, OtherHops: 0.96, HopHeight: 0.42, Bounce: 0.5, MinBounce: 0.1,
		},
	}
}

// DivisionA returns its field under the rules of 2026.
func DivisionA() Field {
	return Field{
		Length: 12, Width: 9, LineThickness: 0.01, CircleRadius: 0.5, PenaltyWidth: 3.6, PenaltyDepth: 1.8, PenaltyMark: 8,
		GoalWidth: 1.8, GoalDepth: 0.18, GoalHeight: 0.16, GoalThickness: 0.02,
		TouchMargin: 0.3, GoalMargin: 0.6, SubstitutionWidth: 0.3, WallThickness: 0.05, WallHeight: 0.2,
	}
}

// DivisionB returns its field under the rules of 2026.
func DivisionB() Field {
	f := DivisionA()
	f.Length, f.Width, f.PenaltyWidth, f.PenaltyDepth, f.PenaltyMark = 9, 6, 2, 1, 6
	f.GoalWidth, f.GoalMargin, f.SubstitutionWidth = 1, 0.3, 0
	return f
}

// Parsian returns the robot of the Parsian team, with the figures that they gave grSim.
// Its inertia, recharge time and grip are estimates of ours.
func Parsian() RobotModel {
	const degree = math.Pi / 180
	return RobotModel{
		Radius: 0.09, Height: 0.147, Mass: 2.82, Inertia: 0.014742,
		WheelAngles: [4]float64{60 * degree, 135 * degree, 225 * degree, 300 * degree},
		WheelRadius: 0.027, WheelTorque: 0.2, Traction: 0.8, RollerFriction: 0.05,
		MaxSpeed: 5, Acceleration: 4, Braking: 4, MaxTurn: 20, TurnAcceleration: 50, TurnBraking: 50,
		ForwardGain: 1, LeftGain: 1, TurnGain: 1,
		Front: 0.0805, KickerReach: 0.01, KickerWidth: 0.08, KickerHeight: 0.0415,
		FrontBounce: 0.2, MaxKick: 10, MaxChip: 10, KickerRechargeTime: 0.1, Grip: 8, GripRPM: 1000,
	}
}

// A checker keeps the first value that is out of its range.
type checker struct{ err error }

func (c *checker) within(name string, x, low, high float64) {
	if c.err == nil && !(x >= low && x <= high) {
		c.err = fmt.Errorf("%s is %g, want %g to %g", name, x, low, high)
	}
}

// Check says what is wrong with a configuration, if anything is.
func (c *Config) Check() error {
	var k checker
	k.within("the tick", c.Tick, 1e-4, 0.1)
	k.within("gravity", c.Gravity, 0.1, 100)
	c.Field.check(&k)
	c.Ball.check(&k)
	for team := range c.Teams {
		if k.err != nil {
			break
		}
		k.within("number of robots", float64(c.Teams[team].Robots), 0, MaxRobots)
		if c.Teams[team].Model.check(&k); k.err != nil {
			return fmt.Errorf("the %v team's %w", Team(team), k.err)
		}
	}
	return k.err
}

func (f *Field) check(k *checker) {
	k.within("the field's length", f.Length, 0.5, 100)
	k.within("the field's width", f.Width, 0.5, 100)
	k.within("the lines' thickness", f.LineThickness, 0, 0.2)
	k.within("the circle's radius", f.CircleRadius, 0, 50)
	k.within("the defence area's width", f.PenaltyWidth, 0, 100)
	k.within("the defence area's depth", f.PenaltyDepth, 0, 50)
	k.within("the penalty mark's distance", f.PenaltyMark, 0, 100)
	k.within("the goal's width", f.GoalWidth, 0.05, 100)
	k.within("the goal's depth", f.GoalDepth, 0, 5)
	k.within("the goal's height", f.GoalHeight, 0.01, 5)
	k.within("the goal's thickness", f.GoalThickness, 0.001, 1)
	k.within("the margin along the touch lines", f.TouchMargin, 0, 10)
	k.within("the margin behind the goal lines", f.GoalMargin, 0, 10)
	k.within("the referee's margin", f.RefereeMargin, 0, 10)
	k.within("the substitution area's width", f.SubstitutionWidth, 0, 10)
	k.within("the walls' thickness", f.WallThickness, 0.001, 1)
	k.within("the walls' height", f.WallHeight, 0.01, 100)
}

func (m *BallModel) check(k *checker) {
	k.within("the ball's radius", m.Radius, 0.005, 0.2)
	k.within("the ball's mass", m.Mass, 0.001, 1)
	k.within("the ball's sliding deceleration", m.Slide, 0.01, 100)
	k.within("the ball's rolling deceleration", m.Roll, 0.001, 100)
	k.within("the ball's switch factor", m.Switch, 0.05, 0.99)
	k.within("the ball's damping at its first hop", m.FirstHop, 0, 1)
	k.within("the ball's damping at later hops", m.OtherHops, 0, 1)
	k.within("the ball's vertical damping", m.HopHeight, 0, 0.99)
	k.within("the ball's bounce", m.Bounce, 0, 1)
	k.within("the ball's least bouncing speed", m.MinBounce, 0, 10)
}

func (m *RobotModel) check(k *checker) {
	k.within("radius", m.Radius, 0.02, 0.5)
	k.within("height", m.Height, 0.02, 1)
	k.within("mass", m.Mass, 0.05, 100)
	k.within("inertia", m.Inertia, 1e-6, 25)
	for _, angle := range m.WheelAngles {
		k.within("wheel angle", angle, -4*math.Pi, 4*math.Pi)
	}
	k.within("wheel radius", m.WheelRadius, 0.001, 0.5)
	k.within("wheel torque", m.WheelTorque, 0, 1000)
	k.within("traction", m.Traction, 0, 100)
	k.within("roller friction", m.RollerFriction, 0, 100)
	k.within("top speed", m.MaxSpeed, 0, 1e6)
	k.within("top turning speed", m.MaxTurn, 0, 1e6)
	k.within("acceleration", m.Acceleration, 0, 1e6)
	k.within("braking", m.Braking, 0, 1e6)
	k.within("turning acceleration", m.TurnAcceleration, 0, 1e6)
	k.within("turning braking", m.TurnBraking, 0, 1e6)
	k.within("forward gain", m.ForwardGain, 0.01, 100)
	k.within("left gain", m.LeftGain, 0.01, 100)
	k.within("turn gain", m.TurnGain, 0.01, 100)
	k.within("turn slope", m.TurnSlope, 0, 100)
	k.within("front's distance", m.Front, 0.005, 1)
	k.within("kicker's reach", m.KickerReach, 0.001, 0.1)
	k.within("kicker's width", m.KickerWidth, 0, 1)
	k.within("kicker's height", m.KickerHeight, 0, 1)
	k.within("bounce at the front", m.FrontBounce, 0, 1)
	k.within("fastest kick", m.MaxKick, 0, 1e6)
	k.within("fastest chip", m.MaxChip, 0, 1e6)
	k.within("kicker's recharge time", m.KickerRechargeTime, 0, 100)
	k.within("dribbler's grip", m.Grip, 0, 1e6)
	k.within("dribbler's speed of full grip", m.GripRPM, 1e-3, 1e6)
	if _, canSteer := mixWheels(m); k.err == nil && !canSteer {
		k.err = fmt.Errorf("wheel angles leave a direction in which it cannot drive")
	}
}
