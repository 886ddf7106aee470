package vm

import (
	"fmt"
	"math"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
	"github.com/myriad/myriad/sim"
)

// A slide takes slideOverhead, and slideTimePerCell for each cell of its length.
const (
	slideOverhead    = 80 * time.Millisecond
	slideTimePerCell = 400 * time.Millisecond
)

// maxRefusals is how many moves in a row may be refused, so that a program that insists still ends.
const maxRefusals = 200

// A movement says where a module is and how it is moving.
type movement struct {
	cell, goal grid.Cell
	// refusals counts the moves that were refused since the last successful one.
	refusals uint8
	// isMoving is set from the request for a move until its end. Meanwhile there is no fact "at".
	isMoving bool
	// isSlide says that the latest move came from moveTo, and is not a rotation.
	isSlide bool
}

func (s *movement) hash(h digest.Hash) digest.Hash {
	for _, cell := range [...]grid.Cell{s.cell, s.goal} {
		h = h.Add(OfInt(cell.X)).Add(OfInt(cell.Y)).Add(OfInt(cell.Z))
	}
	return h.Add(Word(s.refusals)).Add(OfBool(s.isMoving)).Add(OfBool(s.isSlide))
}

func cellOf(args []Word) grid.Cell {
	return grid.Cell{X: int32(args[0]), Y: int32(args[1]), Z: int32(args[2])}
}

// beginMove retracts the fact "at". It returns false if the module is moving already.
func (m *Machine) beginMove(isSlide bool) bool {
	state := &m.node.movement
	if state.isMoving {
		m.warn("it is asked to move while it is moving, and ignores that")
		return false
	}
	state.isMoving = true
	state.isSlide = isSlide
	m.senseCell(-1)
	return true
}

// finishMove restores the fact "at", once the module is at rest.
func (m *Machine) finishMove() {
	state := &m.node.movement
	if state.isMoving && !m.host.IsMoving(m.host.Index()) {
		state.isMoving = false
		state.cell = m.host.Modules.At[m.host.Index()]
		m.senseCell(1)
	}
}

// refuseMove lets the time of a short move pass before "at" returns, since the rule is likely to ask again.
func (m *Machine) refuseMove(format string, args ...any) {
	cause := fmt.Sprintf(format, args...)
	m.node.movement.refusals++
	switch m.node.movement.refusals {
	case 1:
		m.warn("%s", cause)
	case maxRefusals:
		panic(Fault(fmt.Sprintf("%s, and it has asked %d times", cause, maxRefusals)))
	}
	m.messenger.SetTimer(slideOverhead+slideTimePerCell, message{predicate: refusalPauseOver})
}

// handleRefusal deals with the engine's answer to a request for a move.
func (m *Machine) handleRefusal(refusal engine.Refusal) {
	switch refusal {
	case engine.Accepted:
	case engine.Busy:
		m.refuseMove("its move to %v is refused, since another module moves on it", m.node.movement.goal)
	default:
		m.refuseMove("its move to %v is refused, since the cell is taken", m.node.movement.goal)
	}
}

// moveTo slides the module in a straight line to a cell.
func moveTo(m *Machine, args []Word) {
	if !m.beginMove(true) {
		return
	}
	state := &m.node.movement
	state.goal = cellOf(args)
	switch {
	case !m.host.Config.Grid.Contains(state.goal):
		m.refuseMove("its move to %v is refused, since that is outside the grid", state.goal)
	case state.goal == state.cell:
		m.refuseMove("its move to %v is refused, since it is there", state.goal)
	default:
		lattice := m.host.Config.Family.Lattice
		offset := lattice.Position(state.goal).Sub(lattice.Position(state.cell))
		duration := slideOverhead + time.Duration(math.Sqrt(offset.Dot(offset))*float64(slideTimePerCell))
		m.handleRefusal(m.host.Slide(state.goal, duration))
	}
}

// rotate2D rolls the module clockwise round a neighbour, or anticlockwise if a negative number follows.
func rotate2D(m *Machine, args []Word) {
	turn := motion.Clockwise
	if len(args) > 1 && int32(args[1]) < 0 {
		turn = motion.Anticlockwise
	}
	m.rotate(args[0], func(move engine.Move) bool { return move.Turn == turn })
}

// rotate3D rolls the module over a neighbour, to the given cell if there is one.
func rotate3D(m *Machine, args []Word) {
	m.rotate(args[0], func(move engine.Move) bool { return len(args) == 1 || move.To == cellOf(args[1:]) })
}

// rotate asks for the first legal move that has the module pivotID as its pivot, and is wanted.
func (m *Machine) rotate(pivotID Word, isWanted func(engine.Move) bool) {
	if !m.beginMove(false) {
		return
	}
	for _, move := range m.host.Moves() {
		if pivot, row := m.neighborAt(move.Pivot); row >= 0 && pivot.id == pivotID && isWanted(move) {
			m.node.movement.goal = move.To
			m.handleRefusal(m.host.RequestMove(move.To, move.Pivot))
			return
		}
	}
	m.refuseMove("its rotation on module %d is refused, since it has no such move", pivotID)
}

// moveStarted handles the start of a move, which a rule or a user's command may have asked for.
func (m *Machine) moveStarted() {
	if !m.node.movement.isMoving {
		m.beginMove(false)
	} else if m.node.movement.isSlide {
		m.host.SetColor(sim.DarkGrey)
	}
}

// moveEnded handles a move that is over, or that the engine has refused after all.
func (m *Machine) moveEnded(refusal engine.Refusal) {
	state := &m.node.movement
	if refusal != engine.Accepted {
		if state.isMoving {
			m.handleRefusal(refusal)
		}
		return
	}
	state.refusals = 0
	if state.isSlide {
		m.host.SetColor(yellow)
	}

	countBefore := m.neighborCount()
	m.host.EachNeighbor(m.host.Index(), func(port engine.Port, id uint64) bool {
		m.attach(port, id)
		return true
	})
	m.updateNeighborCount(countBefore)
	m.finishMove()
}
