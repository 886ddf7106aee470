// Package parts is the drone game's modules. They use the bus as any Go module does.
package parts

import (
	"encoding/json"
	"fmt"

	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/module"
)

// Programs are the modules' code.
var Programs = []*module.Program{
	module.Define("input", input), module.Define("autopilot", autopilot), module.Define("drone", drone),
	module.Define("blackboard", blackboard), module.Define("targets", targets), module.Define("obstacles", obstacles),
}

// manifests are by name. In each tick the parts run in this order, and so each sees what those before it did.
var manifests = map[string]string{
	"input":     "After: terminal\nSubscribers: {Name: keys, Read: every}\n" + publishesPush,
	"autopilot": "Subscribers: [drone, targets, obstacles]\n" + publishesPush,
	"drone": `Subscribers: [{Name: push, Var: {x: float, y: float}}, targets, obstacles]
Publishers:
  drone: [[x, float, 10], [y, float, 20], [vx, float], [vy, float], [push, "float[2]"], [repulsion, "float[2]"], [attraction, "float[2]"]]`,
	"blackboard": `After: drone
Subscribers: [drone, targets]
Publishers:
  game:
    Var: {score: int32, level: int32, seconds_left: float, outcome: string, round: int32, values: "int32[]", obstacles: int32}`,
	"targets": `After: [drone, blackboard]
Subscribers: [drone, game]
Publishers: {Name: targets, Var: {x: "float[]", y: "float[]", value: "int32[]"}}`,
	"obstacles": `After: [drone, blackboard, targets]
Subscribers: [drone, game, targets]
Publishers: {Name: obstacles, Var: {x: "float[]", y: "float[]"}}`,
}

const publishesPush = "Publishers: {Name: push, Var: {x: float, y: float}}"

// Manifest returns the text of a part's, with the command that runs it as a process.
func Manifest(name string, r rules.Rules, command []string) string {
	parameters, _ := json.Marshal(r) // they are numbers and words
	words, _ := json.Marshal(command)
	return fmt.Sprintf("Name: %s\nRefresh: %d\nTimeout: 2 s\nCommand: %s\nParameters: %s\n%s", name, rules.TicksPerSecond, words, parameters, manifests[name])
}

// Key is a press of one of the pad's nine, which count row by row from the top left.
type Key struct{ Pad uint8 }

// Stop is the key in the middle.
const Stop = 4

// Push is the player's force.
type Push struct{ X, Y float64 }

// Drone is where it is, how fast it has come in cells a second, and the forces that brought it there.
type Drone struct {
	X, Y, VX, VY                float64
	Push, Repulsion, Attraction rules.Vec
}

// At returns its place.
func (d *Drone) At() rules.Vec { return rules.Vec{d.X, d.Y} }

// The outcomes.
const (
	Won    = "won"
	TimeUp = "time_up"
)

// Game is the blackboard's word. Each new Round asks for a new map, with targets of these Values and so many Obstacles.
type Game struct {
	Score, Level     int32
	SecondsLeft      float64
	Outcome          string
	Round, Obstacles int32
	Values           []int32
}

// Targets are those that are left.
type Targets struct {
	X, Y  []float64
	Value []int32
}

// Obstacles are all of them.
type Obstacles struct{ X, Y []float64 }

// Places returns where they are.
func (t *Targets) Places() []rules.Vec { return (&Obstacles{t.X, t.Y}).Places() }

// Places returns where they are.
func (o *Obstacles) Places() (places []rules.Vec) {
	for i := range o.X {
		places = append(places, rules.Vec{o.X[i], o.Y[i]})
	}
	return places
}
