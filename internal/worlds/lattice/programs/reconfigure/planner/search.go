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
	// expand calls found for each cell that follows n. It may leave out those that were reached before.
	expand func(n node, found func(node))
	// priority ranks the cells, the lowest first. If it is nil, the search is breadth-first.
	priority func(n node, depth int) int
	// isGoal ends the search. If it is nil, the search reaches all that it can.
	isGoal func(node) bool
}

// run carries out a search, and returns the first goal that it reaches, or none.
func (s *space) run(q search) node {
	s.searchNumber++
	s.reached = s.reached[:0]
	s.frontier = s.frontier[:0]
	current := visit{searchNumber: s.searchNumber, parent: none}
	goal := none
	found := func(n node) {
		if goal != none || s.wasReached(n) {
			return
		}
		s.visits[n] = current
		s.reached = append(s.reached, n)
		if q.priority != nil {
			s.frontier.push(q.priority(n, int(current.depth)), n)
		}
		if q.isGoal != nil && q.isGoal(n) {
			goal = n
		}
	}

	for _, n := range q.from {
		found(n)
	}
	for visited := 0; goal == none && visited < len(s.reached); visited++ {
		n := s.reached[visited]
		if q.priority != nil {
			n = s.frontier.pop()
		}
		current.parent = n
		current.depth = s.visits[n].depth + 1
		s.workLeft--
		q.expand(n, found)
	}
	return goal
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
