// Command scaffold builds a scaffold of Catoms3D from a reserve.
//
// The file holds one module, the feeder, and the scaffold as its target. For each cell of the target
// in turn, the feeder plans a route, takes a new module from the reserve, and sends it that route.
// The module then rolls to its place. Several are on their way at once, and never meet.
package main

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/myriad/myriad"
	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

const (
	// All modules roll in time with each other, once in each round. A roll takes 400 ms.
	roundLength = 420 * time.Millisecond
	// briefingTime is the first part of a round, in which a new module appears and gets its route.
	briefingTime = 10 * time.Millisecond
	// bytesPerStep is the size of a step in a message: a Catom3D has 120 moves.
	bytesPerStep = 1

	travellingColor sim.Color = 0xF5A623
	goalColor       sim.Color = 0x2ECC71
)

// A Route leads from the entry to a cell of the scaffold. It is the only message, and timers carry an empty one.
type Route struct {
	// Round is the round of the first step. Each later step takes the next round.
	Round int
	Steps []lattice.Step
}

type module = lattice.Module[Route]

// Catom is the state of one module.
type Catom struct {
	// planner is nil in all modules but the feeder.
	planner *planner
	// route is what is left of the module's own route. In the feeder it is that of the next module.
	route Route
}

// Start makes the leader the feeder. A new module waits for its route.
func (c *Catom) Start(m *module) {
	if m.IsLeader() {
		c.planner = newPlanner(m.Lattice(), m.Target(), m.Position())
		c.planNext(m)
	}
}

// planNext plans the route to the next cell, and waits for the round in which it begins.
func (c *Catom) planNext(m *module) {
	if c.planner.isDone() {
		return
	}
	route, err := c.planner.nextRoute()
	if err != nil {
		panic(err)
	}
	c.route = route
	m.Highlight(route.Steps[len(route.Steps)-1].To, goalColor)
	m.SetTimer(time.Duration(route.Round)*roundLength-m.Now(), Route{})
}

// OnTimer makes the feeder call for a new module, and any other module take its next step.
func (c *Catom) OnTimer(m *module, _ Route) {
	if c.planner == nil {
		mustRoll(m, m.Take(c.route.Steps[0]))
	} else if err := m.AddModule(c.planner.entry, travellingColor); err != nil {
		panic(err)
	}
}

// OnAddEnded sends the new module its route.
func (c *Catom) OnAddEnded(m *module, _ uint64, err error) {
	if err != nil {
		panic(err)
	}
	port, _ := m.PortTo(c.planner.entry)
	m.SendWith(port, c.route, lattice.SendOptions{Size: 4 + bytesPerStep*len(c.route.Steps)})
	c.planNext(m)
}

// Receive takes a route from the feeder.
func (c *Catom) Receive(m *module, _ lattice.Port, route Route) {
	c.route = route
	c.awaitStep(m)
}

func (c *Catom) awaitStep(m *module) {
	m.SetTimer(time.Duration(c.route.Round)*roundLength+briefingTime-m.Now(), Route{})
}

// OnMoveEnded waits for the next round or, at the end of the route, joins the scaffold.
func (c *Catom) OnMoveEnded(m *module, err error) {
	mustRoll(m, err)
	c.route = Route{Round: c.route.Round + 1, Steps: c.route.Steps[1:]}
	if len(c.route.Steps) > 0 {
		c.awaitStep(m)
		return
	}
	color, _ := m.Target().Color(m.Position())
	m.SetColor(color)
	m.ClearHighlight(m.Position())
}

// mustRoll fails the run if a step is refused, since the plan has promised that none will be.
func mustRoll(m *module, err error) {
	if blocker, isBlocked := m.Blocker(); isBlocked {
		panic(fmt.Errorf("%w, in cell %v", err, blocker))
	}
	if err != nil {
		panic(err)
	}
}

// checkScaffold wants every cell of the target filled, and reports the scaffold's height in module widths.
func checkScaffold(e *lattice.Ensemble) error {
	var heights []float64
	for cell := range e.Target().Cells() {
		if e.Sense(cell) != lattice.Occupied {
			return fmt.Errorf("cell %v of the scaffold is empty", cell)
		}
		heights = append(heights, e.Lattice().Position(cell)[2])
	}
	if len(heights) == 0 {
		return errors.New("the file has no target to build")
	}
	e.Report("height", slices.Max(heights)-slices.Min(heights)+1)
	return nil
}

var program = lattice.Define(&Catom{}, lattice.Options{
	Name:    "scaffold",
	Summary: "build the target from a reserve of Catoms3D",
	Family:  "C3D",
	Finish:  checkScaffold,
})

func main() { myriad.Main(program) }
