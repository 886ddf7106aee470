// Package parts holds the drone game's modules, which use the bus as any Go module does.
//
// In each tick they run in this order, and each sees what the earlier ones have published:
//
//	input or autopilot  turns keys, or a plan, into the player's force
//	drone               adds the field's forces, and moves
//	blackboard          keeps the score and the clock, and asks for new maps
//	targets, obstacles  place the items of each new map
package parts

import (
	"encoding/json"
	"fmt"

	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/module"
)

// Programs holds the code of all the parts.
var Programs = []*module.Program{
	module.Define("input", runInput),
	module.Define("autopilot", runAutopilot),
	module.Define("drone", runDrone),
	module.Define("blackboard", runBlackboard),
	module.Define("targets", runTargets),
	module.Define("obstacles", runObstacles),
}

// connections holds the part of each manifest that differs between the parts.
var connections = map[string]string{
	"input": `
After: terminal
Subscribers: {Name: keys, Read: every}
Publishers: {Name: push, Var: {x: float, y: float}}`,

	"autopilot": `
Subscribers: [drone, targets, obstacles]
Publishers: {Name: push, Var: {x: float, y: float}}`,

	"drone": `
Subscribers: [{Name: push, Var: {x: float, y: float}}, targets, obstacles]
Publishers:
  Name: drone
  Var:
    - [x, float, 10]
    - [y, float, 20]
    - {vx: float, vy: float, push: "float[2]", repulsion: "float[2]", attraction: "float[2]"}`,

	"blackboard": `
After: drone
Subscribers: [drone, targets]
Publishers:
  Name: game
  Var:
    - {score: int32, level: int32, seconds_left: float, outcome: string}
    - {round: int32, values: "int32[]", obstacles: int32}`,

	"targets": `
After: [drone, blackboard]
Subscribers: [drone, game]
Publishers: {Name: targets, Var: {x: "float[]", y: "float[]", value: "int32[]"}}`,

	"obstacles": `
After: [drone, blackboard, targets]
Subscribers: [drone, game, targets]
Publishers: {Name: obstacles, Var: {x: "float[]", y: "float[]"}}`,
}

// Manifest returns the text of a part's manifest. The command runs the part as a process.
func Manifest(name string, r rules.Rules, command []string) string {
	// JSON is valid YAML, and these values are all finite numbers, bools and strings.
	parametersJSON, _ := json.Marshal(r)
	commandJSON, _ := json.Marshal(command)
	return fmt.Sprintf("Name: %s\nRefresh: %d\nTimeout: 2 s\nCommand: %s\nParameters: %s%s",
		name, rules.TicksPerSecond, commandJSON, parametersJSON, connections[name])
}

// parameters holds a rules.Rules as the bus passes it, in one flat list.
type parameters struct {
	IsHard, IsVerbose                                    bool
	StartingLevel, LevelTime, TimeIncrement              float64
	Targets, TargetIncrement                             float64
	Obstacles, ObstacleIncrement                         float64
	Mass, Viscosity, Period                              float64
	RepulsionGain, TargetPull, Range, KeyForce, MaxForce float64
}

// rulesOf returns the rules in a part's parameters.
func rulesOf(m *module.Module) rules.Rules {
	// JSON flattens the embedded physics, so it converts between the two structs.
	text, _ := json.Marshal(module.Parameters[parameters](m))
	var r rules.Rules
	if err := json.Unmarshal(text, &r); err != nil {
		panic(err)
	}
	return r
}

// logf writes a line to a part's log, stamped with the game's time.
func logf(m *module.Module, format string, args ...any) {
	m.Logf("%7.1f s  %s", m.Time(), fmt.Sprintf(format, args...))
}
