package soccer

import "math"

// MaxRobots is the largest number of robots in one team.
const MaxRobots = 16

// Config describes a pitch completely. Begin with [DefaultConfig], and change what differs.
type Config struct {
	Field Field
	Ball  BallModel
	// Teams is indexed by [Team].
	Teams [2]Squad
	// Tick is the simulated time of one step, in seconds.
	Tick float64
	// Gravity is in m/s².
	Gravity float64
	// MaxContacts, if above 0, makes a step leave out the nearby pairs beyond that number, which may
	// then overlap. A value of 192 repeats the runs of model version 1.
	MaxContacts int
}

// Squad describes the robots of one team.
type Squad struct {
	// Robots is how many start on the field, with the ids from 0 up.
	Robots   int
	Model    RobotModel
	Handling Handling
}

// Handling says how a team's robots handle the ball. With the zero value, the dribbler's grip
// follows its speed, and the other effects are off.
type Handling struct {
	// NoRPMCurve runs the dribbler at full strength at any speed above 0, as grSim does.
	// Otherwise its grip, CatchSpeed and Backspin fall in proportion to its speed below the model's GripRPM.
	NoRPMCurve bool
	// CatchSpeed, if above 0, is the fastest pass that the dribbler stops dead, in m/s relative to the front.
	// A faster pass rebounds by the model's FrontBounce. With 0, the grip alone works against every rebound.
	CatchSpeed float64
	// Backspin is the speed at which the dribbler turns the ball's surface backwards, in m/s.
	// The ball keeps that spin when it is kicked or lost.
	Backspin float64
	// KickAddsVelocity makes a kick's speed relative to the robot, and not to the ground.
	KickAddsVelocity bool
	// FlatFront lets other robots meet the flat front, as the ball does. Walls always meet the whole disc.
	// Dribblers with flat fronts that hold the same ball pull at it together, so neither team is favoured.
	FlatFront bool
}

// Field gives the sizes of the lines, the goals and the walls, in metres.
type Field struct {
	// Length and Width are between the outer edges of the lines.
	Length, Width, LineThickness, CircleRadius float64
	// PenaltyWidth and PenaltyDepth are the size of the defence area.
	// PenaltyMark is the distance of the mark from the far goal line.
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
	// After a flat kick the ball decelerates by Slide, in m/s², until Switch times its speed is left.
	// From then on it decelerates by Roll. Both decelerations are above 0.
	Slide, Roll, Switch float64
	// A chip keeps FirstHop of its ground speed at its first bounce and OtherHops at each later one,
	// and HopHeight of its vertical speed.
	FirstHop, OtherHops, HopHeight float64
	// Bounce is the coefficient of restitution at a wall or at the round part of a robot.
	Bounce float64
	// MinBounce is the speed below which the ball does not bounce at all.
	MinBounce float64
}

// RobotModel describes a robot: a disc on four omni wheels, with a flat front for the ball.
type RobotModel struct {
	Radius, Height, Mass float64
	// Inertia is the moment of inertia about the vertical axis, in kg·m².
	Inertia float64

	// WheelAngles count anticlockwise from forward.
	WheelAngles              [4]float64
	WheelRadius, WheelTorque float64
	// Traction is a wheel's coefficient of friction along its rim, and RollerFriction across its rim.
	Traction, RollerFriction float64

	// MaxSpeed, MaxTurn and the accelerations limit what a command asks for.
	// They do not apply to wheel commands.
	MaxSpeed, Acceleration, Braking        float64
	MaxTurn, TurnAcceleration, TurnBraking float64
	// The gains multiply a commanded velocity before the limits.
	// The gain of an angular velocity ω is TurnGain + TurnSlope·|ω|.
	ForwardGain, LeftGain, TurnGain, TurnSlope float64

	// Front is the distance from the centre to the flat front. The ball is at the kicker when its
	// surface is within KickerReach of that, and its centre within KickerWidth and below KickerHeight.
	Front, KickerReach, KickerWidth, KickerHeight float64
	// FrontBounce is the ball's coefficient of restitution at the front.
	FrontBounce float64
	// MaxKick and MaxChip limit the ball's speed at a kick. KickerRechargeTime is the time between kicks.
	MaxKick, MaxChip, KickerRechargeTime float64
	// Grip is the greatest acceleration that the dribbler can give the ball, in m/s².
	// Below GripRPM it falls in proportion to the dribbler's speed.
	Grip, GripRPM float64
}

// DefaultConfig returns grSim's defaults: Division A, eleven Parsian robots a side, and the ball that it publishes.
func DefaultConfig() Config {
	squad := Squad{Robots: 11, Model: Parsian()}
	return Config{
		Field:   DivisionA(),
		Teams:   [2]Squad{squad, squad},
		Tick:    1.0 / 60,
		Gravity: 9.81,
		Ball: BallModel{
			Radius:    0.0215,
			Mass:      0.043,
			Slide:     14,
			Roll:      0.7,
			Switch:    0.7,
			FirstHop:  0.6,
			OtherHops: 0.96,
			HopHeight: 0.42,
			Bounce:    0.5,
			MinBounce: 0.1,
		},
	}
}

// DivisionA returns the field of Division A under the rules of 2026.
func DivisionA() Field {
	return Field{
		Length:            12,
		Width:             9,
		LineThickness:     0.01,
		CircleRadius:      0.5,
		PenaltyWidth:      3.6,
		PenaltyDepth:      1.8,
		PenaltyMark:       8,
		GoalWidth:         1.8,
		GoalDepth:         0.18,
		GoalHeight:        0.16,
		GoalThickness:     0.02,
		TouchMargin:       0.3,
		GoalMargin:        0.6,
		SubstitutionWidth: 0.3,
		WallThickness:     0.05,
		WallHeight:        0.2,
	}
}

// DivisionB returns the field of Division B under the rules of 2026.
func DivisionB() Field {
	f := DivisionA()
	f.Length = 9
	f.Width = 6
	f.PenaltyWidth = 2
	f.PenaltyDepth = 1
	f.PenaltyMark = 6
	f.GoalWidth = 1
	f.GoalMargin = 0.3
	f.SubstitutionWidth = 0
	return f
}

// Parsian returns the robot of the Parsian team, with the figures that they gave grSim.
// Its inertia, recharge time and grip are estimates of ours.
func Parsian() RobotModel {
	const degree = math.Pi / 180
	return RobotModel{
		Radius:             0.09,
		Height:             0.147,
		Mass:               2.82,
		Inertia:            0.014742,
		WheelAngles:        [4]float64{60 * degree, 135 * degree, 225 * degree, 300 * degree},
		WheelRadius:        0.027,
		WheelTorque:        0.2,
		Traction:           0.8,
		RollerFriction:     0.05,
		MaxSpeed:           5,
		Acceleration:       4,
		Braking:            4,
		MaxTurn:            20,
		TurnAcceleration:   50,
		TurnBraking:        50,
		ForwardGain:        1,
		LeftGain:           1,
		TurnGain:           1,
		Front:              0.0805,
		KickerReach:        0.01,
		KickerWidth:        0.08,
		KickerHeight:       0.0415,
		FrontBounce:        0.2,
		MaxKick:            10,
		MaxChip:            10,
		KickerRechargeTime: 0.1,
		Grip:               8,
		GripRPM:            1000,
	}
}
