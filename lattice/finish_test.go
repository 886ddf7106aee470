package lattice_test

import (
	"fmt"
	"testing"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/latticetest"
	"github.com/myriad/myriad/lattice"
)

type bystander struct{}

func (*bystander) Start(*lattice.Module[int])                      {}
func (*bystander) Receive(*lattice.Module[int], lattice.Port, int) {}

// The viewer asks for the verdict when a run ends, and the run's end for good then asks again.
func TestFinishRunsOnceForEachEndOfARun(t *testing.T) {
	calls := 0
	finish := func(e *lattice.Ensemble) error {
		calls++
		e.Report(fmt.Sprint("with_", e.Len()), 1)
		return fmt.Errorf("%d are left", e.Len())
	}
	w := latticetest.Setup{
		XML:     `<world family="BB" gridSize="3,1,1"><blockList><blockBox/></blockList></world>`,
		Program: lattice.Define(&bystander{}, lattice.Options{Finish: finish}),
	}.New().(engine.Simulation)
	runToEnd := func() error {
		if _, err := w.Advance(t.Context(), world.Forever); err != nil {
			t.Fatal(err)
		}
		return w.Verdict()
	}

	first := runToEnd()
	if _, err := w.Apply(world.ParseCommand("remove 2")); err != nil {
		t.Fatal(err)
	}
	second := runToEnd()
	last := w.Finish()
	if calls != 2 || fmt.Sprint(first) == fmt.Sprint(second) || fmt.Sprint(last) != fmt.Sprint(second) {
		t.Errorf("%d calls gave %v, %v and %v", calls, first, second, last)
	}
	if metrics := w.FinalMetrics(); len(metrics) != 1 || metrics[0].Name != "with_2" {
		t.Errorf("got %v, want only what the last end has reported", metrics)
	}
}
