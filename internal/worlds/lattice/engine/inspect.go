package engine

import (
	"fmt"
	"time"

	"github.com/myriad/myriad/internal/core/world"
)

// maxListedPeers limits the peers that are listed for a robot with a radio.
const maxListedPeers = 50

// NextInstant implements world.Stepper.
func (e *Engine) NextInstant() (time.Duration, bool) {
	next := min(e.startAt, e.changes.earliest)
	e.eachPendingEvent(func(pending pendingEvent) { next = min(next, pending.at) })
	return next.Duration(), next != never
}

// eachPendingEvent visits the events that are still to run, which leaves out those of cancelled timers.
func (e *Engine) eachPendingEvent(visit func(pendingEvent)) {
	for _, q := range e.queues {
		q.eachPending(e.window, func(pending pendingEvent) {
			if !e.ensemble.isDead(pending.to, keyOf(0, 0, pending.rank), pending.detail) {
				visit(pending)
			}
		})
	}
}

// Inspect implements world.Inspector.
func (e *Engine) Inspect(id uint64) (*world.Details, bool) {
	module, found := e.ensemble.Find(id)
	if !found {
		return nil, false
	}
	return &world.Details{
		Facts:   e.ensemble.describeModule(module, e.Now()),
		Ports:   e.ensemble.describePorts(module),
		State:   e.program.Entries(module),
		Actions: e.actions(module, id),
	}, true
}

// actions lists the commands that a user might give one module.
func (e *Engine) actions(module int, id uint64) []world.Action {
	tap := world.Action{Name: "Tap", Command: fmt.Sprintf("tap %d", id)}
	if e.ensemble.IsCrashed(module) {
		tap.Obstacle = "it has crashed"
	}
	roll := func(name, way string) world.Action {
		_, obstacle := e.findRoll(uint32(module), turnNames[way])
		return world.Action{Name: name, Command: fmt.Sprintf("roll %d %s", id, way), Obstacle: obstacle}
	}
	return []world.Action{
		{Name: "Delete", Command: fmt.Sprintf("remove %d", id)},
		tap,
		roll("Roll clockwise", "cw"),
		roll("Roll counter-clockwise", "ccw"),
	}
}

// describeModule lists those facts about a module that apply to it.
func (e *Ensemble) describeModule(module int, now time.Duration) (facts []world.Entry) {
	add := func(name string, value any) {
		facts = append(facts, world.Entry{Name: name, Value: fmt.Sprint(value)})
	}
	place := e.placeOf(uint32(module))
	if e.Config.Family.TurnsPorts() {
		add("orientation", place.Orientation)
	}
	if e.Modules.IsLeader(module) {
		add("leader", true)
	}
	if place.IsCrashed {
		add("crashed", true)
	}
	if place.Trip.End > 0 {
		add("moving to", e.planOf(&e.bodies[module]).to)
	}
	if e.clockOf(uint32(module)) != nil {
		add("local time", e.ToLocal(module, now))
	}
	return facts
}

// describePorts lists a module's faces. With a radio it first lists the peers, and a face is no port.
func (e *Ensemble) describePorts(module int) (ports []world.Port) {
	if e.usesRadio {
		e.EachNeighbor(module, func(port Port, peer uint64) bool {
			ports = append(ports, world.Port{Number: int(port), Cell: sceneCell(e.Modules.At[port]), Peer: peer})
			return len(ports) < maxListedPeers
		})
	}

	f := e.Config.Family
	for face := range f.Lattice.Directions() {
		cell := f.Lattice.Neighbor(e.Modules.At[module], f.Direction(e.Modules.Orientation[module], face))
		port := world.Port{Number: int(NoPort), Cell: sceneCell(cell)}
		if !e.usesRadio {
			port.Number = face
			port.Tap = fmt.Sprintf("tap %d %d", e.Modules.ID(module), face)
			port.Peer, _ = e.NeighborID(module, Port(face))
		}
		if e.OccupancyOf(cell) == Free {
			port.Add = fmt.Sprintf("add %d %d %d %v", cell.X, cell.Y, cell.Z, e.Modules.Color[module])
		}
		ports = append(ports, port)
	}
	return ports
}

// Flights implements world.Inspector. If there are more than limit, it takes an even sample.
func (e *Engine) Flights(limit int) (flights []world.Flight, total int) {
	e.eachFlight(func(Time, uint32, uint32) { total++ })
	seen := 0
	e.eachFlight(func(arrival Time, from, to uint32) {
		seen++
		if len(flights) >= seen*limit/total {
			return
		}
		flights = append(flights, world.Flight{
			From:    sceneCell(e.ensemble.Modules.At[from]),
			To:      sceneCell(e.ensemble.Modules.At[to]),
			Departs: (arrival - e.lead.shortestTransfer).Duration(),
			Arrives: arrival.Duration(),
		})
	})
	return flights, total
}

// eachFlight visits the messages that are on their way over a link that still exists.
func (e *Engine) eachFlight(visit func(arrival Time, from, to uint32)) {
	ensemble := e.ensemble
	e.eachPendingEvent(func(pending pendingEvent) {
		k := keyOf(0, 0, pending.rank)
		if k.kind() != arrivalEvent {
			return
		}
		if ensemble.dynamics != nil && ensemble.isDropped(pending.to, k, pending.detail) {
			return
		}
		from, _ := ensemble.neighbor(pending.to, Port(k.order()))
		visit(pending.at, from, pending.to)
	})
}
