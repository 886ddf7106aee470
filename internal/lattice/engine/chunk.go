package engine

import "sync"

const (
	chunkLength = 127 // with the header, a chunk of small events fills one of the allocator's sizes
	bundleSize  = 64  // free chunks that pass between workers at a time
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
	free, reserve *chunk[T] // reserve is a whole bundle, or nil
	count         int       // of free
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
		p.free, p.count = new(chunk[T]), 1
		return
	}
	p.free, p.count, p.reserve = p.reserve, bundleSize, nil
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
