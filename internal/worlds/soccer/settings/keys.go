package settings

import (
	"slices"
	"strconv"
	"sync"

	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

// Branches of grSim's XML. The field's keys lie under each division.
const (
	fieldPath  = "Geometry/Field/"
	ballPath   = "Physics/Ball/"
	modelsPath = ballPath + "Models/"
	netPath    = "Communication/"
	noisePath  = netPath + "Gaussian noise/"
	vanishPath = netPath + "Vanishing probability/"
)

// keys lists all settings. One that replaces others, as a division or a model does, comes before them.
var keys = sync.OnceValue(func() []key {
	return slices.Concat(gameKeys(), fieldKeys(), ballKeys(), teamKeys(soccer.Blue), teamKeys(soccer.Yellow), visionKeys(), noiseKeys(), linkKeys())
})

func gameKeys() []key {
	return []key{
		{"game.division", "A or B; each has its own field", "Geometry/Game/Division", oneOf(func(s *Settings) *int { return &s.Division }, "A", "B")},
		{"game.tick", "seconds of a step, and between camera frames", "Physics/World/ODE time step", valueOf(func(s *Settings) *float64 { return &s.Tick }, formatNumber, parseTick)},
		{"game.gravity", "m/s²", "Physics/World/Gravity", physical(func(s *Settings) *float64 { return &s.Gravity })},
		{"game.referee", "put the ball back after a goal or an out", "", flag(func(s *Settings) *bool { return &s.HasReferee })},
		{"view.fps", "the most pictures that the viewer draws in a second", "Physics/World/Desired FPS", number(1, 1000, func(s *Settings) *float64 { return &s.FramesPerSecond })},
		{"view.low_spec", "draw plainer robots, and no shadows", "Physics/World/Low Spec Mode", flag(func(s *Settings) *bool { return &s.IsLowSpec })},
	}
}

func fieldKeys() []key {
	return []key{
		{"field.length", "m", fieldPath + "Length", physical(func(s *Settings) *float64 { return &s.Field().Length })},
		{"field.width", "m", fieldPath + "Width", physical(func(s *Settings) *float64 { return &s.Field().Width })},
		{"field.line_thickness", "m", fieldPath + "Line Thickness", physical(func(s *Settings) *float64 { return &s.Field().LineThickness })},
		{"field.circle_radius", "m", fieldPath + "Radius", physical(func(s *Settings) *float64 { return &s.Field().CircleRadius })},
		{"field.penalty_width", "m, of the defence area", fieldPath + "Penalty width", physical(func(s *Settings) *float64 { return &s.Field().PenaltyWidth })},
		{"field.penalty_depth", "m, of the defence area", fieldPath + "Penalty depth", physical(func(s *Settings) *float64 { return &s.Field().PenaltyDepth })},
		{"field.penalty_mark", "m from the far goal line", fieldPath + "Penalty point", physical(func(s *Settings) *float64 { return &s.Field().PenaltyMark })},
		{"field.goal_width", "m", fieldPath + "Goal width", physical(func(s *Settings) *float64 { return &s.Field().GoalWidth })},
		{"field.goal_depth", "m", fieldPath + "Goal depth", physical(func(s *Settings) *float64 { return &s.Field().GoalDepth })},
		{"field.goal_height", "m", fieldPath + "Goal height", physical(func(s *Settings) *float64 { return &s.Field().GoalHeight })},
		{"field.goal_thickness", "m", fieldPath + "Goal thickness", physical(func(s *Settings) *float64 { return &s.Field().GoalThickness })},
		{"field.touch_margin", "m along the touch lines", fieldPath + "Margin along the touch lines", physical(func(s *Settings) *float64 { return &s.Field().TouchMargin })},
		{"field.goal_margin", "m behind the goal lines", fieldPath + "Margin behind the goal lines", physical(func(s *Settings) *float64 { return &s.Field().GoalMargin })},
		{"field.substitution_width", "m of that for substitutions", fieldPath + "Substitution area width behind the goal lines", physical(func(s *Settings) *float64 { return &s.Field().SubstitutionWidth })},
		{"field.referee_margin", "m more to the walls, which is not published", fieldPath + "Referee margin", physical(func(s *Settings) *float64 { return &s.Field().RefereeMargin })},
		{"field.wall_thickness", "m", fieldPath + "Wall thickness", physical(func(s *Settings) *float64 { return &s.Field().WallThickness })},
		{"field.wall_height", "m", "", physical(func(s *Settings) *float64 { return &s.Field().WallHeight })},
	}
}

func ballKeys() []key {
	return []key{
		{"ball.radius", "m", "Geometry/Ball/Radius", physical(func(s *Settings) *float64 { return &s.Ball.Radius })},
		{"ball.mass", "kg", ballPath + "Ball mass", physical(func(s *Settings) *float64 { return &s.Ball.Mass })},
		{"ball.slide", "m/s² of slowing while it slides", modelsPath + "Straight-two-phase sliding acceleration", magnitude(func(s *Settings) *float64 { return &s.Ball.Slide })},
		{"ball.roll", "m/s² of slowing while it rolls", modelsPath + "Straight-two-phase rolling acceleration", magnitude(func(s *Settings) *float64 { return &s.Ball.Roll })},
		{"ball.switch", "the share of a kick's speed at which it begins to roll", modelsPath + "Straight-two-phase switch factor k", physical(func(s *Settings) *float64 { return &s.Ball.Switch })},
		{"ball.first_hop", "the share of its ground speed that a chip keeps at first", modelsPath + "Chip-fixed-loss damping in xy-direction for first hop", physical(func(s *Settings) *float64 { return &s.Ball.FirstHop })},
		{"ball.other_hops", "the same at later hops", modelsPath + "Chip-fixed-loss damping in xy-direction for other hops", physical(func(s *Settings) *float64 { return &s.Ball.OtherHops })},
		{"ball.hop_height", "the share of its vertical speed that it keeps", modelsPath + "Chip-fixed-loss damping in z-direction", physical(func(s *Settings) *float64 { return &s.Ball.HopHeight })},
		{"ball.bounce", "the share of its speed that it keeps at a wall or a hull", ballPath + "Ball-ground bounce factor", physical(func(s *Settings) *float64 { return &s.Ball.Bounce })},
		{"ball.min_bounce", "m/s below which it does not bounce", ballPath + "Ball-ground bounce min velocity", physical(func(s *Settings) *float64 { return &s.Ball.MinBounce })},
	}
}

func teamKeys(team soccer.Team) []key {
	name, title := team.String()+".", [...]string{"Blue", "Yellow"}[team]
	list := []key{
		{name + "robots", "how many play", "Geometry/Game/Robots Count", whole(0, soccer.MaxRobots, func(s *Settings) *int { return &s.Teams[team].Robots })},
		{name + "color", "in the viewer", "Geometry/Game/Color Robot " + title, color(func(s *Settings) *sim.Color { return &s.Teams[team].Color })},
		{name + "scripted", "let the built-in team play", "", flag(func(s *Settings) *bool { return &s.Teams[team].IsScripted })},
		{name + "model", "sets all that follows", "", model(int(team))},
	}
	for _, k := range modelKeys(func(s *Settings) *soccer.RobotModel { return &s.Teams[team].Model }) {
		k.name = name + k.name
		list = append(list, k)
	}
	return list
}

func modelKeys(of func(*Settings) *soccer.RobotModel) []key {
	list := []key{
		{"radius", "m", "", physical(func(s *Settings) *float64 { return &of(s).Radius })},
		{"height", "m", "", physical(func(s *Settings) *float64 { return &of(s).Height })},
		{"mass", "kg", "", physical(func(s *Settings) *float64 { return &of(s).Mass })},
		{"inertia", "kg·m²", "", physical(func(s *Settings) *float64 { return &of(s).Inertia })},
		{"wheel_radius", "m", "", physical(func(s *Settings) *float64 { return &of(s).WheelRadius })},
		{"wheel_torque", "N·m", "", physical(func(s *Settings) *float64 { return &of(s).WheelTorque })},
		{"traction", "a wheel's friction along its rim", "", physical(func(s *Settings) *float64 { return &of(s).Traction })},
		{"roller_friction", "and across it", "", physical(func(s *Settings) *float64 { return &of(s).RollerFriction })},
		{"max_speed", "m/s", "", physical(func(s *Settings) *float64 { return &of(s).MaxSpeed })},
		{"acceleration", "m/s²", "", physical(func(s *Settings) *float64 { return &of(s).Acceleration })},
		{"braking", "m/s²", "", physical(func(s *Settings) *float64 { return &of(s).Braking })},
		{"max_turn", "rad/s", "", physical(func(s *Settings) *float64 { return &of(s).MaxTurn })},
		{"turn_acceleration", "rad/s²", "", physical(func(s *Settings) *float64 { return &of(s).TurnAcceleration })},
		{"turn_braking", "rad/s²", "", physical(func(s *Settings) *float64 { return &of(s).TurnBraking })},
		{"forward_gain", "multiplies a command", "", physical(func(s *Settings) *float64 { return &of(s).ForwardGain })},
		{"left_gain", "multiplies a command", "", physical(func(s *Settings) *float64 { return &of(s).LeftGain })},
		{"turn_gain", "multiplies a command", "", physical(func(s *Settings) *float64 { return &of(s).TurnGain })},
		{"turn_slope", "adds to that gain, for each rad/s", "", physical(func(s *Settings) *float64 { return &of(s).TurnSlope })},
		{"front", "m from the centre to the flat front", "", physical(func(s *Settings) *float64 { return &of(s).Front })},
		{"front_bounce", "the share of its speed that the ball keeps there", "", physical(func(s *Settings) *float64 { return &of(s).FrontBounce })},
		{"kicker_reach", "m from the front to the ball", "", physical(func(s *Settings) *float64 { return &of(s).KickerReach })},
		{"kicker_width", "m", "", physical(func(s *Settings) *float64 { return &of(s).KickerWidth })},
		{"kicker_height", "m, to the ball's centre", "", physical(func(s *Settings) *float64 { return &of(s).KickerHeight })},
		{"max_kick", "m/s", "", physical(func(s *Settings) *float64 { return &of(s).MaxKick })},
		{"max_chip", "m/s", "", physical(func(s *Settings) *float64 { return &of(s).MaxChip })},
		{"recharge_time", "seconds between kicks", "", physical(func(s *Settings) *float64 { return &of(s).KickerRechargeTime })},
		{"grip", "m/s² that the dribbler can give the ball", "", physical(func(s *Settings) *float64 { return &of(s).Grip })},
		{"grip_rpm", "the dribbler's speed below which that falls", "", physical(func(s *Settings) *float64 { return &of(s).GripRPM })},
	}
	for i := range 4 {
		at := func(s *Settings) *float64 { return &of(s).WheelAngles[i] }
		list = append(list, key{"wheel" + strconv.Itoa(i+1), "degrees anticlockwise from forward", "", degrees(at)})
	}
	return list
}

func visionKeys() []key {
	return []key{
		{"vision.address", "where it goes, from the next start", netPath + "Vision multicast address", word(func(s *Settings) *string { return &s.Vision.Address })},
		{"vision.port", "where it goes", netPath + "Vision multicast port", whole(1, 65535, func(s *Settings) *int { return &s.Vision.Port })},
		{"vision.geometry_every", "packets from one geometry to the next; a tick has four", netPath + "Send geometry every X frames", whole(0, 1e6, func(s *Settings) *int { return &s.Vision.GeometryEvery })},
		{"vision.delay", "ms for which packets are held back", netPath + "Sending delay (milliseconds)", number(0, 1e4, func(s *Settings) *float64 { return &s.Vision.Delay })},
		{"vision.processing", "ms from t_capture to t_sent", "", number(0, 1e4, func(s *Settings) *float64 { return &s.Vision.Processing })},
		{"vision.unix_time", "stamp with Unix time, and not from 0", "", flag(func(s *Settings) *bool { return &s.Vision.IsUnixTime })},
		{"vision.height", "m, of the cameras", "Geometry/Cameras/Height of all cameras", number(0.5, 100, func(s *Settings) *float64 { return &s.Vision.Height })},
		{"vision.focal_length", "pixels", "Geometry/Cameras/Focal length", number(1, 1e5, func(s *Settings) *float64 { return &s.Vision.FocalLength })},
		{"vision.overlap", "m that each camera sees past the axes", "", number(0, 100, func(s *Settings) *float64 { return &s.Vision.Overlap })},
		{"vision.project_ball", "show a flying ball where a camera would, with no z", ballPath + "Project airborne balls", flag(func(s *Settings) *bool { return &s.Vision.ProjectsBall })},
		{"vision.scaling_limit", "the share of the cameras' height up to which it does", "Geometry/Cameras/Camera scaling limit", number(0, 0.999, func(s *Settings) *float64 { return &s.Vision.ScalingLimit })},
		{"vision.occlusion", "let robots hide the ball", "", flag(func(s *Settings) *bool { return &s.Vision.Occludes })},
		{"vision.least_visible", "the share of the ball that must be in sight", "", chance(func(s *Settings) *float64 { return &s.Vision.LeastVisible })},
	}
}

func noiseKeys() []key {
	return []key{
		{"noise.on", "add the next five", noisePath + "Noise", flag(func(s *Settings) *bool { return &s.Noise.IsOn })},
		{"noise.x", "mm, a standard deviation", noisePath + "Deviation for x values", number(0, 1e4, func(s *Settings) *float64 { return &s.Noise.X })},
		{"noise.y", "mm", noisePath + "Deviation for y values", number(0, 1e4, func(s *Settings) *float64 { return &s.Noise.Y })},
		{"noise.angle", "degrees", noisePath + "Deviation for angle values", number(0, 360, func(s *Settings) *float64 { return &s.Noise.Angle })},
		{"noise.ball", "mm; -1 for the same as robots", "", number(-1, 1e4, func(s *Settings) *float64 { return &s.Noise.Ball })},
		{"noise.area", "pixels, of the ball's area", "", number(0, 1e4, func(s *Settings) *float64 { return &s.Noise.Area })},
		{"noise.vanishing", "use the next three", noisePath + "Vanishing", flag(func(s *Settings) *bool { return &s.Noise.Vanishes })},
		{"noise.blue_vanishes", "the chance, for each robot, camera and frame", vanishPath + "Blue team", chance(func(s *Settings) *float64 { return &s.Noise.Vanishing[soccer.Blue] })},
		{"noise.yellow_vanishes", "the same", vanishPath + "Yellow team", chance(func(s *Settings) *float64 { return &s.Noise.Vanishing[soccer.Yellow] })},
		{"noise.ball_vanishes", "the same", vanishPath + "Ball", chance(func(s *Settings) *float64 { return &s.Noise.BallVanishing })},
		{"noise.false_balls", "each second, at each robot's dribbler", "", number(0, 1000, func(s *Settings) *float64 { return &s.Noise.FalseBalls })},
		{"noise.camera_error", "mm, of the cameras' published places", "", number(0, 1e4, func(s *Settings) *float64 { return &s.Noise.CameraError })},
		{"noise.offset", "mm that each camera shifts all it sees", "", number(0, 1e4, func(s *Settings) *float64 { return &s.Noise.Offset })},
	}
}

func linkKeys() []key {
	return []key{
		{"radio.watchdog", "seconds of silence that stop a team; 0 for never", "", number(0, 1e6, func(s *Settings) *float64 { return &s.Radio.Watchdog })},
		{"radio.delay", "ms for which commands are held back", "", number(0, 1e4, func(s *Settings) *float64 { return &s.Radio.Delay })},
		{"radio.loss", "the chance that a robot misses a command", "", chance(func(s *Settings) *float64 { return &s.Radio.Loss })},
		{"radio.reply_loss", "the chance that its feedback is lost", "", chance(func(s *Settings) *float64 { return &s.Radio.ReplyLoss })},
		{"radio.wheel_units", "rad/s, as in grSim, or m/s, as the protocol says", "", oneOf(func(s *Settings) *int { return &s.Radio.WheelUnits }, "rad/s", "m/s")},
		{"port.legacy", "from the next start; 0 picks a free one", netPath + "Command listen port", port(func(s *Settings) *int { return &s.Ports.Legacy })},
		{"port.simulator", "the same", netPath + "Simulation control port", port(func(s *Settings) *int { return &s.Ports.Simulator })},
		{"port.blue", "the same", netPath + "Blue team control port", port(func(s *Settings) *int { return &s.Ports.Teams[soccer.Blue] })},
		{"port.yellow", "the same", netPath + "Yellow team control port", port(func(s *Settings) *int { return &s.Ports.Teams[soccer.Yellow] })},
		{"port.blue_status", "where legacy statuses go", netPath + "Blue Team status send port", port(func(s *Settings) *int { return &s.Ports.Statuses[soccer.Blue] })},
		{"port.yellow_status", "the same", netPath + "Yellow Team status send port", port(func(s *Settings) *int { return &s.Ports.Statuses[soccer.Yellow] })},
	}
}
