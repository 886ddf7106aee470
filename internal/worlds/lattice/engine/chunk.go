package engine

import (
	"sync"

	"github.com/myriad/myriad/internal/platform/memory"
)

const (
	// chunkLength makes a chunk of small events an odd number of cache lines long, so that the
	// chunks' headers spread over the cache.
	chunkLength = 123
	// batchSize is how many free chunks pass between workers at a time.
	batchSize = 64
)

// A chunk is one node of an unrolled linked list, which grows without copying and gives its
// memory back piece by piece. Buckets and the wheel's slots are such lists. Nil is the empty list.
type chunk[T any] struct {
	next   *chunk[T]
	length int
	items  [chunkLength]T
}

// isFull reports whether the list needs a new chunk before it can take an item.
func (c *chunk[T]) isFull() bool { return c == nil || uint(c.length) >= chunkLength }

// add returns the place of one more item, in a chunk that is not full.
func (c *chunk[T]) add() *T {
	item := &c.items[c.length]
	c.length++
	return item
}

func (c *chunk[T]) used() []T { return c.items[:c.length] }

// reversed turns a list round, so that its oldest chunk comes first. Only its last may then have room.
func (c *chunk[T]) reversed() (list *chunk[T]) {
	for c != nil {
		rest := c.next
		c.next = list
		list = c
		c = rest
	}
	return list
}

// A sharedPool evens out free chunks between workers, since one may mostly send and another mostly receive.
type sharedPool[T any] struct {
	mutex   sync.Mutex
	batches []*chunk[T] // lists of batchSize chunks
}

func (p *sharedPool[T]) put(batch *chunk[T]) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.batches = append(p.batches, batch)
}

// take returns a batch, or nil if there is none.
func (p *sharedPool[T]) take() *chunk[T] {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	last := len(p.batches) - 1
	if last < 0 {
		return nil
	}
	batch := p.batches[last]
	p.batches = p.batches[:last]
	return batch
}

// A chunkPool is one worker's free chunks. The last one freed is the first reused, while it is still in the cache.
type chunkPool[T any] struct {
	free *chunk[T]
	// spareBatch is a whole batch, or nil. It keeps a pool that is just full from taking the lock over and over.
	spareBatch *chunk[T]
	freeCount  int
	slab       memory.Slab[chunk[T]]
	shared     *sharedPool[T]
}

// prepend returns the list with an empty chunk at its head.
func (p *chunkPool[T]) prepend(list *chunk[T]) *chunk[T] {
	if p.free == nil {
		p.refill()
	}
	c := p.free
	p.free = c.next
	p.freeCount--
	c.next = list
	c.length = 0
	return c
}

// refill fills the empty free list from the spare batch, the shared pool or new memory, in that order.
func (p *chunkPool[T]) refill() {
	if p.spareBatch == nil {
		p.spareBatch = p.shared.take()
	}
	if p.spareBatch == nil {
		p.free = &p.slab.Take(1)[0]
		p.freeCount = 1
		return
	}
	p.free = p.spareBatch
	p.freeCount = batchSize
	p.spareBatch = nil
}

// release frees the head of a list, and returns the rest.
func (p *chunkPool[T]) release(c *chunk[T]) (rest *chunk[T]) {
	if p.freeCount == batchSize {
		p.setBatchAside()
	}
	rest = c.next
	c.next = p.free
	p.free = c
	p.freeCount++
	return rest
}

// setBatchAside makes the full free list the spare batch, and gives the old one to the shared pool.
func (p *chunkPool[T]) setBatchAside() {
	if p.spareBatch != nil {
		p.shared.put(p.spareBatch)
	}
	p.spareBatch = p.free
	p.free = nil
	p.freeCount = 0
}
