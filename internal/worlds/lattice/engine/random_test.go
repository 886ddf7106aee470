package engine

import (
	"fmt"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/worlds/lattice/clock"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// randomOptions say what the random program may do.
type randomOptions struct {
	Budget   int           // how many actions each module takes
	Limits   Limits        // the smallest size and the highest rate that it uses
	MaxDelay time.Duration // of sends and timers
	// Quickest is the least time that its messages take, which is where windows end.
	Quickest                       time.Duration
	Moves, Clocks, Edits, Computes bool
}

// A testMessage names its sender, and its receiver unless it is a broadcast.
type testMessage struct{ from, to uint64 }

type testWorker = Worker[testMessage]

type randomState struct {
	history   digest.Hash // of all that the module has seen, in order
	budget    int
	timer     uint64          // the number of its latest timer that can be cancelled
	neighbors map[Port]uint64 // as its handlers have been told
}

// A randomModule does everything at random, and remembers all that happens to it, so any
// difference of order or timing shows in the digest.
type randomModule struct {
	*testWorker
	randomOptions
	states *[]randomState
}

func randomProgram(modules int, states *[]randomState) Program {
	*states = make([]randomState, modules)
	return Program{
		Hash: func(w *digest.Walker, h digest.Hash, module int) digest.Hash {
			return w.Value(h, &(*states)[module])
		},
		State: func(module int) any { return &(*states)[module] },
		Grow:  func() { *states = append(*states, randomState{}) },
	}
}

func (m randomModule) state() *randomState { return &(*m.states)[m.Index()] }
func (m randomModule) id() uint64          { return m.Modules.ID(m.Index()) }

func (m randomModule) bind() Handlers[testMessage] {
	return Handlers[testMessage]{
		Prefetch: func(uint32, []uint32) byte { return 0 },
		Start: func() {
			*m.state() = randomState{budget: m.Budget, neighbors: map[Port]uint64{}}
			m.react("start", NoPort, 0)
		},
		Receive: func(from Port, msg testMessage) {
			sender, _ := m.NeighborID(m.Index(), from)
			// The sender of a message that has waited in a backlog may have left since.
			isWrongSender := sender != msg.from && !hasBacklog(m.Ensemble, m.Index())
			if isWrongSender || msg.to != 0 && msg.to != m.id() {
				panic(fmt.Sprintf("%+v reached module %d on a port that leads to %d", msg, m.id(), sender))
			}
			m.react("message", from, msg.from)
		},
		Timer: func(msg testMessage) { m.react("timer", NoPort, msg.from) },
		Tap:   func(face Port) { m.react("tap", face, 0) },
		NeighborAdded: func(port Port, id uint64) {
			if m.state().neighbors[port] != 0 {
				panic("told twice of a neighbour")
			}
			m.state().neighbors[port] = id
			m.remember("added", port, id)
		},
		NeighborRemoved: func(port Port, id uint64) {
			if m.state().neighbors[port] != id {
				panic("told of the loss of an unknown neighbour")
			}
			delete(m.state().neighbors, port)
			m.react("removed", port, id)
		},
		MoveStarted:  func() { m.remember("move started", NoPort, 0) },
		MoveEnded:    func(r Refusal) { m.react("move ended", NoPort, uint64(r)) },
		PivotStarted: func(port Port) { m.remember("pivot started", port, 0) },
		PivotEnded:   func(port Port) { m.react("pivot ended", port, 0) },
		AddEnded:     func(id uint64) { m.react("add ended", NoPort, id) },
	}
}

func hasBacklog(e *Ensemble, module int) bool {
	return backlogsIn[testMessage](e.tileOf(uint32(module)))[uint32(module)] != nil
}

func (m randomModule) remember(what string, port Port, value uint64) {
	s := m.state()
	s.history = s.history.Bytes([]byte(what)).Add(uint64(port)).Add(value)
	s.history = s.history.Add(uint64(m.LocalTime())).Add(uint64(m.Degree(m.Index())))
}

// react remembers an event, and then takes up to three actions.
func (m randomModule) react(what string, port Port, value uint64) {
	m.remember(what, port, value)
	s := m.state()
	for range min(1+m.Rand().IntN(3), s.budget) {
		s.budget--
		m.act(m.Rand())
	}
}

// drawDelay favours no time, the lookahead and the longest delay, so that ties and window edges are common.
func (m randomModule) drawDelay(r *sim.Rand) time.Duration {
	choices := []time.Duration{0, 0, m.Quickest, m.MaxDelay, time.Duration(r.IntN(int(m.MaxDelay) + 1))}
	return choices[r.IntN(len(choices))]
}

func (m randomModule) act(r *sim.Rand) {
	port := Port(r.IntN(m.Ports()))
	neighbor, _ := m.NeighborID(m.Index(), port)
	options := &SendOptions{
		Delay:      m.drawDelay(r),
		ExtraDelay: m.drawDelay(r),
		Size:       int(m.Limits.SmallestMessage) + r.IntN(2)*r.IntN(40),
		Label:      fmt.Sprint(r.IntN(3)),
	}
	switch r.IntN(16) {
	case 0:
		m.Send(port, testMessage{from: m.id(), to: neighbor})
	case 1, 2:
		m.Broadcast(port, testMessage{from: m.id()})
	case 3:
		m.SendWith(port, testMessage{from: m.id(), to: neighbor}, options)
	case 4:
		m.BroadcastWith(NoPort, testMessage{from: m.id()}, options)
	case 5:
		m.SetTimer(m.drawDelay(r), testMessage{from: r.Uint64()})
	case 6:
		m.SetLocalTimer(m.drawDelay(r), testMessage{from: r.Uint64()})
	case 7:
		high := int(m.Limits.FastestRate) >> r.IntN(3)
		m.SetRate(port, high>>r.IntN(2), high)
	case 8:
		m.changeAppearance(r)
	case 9:
		m.state().timer = m.StartTimer(m.drawDelay(r), testMessage{from: r.Uint64()})
	case 10:
		if m.CancelTimer(m.state().timer) {
			m.remember("cancelled", NoPort, 0)
		}
	case 11:
		if m.Computes {
			m.BusyFor(m.drawDelay(r))
		}
	case 12:
		m.editAtRandom(r, m.CellAt(port))
	default:
		m.moveAtRandom(r)
	}
}

// editAtRandom marks a cell, and may add a module there or remove the running one.
func (m randomModule) editAtRandom(r *sim.Rand, cell grid.Cell) {
	// Only the first modules have offspring, so that the run ends.
	const lastParent = 40
	m.Highlight(cell, sim.Color(r.IntN(9)), r.IntN(3) > 0)
	switch {
	case !m.Edits:
	case r.IntN(4) == 0:
		m.RequestRemoval()
	case m.Index() <= lastParent:
		m.RequestAddition(cell, sim.Color(r.IntN(9)))
	}
}

func (m randomModule) changeAppearance(r *sim.Rand) {
	m.SetColor(sim.Color(m.state().history))
	m.SetNumber(int64(r.IntN(9)))
	m.Logf("%x", m.state().history)
	if m.Clocks {
		resolution := int64(1 + r.IntN(100))
		m.SetClock(clock.Model{Frequency: 0.5 + r.Float64(), Drift: 1e-9, Noise: 20, Wander: 50, Resolution: resolution})
	}
}

func (m randomModule) moveAtRandom(r *sim.Rand) {
	if !m.Moves {
		m.Broadcast(NoPort, testMessage{from: m.id()})
		return
	}
	moves := m.testWorker.Moves()
	if len(moves) == 0 {
		return
	}
	move := moves[r.IntN(len(moves))]
	if m.Sense(move.To) != Free || m.RequestMove(move.To, move.Pivot) != Accepted {
		panic("a listed move was refused")
	}
}
