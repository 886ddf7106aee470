package engine

import (
	"fmt"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/worlds/lattice/clock"
	"github.com/myriad/myriad/sim"
)

// A temper says what the chaos program may do.
type temper struct {
	Budget        int // actions for each module
	Limits        Limits
	Longest       time.Duration // of delays and timers
	Moves, Clocks bool
}

type note struct{ from, to uint64 } // to is 0 in a broadcast

type chaosState struct {
	history   digest.Hash // of all that the module has seen, in order
	budget    int
	neighbors map[Port]uint64 // as its handlers have been told
}

// chaos does everything at random, and remembers all that happens to it, so any
// difference of order or timing shows in the digest.
type chaos struct {
	*Worker[note]
	temper
	states *[]chaosState
}

func chaosProgram(modules int, t temper, states *[]chaosState) Program[note] {
	*states = make([]chaosState, modules)
	return Program[note]{
		Bind:   func(w *Worker[note]) Handlers[note] { return chaos{w, t, states}.handlers() },
		Hash:   func(w *digest.Walker, h digest.Hash, module int) digest.Hash { return w.Value(h, &(*states)[module]) },
		State:  func(module int) any { return &(*states)[module] },
		Grow:   func() { *states = append(*states, chaosState{}) },
		Limits: t.Limits,
	}
}

func (c chaos) state() *chaosState { return &(*c.states)[c.Index()] }
func (c chaos) id() uint64         { return c.Modules.ID(c.Index()) }

func (c chaos) handlers() Handlers[note] {
	return Handlers[note]{
		Warm: func(uint32, []uint32) byte { return 0 },
		Start: func() {
			*c.state() = chaosState{budget: c.Budget, neighbors: map[Port]uint64{}}
			c.react(1, NoPort, 0)
		},
		Receive: func(from Port, n note) {
			if sender, _ := c.NeighborID(c.Index(), from); sender != n.from || n.to != 0 && n.to != c.id() {
				panic(fmt.Sprintf("%+v reached module %d on a port that leads to %d", n, c.id(), sender))
			}
			c.react(2, from, n.from)
		},
		Timer: func(n note) { c.react(3, NoPort, n.from) },
		Tap:   func(face Port) { c.react(4, face, 0) },
		NeighborAdded: func(port Port, id uint64) {
			if c.state().neighbors[port] != 0 {
				panic("told twice of a neighbour")
			}
			c.state().neighbors[port] = id
			c.see(5, port, id)
		},
		NeighborRemoved: func(port Port, id uint64) {
			if c.state().neighbors[port] != id {
				panic("told of the loss of an unknown neighbour")
			}
			delete(c.state().neighbors, port)
			c.react(6, port, id)
		},
		MoveStarted:  func() { c.see(7, NoPort, 0) },
		MoveEnded:    func(r Refusal) { c.react(8, NoPort, uint64(r)) },
		PivotStarted: func(port Port) { c.see(9, port, 0) },
		PivotEnded:   func(port Port) { c.react(10, port, 0) },
	}
}

func (c chaos) see(what uint64, port Port, value uint64) {
	s := c.state()
	s.history = s.history.Add(what).Add(uint64(port)).Add(value).Add(uint64(c.LocalTime())).Add(uint64(c.Degree(c.Index())))
}

func (c chaos) react(what uint64, port Port, value uint64) {
	c.see(what, port, value)
	for s, actions := c.state(), 1+c.Rand().IntN(3); actions > 0 && s.budget > 0; actions-- {
		s.budget--
		c.act(c.Rand())
	}
}

func (c chaos) act(r *sim.Rand) {
	// Times cluster at nothing, at the lookahead and at the longest, so that ties and window edges are common.
	delay := func() time.Duration {
		return []time.Duration{0, 0, c.lookahead.Duration(), c.Longest, time.Duration(r.IntN(int(c.Longest) + 1))}[r.IntN(5)]
	}
	port, smallest := Port(r.IntN(c.Ports())), int(c.Limits.SmallestMessage)
	neighbor, _ := c.NeighborID(c.Index(), port)
	postage := &Postage{Delay: delay(), ExtraDelay: delay(), Size: smallest + r.IntN(2)*r.IntN(40), Label: fmt.Sprint(r.IntN(3))}
	switch r.IntN(12) {
	case 0:
		c.Send(port, note{c.id(), neighbor})
	case 1, 2:
		c.Broadcast(port, note{from: c.id()})
	case 3:
		c.SendWith(port, note{c.id(), neighbor}, postage)
	case 4:
		c.BroadcastWith(NoPort, note{from: c.id()}, postage)
	case 5:
		c.SetTimer(delay(), note{from: r.Uint64()})
	case 6:
		c.SetLocalTimer(delay(), note{from: r.Uint64()})
	case 7:
		high := int(c.Limits.FastestRate) >> r.IntN(3)
		c.SetRate(port, high>>r.IntN(2), high)
	case 8:
		c.SetColor(sim.Color(c.state().history))
		c.SetNumber(int64(r.IntN(9)))
		c.Logf("%x", c.state().history)
		if c.Clocks {
			c.SetClock(clock.Model{Frequency: 0.5 + r.Float64(), Drift: 1e-9, Noise: 20, Wander: 50, Resolution: int64(1 + r.IntN(100))})
		}
	default:
		c.wander(r)
	}
}

func (c chaos) wander(r *sim.Rand) {
	if !c.Moves {
		c.Broadcast(NoPort, note{from: c.id()})
		return
	}
	var moves []Move
	c.EachMove(func(m Move) { moves = append(moves, m) })
	if len(moves) > 0 {
		m := moves[r.IntN(len(moves))]
		if c.Sense(m.To) != Free || c.Ask(m.To, m.Pivot) != Accepted {
			panic("a listed move was refused")
		}
	}
}
