// This program makes a row of cubes crawl: again and again, its tail climbs over it and becomes its head.
package main

import (
	"fmt"

	"github.com/myriad/myriad"
	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

func main() { myriad.Main(program) }

var program = lattice.Define(&state{}, lattice.Options{
	Name:   "caterpillar",
	Shared: &settings{Laps: 3},
	Finish: checkAllAreDown,
})

// The settings are shared by all modules. A tagged field is also a flag.
type settings struct {
	Laps int `param:"laps" help:"how many cells the row advances"`
}

// A state is what one module knows.
type state struct {
	// lap is the last lap that this module walked.
	lap int
}

// A message goes from the head to the tail, and tells the tail to walk.
type message struct {
	lap int
}

type module = lattice.Module[message]

// Start runs once on every module. The leader is the first head.
func (s *state) Start(m *module) {
	if m.IsLeader() {
		s.callTail(m)
	}
}

// callTail starts the next lap, unless all are done.
func (s *state) callTail(m *module) {
	if s.lap < m.Shared().(*settings).Laps {
		m.Broadcast(message{lap: s.lap + 1})
	}
}

// Receive passes the call on. The module with nobody to pass it to is the tail.
func (s *state) Receive(m *module, from lattice.Port, msg message) {
	recipients := m.BroadcastExcept(from, msg)
	if recipients == 0 {
		s.lap = msg.lap
		m.SetColor(sim.Palette(s.lap))
		stepForward(m)
	}
}

// OnMoveEnded runs when the module has landed, or with an error if another module took its way.
func (s *state) OnMoveEnded(m *module, err error) {
	if err != nil || m.Position().Z > 0 {
		stepForward(m)
		return
	}
	m.Logf("lap %d ends at %v", s.lap, m.Position())
	s.callTail(m)
}

// stepForward starts the first legal move that leads towards higher x.
func stepForward(m *module) {
	for _, move := range m.Moves() {
		if move.To.X <= m.Position().X {
			continue
		}
		if err := m.Move(move); err == nil {
			return
		}
	}
}

// checkAllAreDown is the final check. It sees the whole ensemble, which no module does.
func checkAllAreDown(e *lattice.Ensemble) error {
	for m := range e.Modules() {
		if e.IsIdle() && m.Position().Z > 0 {
			return fmt.Errorf("module %d is stuck at %v", m.ID(), m.Position())
		}
	}
	return nil
}
