package engine

import (
	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// Digest implements world.World. Modules and events are summed, so their order does not count.
func (e *Engine[M]) Digest() uint64 {
	var sum uint64
	var states digest.Walker
	for module := range e.ensemble.Len() {
		if !e.ensemble.IsRemoved(module) {
			sum += e.program.Hash(&states, e.ensemble.hash(uint32(module), &states), module).Sum()
		}
	}
	e.eachPending(func(at Time, l *letter[M]) {
		h := digest.Hash(0).Add(uint64(at)).Add(e.ensemble.Modules.ID(int(l.to))).Add(uint64(l.rank))
		sum += new(digest.Walker).Value(h, &l.payload).Sum()
	})
	e.changes.each(func(at Time, c *change) {
		h := digest.Hash(0).Add(uint64(at)).Add(uint64(c.step)).Add(c.order)
		if c.step != commandStep {
			h = hashCell(h, e.ensemble.bodies[c.module].trip.to)
		}
		sum += h.Sum()
	})
	if e.ensemble.dynamics != nil {
		for p := range e.ensemble.severed {
			sum += digest.Hash(0).Add(e.ensemble.Modules.ID(int(p[0]))).Add(e.ensemble.Modules.ID(int(p[1]))).Sum()
		}
	}
	totals := e.totals()
	return digest.Hash(0).Add(sum).Add(totals.sent).Add(totals.delivered).Add(totals.lost).Add(e.ensemble.Motions()).
		Add(uint64(totals.latest)).Sum()
}

func (e *Ensemble) hash(module uint32, walker *digest.Walker) digest.Hash {
	i, m := int(module), &e.Modules
	h := hashCell(digest.Hash(0).Add(m.ID(i)), m.At[i]).Add(uint64(m.Color[i])<<8 | uint64(m.Orientation[i]))
	if number, has := e.Number(i); has {
		h = h.Add(uint64(number))
	}
	programRandom, linkRandom := e.programRandom[i], e.linkRandom[i] // copies: a draw shows a stream's state
	h = h.Add(programRandom.Uint64()).Add(linkRandom.Uint64()).Add(e.scheduled[i]).Add(uint64(e.targetOf(module)))
	if c := e.clockOf(module); c != nil {
		h = walker.Value(h, c)
	}
	if e.IsCrashed(i) {
		h = h.Add(1)
	}
	rates := e.ratesOf(module)
	for port, far := range e.peersOf(module) {
		if h = h.Add(uint64(e.busyUntil[i*e.ports+port])); far != vacant {
			h = h.Add(m.ID(int(far.module())))
		}
		if rates != nil && rates[port] != e.Config.Family.Rate {
			h = h.Add(uint64(rates[port].Low)<<32 | uint64(rates[port].High))
		}
	}
	return h
}

func hashCell(h digest.Hash, c grid.Cell) digest.Hash {
	return h.Add(uint64(uint32(c.X))<<32 | uint64(uint32(c.Y))).Add(uint64(uint32(c.Z)))
}
