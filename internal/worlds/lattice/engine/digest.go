package engine

import (
	"slices"
	"sync/atomic"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/link"
)

// Digest implements world.World. It covers the modules, all that is pending, the totals, and the
// settings that steer the rest of the run. The hashes of modules and events are summed, so their
// order in memory does not count.
func (e *Engine) Digest() uint64 {
	sum := e.hashModules() + e.hashEvents() + e.hashChanges() + e.ensemble.hashCutPairs()
	sum += e.ensemble.hashAdditions() + e.hashBacklogs(e.ensemble)
	totals := e.totals()
	h := hashOf(sum, totals.sent, totals.delivered, totals.lost, e.ensemble.Motions(), uint64(totals.latest))
	if e.settings.Model > 1 {
		h = e.addSettings(h)
	}
	return h.Sum()
}

func hashOf(words ...uint64) (h digest.Hash) {
	for _, word := range words {
		h = h.Add(word)
	}
	return h
}

// addSettings extends a hash by the settings that differ from their defaults.
// A setting that a later release adds therefore leaves the digests of runs without it alone.
func (e *Engine) addSettings(h digest.Hash) digest.Hash {
	links := &e.ensemble.linkModel
	if links.Loss != 0 {
		h = h.Bytes([]byte("loss")).Float(links.Loss)
	}
	if links.Jitter != 0 {
		h = h.Bytes([]byte("jitter")).Add(uint64(links.Jitter))
	}
	if e.ensemble.usesRadio && !links.Radio.IsUnlimited() {
		h = h.Bytes([]byte("radio range")).Float(links.Radio.Range)
	}
	if links.Timing != nil {
		h = new(digest.Walker).Value(h, &links.Timing)
	}
	if e.ensemble.processor != (link.Processor{}) {
		h = new(digest.Walker).Value(h, &e.ensemble.processor)
	}
	for _, param := range e.program.ChangedParams {
		h = h.Bytes([]byte(param))
	}
	return h
}

// hashModules hashes the modules in order with one walker, since that numbers the references which it meets.
// Without references, each tile can have a thread and a walker of its own.
func (e *Engine) hashModules() uint64 {
	ensemble := e.ensemble
	hasClocks := slices.ContainsFunc(ensemble.tiles, func(tile tileState) bool { return tile.clocks != nil })
	if !e.program.HasPlainState || hasClocks {
		return e.hashRange(0, uint32(ensemble.Len()))
	}
	var sum atomic.Uint64
	parallel.Do(e.threadsFor(ensemble.Len()), ensemble.tileCount(), func(tile int) {
		sum.Add(e.hashRange(ensemble.tileRange(uint32(tile))))
	})
	return sum.Load()
}

func (e *Engine) hashRange(first, end uint32) (sum uint64) {
	var walker digest.Walker
	for module := first; module < end; module++ {
		if !e.ensemble.IsRemoved(int(module)) {
			h := e.ensemble.hashModule(module, &walker)
			sum += e.program.Hash(&walker, h, int(module)).Sum()
		}
	}
	return sum
}

func (e *Engine) hashEvents() (sum uint64) {
	e.eachPendingEvent(func(pending pendingEvent) {
		h := hashOf(uint64(pending.at), e.ensemble.idOf(pending.to), uint64(pending.rank))
		// Each event gets a walker of its own, since a walker's result depends on what it has seen before.
		sum += new(digest.Walker).Value(h, pending.payload).Sum()
	})
	return sum
}

func (e *Engine) hashChanges() (sum uint64) {
	e.changes.each(func(at Time, c *change) {
		h := hashOf(uint64(at), uint64(c.step), c.order)
		if c.step != commandStep {
			h = addCell(h, e.ensemble.planOf(&e.ensemble.bodies[c.module]).to)
		} else if e.settings.Model > 1 {
			h = addCommand(h, &e.scenario[c.order])
		}
		sum += h.Sum()
	})
	return sum
}

func (e *Ensemble) hashCutPairs() (sum uint64) {
	if e.dynamics == nil {
		return 0
	}
	for cut := range e.cutPairs {
		sum += hashOf(e.idOf(cut[0]), e.idOf(cut[1])).Sum()
	}
	return sum
}

func (e *Ensemble) hashAdditions() (sum uint64) {
	if e.dynamics == nil {
		return 0
	}
	for asker, additions := range e.additions {
		h := hashOf(e.idOf(asker))
		for _, a := range additions {
			h = addCell(h, a.cell).Add(uint64(a.color))
		}
		sum += h.Sum()
	}
	return sum
}

// hashBacklogs hashes how long each busy module stays busy, and the events that wait for it.
func hashBacklogs[M any](e *Ensemble) (sum uint64) {
	for tile := range e.tiles {
		for module, b := range backlogsIn[M](&e.tiles[tile]) {
			h := hashOf(e.idOf(module), uint64(b.until))
			for i := range b.waiting {
				waiting := &b.waiting[i].event
				if !e.isDead(module, waiting.key, waiting.detail) {
					h = new(digest.Walker).Value(h.Add(uint64(waiting.key.rank())), &waiting.payload)
				}
			}
			sum += h.Sum()
		}
	}
	return sum
}

// hashModule hashes all of a module but its program's state.
func (e *Ensemble) hashModule(module uint32, walker *digest.Walker) digest.Hash {
	h := addCell(digest.Hash(0).Add(e.idOf(module)), e.Modules.At[module])
	h = h.Add(uint64(e.Modules.Color[module])<<8 | uint64(e.Modules.Orientation[module]))
	if number, hasNumber := e.Number(int(module)); hasNumber {
		h = h.Add(uint64(number))
	}

	// A draw from a copy of a stream shows the stream's state.
	programRandom := e.programRandomOf(module)
	linkRandom := e.linkRandom[module]
	h = h.Add(programRandom.Uint64()).Add(linkRandom.Uint64())
	h = h.Add(e.scheduled[module]).Add(uint64(e.targetOf(module)))
	if c := e.clockOf(module); c != nil {
		h = walker.Value(h, &c.clockState)
	}
	if e.IsCrashed(int(module)) {
		h = h.Add(1)
	}

	rates := e.ratesOf(module)
	peers := e.peersOf(module)
	busyLow := e.busyLow[int(module)*e.ports:][:len(peers)]
	isLate := e.tileOf(module).busyHigh != nil
	for port, p := range peers {
		busyUntil := Time(busyLow[port])
		if isLate {
			busyUntil = e.busyUntil(endpointOf(module, port))
		}
		h = h.Add(uint64(busyUntil))
		if p != unlinked {
			h = h.Add(e.idOf(p.from(module).module()))
		}
		if rates != nil && rates[port] != e.Config.Family.Rate {
			h = h.Add(uint64(rates[port].Low)<<32 | uint64(rates[port].High))
		}
	}
	return h
}

// addCommand extends a hash by what a command means, whatever its spelling.
func addCommand(h digest.Hash, c *command) digest.Hash {
	h = h.Bytes([]byte(c.verb))
	for _, id := range c.ids {
		h = h.Add(id)
	}
	return addCell(h, c.cell).Add(uint64(c.port)).Add(uint64(c.color)).Add(uint64(c.turn))
}

func addCell(h digest.Hash, c grid.Cell) digest.Hash {
	return h.Add(uint64(uint32(c.X))<<32 | uint64(uint32(c.Y))).Add(uint64(uint32(c.Z)))
}
