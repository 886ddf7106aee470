package parts

import (
	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/module"
	"github.com/myriad/myriad/sim"
)

// runTargets places the targets of each new map, and publishes those that are left whenever that changes.
func runTargets(m *module.Module) {
	drone := module.Subscribe[Drone](m, "drone")
	game := module.Subscribe[Game](m, "game")
	out := module.Publish[Targets](m, "targets")
	random := sim.NewRand(m.Seed(), 0)

	// Within a level, each target has a value of its own.
	positionByValue := map[int32]rules.Vec{}
	var previous Game
	for m.Step() {
		values := game.Latest.Values
		isNewMap := game.Latest.Round != previous.Round
		hasChanged := isNewMap || len(values) != len(previous.Values)
		previous = game.Latest
		if !hasChanged {
			continue
		}

		if isNewMap {
			for i, position := range rules.Spawn(&random, len(values), []rules.Vec{drone.Latest.Position()}) {
				positionByValue[values[i]] = position
			}
		}
		targets := Targets{Value: values}
		for _, value := range values {
			targets.X = append(targets.X, positionByValue[value][0])
			targets.Y = append(targets.Y, positionByValue[value][1])
		}
		out.Publish(targets)
		logf(m, "%v are at %v", values, targets.Positions())
	}
}

// runObstacles places the obstacles of each new map, away from the targets and the drone.
func runObstacles(m *module.Module) {
	drone := module.Subscribe[Drone](m, "drone")
	game := module.Subscribe[Game](m, "game")
	targets := module.Subscribe[Targets](m, "targets")
	out := module.Publish[Obstacles](m, "obstacles")
	random := sim.NewRand(m.Seed(), 0)

	var round int32
	for m.Step() {
		if game.Latest.Round == round {
			continue
		}
		round = game.Latest.Round

		var obstacles Obstacles
		taken := append(targets.Latest.Positions(), drone.Latest.Position())
		for _, position := range rules.Spawn(&random, int(game.Latest.Obstacles), taken) {
			obstacles.X = append(obstacles.X, position[0])
			obstacles.Y = append(obstacles.Y, position[1])
		}
		out.Publish(obstacles)
		logf(m, "they are at %v", obstacles.Positions())
	}
}
