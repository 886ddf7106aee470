package settings

import (
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/soccer"
)

// builtInModels have the figures that the Parsian and RoboIME teams gave grSim, and those
// that the First-Order team fitted to its Utama robots' logs of October 2026.
func builtInModels() []namedModel {
	like := func(name string, change func(*soccer.RobotModel)) namedModel {
		m := namedModel{name, soccer.Parsian()}
		change(&m.RobotModel)
		Resize(&m.RobotModel, soccer.Parsian())
		return m
	}
	return []namedModel{
		{"Parsian", soccer.Parsian()},
		like("ParsianNew", func(m *soccer.RobotModel) { m.Radius, m.Height, m.Front = 0.0793, 0.138, 0.0755 }),
		like("RoboIME2012", func(m *soccer.RobotModel) {
			m.Radius, m.Height, m.WheelRadius = 0.0875, 0.141, 0.0289
			m.WheelAngles[0], m.WheelAngles[3] = 57*math.Pi/180, 303*math.Pi/180
		}),
		like("Utama-Radio-0", func(m *soccer.RobotModel) {
			m.ForwardGain, m.LeftGain, m.TurnGain, m.TurnSlope = 0.974, 0.958, 1.002, 0.021
		}),
		like("Utama-Radio-1", func(m *soccer.RobotModel) {
			m.ForwardGain, m.LeftGain, m.TurnGain, m.TurnSlope = 0.962, 0.924, 0.958, 0.023
			m.TurnAcceleration, m.TurnBraking = 125, 125
		}),
	}
}

// Resize gives a model the inertia that suits its mass and radius, if it is built as it was.
func Resize(m *soccer.RobotModel, was soccer.RobotModel) {
	scale := m.Radius / was.Radius
	m.Inertia = was.Inertia * (m.Mass / was.Mass) * scale * scale
}

// A Preset is a named list of settings.
type Preset struct{ Name, Summary, assignments string }

const erForceVision = "noise.on=true noise.vanishing=true vision.occlusion=true vision.overlap=1 vision.delay=35 vision.processing=10 noise.ball_vanishes=0.05 "

// Presets lists them. The last three are ER-Force's levels of realism.
var Presets = []Preset{
	{"division-a", "12 × 9 m, and eleven a side", "game.division=A blue.robots=11 yellow.robots=11"},
	{"division-b", "9 × 6 m, and six a side", "game.division=B blue.robots=6 yellow.robots=6"},
	{
		"utama", "the First-Order team's field and robots, as measured in October 2026",
		"blue.robots=6 yellow.robots=6 yellow.model=Utama-Radio-0 blue.model=Utama-Radio-1 ball.roll=0.2",
	},
	{"er-force-2016", "the ball of ER-Force's paper of 2016", "ball.slide=2.5 ball.roll=0.3 ball.switch=0.6"},
	{
		"friendly", "slight noise and loss", erForceVision + "noise.ball=0.4 noise.x=0.3 noise.y=0.3 noise.angle=0.172 noise.area=1 noise.camera_error=50 " +
			"noise.false_balls=0.001 radio.loss=0.01 radio.reply_loss=0.01 noise.blue_vanishes=0.02 noise.yellow_vanishes=0.02 noise.offset=20",
	},
	{
		"rc2021", "the noise and loss of RoboCup 2021, with a dribbler that never slips", erForceVision + "noise.ball=1 noise.x=1.3 noise.y=1.3 " +
			"noise.angle=0.573 noise.area=6.5 noise.false_balls=0.02 radio.loss=0.03 radio.reply_loss=0.1 blue.grip=1000 yellow.grip=1000",
	},
	{
		"realistic", "the noise, loss and delay of a real field", erForceVision + "noise.ball=1.4 noise.x=1.3 noise.y=1.3 noise.angle=0.573 noise.area=6.5 " +
			"noise.camera_error=100 noise.false_balls=0.05 radio.loss=0.03 radio.reply_loss=0.1 radio.delay=3 " +
			"noise.blue_vanishes=0.02 noise.yellow_vanishes=0.02 noise.offset=20",
	},
}

// ApplyPreset makes a preset's settings.
func (s *Settings) ApplyPreset(name string) error {
	if i := slices.IndexFunc(Presets, func(p Preset) bool { return strings.EqualFold(p.Name, name) }); i >= 0 {
		return s.Assign(strings.Fields(Presets[i].assignments)...)
	}
	var names []string
	for _, p := range Presets {
		names = append(names, p.Name)
	}
	return source.Errorf("unknown preset %s%s", source.Quote(name), source.Choices(name, names))
}
