package settings

import (
	"slices"
	"sync"

	"github.com/myriad/myriad/soccer"
)

// These are branches of grSim's XML. The field's keys lie in one list for each division.
const (
	fieldPath  = "Geometry/Field/"
	ballPath   = "Physics/Ball/"
	modelsPath = ballPath + "Models/"
	netPath    = "Communication/"
	noisePath  = netPath + "Gaussian noise/"
	vanishPath = netPath + "Vanishing probability/"
)

// keys lists all settings. A setting that replaces others, as a division or a model does, comes before them.
var keys = sync.OnceValue(func() []key {
	return slices.Concat(
		gameKeys(), fieldKeys(), ballKeys(), teamKeys(soccer.Blue), teamKeys(soccer.Yellow),
		visionKeys(), noiseKeys(), radioKeys(), portKeys())
})

// gameKeys lists the settings of the game and the viewer.
func gameKeys() []key {
	return []key{
		{
			name:      "game.division",
			help:      "A or B; each division has its own field settings",
			grSimPath: "Geometry/Game/Division",
			accessor:  oneOf(func(s *Settings) *int { return &s.Division }, "A", "B"),
		},
		{
			name:      "game.tick",
			help:      "seconds in one physics step, and between camera frames",
			grSimPath: "Physics/World/ODE time step",
			accessor:  tickLength(func(s *Settings) *float64 { return &s.Tick }),
		},
		{
			name:      "game.gravity",
			help:      "m/s², the acceleration of gravity",
			grSimPath: "Physics/World/Gravity",
			accessor:  physical(func(s *Settings) *float64 { return &s.Gravity }),
		},
		{
			name:     "game.referee",
			help:     "put the ball back after a goal or an out",
			accessor: boolean(func(s *Settings) *bool { return &s.HasReferee }),
		},
		{
			name:      "view.fps",
			help:      "the most pictures that the viewer draws in a second",
			grSimPath: "Physics/World/Desired FPS",
			accessor:  number(1, 1000, func(s *Settings) *float64 { return &s.FramesPerSecond }),
		},
		{
			name:      "view.low_spec",
			help:      "draw plainer robots, and no shadows",
			grSimPath: "Physics/World/Low Spec Mode",
			accessor:  boolean(func(s *Settings) *bool { return &s.IsLowSpec }),
		},
	}
}

// fieldKeys lists the settings of the chosen division's field.
func fieldKeys() []key {
	return []key{
		{
			name:      "field.length",
			help:      "m, from goal line to goal line",
			grSimPath: fieldPath + "Length",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().Length }),
		},
		{
			name:      "field.width",
			help:      "m, from touch line to touch line",
			grSimPath: fieldPath + "Width",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().Width }),
		},
		{
			name:      "field.line_thickness",
			help:      "m",
			grSimPath: fieldPath + "Line Thickness",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().LineThickness }),
		},
		{
			name:      "field.circle_radius",
			help:      "m, of the centre circle",
			grSimPath: fieldPath + "Radius",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().CircleRadius }),
		},
		{
			name:      "field.penalty_width",
			help:      "m, of the defence area",
			grSimPath: fieldPath + "Penalty width",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().PenaltyWidth }),
		},
		{
			name:      "field.penalty_depth",
			help:      "m, of the defence area",
			grSimPath: fieldPath + "Penalty depth",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().PenaltyDepth }),
		},
		{
			name:      "field.penalty_mark",
			help:      "m from the far goal line",
			grSimPath: fieldPath + "Penalty point",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().PenaltyMark }),
		},
		{
			name:      "field.goal_width",
			help:      "m",
			grSimPath: fieldPath + "Goal width",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().GoalWidth }),
		},
		{
			name:      "field.goal_depth",
			help:      "m",
			grSimPath: fieldPath + "Goal depth",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().GoalDepth }),
		},
		{
			name:      "field.goal_height",
			help:      "m",
			grSimPath: fieldPath + "Goal height",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().GoalHeight }),
		},
		{
			name:      "field.goal_thickness",
			help:      "m",
			grSimPath: fieldPath + "Goal thickness",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().GoalThickness }),
		},
		{
			name:      "field.touch_margin",
			help:      "m along the touch lines",
			grSimPath: fieldPath + "Margin along the touch lines",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().TouchMargin }),
		},
		{
			name:      "field.goal_margin",
			help:      "m behind the goal lines",
			grSimPath: fieldPath + "Margin behind the goal lines",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().GoalMargin }),
		},
		{
			name:      "field.substitution_width",
			help:      "m of the goal margin that is for substitutions",
			grSimPath: fieldPath + "Substitution area width behind the goal lines",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().SubstitutionWidth }),
		},
		{
			name:      "field.referee_margin",
			help:      "m added to both margins, but not published in vision",
			grSimPath: fieldPath + "Referee margin",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().RefereeMargin }),
		},
		{
			name:      "field.wall_thickness",
			help:      "m",
			grSimPath: fieldPath + "Wall thickness",
			accessor:  physical(func(s *Settings) *float64 { return &s.Field().WallThickness }),
		},
		{
			name:     "field.wall_height",
			help:     "m",
			accessor: physical(func(s *Settings) *float64 { return &s.Field().WallHeight }),
		},
	}
}

// ballKeys lists the settings of the ball.
func ballKeys() []key {
	return []key{
		{
			name:      "ball.radius",
			help:      "m",
			grSimPath: "Geometry/Ball/Radius",
			accessor:  physical(func(s *Settings) *float64 { return &s.Ball.Radius }),
		},
		{
			name:      "ball.mass",
			help:      "kg",
			grSimPath: ballPath + "Ball mass",
			accessor:  physical(func(s *Settings) *float64 { return &s.Ball.Mass }),
		},
		{
			name:      "ball.slide",
			help:      "m/s² of deceleration while the ball slides",
			grSimPath: modelsPath + "Straight-two-phase sliding acceleration",
			accessor:  magnitude(func(s *Settings) *float64 { return &s.Ball.Slide }),
		},
		{
			name:      "ball.roll",
			help:      "m/s² of deceleration while the ball rolls",
			grSimPath: modelsPath + "Straight-two-phase rolling acceleration",
			accessor:  magnitude(func(s *Settings) *float64 { return &s.Ball.Roll }),
		},
		{
			name:      "ball.switch",
			help:      "the share of a kick's speed at which the ball begins to roll",
			grSimPath: modelsPath + "Straight-two-phase switch factor k",
			accessor:  physical(func(s *Settings) *float64 { return &s.Ball.Switch }),
		},
		{
			name:      "ball.first_hop",
			help:      "the share of its ground speed that a chip keeps at its first bounce",
			grSimPath: modelsPath + "Chip-fixed-loss damping in xy-direction for first hop",
			accessor:  physical(func(s *Settings) *float64 { return &s.Ball.FirstHop }),
		},
		{
			name:      "ball.other_hops",
			help:      "the share of its ground speed that a chip keeps at later bounces",
			grSimPath: modelsPath + "Chip-fixed-loss damping in xy-direction for other hops",
			accessor:  physical(func(s *Settings) *float64 { return &s.Ball.OtherHops }),
		},
		{
			name:      "ball.hop_height",
			help:      "the share of its vertical speed that a chip keeps at each bounce",
			grSimPath: modelsPath + "Chip-fixed-loss damping in z-direction",
			accessor:  physical(func(s *Settings) *float64 { return &s.Ball.HopHeight }),
		},
		{
			name:      "ball.bounce",
			help:      "the share of its speed that the ball keeps at a wall or a robot",
			grSimPath: ballPath + "Ball-ground bounce factor",
			accessor:  physical(func(s *Settings) *float64 { return &s.Ball.Bounce }),
		},
		{
			name:      "ball.min_bounce",
			help:      "m/s below which the ball does not bounce",
			grSimPath: ballPath + "Ball-ground bounce min velocity",
			accessor:  physical(func(s *Settings) *float64 { return &s.Ball.MinBounce }),
		},
	}
}
