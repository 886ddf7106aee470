package engine

import (
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
)

func TestAPausedWorldAnswersCommandsTruthfully(t *testing.T) {
	tr := idleTrial(t, family.HEX, "3,3,0", "4,3,0", "0,0,0")
	e, _ := tr.start(t, 1, tuning{})
	wantModules := func(want float64) {
		t.Helper()
		if got := new(e.Stats()).Count("modules"); got != want {
			t.Errorf("got %v modules, want %v", got, want)
		}
	}
	wantModules(3)

	if reply := mustApply(t, e, "remove 3"); reply.Answer != nil {
		t.Errorf("a removal is answered with %v, though it is done at once", reply.Answer)
	}
	wantModules(2)
	mustApply(t, e, "add 8,8,0")
	wantModules(3)

	if reply := mustApply(t, e, "roll 1 cw"); reply.Answer != Queued || e.ensemble.Motions() != 0 {
		t.Errorf("a roll is answered with %v after %d moves, want it queued", reply.Answer, e.ensemble.Motions())
	}
	mustAdvance(t, e, world.Forever)
	if e.ensemble.Motions() != 1 {
		t.Error("the queued roll did not happen")
	}
}

// In model 1 a move is decided after the shortest transfer that the program promises.
func TestOnlyModel1DecidesMovesByThePromisedRate(t *testing.T) {
	for model, want := range map[int]time.Duration{1: 8 * µs, 2: 32 * µs} {
		tr := idleTrial(t, family.HEX, "3,3,0", "4,3,0")
		tr.settings.Model = model
		tr.limits = Limits{FastestRate: 4_000_000}
		e, _ := tr.start(t, 1, tuning{})
		mustApply(t, e, "roll 1 cw")
		mustAdvance(t, e, 0)
		if got, _ := e.NextInstant(); got != want {
			t.Errorf("model %d decides the move at %v, want %v", model, got, want)
		}
	}
}
