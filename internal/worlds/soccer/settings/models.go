package settings

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/soccer"
)

// maxModels limits the robot models that files may define.
const maxModels = 200

var errTooManyModels = fmt.Errorf("more models than the limit of %d", maxModels)

type namedModel struct {
	name string
	soccer.RobotModel
}

// builtInModels returns the figures that the Parsian and RoboIME teams gave grSim, and those
// that the First-Order team fitted to its Utama robots' logs of October 2026.
func builtInModels() []namedModel {
	variant := func(name string, change func(*soccer.RobotModel)) namedModel {
		model := soccer.Parsian()
		change(&model)
		ScaleInertia(&model, soccer.Parsian())
		return namedModel{name: name, RobotModel: model}
	}
	return []namedModel{
		{name: "Parsian", RobotModel: soccer.Parsian()},
		variant("ParsianNew", func(m *soccer.RobotModel) {
			m.Radius = 0.0793
			m.Height = 0.138
			m.Front = 0.0755
		}),
		variant("RoboIME2012", func(m *soccer.RobotModel) {
			m.Radius = 0.0875
			m.Height = 0.141
			m.WheelRadius = 0.0289
			m.WheelAngles[0] = 57 * math.Pi / 180
			m.WheelAngles[3] = 303 * math.Pi / 180
		}),
		variant("Utama-Radio-0", func(m *soccer.RobotModel) {
			m.ForwardGain = 0.974
			m.LeftGain = 0.958
			m.TurnGain = 1.002
			m.TurnSlope = 0.021
		}),
		variant("Utama-Radio-1", func(m *soccer.RobotModel) {
			m.ForwardGain = 0.962
			m.LeftGain = 0.924
			m.TurnGain = 0.958
			m.TurnSlope = 0.023
			m.TurnAcceleration = 125
			m.TurnBraking = 125
		}),
	}
}

// ScaleInertia gives a model the inertia that suits its mass and radius, if its mass is distributed as another's is.
func ScaleInertia(m *soccer.RobotModel, like soccer.RobotModel) {
	scale := m.Radius / like.Radius
	m.Inertia = like.Inertia * (m.Mass / like.Mass) * scale * scale
}

func (s *Settings) modelNames() (names []string) {
	isListed := map[string]bool{}
	for _, m := range slices.Concat(builtInModels(), s.models) {
		if !isListed[m.name] {
			isListed[m.name] = true
			names = append(names, m.name)
		}
	}
	return names
}

// indexOfModel returns the index of the model with a name, in any letter case, or -1.
func indexOfModel(models []namedModel, name string) int {
	for i := range models {
		if strings.EqualFold(models[i].name, name) {
			return i
		}
	}
	return -1
}

// findModel looks a model up, in any letter case. It prefers a file's model to a built-in one.
func (s *Settings) findModel(name string) (namedModel, bool) {
	for _, models := range [][]namedModel{s.models, builtInModels()} {
		if i := indexOfModel(models, name); i >= 0 {
			return models[i], true
		}
	}
	return namedModel{}, false
}

// SetModel gives a team a new model, which is kept under a name.
func (s *Settings) SetModel(team soccer.Team, name string, m soccer.RobotModel) {
	s.addModel(name, m)
	s.Teams[team].ModelName = name
	s.Teams[team].Model = m
}

// addModel adds a model, in place of any other with that name. Copies of the settings keep the models that they have.
func (s *Settings) addModel(name string, m soccer.RobotModel) {
	s.models = withModel(slices.Clone(s.models), name, m)
}

// withModel is addModel for a list that nothing else refers to.
func withModel(models []namedModel, name string, m soccer.RobotModel) []namedModel {
	if i := indexOfModel(models, name); i >= 0 {
		models = slices.Delete(models, i, i+1)
	}
	return append(models, namedModel{name: name, RobotModel: m})
}

// keysOfModel returns keys that read and write one model, whichever settings they are given.
func keysOfModel(m *soccer.RobotModel) []key {
	return modelKeys(func(*Settings) *soccer.RobotModel { return m })
}
