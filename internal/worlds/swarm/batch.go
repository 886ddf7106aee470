package swarm

// This file steers the followers cell by cell, so that those in one cell of an index share a query.

import (
	"math"
	"math/bits"

	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/worlds/swarm/near"
)

// notFollowing is the key of a robot that has not run a FOLLOW.
const notFollowing = math.MaxUint32

// A cellOrder sorts one thread's share of the followers by their keys. A key stands for a search
// and a cell of its index.
type cellOrder struct {
	keys, starts []uint32
	// followers holds each key in the high 32 bits, and the robot's index in the low 32.
	followers []uint64
	batch     near.Batch
}

// numberCells gives each cell of each needed search a key, and returns the number of keys.
func (w *neighborSearch) numberCells() (keyCount int) {
	w.firstKeys = withLength(w.firstKeys, len(w.bySearch))
	for _, search := range w.needed {
		w.firstKeys[search] = keyCount
		keyCount += w.bySearch[search].CellCount()
	}
	return keyCount
}

// steerFollowersByCell gives each thread an equal share of the robots.
func (s *Swarm) steerFollowersByCell(keyCount int) {
	work := &s.neighborSearch
	shares := min(s.threads, s.chunkCount())
	work.cellOrders = withLength(work.cellOrders, shares)
	parallel.Do(shares, shares, func(i int) {
		robots := s.robots[i*len(s.robots)/shares : (i+1)*len(s.robots)/shares]
		order := &work.cellOrders[i]
		s.findKeys(robots, order)
		order.sort(keyCount)
		for rest := order.followers; len(rest) > 0; {
			count := min(len(rest), near.BatchSize)
			s.steerBatch(robots, rest[:count], rest[count:], &order.batch)
			rest = rest[count:]
		}
	})
}

func (s *Swarm) findKeys(robots []robot, order *cellOrder) {
	work := &s.neighborSearch
	order.keys = withLength(order.keys, len(robots))
	for i := range robots {
		key := uint32(notFollowing)
		if r := &robots[i]; r.isFollowing {
			search := s.instructions[r.pc-1].search
			key = uint32(work.firstKeys[search] + work.bySearch[search].CellOf(near.Point{X: r.x, Y: r.y}))
		}
		order.keys[i] = key
	}
}

// sort is a counting sort. Where there are more keys than robots, it ignores their lowest bits.
func (o *cellOrder) sort(keyCount int) {
	shift := bits.Len(uint(keyCount/len(o.keys))) & 31
	o.starts = withLength(o.starts, keyCount>>shift+1)
	starts := o.starts
	clear(starts)
	for _, key := range o.keys {
		if key != notFollowing {
			starts[key>>shift]++
		}
	}
	total := uint32(0)
	for i, count := range starts {
		starts[i] = total
		total += count
	}

	if cap(o.followers) < len(o.keys) {
		o.followers = memory.Make[uint64](len(o.keys))
	}
	o.followers = o.followers[:total]
	followers := o.followers
	for i, key := range o.keys {
		if key != notFollowing {
			followers[starts[key>>shift]] = uint64(key)<<32 | uint64(i)
			starts[key>>shift]++
		}
	}
}

// steerBatch steers some followers, and asks once for each run of them with the same key. The
// upcoming followers are those that later calls will steer.
func (s *Swarm) steerBatch(robots []robot, followers, upcoming []uint64, batch *near.Batch) {
	for i, follower := range followers {
		r := &robots[uint32(follower)]
		batch.SetCenter(i, near.Point{X: r.x, Y: r.y})
	}
	for from := 0; from < len(followers); {
		to := from + 1
		for to < len(followers) && followers[to]>>32 == followers[from]>>32 {
			to++
		}
		first := &robots[uint32(followers[from])]
		s.labelSearchOf(first)
		s.indexFor(first).Answer(batch, from, to)
		from = to
	}
	s.labels.Set(steeringLabel)
	for i, follower := range followers {
		// The followers lie all over memory. The next batch's are fetched while steering waits for its divisions.
		if i < len(upcoming) {
			memory.Prefetch(&robots[uint32(upcoming[i])])
		}
		s.steerToMean(&robots[uint32(follower)], batch.Sum(i))
	}
}
