package vm

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// A module's first table lists the attached modules that it has been told of, in that order. A row
// holds the id less the module's own, which packs into fewer bytes, and then the port above the face.
const (
	neighborTable = 0
	neighborWidth = 2
	faceBits      = 4
)

// A neighbor is an attached module.
type neighbor struct {
	id   Word
	port engine.Port
	// face is Meld's number for the neighbour's direction in the world. It does not turn with the module.
	face int32
}

func (m *Machine) neighborOf(row []Word) neighbor {
	return neighbor{id: m.Self + row[0], port: engine.Port(row[1] >> faceBits), face: int32(row[1] % (1 << faceBits))}
}

func (m *Machine) neighborCount() int { return len(m.table(neighborTable).words) / neighborWidth }

// neighborAt returns the neighbour at a port, and its row. The row is -1 if there is none.
func (m *Machine) neighborAt(port engine.Port) (n neighbor, row int) {
	words := m.table(neighborTable).words
	for row := 0; row < len(words); row += neighborWidth {
		if n := m.neighborOf(words[row:]); n.port == port {
			return n, row
		}
	}
	return neighbor{}, -1
}

func (m *Machine) addNeighbor(n neighbor) {
	t := m.table(neighborTable)
	t.words = append(t.words, n.id-m.Self, Word(n.port)<<faceBits|Word(n.face))
}

func (m *Machine) removeNeighbor(row int) {
	t := m.table(neighborTable)
	t.words = slices.Delete(t.words, row, row+neighborWidth)
	t.isRewritten = true
}
