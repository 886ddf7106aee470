package memory

import "testing"

func TestTheHeapGrowsByWhatACollectionCosts(t *testing.T) {
	const mebibyte = 1 << 20
	for name, c := range map[string]struct {
		live, scanned uint64
		want          int
	}{
		"a small heap":          {live: 4 * mebibyte, want: 100},
		"a heap of pointers":    {live: 1000 * mebibyte, scanned: 900 * mebibyte, want: 100},
		"arrays and some lists": {live: 1000 * mebibyte, scanned: 100 * mebibyte, want: 20},
		"nothing but arrays":    {live: 10_000 * mebibyte, want: 5},
	} {
		if got := growthPercent(c.live, c.scanned); got != c.want {
			t.Errorf("%s: got %d%%, want %d%%", name, got, c.want)
		}
	}
}

func TestASlabsArraysDoNotOverlap(t *testing.T) {
	var slab Slab[int]
	var arrays [][]int
	for length := range 50 {
		array := slab.Take(length)
		for i := range array {
			array[i] += length
		}
		arrays = append(arrays, append(array, length))
	}
	for length, array := range arrays {
		if len(array) != length+1 || array[0] != length || array[length] != length {
			t.Errorf("the array of %d holds %v", length, array)
		}
	}
}
