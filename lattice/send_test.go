package lattice_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/lattice"
)

// In a pair of SmartBlocks, port 1 of module 1 faces port 3 of module 2.
var pair = lattice.RunOptions{XML: blocks("SB", "0,0,0 1,0,0")}

func TestAPortSendsOneMessageAtATime(t *testing.T) {
	script{start: by(1, func(m *module) {
		for i, size := range []int{4, 4, 100} {
			m.SendWith(1, fmt.Sprint(i), lattice.SendOptions{Delay: ms, Size: size})
		}
	})}.expect(t, pair, "0.001032 #2: got 0 on 3; 0.001064 #2: got 1 on 3; 0.001864 #2: got 2 on 3")
}

func TestADelayedMessageQueuesWhenItsDelayEnds(t *testing.T) {
	script{start: by(1, func(m *module) {
		m.SendWith(1, "late", lattice.SendOptions{Delay: 10 * µs})
		m.Send(1, "first")
	})}.expect(t, pair, "0.000032 #2: got first on 3; 0.000064 #2: got late on 3")
}

func TestARateIsTheSendersOwn(t *testing.T) {
	script{start: by(0, func(m *module) {
		if m.ID() == 1 {
			m.SetPortRate(1, lattice.Rate{Min: 1000})
		}
		m.Broadcast("x")
	})}.expect(t, pair, "0.000032 #1: got x on 1; 0.032000 #2: got x on 3")
}

func TestAVacantPortSendsNothing(t *testing.T) {
	script{start: by(1, func(m *module) {
		delayed := m.SendWith(lattice.NoPort, "x", lattice.SendOptions{Delay: ms})
		m.Logf("%v %v %v %d", m.Send(0, "x"), m.Send(99, "x"), delayed, m.BroadcastExcept(1, "x"))
	})}.expect(t, pair, "0.000000 #1: false false false 0")
}

func TestMessagesOfOneInstantComeByPortAndBeforeTimers(t *testing.T) {
	script{start: by(0, func(m *module) {
		if m.ID() > 1 {
			m.Broadcast(fmt.Sprint(m.ID()))
			return
		}
		m.SetTimer(32*µs, "a")
		m.SetTimer(32*µs, "b")
		m.SetTimer(5*µs, "soon")
	})}.expect(t, lattice.RunOptions{XML: blocks("SB", "1,1,0 0,1,0 1,2,0")}, `0.000005 #1: timer soon;
		0.000032 #1: got 3 on 0; 0.000032 #1: got 2 on 3; 0.000032 #1: timer a; 0.000032 #1: timer b`)
}

// gaps returns the least and the greatest time between the arrivals of messages that are sent a second apart.
func gaps(t *testing.T, run lattice.RunOptions, send func(*module)) (least, greatest time.Duration) {
	t.Helper()
	_, log, err := script{timer: func(m *module, _ string) { send(m) }, start: by(1, func(m *module) {
		for i := range 2000 {
			m.SetTimer(time.Duration(i)*time.Second, "")
		}
	})}.try(lattice.Options{}, run)
	if err != nil {
		t.Fatal(err)
	}
	var times []time.Duration
	for line := range strings.Lines(log) {
		var seconds, micros time.Duration
		if _, err := fmt.Sscanf(strings.Replace(line, ".", " 1", 1), "%d %d", &seconds, &micros); err != nil {
			t.Fatal(err)
		}
		times = append(times, (micros-1e6)*µs)
	}
	return slices.Min(times), slices.Max(times)
}

func TestRandomTimesCoverTheirRange(t *testing.T) {
	plain := func(m *module) { m.Broadcast("x") }
	for name, c := range map[string]struct {
		run       lattice.RunOptions
		send      func(*module)
		low, high time.Duration
	}{
		"BlinkyBlocks": {lattice.RunOptions{XML: pair.XML, Family: "BB"}, plain, 1430 * µs, 1437 * µs},
		"jitter":       {lattice.RunOptions{XML: pair.XML, Jitter: 20 * µs}, plain, 32 * µs, 52 * µs},
		"extra delay": {pair, func(m *module) {
			m.SendWith(1, "x", lattice.SendOptions{Delay: 100 * µs, ExtraDelay: 50 * µs})
		}, 132 * µs, 182 * µs},
		"rate": {pair, func(m *module) {
			m.SetRate(lattice.Rate{Min: 495_000, Max: 990_000})
			plain(m)
		}, 32 * µs, 64 * µs},
	} {
		if low, high := gaps(t, c.run, c.send); low != c.low || high != c.high {
			t.Errorf("%s: messages took %v to %v, want %v to %v", name, low, high, c.low, c.high)
		}
	}
}

func TestAQuickerSendNeedsItsOption(t *testing.T) {
	for want, c := range map[string]struct {
		send    func(*module)
		options lattice.Options
	}{
		"0.000008 #2": {
			send:    func(m *module) { m.SendWith(1, "x", lattice.SendOptions{Size: 1}) },
			options: lattice.Options{SmallestMessage: 1},
		},
		"0.001008 #2": {
			send:    func(m *module) { m.SendWith(1, "x", lattice.SendOptions{Size: 1, Delay: ms}) },
			options: lattice.Options{SmallestMessage: 1},
		},
		"0.000016 #2": {
			send: func(m *module) {
				m.SetRate(lattice.Rate{Min: 2e6})
				m.Send(1, "x")
			},
			options: lattice.Options{FastestRate: 2e6},
		},
	} {
		s := script{start: by(1, c.send)}
		_, _, err := s.try(lattice.Options{}, pair)
		wantError(t, err, "module 1 ", "Options.SmallestMessage", "Options.FastestRate", "send_test.go:")
		if _, log, err := s.try(c.options, pair); err != nil || !strings.HasPrefix(log, want) {
			t.Errorf("got %q (%v), want %s", log, err, want)
		}
	}
}

type echo struct{ left int }

func (e *echo) Start(m *lattice.Module[int]) { m.Broadcast(0) }

func (e *echo) Receive(m *lattice.Module[int], from lattice.Port, n int) {
	e.left--
	if e.left > 0 {
		m.SendWith(from, n+1, lattice.SendOptions{Label: "echo", Delay: time.Duration(n%2) * ms})
	}
}

func TestMessagesAllocateNothing(t *testing.T) {
	allocations := func(messages int) uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		result, err := lattice.Run(lattice.Define(&echo{left: messages}, lattice.Options{}), pair)
		if err != nil || result.Messages != 2*messages {
			t.Fatal(result, err)
		}
		runtime.ReadMemStats(&after)
		return after.Mallocs - before.Mallocs
	}
	few := allocations(100)
	many := allocations(50_000)
	if many > few+100 {
		t.Errorf("a run of 200 messages allocates %d times, and one of 100,000 %d times", few, many)
	}
}
