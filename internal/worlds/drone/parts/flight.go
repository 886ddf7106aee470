package parts

import (
	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/module"
)

// runInput turns keys into the player's force. It adds up presses and not forces, so that opposite keys cancel exactly.
func runInput(m *module.Module) {
	r := rulesOf(m)
	keys := module.Subscribe[Key](m, "keys")
	push := module.Publish[Push](m, "push")

	var presses rules.Vec
	for m.Step() {
		for _, key := range keys.All {
			if key.Pad == StopKey {
				presses = rules.Vec{}
			} else {
				presses = presses.Add(key.direction()).Clamp(r.MaxForce / r.KeyForce)
			}
			force := presses.Scale(r.KeyForce)
			push.Publish(Push{X: force[0], Y: force[1]})
			logf(m, "key %d makes the force %.3g", key.Pad, force)
		}
	}
}

// runDrone moves the drone under the player's force and the field's.
func runDrone(m *module.Module) {
	r := rulesOf(m)
	push := module.Subscribe[Push](m, "push")
	targets := module.Subscribe[Targets](m, "targets")
	obstacles := module.Subscribe[Obstacles](m, "obstacles")
	out := module.Publish[Drone](m, "drone")
	logf(m, "mass %g, viscosity %g, period %g", r.Mass, r.Viscosity, r.Period)

	motion := rules.Motion{Position: rules.Start, Previous: rules.Start}
	for m.Step() {
		from := motion.Position
		drone := Drone{
			Push:       rules.Vec{push.Latest.X, push.Latest.Y}.Clamp(r.MaxForce),
			Repulsion:  r.Repulsion(from, obstacles.Latest.Positions()),
			Attraction: r.Attraction(from, targets.Latest.Positions()),
		}
		motion = r.Step(motion, drone.Push.Add(drone.Repulsion).Add(drone.Attraction))

		drone.X, drone.Y = motion.Position[0], motion.Position[1]
		drone.VX = (drone.X - from[0]) * rules.TicksPerSecond
		drone.VY = (drone.Y - from[1]) * rules.TicksPerSecond
		out.Publish(drone)
		if r.IsVerbose {
			logf(m, "%+.4v", drone)
		}
	}
}
