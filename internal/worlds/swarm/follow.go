package swarm

import (
	"math/bits"
	"slices"

	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/worlds/swarm/near"
)

// neighborSearch is the working memory of a step's second and third stages.
type neighborSearch struct {
	// needed lists this step's searches, as indexes of code.searches. pool has an index for each.
	needed []int
	pool   []pooledIndex
	// bySearch holds the index of each of code.searches. Only the needed entries are valid.
	bySearch []*near.Index
	// order lists followers, each with its sort key in the high 32 bits and its index in the low 32.
	order []uint64
	// firstKeys holds the key of the first cell of each needed search. cellOrders has an entry for each thread.
	firstKeys  []int
	cellOrders []cellOrder
}

type pooledIndex struct {
	index near.Index
	// lists holds each chunk's signallers.
	lists [][]near.Point
}

// buildIndexes builds a spatial index for each search that a robot needs, and reports whether there is any.
func (s *Swarm) buildIndexes() bool {
	work := &s.neighborSearch
	work.needed = work.needed[:0]
	for searchIndex := range s.searches {
		if s.isSearchNeeded(searchIndex) {
			work.needed = append(work.needed, searchIndex)
		}
	}
	work.pool = withLength(work.pool, len(work.needed))
	work.bySearch = withLength(work.bySearch, len(s.searches))

	parallel.Do(min(s.threads, len(s.chunks)), len(work.needed), func(i int) {
		search := s.searches[work.needed[i]]
		s.labels.Set(s.searchLabels[work.needed[i]])
		pooled := &work.pool[i]
		pooled.lists = pooled.lists[:0]
		if search.signal != 0 {
			bit := bits.TrailingZeros64(search.signal)
			for c := range s.chunks {
				pooled.lists = append(pooled.lists, s.chunks[c].signallers[bit])
			}
		}
		pooled.index.Build(pooled.lists, search.distance)
		work.bySearch[work.needed[i]] = &pooled.index
	})
	return len(work.needed) > 0
}

func (s *Swarm) isSearchNeeded(searchIndex int) bool {
	for i := range s.chunks {
		if s.chunks[i].needsSearch[searchIndex] {
			return true
		}
	}
	return false
}

// steerFollowers completes the FOLLOW of every robot that ran one in this step. A follower's result
// does not depend on when its turn comes, so the order is chosen for speed alone.
func (s *Swarm) steerFollowers() {
	// With so few cells, sorting the followers by cell gains nothing.
	const fewCells = 4
	cellCount := s.neighborSearch.numberCells()
	switch {
	case s.areQueriesCostly():
		s.steerFollowersByPlace()
	case cellCount > fewCells && len(s.robots) >= near.BatchSize:
		s.steerFollowersByCell(cellCount)
	default:
		s.eachChunk(s.steerFollowersInTurn)
	}
}

func (s *Swarm) steerFollowersInTurn(_, from, to int) {
	for i := from; i < to; i++ {
		if r := &s.robots[i]; r.isFollowing {
			s.follow(r)
		}
	}
}

// areQueriesCostly reports whether most of a sample of the followers are in dense crowds.
func (s *Swarm) areQueriesCostly() bool {
	const sampleInterval = 1024
	sampled, costly := 0, 0
	for i := sampleInterval - 1; i < len(s.robots); i += sampleInterval {
		if r := &s.robots[i]; r.isFollowing {
			sampled++
			if s.indexFor(r).IsCostly(near.Point{X: r.x, Y: r.y}) {
				costly++
			}
		}
	}
	return 2*costly > sampled
}

// steerFollowersByPlace takes neighbouring followers one after the other, which is faster in a
// dense crowd.
func (s *Swarm) steerFollowersByPlace() {
	order := s.neighborSearch.order[:0]
	for i := range s.robots {
		if r := &s.robots[i]; r.isFollowing {
			key := s.indexFor(r).LocalityKey(near.Point{X: r.x, Y: r.y})
			order = append(order, uint64(key)<<32|uint64(i))
		}
	}
	slices.Sort(order)
	s.neighborSearch.order = order

	s.eachChunk(func(_, from, to int) {
		for i := from; i < min(to, len(order)); i++ {
			s.follow(&s.robots[uint32(order[i])])
		}
	})
}

// indexFor returns the index for the FOLLOW that a robot has just run.
func (s *Swarm) indexFor(r *robot) *near.Index {
	return s.neighborSearch.bySearch[s.instructions[r.pc-1].search]
}

func (s *Swarm) follow(r *robot) {
	s.labelSearchOf(r)
	s.steerToMean(r, s.indexFor(r).Around(near.Point{X: r.x, Y: r.y}))
}

// steerToMean steers a robot to the mean position of the signallers in range, or at random if there are none.
func (s *Swarm) steerToMean(r *robot, signallers near.Sum) {
	in := &s.instructions[r.pc-1]
	distance, speed := in.numbers[0], in.numbers[1]
	r.isFollowing = false

	if signallers.Count > 0 {
		r.steer(signallers.X/signallers.Count, signallers.Y/signallers.Count, speed)
		return
	}
	random := s.randomStream(r)
	dx := uniform(&random, -distance, distance)
	dy := uniform(&random, -distance, distance)
	r.steer(dx, dy, speed)
}
