package world

import (
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/sim"
)

type (
	hops   int
	report struct {
		wait  time.Duration
		color sim.Color
		seen  map[int]string
		next  *report
	}
)

func TestSummariesShowWhatAProgramKeepsToItself(t *testing.T) {
	for want, pointer := range map[string]any{
		"7":       new(7),
		"hops(3)": new(any(hops(3))),
		"nil":     new(any),
		`"a\nb"`:  new("a\nb"),
		`report {wait: 1ms, color: #FF0000, seen: [2] {9: "a", 10: "b"}, next: nil}`: &report{
			wait: time.Millisecond, color: sim.Red, seen: map[int]string{10: "b", 9: "a"},
		},
	} {
		if got := Summarize(pointer); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestCyclesAndLongListsAreCutShort(t *testing.T) {
	cycle := &report{}
	cycle.next = cycle
	if got := Summarize(cycle); !strings.HasSuffix(got, "…") {
		t.Errorf("got %s", got)
	}
	list := Describe(&struct{ all []int }{make([]int, 1e6)})[0]
	if last := list.Children[len(list.Children)-1]; list.Value != "[1000000]" || last.Value != "999950 more" {
		t.Errorf("got %s, ending in %v", list.Value, last)
	}
}
