package engine

import (
	"reflect"
	"sync"

	"github.com/myriad/myriad/internal/platform/memory"
)

const (
	chunkLength = 123 // an odd number of cache lines for small events, so that chunks' heads spread over the cache
	slabBytes   = 8 << 20
	bundleSize  = 64 // free chunks that pass between workers at a time
)

// A chunk is one link of a pile: an unordered list that grows without copying and
// gives its memory back piece by piece. The nil chunk is the empty pile.
type chunk[T any] struct {
	next   *chunk[T]
	length int
	items  [chunkLength]T
}

func (c *chunk[T]) isFull() bool { return c == nil || c.length == chunkLength }

func (c *chunk[T]) used() []T { return c.items[:c.length] }

// A depot evens out free chunks between workers, since one may mostly send and another mostly receive.
type depot[T any] struct {
	sync.Mutex
	bundles []*chunk[T]
}

// A pool is one worker's free chunks. The last freed is the first reused, while it is still in the cache.
type pool[T any] struct {
	free, reserve *chunk[T]  // reserve is a whole bundle, or nil
	count         int        // of free
	slab          []chunk[T] // never used yet
	made          int
	depot         *depot[T]
}

// extend returns an empty chunk placed on top of pile.
func (p *pool[T]) extend(pile *chunk[T]) *chunk[T] {
	if p.free == nil {
		p.refill()
	}
	c := p.free
	p.free, c.next, c.length = c.next, pile, 0
	p.count--
	return c
}

func (p *pool[T]) refill() {
	if p.reserve == nil {
		p.depot.Lock()
		if last := len(p.depot.bundles) - 1; last >= 0 {
			p.reserve, p.depot.bundles = p.depot.bundles[last], p.depot.bundles[:last]
		}
		p.depot.Unlock()
	}
	if p.reserve == nil {
		p.free, p.count = p.carve(), 1
		return
	}
	p.free, p.count, p.reserve = p.reserve, bundleSize, nil
}

// carve returns a new chunk. Slabs double in size, so a small run stays small and a large one gets huge pages.
func (p *pool[T]) carve() *chunk[T] {
	if len(p.slab) == 0 {
		p.slab = memory.Make[chunk[T]](max(1, min(p.made, slabBytes/int(reflect.TypeFor[chunk[T]]().Size()))))
	}
	c := &p.slab[0]
	p.slab, p.made = p.slab[1:], p.made+1
	return c
}

// release frees c, and returns the rest of its pile.
func (p *pool[T]) release(c *chunk[T]) (rest *chunk[T]) {
	if p.count == bundleSize {
		p.spill()
	}
	rest, c.next, p.free = c.next, p.free, c
	p.count++
	return rest
}

func (p *pool[T]) spill() {
	if p.reserve != nil {
		p.depot.Lock()
		p.depot.bundles = append(p.depot.bundles, p.reserve)
		p.depot.Unlock()
	}
	p.reserve, p.free, p.count = p.free, nil, 0
}
