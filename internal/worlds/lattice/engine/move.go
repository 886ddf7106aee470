package engine

import (
	"fmt"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

func (e *Engine[M]) schedule(at Time, s step, module uint32) {
	*e.changes.push(at) = change{s, e.ensemble.Modules.ID(int(module)), module}
}

// advanceMove takes a step of a module's move, and all further ones that are due at the same instant.
func (e *Engine[M]) advanceMove(module uint32, s step) (err error) {
	b := &e.ensemble.bodies[module]
	if t := e.workers[0].tracer; t != nil {
		t.current = t.asks[module]
	}
	for {
		switch s {
		case decideStep:
			if refusal := e.decide(module, b); refusal != Accepted {
				e.tell(module, moveEnded, detailOf(NoPort, uint32(refusal)))
				return nil
			}
			s = leaveStep
		case leaveStep:
			err, s = e.leave(module, b), landStep
		case landStep:
			if err, s = e.land(module, b), endStep; b.stage == standing {
				return err
			}
		default:
			e.end(module, b)
			return nil
		}
		if at := b.trip.timing[s-leaveStep]; err != nil || at > e.instant {
			e.schedule(at, s, module)
			return err
		}
	}
}

// decide checks a request again, since others may have been granted since it was made.
// It reserves the destination and holds the supports, so that an accepted move always ends well.
func (e *Engine[M]) decide(module uint32, b *body) Refusal {
	s, t := e.ensemble, &b.trip
	from := s.Modules.At[module]
	survey := e.workers[0].model().Survey(from)
	if b.holders > 0 || b.isCrashed {
		return Busy
	}
	if s.judge(&survey, t.rule, t.to) != Accepted {
		return Blocked
	}
	t.supports = [2]int32{grid.None, grid.None}
	if t.rule.Pivot != motion.NoPivot {
		t.supports[0] = s.Modules.Index.Get(s.Config.Family.Lattice.Neighbor(from, t.rule.Pivot))
	}
	if t.rule.Rail != (grid.Cell{}) {
		t.supports[1] = s.Modules.Index.Get(from.Add(t.rule.Rail))
	}
	for _, support := range t.supports {
		if support != grid.None {
			s.bodies[support].holders++
		}
	}
	s.Modules.Index.Set(t.to, reservedCell)
	s.setStage(b, leaving)
	t.start = e.instant
	e.notePlace(module)
	if s.usesRadio { // it drives off at once, though it keeps its cell and its contacts until it arrives
		e.tell(module, moveStarted, 0)
	}
	return Accepted
}

func (e *Engine[M]) leave(module uint32, b *body) error {
	s := e.ensemble
	if s.usesRadio {
		return nil
	}
	from := s.Modules.At[module]
	e.tell(module, moveStarted, 0)
	e.tellPivot(b, pivotStarted, from)
	e.disconnect(module)
	s.Modules.Index.Delete(from)
	if s.setStage(b, airborne); e.settings.KeepConnected && !s.areJoined(s.beside(from, nil)) {
		return e.split(module, from, b.trip.to)
	}
	return nil
}

func (e *Engine[M]) land(module uint32, b *body) error {
	s, t := e.ensemble, &b.trip
	from := s.Modules.At[module]
	var contacts []uint32
	if s.usesRadio {
		contacts = s.contacts(module, nil)
		s.Modules.Index.Delete(from)
	}
	s.Modules.At[module], s.Modules.Orientation[module] = t.to, e.workers[0].model().Orientation(s.Modules.Orientation[module], t.rule)
	s.Modules.Index.Set(t.to, int32(module))
	if s.motions++; s.tallies != nil {
		s.tallies[module].motions++
	}
	s.setStage(b, settling)
	e.traceLanding(module, from)
	if e.notePlace(module); t.timing[2] == e.instant {
		e.end(module, b)
	}
	if s.usesRadio {
		e.retune(module, contacts)
	} else {
		e.connect(module)
	}
	e.releaseSupports(b, t.to)
	switch {
	case !e.settings.KeepConnected:
	case s.usesRadio && !s.areJoined(append(contacts, module)),
		!s.usesRadio && len(s.beside(t.to, nil)) == 0 && s.Count()-s.staged[airborne] > 1:
		return e.split(module, from, t.to)
	}
	return nil
}

func (e *Engine[M]) end(module uint32, b *body) {
	e.ensemble.setStage(b, standing)
	e.tell(module, moveEnded, detailOf(NoPort, uint32(Accepted)))
}

func (e *Engine[M]) tellPivot(b *body, n notice, mover grid.Cell) {
	if pivot := b.trip.supports[0]; pivot != grid.None && e.workers[0].handlers.hears(n) {
		e.tell(uint32(pivot), n, detailOf(e.ensemble.portToward(uint32(pivot), mover), 0))
	}
}

func (e *Engine[M]) releaseSupports(b *body, mover grid.Cell) {
	if b.stage != leaving {
		e.tellPivot(b, pivotEnded, mover)
	}
	for _, support := range b.trip.supports {
		if support != grid.None {
			e.ensemble.bodies[support].holders--
		}
	}
}

func (e *Engine[M]) split(module uint32, from, to grid.Cell) error {
	return fmt.Errorf("at %v, the move of module %d from %v to %v splits the ensemble",
		e.instant.Duration(), e.ensemble.Modules.ID(int(module)), from, to)
}
