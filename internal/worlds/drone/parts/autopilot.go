package parts

import (
	"math"

	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/module"
)

// A chart holds, for each cell, the cost of the best way to a target. Cells that repel are dear.
type chart [rules.Side + 1][rules.Side + 1]float64

func (c *chart) at(p rules.Vec) *float64 { return &c[int(p[0])][int(p[1])] }

func neighbors(p rules.Vec, visit func(next rules.Vec, distance float64)) {
	for _, way := range [...]rules.Vec{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		if next := p.Plus(1, way); min(next[0], next[1]) >= 0 && max(next[0], next[1]) <= rules.Side {
			visit(next, way.Length())
		}
	}
}

func (c *chart) survey(r *rules.Rules, obstacles []rules.Vec) {
	const caution = 10
	for x := range c {
		for y := range c[x] {
			c[x][y] = 1 + caution*r.Repulsion(rules.Vec{float64(x), float64(y)}, obstacles).Length()/r.Step
		}
	}
}

func (c *chart) plan(tolls *chart, targets []rules.Vec) {
	for x := range c {
		for y := range c[x] {
			c[x][y] = math.Inf(1)
		}
	}
	for _, t := range targets {
		*c.at(t) = 0
	}
	for queue := targets; len(queue) > 0; queue = queue[1:] {
		neighbors(queue[0], func(next rules.Vec, distance float64) {
			if cost := *c.at(queue[0]) + float64(distance**tolls.at(next)); cost < *c.at(next) {
				*c.at(next), queue = cost, append(queue, next)
			}
		})
	}
}

// ahead returns a cell a little further along the best way from a place.
func (c *chart) ahead(from rules.Vec) rules.Vec {
	p := rules.Vec{math.Round(from[0]), math.Round(from[1])}
	for range 3 {
		neighbors(p, func(next rules.Vec, _ float64) {
			if *c.at(next) < *c.at(p) {
				p = next
			}
		})
	}
	return p
}

// autopilot flies as fast as two presses of a key would, and pushes no harder than four.
func autopilot(m *module.Module) {
	r, out := module.Parameters[rules.Rules](m), module.Publish[Push](m, "push")
	drone, targets, obstacles := module.Subscribe[Drone](m, "drone"), module.Subscribe[Targets](m, "targets"), module.Subscribe[Obstacles](m, "obstacles")
	pace := min(2*r.Step*r.Period/r.Viscosity, 2)
	var tolls, costs chart
	for m.Step() {
		if len(obstacles.All) > 0 {
			tolls.survey(&r, obstacles.Latest.Places())
		}
		if len(targets.All) > 0 {
			costs.plan(&tolls, targets.Latest.Places())
			logf(m, "a new way, to the nearest of %v", targets.Latest.Value)
		}
		at := drone.Latest.At()
		way, lastMove := costs.ahead(at).Plus(-1, at), rules.Vec{drone.Latest.VX / rules.TicksPerSecond, drone.Latest.VY / rules.TicksPerSecond}
		force := r.ForceFor(rules.Vec{}.Plus(pace/max(way.Length(), pace), way), lastMove)
		force = force.Plus(-1, r.Repulsion(at, obstacles.Latest.Places())).Plus(-1, r.Attraction(at, targets.Latest.Places())).Within(4 * r.Step)
		out.Publish(Push{force[0], force[1]})
	}
}
