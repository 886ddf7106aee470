package settings

import (
	"github.com/myriad/myriad/soccer"
)

// visionKeys lists the settings of the cameras.
func visionKeys() []key {
	return []key{
		{
			name:      "vision.address",
			help:      "the host or multicast group that vision goes to, from the next start",
			grSimPath: netPath + "Vision multicast address",
			accessor:  word(func(s *Settings) *string { return &s.Vision.Address }),
		},
		{
			name:      "vision.port",
			help:      "the port that vision goes to",
			grSimPath: netPath + "Vision multicast port",
			accessor:  whole(1, 65535, func(s *Settings) *int { return &s.Vision.Port }),
		},
		{
			name:      "vision.geometry_every",
			help:      "packets from one geometry to the next; a tick has four packets",
			grSimPath: netPath + "Send geometry every X frames",
			accessor:  whole(0, 1e6, func(s *Settings) *int { return &s.Vision.GeometryEvery }),
		},
		{
			name:      "vision.delay",
			help:      "ms for which packets are held back",
			grSimPath: netPath + "Sending delay (milliseconds)",
			accessor:  number(0, 1e4, func(s *Settings) *float64 { return &s.Vision.Delay }),
		},
		{
			name:     "vision.processing",
			help:     "ms from t_capture to t_sent",
			accessor: number(0, 1e4, func(s *Settings) *float64 { return &s.Vision.Processing }),
		},
		{
			name:     "vision.unix_time",
			help:     "stamp frames with Unix time, and not with time from 0",
			accessor: boolean(func(s *Settings) *bool { return &s.Vision.IsUnixTime }),
		},
		{
			name:      "vision.height",
			help:      "m, of the cameras above the field",
			grSimPath: "Geometry/Cameras/Height of all cameras",
			accessor:  number(0.5, 100, func(s *Settings) *float64 { return &s.Vision.Height }),
		},
		{
			name:      "vision.focal_length",
			help:      "pixels",
			grSimPath: "Geometry/Cameras/Focal length",
			accessor:  number(1, 1e5, func(s *Settings) *float64 { return &s.Vision.FocalLength }),
		},
		{
			name:     "vision.overlap",
			help:     "m that each camera sees past the axes",
			accessor: number(0, 100, func(s *Settings) *float64 { return &s.Vision.Overlap }),
		},
		{
			name:      "vision.project_ball",
			help:      "show a flying ball where a camera would, with no z",
			grSimPath: ballPath + "Project airborne balls",
			accessor:  boolean(func(s *Settings) *bool { return &s.Vision.ProjectsBall }),
		},
		{
			name:      "vision.scaling_limit",
			help:      "the share of the cameras' height up to which the ball is projected",
			grSimPath: "Geometry/Cameras/Camera scaling limit",
			accessor:  number(0, 0.999, func(s *Settings) *float64 { return &s.Vision.ScalingLimit }),
		},
		{
			name:     "vision.lines",
			help:     "publish the lines inset as grSim does, or where the rules put them",
			accessor: oneOf(func(s *Settings) *int { return &s.Vision.Lines }, "grsim", "rules"),
		},
		{
			name:     "vision.occlusion",
			help:     "let robots hide the ball",
			accessor: boolean(func(s *Settings) *bool { return &s.Vision.Occludes }),
		},
		{
			name:     "vision.least_visible",
			help:     "the share of the ball that must be in sight",
			accessor: probability(func(s *Settings) *float64 { return &s.Vision.LeastVisible }),
		},
	}
}

// noiseKeys lists the settings of the cameras' errors.
func noiseKeys() []key {
	return []key{
		{
			name:      "noise.on",
			help:      "add the noise of noise.x, y, angle, ball and area",
			grSimPath: noisePath + "Noise",
			accessor:  boolean(func(s *Settings) *bool { return &s.Noise.IsOn }),
		},
		{
			name:      "noise.x",
			help:      "mm, the standard deviation of x",
			grSimPath: noisePath + "Deviation for x values",
			accessor:  number(0, 1e4, func(s *Settings) *float64 { return &s.Noise.X }),
		},
		{
			name:      "noise.y",
			help:      "mm, the standard deviation of y",
			grSimPath: noisePath + "Deviation for y values",
			accessor:  number(0, 1e4, func(s *Settings) *float64 { return &s.Noise.Y }),
		},
		{
			name:      "noise.angle",
			help:      "degrees, the standard deviation of a robot's heading",
			grSimPath: noisePath + "Deviation for angle values",
			accessor:  number(0, 360, func(s *Settings) *float64 { return &s.Noise.Angle }),
		},
		{
			name:     "noise.ball",
			help:     "mm, the ball's standard deviation; -1 uses noise.x and noise.y",
			accessor: number(-1, 1e4, func(s *Settings) *float64 { return &s.Noise.Ball }),
		},
		{
			name:     "noise.area",
			help:     "pixels, the standard deviation of the ball's area",
			accessor: number(0, 1e4, func(s *Settings) *float64 { return &s.Noise.Area }),
		},
		{
			name:      "noise.vanishing",
			help:      "let cameras miss robots and the ball, by the next three settings",
			grSimPath: noisePath + "Vanishing",
			accessor:  boolean(func(s *Settings) *bool { return &s.Noise.Vanishes }),
		},
		{
			name:      "noise.blue_vanishes",
			help:      "the chance that a camera's frame lacks a blue robot",
			grSimPath: vanishPath + "Blue team",
			accessor:  probability(func(s *Settings) *float64 { return &s.Noise.Vanishing[soccer.Blue] }),
		},
		{
			name:      "noise.yellow_vanishes",
			help:      "the chance that a camera's frame lacks a yellow robot",
			grSimPath: vanishPath + "Yellow team",
			accessor:  probability(func(s *Settings) *float64 { return &s.Noise.Vanishing[soccer.Yellow] }),
		},
		{
			name:      "noise.ball_vanishes",
			help:      "the chance that a camera's frame lacks the ball",
			grSimPath: vanishPath + "Ball",
			accessor:  probability(func(s *Settings) *float64 { return &s.Noise.BallVanishing }),
		},
		{
			name:     "noise.false_balls",
			help:     "false balls seen each second at each robot's dribbler",
			accessor: number(0, 1000, func(s *Settings) *float64 { return &s.Noise.FalseBalls }),
		},
		{
			name:     "noise.camera_error",
			help:     "mm of error in the cameras' published positions",
			accessor: number(0, 1e4, func(s *Settings) *float64 { return &s.Noise.CameraError }),
		},
		{
			name:     "noise.offset",
			help:     "mm by which each camera shifts all that it sees",
			accessor: number(0, 1e4, func(s *Settings) *float64 { return &s.Noise.Offset }),
		},
	}
}

// radioKeys lists the settings of the link from teams to robots.
func radioKeys() []key {
	return []key{
		{
			name:     "radio.watchdog",
			help:     "seconds of silence that stop a team; 0 for never",
			accessor: number(0, 1e6, func(s *Settings) *float64 { return &s.Radio.Watchdog }),
		},
		{
			name:     "radio.delay",
			help:     "ms for which commands are held back",
			accessor: number(0, 1e4, func(s *Settings) *float64 { return &s.Radio.Delay }),
		},
		{
			name:     "radio.loss",
			help:     "the chance that a robot misses a command",
			accessor: probability(func(s *Settings) *float64 { return &s.Radio.Loss }),
		},
		{
			name:     "radio.reply_loss",
			help:     "the chance that a robot's feedback is lost",
			accessor: probability(func(s *Settings) *float64 { return &s.Radio.ReplyLoss }),
		},
		{
			name:     "radio.wheel_units",
			help:     "rad/s, as in grSim, or m/s, as the protocol says",
			accessor: oneOf(func(s *Settings) *int { return &s.Radio.WheelUnits }, "rad/s", "m/s"),
		},
	}
}

// portKeys lists the settings of the UDP ports.
func portKeys() []key {
	return []key{
		{
			name:      "port.legacy",
			help:      "for grSim's own packets, from the next start; 0 picks a free port",
			grSimPath: netPath + "Command listen port",
			accessor:  port(func(s *Settings) *int { return &s.Ports.Legacy }),
		},
		{
			name:      "port.simulator",
			help:      "for teleports and configuration, from the next start",
			grSimPath: netPath + "Simulation control port",
			accessor:  port(func(s *Settings) *int { return &s.Ports.Simulator }),
		},
		{
			name:      "port.blue",
			help:      "for blue's commands, from the next start",
			grSimPath: netPath + "Blue team control port",
			accessor:  port(func(s *Settings) *int { return &s.Ports.Teams[soccer.Blue] }),
		},
		{
			name:      "port.yellow",
			help:      "for yellow's commands, from the next start",
			grSimPath: netPath + "Yellow team control port",
			accessor:  port(func(s *Settings) *int { return &s.Ports.Teams[soccer.Yellow] }),
		},
		{
			name:      "port.blue_status",
			help:      "the port that blue's legacy statuses go to",
			grSimPath: netPath + "Blue Team status send port",
			accessor:  port(func(s *Settings) *int { return &s.Ports.Statuses[soccer.Blue] }),
		},
		{
			name:      "port.yellow_status",
			help:      "the port that yellow's legacy statuses go to",
			grSimPath: netPath + "Yellow Team status send port",
			accessor:  port(func(s *Settings) *int { return &s.Ports.Statuses[soccer.Yellow] }),
		},
	}
}
