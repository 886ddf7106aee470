package sparse

import (
	"container/heap"
	"slices"
)

// An ordering says in which order to eliminate the nodes, and which blocks the factor then has.
type ordering struct {
	nodes []int32
	// neighbors holds, for each node, the nodes that are coupled to it when it is eliminated, in ascending order.
	neighbors [][]int32
}

// minimumDegree orders the nodes by always eliminating one with the fewest neighbours. Eliminating
// a node couples all of its neighbours, at the cost of one block product for each pair. The search
// gives up, and returns nil, as soon as the factor would need more than maxProducts of them.
func minimumDegree(m *Matrix, maxProducts int) *ordering {
	o := &ordering{neighbors: make([][]int32, len(m.Rows))}
	queue := make(degreeQueue, 0, len(m.Rows))
	for node, row := range m.Rows {
		o.neighbors[node] = make([]int32, len(row))
		for i, entry := range row {
			o.neighbors[node][i] = entry.Column
		}
		slices.Sort(o.neighbors[node])
		queue = append(queue, candidate{degree: int32(len(row)), node: int32(node)})
	}
	heap.Init(&queue)

	isEliminated := make([]bool, len(m.Rows))
	var merged []int32
	products := 0
	for len(queue) > 0 {
		next := heap.Pop(&queue).(candidate)
		clique := o.neighbors[next.node]
		// A node is queued again whenever its degree changes, so this entry may be out of date.
		if isEliminated[next.node] || int(next.degree) != len(clique) {
			continue
		}
		products += len(clique) * (len(clique) + 1) / 2
		// The nodes that remain have at least this degree now, and few will have less when their turn comes.
		remaining := len(m.Rows) - len(o.nodes)
		if products+(remaining-len(clique))*len(clique)*len(clique)/2 > maxProducts {
			return nil
		}

		isEliminated[next.node] = true
		o.nodes = append(o.nodes, next.node)
		for _, other := range clique {
			merged = unionWithout(merged[:0], o.neighbors[other], clique, other, next.node)
			o.neighbors[other] = append(o.neighbors[other][:0], merged...)
			heap.Push(&queue, candidate{degree: int32(len(merged)), node: other})
		}
	}
	return o
}

// unionWithout appends the union of two ascending lists, leaving out two values.
func unionWithout(union, a, b []int32, skipped, alsoSkipped int32) []int32 {
	for len(a) > 0 || len(b) > 0 {
		var least int32
		if len(b) == 0 || len(a) > 0 && a[0] < b[0] {
			least = a[0]
		} else {
			least = b[0]
			b = b[1:]
		}
		if len(a) > 0 && a[0] == least {
			a = a[1:]
		}
		if least != skipped && least != alsoSkipped {
			union = append(union, least)
		}
	}
	return union
}

type candidate struct{ degree, node int32 }

// A degreeQueue is a heap of nodes, by degree and then by index.
type degreeQueue []candidate

func (q degreeQueue) Len() int      { return len(q) }
func (q degreeQueue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *degreeQueue) Push(c any)   { *q = append(*q, c.(candidate)) }

func (q degreeQueue) Less(i, j int) bool {
	return q[i].degree < q[j].degree || q[i].degree == q[j].degree && q[i].node < q[j].node
}

func (q *degreeQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
