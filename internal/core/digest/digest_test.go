package digest

import (
	"math"
	"testing"
)

type node struct {
	id    int
	peers map[int]*node
	data  any
}

func digestOf[T any](value T) uint64 { return new(Walker).Value(0, &value).Sum() }

// clique returns nodes that all point at each other, which a naive walk would never finish.
func clique(size int, data any) *node {
	nodes := make([]*node, size)
	for i := range nodes {
		nodes[i] = &node{id: i, peers: map[int]*node{}}
	}
	for _, a := range nodes {
		for _, b := range nodes {
			a.peers[b.id] = b
		}
	}
	nodes[size-1].data = data
	return nodes[0]
}

func TestEqualValuesAtOtherAddressesHashAlike(t *testing.T) {
	if a, b := clique(40, "x"), clique(40, "x"); digestOf(a) != digestOf(b) {
		t.Error("two equal graphs differ")
	}
	if digestOf(math.NaN()) != digestOf(math.Float64frombits(0xFFF8000000000000)) {
		t.Error("two NaNs differ")
	}
	if digestOf([]int(nil)) != digestOf(make([]int, 0, 9)) {
		t.Error("two empty slices differ")
	}
}

func TestEveryDifferenceShows(t *testing.T) {
	one := 1
	loop := []any{nil}
	loop[0] = loop
	seen := map[uint64]int{}
	for i, data := range []any{
		nil, 0, 1, uint(1), 1.0, true, false, "", "a", "a\x00", []byte("123456789"), []byte("123456780"),
		&one, (*int)(nil), loop,
		[]int{1, 2}, []int{2, 1}, [][]int{{1}, {2}}, [][]int{{1, 2}, {}}, [2]int8{0, 1}, 1i, func() {}, (func())(nil),
		map[string]int{"a": 1, "b": 2}, map[string]int{"a": 2, "b": 1},
	} {
		sum := digestOf(clique(5, data))
		if other, clash := seen[sum]; clash {
			t.Errorf("values %d and %d hash alike", other, i)
		}
		seen[sum] = i
	}
}
