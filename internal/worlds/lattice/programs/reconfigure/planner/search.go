package planner

import "slices"

// A searchState holds what the latest search has found. All searches share it, so none allocates.
type searchState struct {
	// searchNumber tells the latest search's visits from older ones.
	searchNumber int32
	visits       []visit
	// reached lists the cells that the latest search has found, in that order.
	reached  []node
	frontier queue
	// workLeft counts down by one for each cell that a search visits.
	workLeft int
}

// A visit says how a search came to a cell.
type visit struct {
	searchNumber int32
	parent       node
	depth        int32
}

// A search describes a best-first search.
type search struct {
	from []node
	// next returns the cells that follow n.
	next func(n node) mask
	// priority ranks the cells, the lowest first. If it is nil, the search is breadth-first.
	priority func(n node, depth int) int
	// isSlow marks the cells that count as two steps of depth. It may be nil.
	isSlow func(node) bool
	// isGoal ends the search. If it is nil, the search reaches all that it can.
	isGoal func(node) bool
}

// run carries out a search, and returns the first goal that it reaches, or none.
func (s *space) run(q search) node {
	s.searchNumber++
	s.reached = s.reached[:0]
	s.frontier = s.frontier[:0]
	for _, n := range q.from {
		if s.reach(&q, n, visit{searchNumber: s.searchNumber, parent: none}) {
			return n
		}
	}

	// The list of reached cells grows as they are visited.
	for visited := 0; visited < len(s.reached); {
		n := s.reached[visited]
		visited++
		if q.priority != nil {
			n = s.frontier.pop()
		}
		s.workLeft--
		how := visit{searchNumber: s.searchNumber, parent: n, depth: s.visits[n].depth + 1}
		around := s.around(n)
		for cells := q.next(n); cells != 0; cells = cells.rest() {
			if next := around[cells.first()]; !s.wasReached(next) && s.reach(&q, next, how) {
				return next
			}
		}
	}
	return none
}

// reach notes how a search has found a new cell, and reports whether that is a goal.
func (s *space) reach(q *search, n node, how visit) bool {
	if q.isSlow != nil && q.isSlow(n) {
		how.depth++
	}
	s.visits[n] = how
	s.reached = append(s.reached, n)
	if q.priority != nil {
		s.frontier.push(q.priority(n, int(how.depth)), n)
	}
	return q.isGoal != nil && q.isGoal(n)
}

// wasReached reports whether the latest search has found a cell.
func (s *space) wasReached(n node) bool { return s.visits[n].searchNumber == s.searchNumber }

// pathTo returns the way by which the latest search found a cell.
func (s *space) pathTo(n node) path {
	p := make(path, 0, s.visits[n].depth+1)
	for ; n != none; n = s.visits[n].parent {
		p = append(p, n)
	}
	slices.Reverse(p)
	return p
}

func (s *space) isExhausted() bool { return s.workLeft < 0 }

// A queue is a binary heap of cells. Each entry has a priority in its high half and a node in its low half.
type queue []int64

func (q *queue) push(priority int, n node) {
	*q = append(*q, int64(priority)<<32|int64(n))
	heap := *q
	for child := len(heap) - 1; child > 0; {
		parent := (child - 1) / 2
		if heap[parent] <= heap[child] {
			break
		}
		heap[parent], heap[child] = heap[child], heap[parent]
		child = parent
	}
}

func (q queue) lowestPriority() int { return int(q[0] >> 32) }

// pop removes and returns the cell with the lowest priority.
func (q *queue) pop() node {
	heap := *q
	lowest := node(heap[0])
	heap[0] = heap[len(heap)-1]
	heap = heap[:len(heap)-1]
	*q = heap

	for parent := 0; ; {
		child := 2*parent + 1
		if child+1 < len(heap) && heap[child+1] < heap[child] {
			child++
		}
		if child >= len(heap) || heap[parent] <= heap[child] {
			return lowest
		}
		heap[parent], heap[child] = heap[child], heap[parent]
		parent = child
	}
}
