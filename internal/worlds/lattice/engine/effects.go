package engine

import (
	"cmp"
	"slices"

	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
)

// Whether a move goes ahead depends only on the cells and the bodies. All else that a move does is an
// effect: it makes and breaks links, notifies programs, and is shown to the observers. No decision reads
// those. So when many moves are due at once, one thread decides them in order and lists their effects,
// while a second carries the effects out in the same order, a block behind.
//
// The second thread owns the links, the lead's queue, the observers and their marks. It may read what no
// step of a move writes, such as a module's id and whether it has crashed.

// movesPerBlock makes a block long enough to repay waking a thread, and short enough for the cache.
const movesPerBlock = 256

// An effect is a change to the links, or a notification.
// It has only four fields, since Go keeps no larger struct in registers.
type effect struct {
	kind         effectKind
	notification notification
	// near is the module that is disconnected or notified, or one end of a new link.
	near endpoint
	// subject is the link's other endpoint, or the notification's detail.
	subject uint32
}

type effectKind uint8

const (
	notifyEffect effectKind = iota
	linkEffect
	disconnectEffect
)

// An observation is a change that the observers are to be shown.
type observation struct {
	change constraint.Change
	move   constraint.Move
}

// An effectBlock holds what some consecutive moves have left to do. Its two lists do not depend on each other.
type effectBlock struct {
	effects      []effect
	observations []observation
	_            [cacheLineBytes]byte // keeps the next block off this one's cache lines
}

// emit carries out an effect, or lists it if effects are being deferred.
func (e *Engine) emit(f effect) {
	if e.deferred == nil {
		e.applyEffect(f)
		return
	}
	e.deferred.effects = append(e.deferred.effects, f)
}

func (e *Engine) applyEffect(f effect) {
	switch f.kind {
	case notifyEffect:
		e.postNotification(f.near.module(), f.notification, detail(f.subject))
	case linkEffect:
		e.link(f.near, endpoint(f.subject))
	case disconnectEffect:
		e.unlinkAll(f.near.module())
	}
}

// applyMoves makes those changes of one instant that are steps of moves.
func (e *Engine) applyMoves(steps []change) {
	blockLength := cmp.Or(e.settings.tuning.minParallelEvents, movesPerBlock)
	// A trace links each effect to its cause at once, and a radio's contacts are read from the cells.
	if len(steps) < blockLength || e.lead.tracer != nil || e.ensemble.usesRadio {
		e.applyEach(steps)
		return
	}

	isWorthSharing := len(e.workers) > 1 && len(steps) >= 2*blockLength
	pipeline := parallel.StartPipeline(&e.effectBlocks, isWorthSharing, e.applyEffects)
	defer pipeline.Finish()
	for block := range slices.Chunk(steps, blockLength) {
		e.deferred = pipeline.Take()
		e.applyEach(block)
		pipeline.Pass(e.deferred)
		e.deferred = nil
	}
}

// applyEffects carries out a block, and empties it.
func (e *Engine) applyEffects(block *effectBlock) {
	for _, f := range block.effects {
		e.applyEffect(f)
	}
	for i := range block.observations {
		e.observe(&block.observations[i])
	}
	block.effects = block.effects[:0]
	block.observations = block.observations[:0]
}
