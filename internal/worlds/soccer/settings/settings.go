// Package settings holds all that can be set about a soccer run, and reads and writes the files that set it.
//
// Every setting is a key with a public name, such as ball.roll, and a value that is text. The table of
// keys drives everything else: --set, the viewer's form, our own files, grSim's XML, and the copy of the
// settings in a recording. So a new setting is one field of Settings and one entry in that table.
package settings

import (
	"fmt"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

// These are the values of Settings.Division.
const (
	DivisionA = iota
	DivisionB
)

var divisionNames = [...]string{DivisionA: "A", DivisionB: "B"}

// These are the values of Radio.WheelUnits. grSim uses the first, and the protocol asks for the second.
const (
	RadiansPerSecond = iota
	MetresPerSecond
)

// These are the values of Vision.Lines.
const (
	LinesAsInGrSim = iota
	LinesAsInRules
)

// Settings is a value: a copy can be changed independently of the original.
type Settings struct {
	// Division is an index of Fields.
	Division      int
	Fields        [2]soccer.Field
	Ball          soccer.BallModel
	Tick, Gravity float64
	Teams         [2]Team
	HasReferee    bool
	Vision        Vision
	Noise         Noise
	Radio         Radio
	Ports         Ports
	// FramesPerSecond and IsLowSpec are for the viewer.
	FramesPerSecond float64
	IsLowSpec       bool

	// models holds the robot models that came from files. Copies share its array, so it is never changed in place.
	models []namedModel
}

// Team describes one team.
type Team struct {
	soccer.Squad
	ModelName  string
	Color      sim.Color
	IsScripted bool
}

// Vision describes the cameras. visionKeys gives each field's meaning and unit.
type Vision struct {
	Address                            string
	Port, GeometryEvery, Lines         int
	Height, FocalLength, ScalingLimit  float64
	Overlap, Delay, Processing         float64
	ProjectsBall, Occludes, IsUnixTime bool
	LeastVisible                       float64
}

// Noise describes the cameras' errors. Lengths are in millimetres, and angles in degrees.
type Noise struct {
	IsOn, Vanishes bool
	// X, Y, Angle, Ball and Area are standard deviations. If Ball is negative, X and Y apply to the ball too.
	X, Y, Angle, Ball, Area float64
	// Vanishing is indexed by team.
	Vanishing                 [2]float64
	BallVanishing, FalseBalls float64
	CameraError, Offset       float64
}

// Radio describes the link from a team to its robots.
type Radio struct {
	// Watchdog is in seconds, and Delay in milliseconds. Loss and ReplyLoss are probabilities.
	Watchdog, Delay, Loss, ReplyLoss float64
	WheelUnits                       int
}

// Ports holds the UDP ports that commands come to, and those that legacy statuses go to.
type Ports struct {
	Legacy, Simulator int
	Teams, Statuses   [2]int
}

// Default returns grSim's defaults.
func Default() Settings {
	c := soccer.DefaultConfig()
	for team := range c.Teams {
		c.Teams[team].Handling.NoRPMCurve = true
	}
	return Settings{
		Fields:  [2]soccer.Field{DivisionA: soccer.DivisionA(), DivisionB: soccer.DivisionB()},
		Ball:    c.Ball,
		Tick:    c.Tick,
		Gravity: c.Gravity,
		Teams: [2]Team{
			{Squad: c.Teams[soccer.Blue], ModelName: "Parsian", Color: sim.Blue},
			{Squad: c.Teams[soccer.Yellow], ModelName: "Parsian", Color: sim.Yellow},
		},
		Vision: Vision{
			Address:       "224.5.23.2",
			Port:          10020,
			GeometryEvery: 120,
			Height:        4,
			FocalLength:   390,
			ScalingLimit:  0.9,
			Overlap:       0.2,
			ProjectsBall:  true,
			LeastVisible:  0.4,
		},
		Noise: Noise{X: 3, Y: 3, Angle: 2, Ball: -1},
		Radio: Radio{Watchdog: 1},
		Ports: Ports{Legacy: 20011, Simulator: 10300, Teams: [2]int{10301, 10302}, Statuses: [2]int{30011, 30012}},

		FramesPerSecond: 60,
	}
}

// Field returns the field of the chosen division.
func (s *Settings) Field() *soccer.Field { return &s.Fields[s.Division] }

// DivisionName returns "A" or "B".
func (s *Settings) DivisionName() string { return divisionNames[s.Division] }

// Config returns the part of the settings that the physics uses.
func (s *Settings) Config() soccer.Config {
	return soccer.Config{
		Field:   *s.Field(),
		Ball:    s.Ball,
		Teams:   [2]soccer.Squad{s.Teams[soccer.Blue].Squad, s.Teams[soccer.Yellow].Squad},
		Tick:    s.Tick,
		Gravity: s.Gravity,
	}
}

// Check returns an error if the physics would refuse the settings.
func (s *Settings) Check() error {
	config := s.Config()
	return config.Check()
}

// CheckGoalFits returns an error if the goal is larger than the field. Set does not check that,
// because a file may shrink the field in one line and the goal in a later one.
func (s *Settings) CheckGoalFits() error {
	if f := s.Field(); f.GoalWidth > f.Width {
		return fmt.Errorf("a goal that is %g m wide does not fit a field that is %g m wide", f.GoalWidth, f.Width)
	}
	return nil
}

// Set changes one setting. If it returns an error, nothing has changed.
func (s *Settings) Set(name, value string) error {
	k, err := findKey(name)
	if err != nil {
		return err
	}
	value = strings.TrimSpace(value)
	if value == "" {
		return fmt.Errorf("%s needs a value; it is now %s", k.name, k.get(s))
	}

	changed := *s
	if err := k.set(&changed, value); err != nil {
		return fmt.Errorf("%s: %w", k.name, err)
	}
	if err := changed.Check(); err != nil {
		return fmt.Errorf("%s: %w", k.name, err)
	}
	*s = changed
	return nil
}

// Assign carries out assignments of the form NAME=VALUE, in order.
func (s *Settings) Assign(assignments ...string) error {
	for _, assignment := range assignments {
		name, value, hasValue := strings.Cut(assignment, "=")
		if !hasValue {
			return source.Errorf("want NAME=VALUE, got %s", source.Quote(assignment))
		}
		if err := s.Set(name, value); err != nil {
			return source.Errorf("%v", err)
		}
	}
	return nil
}

// List returns every setting, for the viewer.
func (s *Settings) List() (list []world.Setting) {
	for _, k := range keys() {
		list = append(list, world.Setting{Name: k.name, Value: k.get(s), Help: k.help, Choices: k.choices(s)})
	}
	return list
}

// Digest returns a hash of the settings that can change a result, which include what vision reports.
//
// A setting that has its zero value adds nothing. So a setting that is added later, and whose
// zero value keeps the old behaviour, leaves the digests of old recordings as they are.
func (s *Settings) Digest() uint64 {
	var zero Settings
	var h digest.Hash
	for _, k := range keys() {
		if value := k.get(s); affectsResults(k.name) && value != k.get(&zero) {
			h = h.Bytes([]byte(k.name + "=" + value))
		}
	}
	return h.Sum()
}

// affectsResults is false for the settings that only say where packets go or how the match is drawn,
// and for a model's name, whose figures have keys of their own.
func affectsResults(name string) bool {
	group, member, _ := strings.Cut(name, ".")
	return !slices.Contains([]string{"port", "view"}, group) &&
		!slices.Contains([]string{"address", "port", "color", "model"}, member)
}
