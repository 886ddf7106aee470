package parts

import (
	"iter"
	"math"

	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/module"
)

// The autopilot plans on the map's whole cells. Each cell has a cost to cross, which grows with the
// repulsion there. From those it computes each cell's cost to the nearest target. In each tick it aims
// a few cells down that slope, and pushes with the force that gives this move, less the field's own.

const (
	// repulsionCost is the extra cost of a cell whose repulsion equals the force of one key.
	repulsionCost = 10
	// lookaheadSteps is how many times the aim moves downhill.
	lookaheadSteps = 3
	// The autopilot flies as fast as cruiseKeys presses would, up to maxCellsPerTick,
	// and pushes no harder than maxKeys presses.
	cruiseKeys      = 2
	maxCellsPerTick = 2
	maxKeys         = 4
)

// A costGrid holds a number for each whole position on the map, by x and then y.
type costGrid [rules.MapSize + 1][rules.MapSize + 1]float64

func (g *costGrid) at(cell rules.Vec) *float64 { return &g[int(cell[0])][int(cell[1])] }

var neighborOffsets = [...]rules.Vec{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}

// neighbors yields the cells around one that are on the map, each with its distance.
func neighbors(cell rules.Vec) iter.Seq2[rules.Vec, float64] {
	return func(yield func(rules.Vec, float64) bool) {
		for _, offset := range neighborOffsets {
			next := cell.Add(offset)
			isOnMap := min(next[0], next[1]) >= 0 && max(next[0], next[1]) <= rules.MapSize
			if isOnMap && !yield(next, offset.Length()) {
				return
			}
		}
	}
}

// setCrossingCosts gives each cell its cost for a unit of distance.
func (g *costGrid) setCrossingCosts(physics *rules.Physics, obstacles []rules.Vec) {
	for x := range g {
		for y := range g[x] {
			repulsion := physics.Repulsion(rules.Vec{float64(x), float64(y)}, obstacles)
			g[x][y] = 1 + repulsionCost*repulsion.Length()/physics.KeyForce
		}
	}
}

// setCostsToGo gives each cell the cost of the cheapest path to a target. It relaxes outwards from the
// targets, and queues a cell again whenever its cost falls.
func (g *costGrid) setCostsToGo(crossing *costGrid, targets []rules.Vec) {
	for x := range g {
		for y := range g[x] {
			g[x][y] = math.Inf(1)
		}
	}
	for _, target := range targets {
		*g.at(target) = 0
	}

	for queue := targets; len(queue) > 0; queue = queue[1:] {
		cell := queue[0]
		for next, distance := range neighbors(cell) {
			costPerUnit := *crossing.at(next)
			cost := *g.at(cell) + float64(distance*costPerUnit)
			if cost < *g.at(next) {
				*g.at(next) = cost
				queue = append(queue, next)
			}
		}
	}
}

// waypoint returns a cell a little further along the cheapest path from a position.
func (g *costGrid) waypoint(from rules.Vec) rules.Vec {
	best := rules.Vec{math.Round(from[0]), math.Round(from[1])}
	for range lookaheadSteps {
		for next := range neighbors(best) {
			if *g.at(next) < *g.at(best) {
				best = next
			}
		}
	}
	return best
}

// runAutopilot plans again whenever the map changes, and publishes a force in every tick.
func runAutopilot(m *module.Module) {
	physics := rulesOf(m).Physics
	drone := module.Subscribe[Drone](m, "drone")
	targets := module.Subscribe[Targets](m, "targets")
	obstacles := module.Subscribe[Obstacles](m, "obstacles")
	out := module.Publish[Push](m, "push")

	cellsPerTick := min(cruiseKeys*physics.KeyForce*physics.Period/physics.Viscosity, maxCellsPerTick)
	var crossingCosts, costsToGo costGrid
	for m.Step() {
		if len(obstacles.All) > 0 {
			crossingCosts.setCrossingCosts(&physics, obstacles.Latest.Positions())
		}
		if len(targets.All) > 0 {
			costsToGo.setCostsToGo(&crossingCosts, targets.Latest.Positions())
			logf(m, "a new path, to the nearest of %v", targets.Latest.Value)
		}

		position := drone.Latest.Position()
		toWaypoint := costsToGo.waypoint(position).Sub(position)
		move := toWaypoint.Scale(cellsPerTick / max(toWaypoint.Length(), cellsPerTick))
		lastMove := rules.Vec{drone.Latest.VX / rules.TicksPerSecond, drone.Latest.VY / rules.TicksPerSecond}

		force := physics.ForceFor(move, lastMove)
		force = force.Sub(physics.Repulsion(position, obstacles.Latest.Positions()))
		force = force.Sub(physics.Attraction(position, targets.Latest.Positions()))
		force = force.Clamp(maxKeys * physics.KeyForce)
		out.Publish(Push{X: force[0], Y: force[1]})
	}
}
