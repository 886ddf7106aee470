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
		w.init(rapid.Uint8Range(0, maxWindowShift).Draw(t, "shift"), &depot[timed[Time]]{})
		var model []Time
		for now := Time(0); now < 1<<50 && rapid.IntRange(0, 20).Draw(t, "go on") > 0; {
			for _, ahead := range rapid.SliceOf(rapid.Int64Range(0, 1<<54)).Draw(t, "times") {
				*w.push(now + Time(ahead)), model = now+Time(ahead), append(model, now+Time(ahead))
			}
			now += Time(rapid.Int64Range(0, 1<<40).Draw(t, "step"))
			var got []Time
			w.takeBefore(now, func(_ Time, value *Time) { got = append(got, *value) })
			slices.Sort(got)
			slices.Sort(model)
			due, _ := slices.BinarySearch(model, now)
			if want := model[:due]; !slices.Equal(got, want) {
				t.Fatalf("before %d: got %v, want %v", now, got, want)
			}
			if model = model[due:]; w.count != len(model) || w.earliest != slices.Min(append([]Time{never}, model...)) {
				t.Fatalf("%d values from %d on, want %v", w.count, w.earliest, model)
			}
		}
	})
}

// A network that sorts all inputs of zeros and ones sorts anything.
func TestSortSix(t *testing.T) {
	for bits := range uint64(1 << 6) {
		var tags [6]uint64
		for i := range tags {
			tags[i] = bits >> i & 1
		}
		if sortSix(&tags); !slices.IsSorted(tags[:]) {
			t.Fatalf("%06b gives %v", bits, tags)
		}
	}
}

func TestTheSorterHandlesTilesOfEverySize(t *testing.T) {
	for _, c := range []struct{ events, modules int }{{1, 1}, {12, 5}, {13, 256}, {900, 256}, {900, 3}, {140_000, 2}} {
		q := &queue[int]{layout: layout{12, 8, 1<<12 - 1, 1<<8 - 1}}
		q.pool.depot = &depot[event[int]]{}
		q.unseal(0)
		random, want := sim.NewRand(1, 1), []event[int]{}
		for i := range c.events {
			at, module, r := Time(random.IntN(1<<12)), uint32(random.IntN(c.modules)), rankOf(timerEvent, uint32(i))
			q.post(at, module, r).msg = i
			want = append(want, event[int]{keyOf(module, at, r), payload[int]{msg: i}})
		}
		slices.SortFunc(want, func(a, b event[int]) int { return cmp.Compare(a.key, b.key) })
		var s sorter[int]
		s.init(q.tileShift)
		if got := s.sort([]*frame[int]{q.take(0)}, 0, &q.pool); !slices.Equal(got, want) {
			t.Errorf("%d events of %d modules are out of order", c.events, c.modules)
		}
	}
}
