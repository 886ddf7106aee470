package vm

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// A rule's result depends on the order of its matches, so the index must give that of a scan.
func TestAJoinIndexListsTheRowsOfAScanInOrder(t *testing.T) {
	rows := layout{width: 3, valueField: noField}
	rapid.Check(t, func(t *rapid.T) {
		var facts table
		value := rapid.Uint64Range(0, 3)
		for change := range 60 {
			if count := len(facts.words) / rows.width; count > 0 && rapid.IntRange(0, 2).Draw(t, "kind") == 0 {
				facts.remove(rows, rows.width*rapid.IntRange(0, count-1).Draw(t, "row"))
			} else {
				facts.add(rows, Present, []Word{Word(change), value.Draw(t, "value")})
			}
			if change < 10 {
				// The index is first built from a table that already has rows.
				continue
			}

			wanted := []Word{0, value.Draw(t, "wanted")}
			var want []int
			for row := 0; row < len(facts.words); row += rows.width {
				if facts.fieldsAt(row)[1] == wanted[1] {
					want = append(want, row)
				}
			}
			index := facts.joinIndexOn(rows.width, []int{1})
			if got := index.rows[index.hash(wanted)]; !slices.Equal(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	})
}
