package vm

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// Two machines take turns at two modules, so each meets scratch tables that the other has made stale.
func TestPackedTablesHoldWhatPlainOnesDo(t *testing.T) {
	const tableCount = 3
	rows := layout{width: 2, valueField: noField}
	rapid.Check(t, func(t *rapid.T) {
		run := &Run{Program: &Program{tableCount: tableCount}, nodes: make([]node, 2)}
		machines := []*Machine{
			{Run: run, scratch: newScratch(tableCount)},
			{Run: run, scratch: newScratch(tableCount)},
		}
		var plain [2][tableCount]table
		for range 3 * maxPackedEvents {
			m := machines[rapid.IntRange(0, 1).Draw(t, "machine")]
			module := rapid.IntRange(0, 1).Draw(t, "module")
			m.node = &run.nodes[module]
			m.openTables()
			if !m.node.hasStarted() {
				m.resetTables()
			}

			index := rapid.IntRange(0, tableCount-1).Draw(t, "table")
			want := &plain[module][index]
			if len(want.words) > 0 && rapid.Bool().Draw(t, "removes") {
				m.table(index).remove(rows, 0)
				want.remove(rows, 0)
			}
			for _, n := range rapid.SliceOfN(rapid.Int64(), 0, 12).Draw(t, "added") {
				m.table(index).add(rows, Present, []Word{Word(n)})
				want.add(rows, Present, []Word{Word(n)})
			}
			m.closeTables()

			for i := range tableCount {
				if got := run.wordsOf(m.node, i, nil); !slices.Equal(got, plain[module][i].words) {
					t.Fatalf("table %d: got %v, want %v", i, got, plain[module][i].words)
				}
			}
		}
	})
}
