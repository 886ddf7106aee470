package engine

import (
	"fmt"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// mostPorts limits the peers that are listed for a robot with radio.
const mostPorts = 50

// NextInstant implements world.Stepper.
func (e *Engine[M]) NextInstant() (time.Duration, bool) {
	next := min(e.startAt, e.changes.earliest)
	e.eachPending(func(at Time, _ *letter[M]) { next = min(next, at) })
	return next.Duration(), next != never
}

// Inspect implements world.Inspector.
func (e *Engine[M]) Inspect(id uint64) (*world.Details, bool) {
	s := e.ensemble
	module, found := s.Find(id)
	if !found {
		return nil, false
	}
	d := &world.Details{Facts: s.facts(module, e.Now()), Ports: s.portsOf(module), State: e.program.Entries(module)}
	tap := world.Action{Name: "Tap", Command: fmt.Sprint("tap ", id)}
	if s.IsCrashed(module) {
		tap.Obstacle = "it has crashed"
	}
	roll := func(name, way string, turn motion.Turn) world.Action {
		_, obstacle := e.findRoll(uint32(module), turn)
		return world.Action{Name: name, Command: fmt.Sprint("roll ", id, " ", way), Obstacle: obstacle}
	}
	d.Actions = []world.Action{
		{Name: "Delete", Command: fmt.Sprint("remove ", id)}, tap,
		roll("Roll clockwise", "cw", motion.Clockwise), roll("Roll counter-clockwise", "ccw", motion.Anticlockwise),
	}
	return d, true
}

func (e *Ensemble) facts(module int, now time.Duration) (facts []world.Entry) {
	add := func(isTrue bool, name string, value any) {
		if isTrue {
			facts = append(facts, world.Entry{Name: name, Value: fmt.Sprint(value)})
		}
	}
	place := e.placeOf(uint32(module))
	add(e.Config.Family.TurnsPorts(), "orientation", place.Orientation)
	add(e.Modules.IsLeader(module), "leader", true)
	add(place.IsCrashed, "crashed", true)
	add(place.Trip.End > 0, "moving to", fmt.Sprintf("%d,%d,%d", place.Trip.To[0], place.Trip.To[1], place.Trip.To[2]))
	add(e.clockOf(uint32(module)) != nil, "local time", e.ToLocal(module, now))
	return facts
}

func (e *Ensemble) portsOf(module int) (ports []world.Port) {
	f, at, id := e.Config.Family, e.Modules.At[module], e.Modules.ID(module)
	if e.usesRadio {
		e.EachNeighbor(module, func(port Port, peer uint64) bool {
			ports = append(ports, world.Port{Number: int(port), Cell: sceneCell(e.Modules.At[port]), Peer: peer})
			return len(ports) < mostPorts
		})
	}
	for port := range f.Lattice.Directions() {
		cell := f.Lattice.Neighbor(at, f.Direction(e.Modules.Orientation[module], port))
		p := world.Port{Number: int(NoPort), Cell: sceneCell(cell)} // with radio, a face is no port
		if !e.usesRadio {
			p.Number, p.Tap = port, fmt.Sprint("tap ", id, " ", port)
			p.Peer, _ = e.NeighborID(module, Port(port))
		}
		if e.OccupancyOf(cell) == Free {
			p.Add = fmt.Sprint("add ", cell.X, cell.Y, cell.Z, " ", e.Modules.Color[module])
		}
		ports = append(ports, p)
	}
	return ports
}

// Flights implements world.Inspector. Of too many it takes an even sample.
func (e *Engine[M]) Flights(limit int) (flights []world.Flight, total int) {
	s, lead := e.ensemble, e.workers[0]
	each := func(visit func(at Time, from, to uint32)) {
		e.eachPending(func(at Time, l *letter[M]) {
			arrival := event[M]{keyOf(0, 0, l.rank), l.payload}
			if lead.module = l.to; arrival.key.kind() == arrivalEvent && (s.dynamics == nil || !lead.isLost(&arrival)) {
				from, _ := s.neighbor(l.to, Port(arrival.key.order()))
				visit(at, from, l.to)
			}
		})
	}
	each(func(Time, uint32, uint32) { total++ })
	seen := 0
	each(func(at Time, from, to uint32) {
		if seen++; len(flights) < seen*limit/total {
			flights = append(flights, world.Flight{
				From: sceneCell(s.Modules.At[from]), To: sceneCell(s.Modules.At[to]),
				Departs: (at - lead.lookahead).Duration(), Arrives: at.Duration(),
			})
		}
	})
	return flights, total
}
