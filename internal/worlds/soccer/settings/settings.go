// Package settings is all that can be set about a soccer run, and the files that set it: grSim's XML and .ini, and our own.
package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

// Settings is a value: a copy can be changed apart from the original.
type Settings struct {
	// Division is an index of Fields: 0 for A, and 1 for B.
	Division        int
	Fields          [2]soccer.Field
	Ball            soccer.BallModel
	Tick, Gravity   float64
	Teams           [2]Team
	HasReferee      bool
	Vision          Vision
	Noise           Noise
	Radio           Radio
	Ports           Ports
	FramesPerSecond float64
	IsLowSpec       bool

	// models are those that files gave, beside the built-in ones. The list is shared, so it is replaced and never changed.
	models []namedModel
}

type namedModel struct {
	name string
	soccer.RobotModel
}

// Team is one side.
type Team struct {
	soccer.Squad
	ModelName  string
	Color      sim.Color
	IsScripted bool
}

// Vision describes the cameras. Delays are in milliseconds.
type Vision struct {
	Address                            string
	Port, GeometryEvery                int
	Height, FocalLength, ScalingLimit  float64
	Overlap, Delay, Processing         float64
	ProjectsBall, Occludes, IsUnixTime bool
	LeastVisible                       float64
}

// Noise is what the cameras get wrong. Lengths are in millimetres, and angles in degrees.
type Noise struct {
	IsOn, Vanishes bool
	X, Y, Angle    float64
	// Ball stands for X and Y for the ball, unless it is negative.
	Ball, Area                float64
	Vanishing                 [2]float64
	BallVanishing, FalseBalls float64
	CameraError, Offset       float64
}

// Radio is the way from a team to its robots.
type Radio struct {
	// Watchdog is in seconds, and Delay in milliseconds.
	Watchdog, Delay, Loss, ReplyLoss float64
	// WheelUnits is 0 for grSim's rad/s, and 1 for the protocol's m/s.
	WheelUnits int
}

// Ports are those that commands come to, and that legacy statuses go to.
type Ports struct {
	Legacy, Simulator int
	Teams, Statuses   [2]int
}

// Default returns grSim's defaults.
func Default() Settings {
	c := soccer.DefaultConfig()
	return Settings{
		Fields: [2]soccer.Field{soccer.DivisionA(), soccer.DivisionB()}, Ball: c.Ball, Tick: c.Tick, Gravity: c.Gravity,
		Teams: [2]Team{{Squad: c.Teams[0], ModelName: "Parsian", Color: sim.Blue}, {Squad: c.Teams[1], ModelName: "Parsian", Color: sim.Yellow}},
		Vision: Vision{
			Address: "224.5.23.2", Port: 10020, GeometryEvery: 120,
			Height: 4, FocalLength: 390, ScalingLimit: 0.9, Overlap: 0.2, ProjectsBall: true, LeastVisible: 0.4,
		},
		Noise: Noise{X: 3, Y: 3, Angle: 2, Ball: -1}, Radio: Radio{Watchdog: 1},
		Ports:           Ports{Legacy: 20011, Simulator: 10300, Teams: [2]int{10301, 10302}, Statuses: [2]int{30011, 30012}},
		FramesPerSecond: 60,
	}
}

// Field returns that of the chosen division.
func (s *Settings) Field() *soccer.Field { return &s.Fields[s.Division] }

// Config returns the part that the physics takes.
func (s *Settings) Config() soccer.Config {
	return soccer.Config{Field: *s.Field(), Ball: s.Ball, Teams: [2]soccer.Squad{s.Teams[0].Squad, s.Teams[1].Squad}, Tick: s.Tick, Gravity: s.Gravity}
}

// Set changes one setting, or says why not and changes nothing.
func (s *Settings) Set(name, value string) error {
	k, err := findKey(name)
	if err != nil {
		return err
	}
	changed := *s
	if err := k.set(&changed, strings.TrimSpace(value)); err != nil {
		return fmt.Errorf("%s: %w", k.name, err)
	}
	if err := new(changed.Config()).Check(); err != nil {
		return fmt.Errorf("%s: %w", k.name, err)
	}
	*s = changed
	return nil
}

// Assign carries out some NAME=VALUE.
func (s *Settings) Assign(assignments ...string) error {
	for _, assignment := range assignments {
		name, value, hasValue := strings.Cut(assignment, "=")
		err := errors.New("want NAME=VALUE, got " + source.Quote(assignment))
		if hasValue {
			err = s.Set(name, value)
		}
		if err != nil {
			return source.Errorf("%v", err)
		}
	}
	return nil
}

// List returns every setting.
func (s *Settings) List() (list []world.Setting) {
	for _, k := range keys() {
		list = append(list, world.Setting{Name: k.name, Value: k.get(s), Help: k.help, Choices: k.choices(s)})
	}
	return list
}

func (s *Settings) modelNames() (names []string) {
	for _, m := range slices.Concat(builtInModels(), s.models) {
		if !slices.Contains(names, m.name) {
			names = append(names, m.name)
		}
	}
	return names
}

// findModel prefers a file's model to a built-in one of that name.
func (s *Settings) findModel(name string) (namedModel, bool) {
	for _, m := range slices.Concat(s.models, builtInModels()) {
		if strings.EqualFold(m.name, name) {
			return m, true
		}
	}
	return namedModel{}, false
}

// SetModel gives a team a new model, which is kept under a name.
func (s *Settings) SetModel(team soccer.Team, name string, m soccer.RobotModel) {
	s.addModel(namedModel{name, m})
	s.Teams[team].ModelName, s.Teams[team].Model = name, m
}

func (s *Settings) addModel(m namedModel) {
	others := slices.DeleteFunc(slices.Clone(s.models), func(other namedModel) bool { return strings.EqualFold(other.name, m.name) })
	s.models = append(others, m) //nolint:gocritic // others is a copy
}
