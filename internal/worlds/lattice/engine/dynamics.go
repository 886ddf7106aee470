package engine

import (
	"slices"

	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// dynamics is the state that an ensemble needs once it changes shape. It is allocated at the
// first change, so a run without one pays nothing. Workers only read it.
type dynamics struct {
	bodies []body // indexed by module
	// plans holds the latest move of each module that has asked for one. The first is a zero plan, for all others.
	plans []movePlan
	// These hold the cells that a mover looks at and those that it touches, by the parity of its z.
	surveyStencils, touchingStencils [2]grid.Stencil
	// addedAt holds the time at which each module after the configuration's own was added.
	addedAt        []Time
	rowSlab        memory.Slab[peer]
	generationSlab memory.Slab[uint32]
	hasCrashes     bool
	cutPairs       map[pair]bool // the links that a command has cut
	// additions holds each module's requests for new modules that are yet to be decided, oldest first.
	additions    map[uint32][]addition
	highestID    uint64
	removedCount int
	_            [cacheLineBytes]byte // the effects' thread reads what is above, while moves write what follows
	// inPhase counts the modules in each phase of a move. Its entry for standing is not meaningful.
	inPhase [settling + 1]int
	motions uint64
}

// A pair is two modules, with the lower index first.
type pair [2]uint32

func pairOf(a, b uint32) pair { return pair{min(a, b), max(a, b)} }

// A body is the physical state of one module.
type body struct {
	phase     movePhase
	isCrashed bool
	isRemoved bool
	carried   uint8  // how many movers use it as their pivot or rail
	plan      uint32 // its index in plans
}

// A movePhase is how far a module's move has come.
type movePhase uint8

const (
	standing  movePhase = iota // it has no granted move
	leaving                    // its move is granted, and it is still in its cell
	inTransit                  // it is in no cell, and has no links
	settling                   // it has landed, and its program has not yet been told
)

// A movePlan is a move that a module has asked for.
type movePlan struct {
	rule *motion.Rule
	to   grid.Cell

	grantedAt, leaveAt, landAt, endAt Time
	// pivot and rail are the modules that carry the mover, or grid.None.
	pivot, rail int32
}

func (d *dynamics) planOf(b *body) *movePlan { return &d.plans[b.plan] }

func (d *dynamics) setPlan(b *body, plan movePlan) {
	if b.plan == 0 {
		b.plan = uint32(len(d.plans))
		d.plans = append(d.plans, plan)
	} else {
		d.plans[b.plan] = plan
	}
}

// wasAddedAt reports whether a module was added at an instant.
func (e *Ensemble) wasAddedAt(module uint32, at Time) bool {
	added := int(module) - e.Config.Modules.Len()
	return added >= 0 && e.addedAt[added] == at
}

func (d *dynamics) setPhase(b *body, phase movePhase) {
	d.inPhase[b.phase]--
	d.inPhase[phase]++
	b.phase = phase
}

// isLeaving reports whether a module is about to leave its cell. While none is, it does not
// read the module's body, which is seldom in the cache.
func (d *dynamics) isLeaving(module int32) bool {
	return d != nil && d.inPhase[leaving] > 0 && d.bodies[module].phase == leaving
}

// allocateDynamics readies the ensemble for changes of shape. It then shares nothing with its configuration.
func (e *Ensemble) allocateDynamics() {
	e.Modules.Detach()
	e.dynamics = &dynamics{
		bodies:    memory.Make[body](e.Len()),
		plans:     make([]movePlan, 1),
		cutPairs:  map[pair]bool{},
		additions: map[uint32][]addition{},
		highestID: uint64(e.Len()),
	}
	for parity := range e.surveyStencils {
		cell := grid.Cell{Z: int32(parity)}
		survey := motion.Of(e.Config.Family).Survey(cell)
		e.surveyStencils[parity] = e.Modules.Index.Stencil(survey.Offsets())
		e.touchingStencils[parity] = e.Modules.Index.Stencil(e.Config.Family.Lattice.Offsets(cell))
	}
	if ids := e.Modules.IDs; ids != nil {
		e.highestID = slices.Max(ids)
	}
}

// Find returns the index of the module with an id, unless there is none or it was removed.
// It must not be called while a window runs.
func (e *Ensemble) Find(id uint64) (module int, found bool) {
	if e.Modules.IDs == nil { // the ids count from 1
		module = int(id - 1)
		return module, id-1 < uint64(e.Len()) && !e.IsRemoved(module)
	}

	if e.indexByID == nil {
		e.indexByID = make(map[uint64]uint32, e.Len())
		for i, id := range e.Modules.IDs {
			e.indexByID[id] = uint32(i)
		}
	}
	index, found := e.indexByID[id]
	return int(index), found && !e.IsRemoved(int(index))
}

// Count returns the number of modules that are in the world.
func (e *Ensemble) Count() int {
	if e.dynamics == nil {
		return e.Len()
	}
	return e.Len() - e.removedCount
}

// Motions returns how many moves have landed.
func (e *Ensemble) Motions() uint64 {
	if e.dynamics == nil {
		return 0
	}
	return e.motions
}

// IsRemoved reports whether a module has been taken out of the world.
func (e *Ensemble) IsRemoved(module int) bool { return e.dynamics != nil && e.bodies[module].isRemoved }

// IsCrashed reports whether a module's program has stopped for good.
func (e *Ensemble) IsCrashed(module int) bool {
	return e.dynamics != nil && e.hasCrashes && e.bodies[module].isCrashed
}

// IsMoving reports whether a module has asked for a move, and not yet heard how it ended.
func (e *Ensemble) IsMoving(module int) bool { return e.awaitsMove[module] }

// isBusy reports whether a module cannot ask for a move, since it is moving or carries one that is.
func (e *Ensemble) isBusy(module uint32) bool {
	return e.awaitsMove[module] || e.dynamics != nil && e.bodies[module].carried > 0
}

// Snapshot returns the modules that are in the world, to be saved. One in transit is put at its destination.
func (e *Ensemble) Snapshot() *config.Modules {
	if e.dynamics == nil {
		return &e.Modules
	}
	return e.Modules.Select(func(module int) (grid.Cell, bool) {
		b := &e.bodies[module]
		if b.phase == inTransit {
			return e.planOf(b).to, !b.isRemoved
		}
		return e.Modules.At[module], !b.isRemoved
	})
}
