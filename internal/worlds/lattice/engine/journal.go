package engine

import (
	"slices"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/sim"
)

// Watch implements world.World.
func (e *Engine[M]) Watch() (*scene.Stage, *scene.State) {
	s := e.ensemble
	state := &scene.State{Time: e.Now(), Bodies: memory.Make[scene.Body](s.Len())}
	if e.frontier == 0 {
		state.Time = scene.BeforeStart
	}
	places := scene.Changes{Time: state.Time}
	for i := range state.Bodies {
		place, body := s.placeOf(uint32(i)), &state.Bodies[i]
		body.ID, body.Stance, body.Color = place.ID, place.Stance, s.Modules.Color[i]
		if body.Number, body.HasNumber = s.Number(i); place.Trip != (scene.Trip{}) {
			places.Places = append(places.Places, place)
		}
	}
	state.Apply(&places, 0)
	e.journal = &scene.Changes{Time: state.Time}
	for _, w := range e.workers {
		w.isWatched, w.isLogging, w.paints, w.numbers = true, true, nil, nil
	}
	e.reservePaints()
	return stageOf(s.Config), state
}

// reservePaints keeps room for a good part of the modules to change colour, since growing a list costs more than filling it.
func (e *Engine[M]) reservePaints() {
	if lead, modules := e.workers[0], e.ensemble.Len(); cap(lead.paints) < modules/2 {
		lead.paints = memory.Make[scene.Paint](modules + modules/2)[:0]
	}
}

// Changes implements world.World.
func (e *Engine[M]) Changes() *scene.Changes {
	changes, lead := e.journal, e.workers[0]
	changes.Paints, lead.paints = slices.Clip(lead.paints), lead.paints[len(lead.paints):]
	changes.Labels, lead.numbers = lead.numbers, nil
	e.reservePaints()
	if e.frontier > 0 {
		changes.Time = max(changes.Time, e.Now())
	}
	e.journal = &scene.Changes{Time: changes.Time}
	return changes
}

func (e *Ensemble) placeOf(module uint32) scene.Place {
	m := &e.Modules
	p := scene.Place{Body: module, ID: m.ID(int(module))}
	p.Cell, p.Orientation = sceneCell(m.At[module]), uint8(m.Orientation[module])
	if e.dynamics == nil {
		return p
	}
	b := &e.bodies[module]
	if p.IsCrashed, p.IsGone = b.isCrashed, b.isRemoved; b.stage == leaving || b.stage == airborne {
		p.Trip = scene.Trip{To: sceneCell(b.trip.to), Path: b.trip.rule.Path, Start: b.trip.start.Duration(), End: b.trip.timing[1].Duration()}
	}
	return p
}

// notePlace is called when a change has altered where or how a module stands.
func (e *Engine[M]) notePlace(module uint32) {
	if e.journal != nil {
		place := e.ensemble.placeOf(module)
		place.At = e.instant.Duration()
		e.journal.Places, e.journal.Time = append(e.journal.Places, place), max(e.journal.Time, place.At)
	}
}

func (e *Engine[M]) noteBirth(module uint32) {
	if e.notePlace(module); e.journal != nil {
		lead := e.workers[0]
		lead.paints = append(lead.paints, scene.Paint{At: e.instant.Duration(), Body: module, Color: e.ensemble.Modules.Color[module]})
	}
}

func (w *Worker[M]) notePaint(c sim.Color) {
	w.paints, w.hasNews = append(w.paints, scene.Paint{At: w.Now(), Body: w.module, Color: c}), true
}

func (w *Worker[M]) noteNumber(n int64) {
	label := scene.Label{At: w.Now(), Body: w.module}
	if n != noNumber {
		label.Number, label.HasNumber = n, true
	}
	if old, had := w.Number(int(w.module)); old != label.Number || had != label.HasNumber {
		w.numbers, w.hasNews = append(w.numbers, label), true
	}
}

// takeJournal moves a helper's entries to the lead's after each window, which keeps each module's in order.
func (w *Worker[M]) takeJournal(helper *Worker[M]) {
	w.paints, helper.paints = append(w.paints, helper.paints...), helper.paints[:0]
	w.numbers, helper.numbers = append(w.numbers, helper.numbers...), helper.numbers[:0]
}
