package engine

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/sim"
)

func TestTheWheelGivesUpExactlyWhatIsDue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var w wheel[Time]
		w.init(rapid.Uint8Range(0, maxWindowShift).Draw(t, "shift"), &sharedPool[timed[Time]]{})
		var pending []Time
		for now := Time(0); now < 1<<50 && rapid.IntRange(0, 20).Draw(t, "go on") > 0; {
			for _, ahead := range rapid.SliceOf(rapid.Int64Range(0, 1<<54)).Draw(t, "times") {
				at := now + Time(ahead)
				*w.push(at) = at
				pending = append(pending, at)
			}

			now += Time(rapid.Int64Range(0, 1<<40).Draw(t, "step"))
			var got []Time
			w.takeBefore(now, func(_ Time, value *Time) { got = append(got, *value) })
			slices.Sort(got)
			slices.Sort(pending)
			due, _ := slices.BinarySearch(pending, now)
			if want := pending[:due]; !slices.Equal(got, want) {
				t.Fatalf("before %d: got %v, want %v", now, got, want)
			}

			pending = pending[due:]
			if w.count != len(pending) || w.earliest != slices.Min(append([]Time{never}, pending...)) {
				t.Fatalf("%d values from %d on, want %v", w.count, w.earliest, pending)
			}
		}
	})
}

// A network that sorts all inputs of zeros and ones sorts anything.
func TestSortSix(t *testing.T) {
	for pattern := range uint64(1 << 6) {
		var tags [6]uint64
		for i := range tags {
			tags[i] = pattern >> i & 1
		}
		sortSix(&tags)
		if !slices.IsSorted(tags[:]) {
			t.Fatalf("%06b gives %v", pattern, tags)
		}
	}
}

func TestTheSorterHandlesTilesOfEverySize(t *testing.T) {
	cases := []struct{ events, modules int }{{1, 1}, {12, 5}, {13, 256}, {900, 256}, {900, 3}, {140_000, 2}}
	for _, c := range cases {
		q := &queue[int]{layout: newLayout(maxWindowShift, 8)}
		q.pool.shared = &sharedPool[event[int]]{}
		q.setTileCount(1)
		q.openWindow(0)

		random := sim.NewRand(1, 1)
		var want []event[int]
		for i := range c.events {
			at := Time(random.IntN(1 << maxWindowShift))
			module := uint32(random.IntN(c.modules))
			r := rankOf(timerEvent, uint32(i))
			q.post(at, module, r).msg = i
			want = append(want, event[int]{key: keyOf(module, at, r), payload: payload[int]{msg: i}})
		}
		slices.SortFunc(want, func(a, b event[int]) int { return cmp.Compare(a.key, b.key) })

		var s sorter[int]
		s.init(q.tileShift)
		if got := s.sort([]*windowBuffer[int]{q.takeWindow(0)}, 0, &q.pool); !slices.Equal(got, want) {
			t.Errorf("%d events of %d modules are out of order", c.events, c.modules)
		}
	}
}
