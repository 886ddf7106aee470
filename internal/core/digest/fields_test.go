package digest

import (
	"math"
	"testing"
	"time"
)

func wantSameAsAWalk[T any](t *testing.T, value T) {
	t.Helper()
	if got, want := For[T]()(new(Walker), 7, &value), new(Walker).Value(7, &value); got != want {
		t.Errorf("%T: got %x, want %x", value, got, want)
	}
}

func TestForHashesAsAWalkDoes(t *testing.T) {
	type signed struct {
		a int8
		b int16
		c int32
		d time.Duration
		e int
	}
	type scalars struct {
		isSet  bool
		signed [2]signed
		a      uint8
		b      uint16
		c      uint32
		d      uint64
		e      uint
		single float32
		double float64
		_      struct{}
	}
	numbers := scalars{
		isSet: true, signed: [2]signed{{-1, -2, -3, -4, -5}, {1, 2, 3, 1 << 40, 5}},
		a: 200, b: 60_000, c: 1 << 31, d: 1 << 63, e: 9, single: 0.1, double: math.NaN(),
	}
	wantSameAsAWalk(t, numbers)
	wantSameAsAWalk(t, struct{ table [maxScalars + 1]byte }{table: [maxScalars + 1]byte{maxScalars: 1}})
	wantSameAsAWalk(t, struct {
		numbers scalars
		name    string
		list    []int
	}{numbers, "name", []int{1}})
	wantSameAsAWalk(t, 5)
}

func TestForLeavesOutATaggedField(t *testing.T) {
	type whole struct {
		count int
		notes []string `digest:"-"`
	}
	got := For[whole]()(new(Walker), 0, &whole{count: 3, notes: []string{"note"}})
	if want := new(Walker).Value(0, &struct{ count int }{3}); got != want {
		t.Errorf("got %x, want %x", got, want)
	}
}
