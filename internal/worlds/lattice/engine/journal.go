package engine

import (
	"slices"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/sim"
)

// Watch implements world.World.
func (e *Engine) Watch() (*scene.Stage, *scene.State) {
	state := e.sceneState()
	e.journal = &scene.Changes{Time: state.Time}
	for _, w := range e.workers {
		w.isWatched = true
		w.isLogging = true
		w.paints = nil
		w.numbers = nil
	}
	e.reservePaints()
	return StageOf(e.ensemble.Config), state
}

// sceneState returns how the modules look now.
func (e *Engine) sceneState() *scene.State {
	ensemble := e.ensemble
	state := &scene.State{Time: e.Now(), Bodies: memory.Make[scene.Body](ensemble.Len())}
	state.Highlights = e.highlights.colors()
	if e.frontier == 0 {
		state.Time = scene.BeforeStart
	}

	moving := scene.Changes{Time: state.Time}
	for module := range state.Bodies {
		place := ensemble.placeOf(uint32(module))
		body := &state.Bodies[module]
		body.ID = place.ID
		body.Placement = place.Placement
		body.Color = ensemble.Modules.Color[module]
		body.Number, body.HasNumber = ensemble.Number(module)
		if place.Trip != (scene.Trip{}) {
			moving.Places = append(moving.Places, place)
		}
	}
	state.Apply(&moving, 0)
	return state
}

// reservePaints keeps room for half the modules to change colour, since growing the list costs more than filling it.
func (e *Engine) reservePaints() {
	modules := e.ensemble.Len()
	if cap(e.lead.paints) < modules/2 {
		e.lead.paints = memory.Make[scene.Paint](modules + modules/2)[:0]
	}
}

// Changes implements world.World.
func (e *Engine) Changes() *scene.Changes {
	changes := e.journal
	lead := e.lead
	// The caller gets the filled part of the list of paints, and the lead keeps the room after it.
	changes.Paints = slices.Clip(lead.paints)
	lead.paints = lead.paints[len(lead.paints):]
	e.reservePaints()
	changes.Labels = lead.numbers
	lead.numbers = nil

	if e.frontier > 0 {
		changes.Time = max(changes.Time, e.Now())
	}
	e.journal = &scene.Changes{Time: changes.Time}
	return changes
}

// placeOf says where and how a module stands, and where it is going.
func (e *Ensemble) placeOf(module uint32) scene.Place {
	place := scene.Place{Body: module, ID: e.idOf(module)}
	place.Cell = sceneCell(e.Modules.At[module])
	place.Orientation = uint8(e.Modules.Orientation[module])
	if e.dynamics == nil {
		return place
	}

	b := &e.bodies[module]
	place.IsCrashed = b.isCrashed
	place.IsGone = b.isRemoved
	if b.phase == leaving || b.phase == inTransit {
		plan := e.planOf(b)
		place.Trip = scene.Trip{
			To:    sceneCell(plan.to),
			Path:  plan.rule.Path,
			Start: plan.grantedAt.Duration(),
			End:   plan.landAt.Duration(),
		}
	}
	return place
}

// journalPlace is called when a change has altered where or how a module stands.
func (e *Engine) journalPlace(module uint32) {
	if e.journal == nil {
		return
	}
	place := e.ensemble.placeOf(module)
	place.At = e.instant.Duration()
	e.journal.Places = append(e.journal.Places, place)
	e.journal.Time = max(e.journal.Time, place.At)
}

func (e *Engine) journalNewModule(module uint32) {
	if e.journal == nil {
		return
	}
	e.journalPlace(module)
	paint := scene.Paint{At: e.instant.Duration(), Body: module, Color: e.ensemble.Modules.Color[module]}
	e.lead.paints = append(e.lead.paints, paint)
}

func (h *Host) journalColor(c sim.Color) {
	h.paints = append(h.paints, scene.Paint{At: h.Now(), Body: h.module, Color: c})
	h.hasOutput = true
}

// journalNumber notes the number that the running module is about to display, unless it displays that already.
func (h *Host) journalNumber(n int64) {
	label := scene.Label{At: h.Now(), Body: h.module}
	if n != noNumber {
		label.Number = n
		label.HasNumber = true
	}
	if old, hadNumber := h.Number(int(h.module)); old != label.Number || hadNumber != label.HasNumber {
		h.numbers = append(h.numbers, label)
		h.hasOutput = true
	}
}
