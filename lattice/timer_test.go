package lattice_test

import (
	"testing"
	"time"

	"github.com/myriad/myriad/lattice"
)

var twoBlocks = lattice.RunOptions{XML: blocks("SB", "0,0,0 1,0,0")}

func TestACancelledTimerNeverFiresAndKeepsNoRunGoing(t *testing.T) {
	var early, timeout lattice.Timer
	s := script{
		start: by(1, func(m *module) {
			early = m.StartTimer(ms, "early")
			timeout = m.StartTimer(time.Hour, "timeout")
		}),
		timer: func(m *module, name string) {
			m.Logf("%s: %v %v %v %v", name,
				m.CancelTimer(early), m.CancelTimer(timeout), m.CancelTimer(timeout), m.CancelTimer(lattice.Timer{}))
		},
	}
	run := twoBlocks
	run.Until = time.Minute
	result := s.expect(t, run, "0.001000 #1: early: false true false false")
	if !result.Ensemble.IsIdle() || result.Ensemble.Now() != ms {
		t.Errorf("the run ended at %v, idle: %v", result.Ensemble.Now(), result.Ensemble.IsIdle())
	}
}

func TestABusyModuleHandlesItsEventsLaterAndInOrder(t *testing.T) {
	script{start: map[uint64]func(*module){
		1: func(m *module) {
			m.BusyFor(ms)
			m.BusyFor(2 * ms)
			m.SetTimer(50*µs, "between")
			m.Broadcast("not delayed")
		},
		2: func(m *module) {
			m.Broadcast("first")
			m.Broadcast("second")
		},
	}, silent: "added"}.expect(t, twoBlocks, `
		0.000032 #2: got not delayed on 3;
		0.003000 #1: got first on 1; 0.003000 #1: timer between; 0.003000 #1: got second on 1`)
}

func TestAHandlerThatIsBusyHoldsBackTheRestAndMayCancelThem(t *testing.T) {
	var third lattice.Timer
	script{
		start: by(1, func(m *module) {
			m.SetTimer(0, "a")
			m.SetTimer(µs, "b")
			third = m.StartTimer(2*µs, "c")
			m.SetTimer(3*µs, "d")
		}),
		timer: func(m *module, name string) {
			m.Logf("%s %v", name, name == "b" && m.CancelTimer(third))
			m.BusyFor(ms)
		},
	}.expect(t, twoBlocks, "0.000000 #1: a false; 0.001000 #1: b true; 0.002000 #1: d false")

	_, _, err := script{start: by(1, func(m *module) { m.BusyFor(-ms) })}.try(lattice.Options{}, twoBlocks)
	wantError(t, err, "cannot be busy for -1ms")
}
