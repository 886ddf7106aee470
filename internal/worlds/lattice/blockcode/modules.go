package blockcode

import (
	"io"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// A place is where and how a module stands.
type place struct {
	id          uint32
	cell        grid.Cell
	orientation uint8
	isCrashed   bool
	isRemoved   bool
	isVisible   bool
	// trip is the move under way, or nil. The module keeps the cell that it has left.
	trip *trip
}

type trip struct {
	to grid.Cell
	// pivot is the cell that the module has left, if the move names no pivot.
	pivot              grid.Cell
	departure, landing time.Duration
}

// A module is all that there is to show or save of one.
type module struct {
	place
	// color is the module's own, which is saved. A program can show another.
	color, shownColor sim.Color
	hasNumber         bool
	number            int32
}

// readPlace decodes where a module stands, and where it is going.
func readPlace(in *decoder) place {
	p := place{
		id:          uint32(in.int()),
		cell:        in.cell(),
		orientation: uint8(in.int()),
		isCrashed:   in.bool(),
		isRemoved:   in.bool(),
		isVisible:   in.bool(),
	}
	if in.bool() {
		p.trip = &trip{to: in.cell(), pivot: in.cell(), departure: in.time(), landing: in.time()}
	}
	return p
}

func readModuleList(in *decoder) (modules []module) {
	for range in.items {
		modules = append(modules, module{
			place:      readPlace(in),
			color:      sim.Color(in.int()),
			shownColor: sim.Color(in.int()),
			hasNumber:  in.bool(),
			number:     int32(in.int()),
		})
	}
	return modules
}

// readModules returns all modules in the order of their creation, removed ones included.
func (w *World) readModules() (modules []module) {
	if w.final != nil {
		return w.final
	}
	w.begin(modulesRequest)
	w.ask(func(in *decoder) { modules = readModuleList(in) })
	return modules
}

// follow has the child report its changes from now on. It returns the modules as they are.
func (w *World) follow(wantsLines bool) (modules []module, err error) {
	w.begin(watchRequest).bool(wantsLines)
	err = w.exchange(func(in *decoder) { modules = readModuleList(in) })
	if w.ensemble == nil {
		w.ensemble = newEnsemble(w.config, modules)
	}
	return modules, err
}

// Watch implements world.World.
func (w *World) Watch() (*scene.Stage, *scene.State) {
	state := &scene.State{Time: w.Now()}
	if w.frontier == 0 {
		state.Time = scene.BeforeStart
	}
	var firstLines []scene.Line
	if w.journal != nil && w.frontier == 0 {
		firstLines = w.journal.Lines
	}

	// The child answers with the highlighted cells, as changes, and then with its modules.
	w.journal = &scene.Changes{Time: state.Time}
	w.isWatched = true
	modules, _ := w.follow(true) // the next Advance returns any error
	present := w.journal
	for i := range present.Highlights {
		present.Highlights[i].At = 0
	}
	for i, m := range modules {
		body := uint32(i)
		present.Places = append(present.Places, w.scenePlace(body, &m.place))
		present.Paints = append(present.Paints, scene.Paint{Body: body, Color: m.shownColor})
		if m.hasNumber {
			present.Labels = append(present.Labels, scene.Label{Body: body, HasNumber: true, Number: int64(m.number)})
		}
	}
	state.Apply(present, 0)
	w.journal = &scene.Changes{Time: state.Time, Lines: firstLines}
	stage := engine.StageOf(w.config)
	stage.Hooks = w.program.hooks
	return stage, state
}

// Changes implements world.World.
func (w *World) Changes() *scene.Changes {
	changes := w.journal
	if w.frontier > 0 {
		changes.Time = max(changes.Time, w.Now())
	}
	if w.frontier > 0 || changes.Len() > 0 {
		// A command or a failure lies in an instant that has not run to its end.
		changes.Time = max(changes.Time, w.lastDate)
	}
	// A constructor that crashed has written lines for a module that never came to be.
	changes.Lines = slices.DeleteFunc(changes.Lines, func(line scene.Line) bool {
		return int(line.Body) >= w.ensemble.Len()
	})
	w.journal = &scene.Changes{Time: changes.Time}
	return changes
}

// takePlace applies the record of a module's new place.
func (w *World) takePlace(in *decoder) error {
	at := in.time()
	index := uint32(in.index(w.ensemble.Len() + 1))
	p := readPlace(in)
	if in.err != nil {
		return nil
	}
	w.lastDate = at
	if w.isWatched {
		change := w.scenePlace(index, &p)
		change.At = at
		w.journal.Places = append(w.journal.Places, change)
		if p.trip == nil {
			w.highlights.HideOverlap(w.journal, index, at)
		}
	}
	return w.updateEnsemble(index, p, at)
}

// scenePlace converts a module's place to the scene's form.
func (w *World) scenePlace(index uint32, p *place) scene.Place {
	shown := scene.Place{
		Body: index,
		ID:   uint64(p.id),
		Placement: scene.Placement{
			Cell:        sceneCell(p.cell),
			Orientation: uint8(validOrientation(w.config.Family, int(p.orientation))),
			IsCrashed:   p.isCrashed,
			IsGone:      p.isRemoved || !p.isVisible,
		},
	}
	if p.trip != nil {
		rule := ruleOf(w.config.Family, p.cell, p.trip.to, p.trip.pivot, w.ensemble.isOccupied)
		shown.Trip = scene.Trip{To: sceneCell(p.trip.to), Path: rule.Path, Start: p.trip.departure, End: p.trip.landing}
	}
	return shown
}

// Config returns the configuration that the run began with.
func (w *World) Config() *config.Config { return w.config }

// Export returns the modules as VisibleSim saves them: a module in transit stands in the cell that it left,
// even if another has moved into that.
func (w *World) Export() *config.Modules { return w.listOf(w.readModules(), false) }

// Snapshot is like Export, but a module in transit whose cell is taken stands in its destination, so that
// the list can be loaded again.
func (w *World) Snapshot() *config.Modules { return w.listOf(w.readModules(), true) }

// Save implements world.Saver.
func (w *World) Save(out io.Writer, view scene.View) error {
	modules := w.Snapshot()
	if w.failure != nil && w.final == nil {
		return w.failure
	}
	return w.config.WithView(view).Write(out, modules)
}

// listOf returns the modules that can be seen.
func (w *World) listOf(modules []module, keepsCellsApart bool) *config.Modules {
	occupants := map[grid.Cell]int{}
	isMoving := func(m module) bool { return m.trip != nil }
	if keepsCellsApart && slices.ContainsFunc(modules, isMoving) {
		for _, m := range modules {
			occupants[m.cell]++
		}
	}

	var list []config.Module
	for i, m := range modules {
		if m.isRemoved || !m.isVisible {
			continue
		}
		if isMoving(m) && occupants[m.cell] > 1 {
			m.cell = m.trip.to
		}
		list = append(list, config.Module{
			Index:       i,
			ID:          uint64(m.id),
			Cell:        m.cell,
			Color:       m.color,
			Orientation: validOrientation(w.config.Family, int(m.orientation)),
		})
	}
	return w.config.Modules.ReplacedBy(list)
}
