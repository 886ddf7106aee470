package bus

import (
	"container/heap"
	"time"

	"github.com/myriad/myriad/internal/core/world"
)

// A timer stands for a module, a subscription or a mounted world in an agenda.
type timer struct {
	at time.Duration
	// rank is the index of the timer's owner, and orders the timers of one instant.
	rank  int
	isSet bool
	// position is the timer's index in the heap while it is set.
	position int
}

// An agenda is a heap of timers, with the earliest first. With it an instant costs only as much as
// the modules that are due, however many others have another phase or rate.
type agenda []*timer

// set makes a timer due by the time at. One that is already set for an earlier time stays as it is.
func (a *agenda) set(t *timer, at time.Duration) {
	switch {
	case at == world.Forever:
	case !t.isSet:
		t.at = at
		t.isSet = true
		heap.Push(a, t)
	case at < t.at:
		t.at = at
		heap.Fix(a, t.position)
	}
}

// next returns the time of the earliest timer, or world.Forever.
func (a *agenda) next() time.Duration {
	if len(*a) == 0 {
		return world.Forever
	}
	return (*a)[0].at
}

// takeDue removes the timers up to the time now, and appends their ranks.
func (a *agenda) takeDue(ranks []int, now time.Duration) []int {
	for len(*a) > 0 && a.next() <= now {
		t := (*a)[0]
		heap.Pop(a)
		t.isSet = false
		ranks = append(ranks, t.rank)
	}
	return ranks
}

// Len implements heap.Interface.
func (a *agenda) Len() int { return len(*a) }

// Less implements heap.Interface.
func (a *agenda) Less(i, j int) bool {
	first, second := (*a)[i], (*a)[j]
	return first.at < second.at || (first.at == second.at && first.rank < second.rank)
}

// Swap implements heap.Interface.
func (a *agenda) Swap(i, j int) {
	(*a)[i], (*a)[j] = (*a)[j], (*a)[i]
	(*a)[i].position = i
	(*a)[j].position = j
}

// Push implements heap.Interface.
func (a *agenda) Push(element any) {
	t := element.(*timer)
	t.position = len(*a)
	*a = append(*a, t)
}

// Pop implements heap.Interface.
func (a *agenda) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}
