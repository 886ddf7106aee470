package settings

import (
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// A Preset is a named list of assignments, which are separated by white space.
type Preset struct{ Name, Summary, assignments string }

// erForceVision holds what ER-Force's three levels of realism have in common.
const erForceVision = `noise.on=true noise.vanishing=true noise.ball_vanishes=0.05
	vision.occlusion=true vision.overlap=1 vision.delay=35 vision.processing=10 `

// realHandling holds the ball handling of real robots. The backspin is the surface speed of the roller in
// ER-Force's simulator: 150 rad/s at a radius of 7 mm. The catch speed is an estimate of ours: above
// the 2.5 m/s at which TIGERs Mannheim plan a pass to arrive, and below the rules' limit of 6.5 m/s.
const realHandling = `
	blue.rpm_curve=true blue.catch_speed=4 blue.backspin=1.05 blue.kick_adds_velocity=true blue.flat_front=true
	yellow.rpm_curve=true yellow.catch_speed=4 yellow.backspin=1.05 yellow.kick_adds_velocity=true
	yellow.flat_front=true `

// Presets lists the built-in presets. The last three are ER-Force's levels of realism.
var Presets = []Preset{
	{
		Name:        "division-a",
		Summary:     "12 × 9 m, and eleven a side",
		assignments: "game.division=A blue.robots=11 yellow.robots=11",
	},
	{
		Name:        "division-b",
		Summary:     "9 × 6 m, and six a side",
		assignments: "game.division=B blue.robots=6 yellow.robots=6",
	},
	{
		Name:        "utama",
		Summary:     "the First-Order team's field and robots, as measured in October 2026",
		assignments: "blue.robots=6 yellow.robots=6 yellow.model=Utama-Radio-0 blue.model=Utama-Radio-1 ball.roll=0.2",
	},
	{
		Name:        "er-force-2016",
		Summary:     "the ball of ER-Force's paper of 2016",
		assignments: "ball.slide=2.5 ball.roll=0.3 ball.switch=0.6",
	},
	{
		Name:        "real-handling",
		Summary:     "the dribblers, kicks and flat fronts of real robots, with no noise",
		assignments: realHandling,
	},
	{
		// The roll is fitted to three games of RoboCup 2018. The rest is what ER-Force's simulator publishes.
		Name:    "carpet",
		Summary: "the ball on a real competition carpet",
		assignments: `ball.slide=3.9 ball.roll=0.23 ball.switch=0.69
			ball.first_hop=0.715 ball.other_hops=1 ball.hop_height=0.566`,
	},
	{
		Name:    "friendly",
		Summary: "slight noise and loss",
		assignments: erForceVision + `noise.ball=0.4 noise.x=0.3 noise.y=0.3 noise.angle=0.172 noise.area=1
			noise.camera_error=50 noise.false_balls=0.001 radio.loss=0.01 radio.reply_loss=0.01
			noise.blue_vanishes=0.02 noise.yellow_vanishes=0.02 noise.offset=20`,
	},
	{
		Name:    "rc2021",
		Summary: "the noise and loss of RoboCup 2021, with a dribbler that never slips",
		assignments: erForceVision + `noise.ball=1 noise.x=1.3 noise.y=1.3 noise.angle=0.573 noise.area=6.5
			noise.false_balls=0.02 radio.loss=0.03 radio.reply_loss=0.1 blue.grip=1000 yellow.grip=1000`,
	},
	{
		Name:    "realistic",
		Summary: "the noise, loss and delay of a real field, with real-handling",
		assignments: erForceVision + realHandling + `
			noise.ball=1.4 noise.x=1.3 noise.y=1.3 noise.angle=0.573 noise.area=6.5
			noise.camera_error=100 noise.false_balls=0.05 radio.loss=0.03 radio.reply_loss=0.1 radio.delay=3
			noise.blue_vanishes=0.02 noise.yellow_vanishes=0.02 noise.offset=20`,
	},
}

// ApplyPreset carries out the assignments of the preset with a name.
func (s *Settings) ApplyPreset(name string) error {
	var names []string
	for _, preset := range Presets {
		if strings.EqualFold(preset.Name, name) {
			return s.Assign(strings.Fields(preset.assignments)...)
		}
		names = append(names, preset.Name)
	}
	return source.Errorf("unknown preset %s%s", source.Quote(name), source.Choices(name, names))
}
