package engine

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/sim"
)

func (w *Worker[M]) drawJitter() Time {
	if w.jitter == 0 {
		return 0
	}
	return Time(w.linkRandom[w.module].IntN(int(w.jitter) + 1))
}

// drawLoss decides whether a message is lost on its way, and counts it if so.
func (w *Worker[M]) drawLoss() bool {
	if w.loss == 0 || w.linkRandom[w.module].Float64() >= w.loss {
		return false
	}
	w.lost++
	return true
}

// crash stops a module's program. The module stays, and its neighbours are not told.
func (e *Ensemble) crash(module uint32) {
	e.bodies[module].isCrashed, e.asked[module] = true, false
	for port, far := range e.peersOf(module) {
		if far != vacant {
			e.renew(peerAt(module, port), far)
		}
	}
}

func (e *Engine[M]) remove(module uint32) {
	s := e.ensemble
	b, cell := &s.bodies[module], s.Modules.At[module]
	s.crash(module)
	e.disconnect(module)
	if b.stage == leaving || b.stage == airborne {
		s.Modules.Index.Delete(b.trip.to)
		e.releaseSupports(b, cell)
	}
	if b.stage != airborne {
		s.Modules.Index.Delete(cell)
	}
	s.setStage(b, standing)
	b.isRemoved = true
	s.removed++
	e.notePlace(module)
}

func (e *Engine[M]) add(o *order) (id uint64, err error) {
	s := e.ensemble
	if s.OccupancyOf(o.cell) != Free {
		return 0, o.args[0].Pos.Errorf("add: cell %v is not free at %v", o.cell, e.instant.Duration())
	}
	if s.Len() >= config.MaxModules || s.highestID >= config.MaxID {
		return 0, o.args[0].Pos.Errorf("add: the world is at its limit of modules or ids")
	}
	module := s.grow(o, e.instant)
	s.seed(module, e.settings.Seed)
	e.program.Grow()
	e.noteBirth(module)
	if e.traceCommand(o, module); e.startAt == never {
		e.workers[0].tracer.blame(e.instant, module, rankOf(startEvent, 0))
		*e.workers[0].post(e.instant, module, rankOf(startEvent, 0)) = payload[M]{}
	}
	e.connect(module)
	return s.highestID, nil
}

// grow makes room for one more module, and returns its index.
func (e *Ensemble) grow(o *order, now Time) uint32 {
	module := uint32(e.Len())
	if e.highestID++; e.indexByID != nil {
		e.indexByID[e.highestID] = module
	}
	e.Modules.Append(e.highestID, o.cell, o.color)
	e.peers = append(e.peers, slices.Repeat([]peer{vacant}, e.ports)...)
	e.busyUntil, e.ends = append(e.busyUntil, make([]Time, e.ports)...), append(e.ends, make([]linkEnd, e.ports)...)
	e.linkRandom, e.programRandom = append(e.linkRandom, sim.Rand{}), append(e.programRandom, sim.Rand{})
	e.scheduled, e.asked, e.bodies = append(e.scheduled, 0), append(e.asked, false), append(e.bodies, body{bornAt: now})
	if int(module>>e.tileShift) == len(e.rarities) {
		e.rarities = append(e.rarities, rarity{})
	}
	if e.tallies != nil {
		e.tallies = append(e.tallies, tally{})
	}
	return module
}

// sever cuts a link, or restores one that was cut, and reports whether there was one.
// A cut pair stays unlinked, wherever the two move, until it is restored.
func (e *Engine[M]) sever(a, b uint32, cut bool) bool {
	s, n := e.ensemble, neighborAdded
	port := slices.IndexFunc(s.peersOf(a), func(far peer) bool { return far != vacant && far.module() == b })
	wasLinked := port >= 0 || s.usesRadio && s.inContact(a, b)
	switch {
	case cut && wasLinked:
		s.severed[pairOf(a, b)], n = true, neighborRemoved
	case !cut && s.severed[pairOf(a, b)]:
		delete(s.severed, pairOf(a, b))
	default:
		return false
	}
	switch {
	case s.usesRadio && (cut || s.inContact(a, b)):
		e.announce(n, peerAt(a, 0), peerAt(b, 0))
	case s.usesRadio:
	case cut:
		e.unlink(peerAt(a, port), s.peersOf(a)[port])
	case s.bodies[a].stage != airborne:
		s.touching(s.Modules.At[a], func(direction int, other uint32) {
			if other == b {
				e.link(s.endsBetween(s.Config.Family, a, b, direction))
			}
		})
	}
	return true
}
