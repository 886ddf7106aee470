package engine

// An eventHeap is a binary heap of events, with the least key first. Unlike container/heap it allocates nothing.
type eventHeap[M any] []event[M]

func (h *eventHeap[M]) push(e event[M]) {
	*h = append(*h, e)
	items := *h

	// Parents move down until the hole is where the event belongs.
	hole := len(items) - 1
	for hole > 0 && items[(hole-1)/2].key > e.key {
		items[hole] = items[(hole-1)/2]
		hole = (hole - 1) / 2
	}
	items[hole] = e
}

// pop removes and returns the event with the least key. The heap must not be empty.
func (h *eventHeap[M]) pop() event[M] {
	items := *h
	length := len(items) - 1
	least := items[0]
	last := items[length]

	// Children move up until the hole is where the last event belongs.
	hole := 0
	for child := 1; child < length; child = 2*hole + 1 {
		if child+1 < length && items[child+1].key < items[child].key {
			child++
		}
		if items[child].key >= last.key {
			break
		}
		items[hole] = items[child]
		hole = child
	}
	items[hole] = last
	*h = items[:length]
	return least
}
