package settings

import (
	"strconv"

	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

// teamKeys lists the settings of one team, with those of its robot model.
func teamKeys(team soccer.Team) []key {
	prefix := team.String() + "."
	title := [...]string{"Blue", "Yellow"}[team]
	list := []key{
		{
			name:      prefix + "robots",
			help:      "the number of robots on the field",
			grSimPath: "Geometry/Game/Robots Count",
			accessor:  whole(0, soccer.MaxRobots, func(s *Settings) *int { return &s.Teams[team].Robots }),
		},
		{
			name:      prefix + "color",
			help:      "the team's colour in the viewer",
			grSimPath: "Geometry/Game/Color Robot " + title,
			accessor:  color(func(s *Settings) *sim.Color { return &s.Teams[team].Color }),
		},
		{
			name:     prefix + "scripted",
			help:     "let the built-in team play",
			accessor: boolean(func(s *Settings) *bool { return &s.Teams[team].IsScripted }),
		},
	}
	list = append(list, handlingKeys(team)...)
	list = append(list, key{
		name:     prefix + "model",
		help:     "a robot model, which sets all of the team's following settings",
		accessor: modelName(team),
	})
	for _, k := range modelKeys(func(s *Settings) *soccer.RobotModel { return &s.Teams[team].Model }) {
		k.name = prefix + k.name
		list = append(list, k)
	}
	return list
}

// handlingKeys lists the settings of a team's ball handling. They are no part of its robot model.
func handlingKeys(team soccer.Team) []key {
	prefix := team.String() + "."
	return []key{
		{
			name:     prefix + "rpm_curve",
			help:     "weaken the dribbler below grip_rpm; otherwise any speed above 0 is full speed",
			accessor: negated(func(s *Settings) *bool { return &s.Teams[team].Handling.NoRPMCurve }),
		},
		{
			name:     prefix + "catch_speed",
			help:     "m/s above which a pass bounces off the dribbler; 0 leaves that to the grip",
			accessor: physical(func(s *Settings) *float64 { return &s.Teams[team].Handling.CatchSpeed }),
		},
		{
			name:     prefix + "backspin",
			help:     "m/s at which the dribbler turns the ball's surface backwards",
			accessor: physical(func(s *Settings) *float64 { return &s.Teams[team].Handling.Backspin }),
		},
		{
			name:     prefix + "kick_adds_velocity",
			help:     "add the robot's own velocity to a kick",
			accessor: boolean(func(s *Settings) *bool { return &s.Teams[team].Handling.KickAddsVelocity }),
		},
		{
			name:     prefix + "flat_front",
			help:     "let other robots meet the flat front, and not the whole disc",
			accessor: boolean(func(s *Settings) *bool { return &s.Teams[team].Handling.FlatFront }),
		},
	}
}

// modelKeys lists the settings of the robot model that modelIn picks. Their names have no prefix.
func modelKeys(modelIn func(*Settings) *soccer.RobotModel) []key {
	list := []key{
		{
			name:     "radius",
			help:     "m",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).Radius }),
		},
		{
			name:     "height",
			help:     "m",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).Height }),
		},
		{
			name:     "mass",
			help:     "kg",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).Mass }),
		},
		{
			name:     "inertia",
			help:     "kg·m², about the vertical axis",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).Inertia }),
		},
		{
			name:     "wheel_radius",
			help:     "m",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).WheelRadius }),
		},
		{
			name:     "wheel_torque",
			help:     "N·m",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).WheelTorque }),
		},
		{
			name:     "traction",
			help:     "a wheel's friction along its rim",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).Traction }),
		},
		{
			name:     "roller_friction",
			help:     "a wheel's friction across its rim",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).RollerFriction }),
		},
		{
			name:     "max_speed",
			help:     "m/s",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).MaxSpeed }),
		},
		{
			name:     "acceleration",
			help:     "m/s²",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).Acceleration }),
		},
		{
			name:     "braking",
			help:     "m/s²",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).Braking }),
		},
		{
			name:     "max_turn",
			help:     "rad/s",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).MaxTurn }),
		},
		{
			name:     "turn_acceleration",
			help:     "rad/s²",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).TurnAcceleration }),
		},
		{
			name:     "turn_braking",
			help:     "rad/s²",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).TurnBraking }),
		},
		{
			name:     "forward_gain",
			help:     "multiplies the commanded forward velocity",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).ForwardGain }),
		},
		{
			name:     "left_gain",
			help:     "multiplies the commanded sideways velocity",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).LeftGain }),
		},
		{
			name:     "turn_gain",
			help:     "multiplies the commanded angular velocity",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).TurnGain }),
		},
		{
			name:     "turn_slope",
			help:     "is added to turn_gain for each rad/s",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).TurnSlope }),
		},
		{
			name:     "front",
			help:     "m from the centre to the flat front",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).Front }),
		},
		{
			name:     "front_bounce",
			help:     "the share of its speed that the ball keeps at the front",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).FrontBounce }),
		},
		{
			name:     "kicker_reach",
			help:     "m from the front to the ball",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).KickerReach }),
		},
		{
			name:     "kicker_width",
			help:     "m",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).KickerWidth }),
		},
		{
			name:     "kicker_height",
			help:     "m, to the ball's centre",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).KickerHeight }),
		},
		{
			name:     "max_kick",
			help:     "m/s",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).MaxKick }),
		},
		{
			name:     "max_chip",
			help:     "m/s",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).MaxChip }),
		},
		{
			name:     "recharge_time",
			help:     "seconds between kicks",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).KickerRechargeTime }),
		},
		{
			name:     "grip",
			help:     "m/s² that the dribbler can give the ball",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).Grip }),
		},
		{
			name:     "grip_rpm",
			help:     "the dribbler's speed below which it weakens, with rpm_curve",
			accessor: physical(func(s *Settings) *float64 { return &modelIn(s).GripRPM }),
		},
	}
	for i := range 4 {
		at := func(s *Settings) *float64 { return &modelIn(s).WheelAngles[i] }
		list = append(list, key{
			name:     "wheel" + strconv.Itoa(i+1),
			help:     "degrees anticlockwise from forward",
			accessor: degrees(at),
		})
	}
	return list
}
