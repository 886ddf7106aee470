package vm

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
	"github.com/myriad/myriad/sim"
)

var actions = map[string]func(*Machine, []Word){
	"setColor(node, int, int, int)": setColor, "setColor(node, int, int, int, int)": setColor,
	"setColor2(node, int)":        func(m *Machine, args []Word) { m.w.SetColor(palette[args[0]&255%Word(len(palette))]) },
	"moveTo(node, int, int, int)": moveTo,
	"rotate2D(node, node)":        rotate2D, "rotate2D(node, node, int)": rotate2D,
	"rotate3D(node, node)": rotate3D, "rotate3D(node, node, int, int, int)": rotate3D,
}

// ActionForms returns the declarations of those that are built in.
func ActionForms() []string { return slices.Sorted(maps.Keys(actions)) }

var palette = [...]sim.Color{0xFF0000, 0xFFA500, 0xFFFF00, 0x00FF00, 0x00FFFF, 0x0000FF, 0xFFFFFF, 0xFF00FF, 0xFFC0CB}

// setColor ignores an intensity.
func setColor(m *Machine, args []Word) {
	part := func(i int) uint8 { return uint8(min(max(int32(args[i]), 0), 255)) }
	m.w.SetColor(sim.RGB(part(0), part(1), part(2)))
}

// A slide takes so long to begin and end, and so long for each cell.
const slideOverhead, slidePace = 80 * time.Millisecond, 400 * time.Millisecond

// mostRefusals is how often in a row a module may ask in vain, so that a program which insists still ends.
const mostRefusals = 200

// pauseOver is the predicate of the timer that follows a refusal.
const pauseOver = -1

// A journey is where a module is, and how it moves. From the asking until its end, there is no fact "at".
type journey struct {
	cell, goal         grid.Cell
	refusals           uint8
	isUnderWay, slides bool
}

func cellOf(args []Word) grid.Cell {
	return grid.Cell{X: int32(args[0]), Y: int32(args[1]), Z: int32(args[2])}
}

func (m *Machine) setOut(slides bool) bool {
	if m.node.isUnderWay {
		m.warn("it is asked to move while it is moving, and ignores that")
		return false
	}
	m.node.isUnderWay, m.node.slides = true, slides
	m.senseCell(-1)
	return true
}

// refuse lets the time of a short move pass before "at" is back, since the rule is likely to ask again.
func (m *Machine) refuse(format string, args ...any) {
	cause := fmt.Sprintf(format, args...)
	if m.node.refusals++; m.node.refusals == mostRefusals {
		panic(Fault(fmt.Sprintf("%s, and it has asked %d times", cause, mostRefusals)))
	} else if m.node.refusals == 1 {
		m.warn("%s", cause)
	}
	m.w.SetTimer(slideOverhead+slidePace, message{predicate: pauseOver})
}

func moveTo(m *Machine, args []Word) {
	if !m.setOut(true) {
		return
	}
	n, lattice := m.node, m.w.Config.Family.Lattice
	n.goal = cellOf(args)
	way := lattice.Position(n.goal).Sub(lattice.Position(n.cell))
	switch {
	case !m.w.Config.Grid.Contains(n.goal):
		m.refuse("its move to %v is refused, since that is outside the grid", n.goal)
	case n.goal == n.cell:
		m.refuse("its move to %v is refused, since it is there", n.goal)
	default:
		m.await(m.w.Slide(n.goal, slideOverhead+time.Duration(math.Sqrt(way.Dot(way))*float64(slidePace))))
	}
}

func (m *Machine) await(r engine.Refusal) {
	if r == engine.Busy {
		m.refuse("its move to %v is refused, since another module moves on it", m.node.goal)
	} else if r != engine.Accepted {
		m.refuse("its move to %v is refused, since the cell is taken", m.node.goal)
	}
}

// roll asks for the first legal move over a neighbour that suits.
func (m *Machine) roll(pivot Word, suits func(engine.Move) bool) {
	if !m.setOut(false) {
		return
	}
	var moves []engine.Move
	m.w.EachMove(func(move engine.Move) {
		if i := m.node.peerAt(move.Pivot); i >= 0 && m.node.peers[i].id == pivot && suits(move) {
			moves = append(moves, move)
		}
	})
	if moves == nil {
		m.refuse("its rotation on module %d is refused, since it has no such move", pivot)
		return
	}
	m.node.goal = moves[0].To
	m.await(m.w.Ask(moves[0].To, moves[0].Pivot))
}

func rotate2D(m *Machine, args []Word) {
	turn := motion.Clockwise
	if len(args) > 1 && int32(args[1]) < 0 {
		turn = motion.Anticlockwise
	}
	m.roll(args[0], func(move engine.Move) bool { return move.Turn == turn })
}

func rotate3D(m *Machine, args []Word) {
	m.roll(args[0], func(move engine.Move) bool { return len(args) == 1 || move.To == cellOf(args[1:]) })
}

// moveStarted may also follow a user's command.
func (m *Machine) moveStarted() {
	if !m.node.isUnderWay {
		m.setOut(false)
	} else if m.node.slides {
		m.w.SetColor(sim.DarkGrey)
	}
}

func (m *Machine) moveEnded(r engine.Refusal) {
	if r != engine.Accepted {
		if m.node.isUnderWay {
			m.await(r)
		}
		return
	} else if m.node.refusals = 0; m.node.slides {
		m.w.SetColor(palette[2])
	}
	before := len(m.node.peers)
	m.w.EachNeighbor(m.w.Index(), func(port engine.Port, id uint64) bool {
		m.attach(port, id)
		return true
	})
	m.recount(before)
	m.arrive()
}

func (m *Machine) arrive() {
	if m.node.isUnderWay && !m.w.IsMoving(m.w.Index()) {
		m.node.isUnderWay, m.node.cell = false, m.w.Modules.At[m.w.Index()]
		m.senseCell(1)
	}
}
