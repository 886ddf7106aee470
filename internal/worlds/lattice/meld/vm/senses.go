package vm

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// A node is one module's state.
type node struct {
	tables []table
	// peers are those that it has been told of.
	peers    []peer
	derived  uint64
	supports uint32
	journey
}

type peer struct {
	id   Word
	port engine.Port
	face int32
}

// cubicFaces are Meld's, in order.
var cubicFaces = []grid.Cell{{Z: -1}, {Y: 1}, {X: 1}, {Y: -1}, {X: -1}, {Z: 1}}

// facesOf returns Meld's face for each of a family's directions. A face does not turn with its module.
func facesOf(f *family.Family) (faces []int32) {
	for direction := range f.Lattice.Directions() {
		if faces = append(faces, int32(direction)); f.Lattice == grid.Cubic || f.Lattice == grid.CubicSidesFirst {
			faces[direction] = int32(slices.Index(cubicFaces, f.Lattice.Neighbor(grid.Cell{}, direction)))
		}
	}
	return faces
}

// sense gives the module a fact from the world, if the program has declared it.
func (m *Machine) sense(input int, sign int32, args ...Word) {
	if p := m.inputs[input]; p != nil {
		if m.watcher != nil {
			origin, matched, old := m.Origin, m.Matched, m.Sign
			m.Origin, m.Matched, m.Sign = nil, nil, sign
			m.watcher.Derived(m, p, m.Self, slices.Clone(args))
			m.Origin, m.Matched, m.Sign = origin, matched, old
		}
		m.enqueue(p, sign, engine.NoPort, args)
	}
}

func (m *Machine) senseCell(sign int32) {
	c := m.node.cell
	m.sense(at, sign, OfInt(c.X), OfInt(c.Y), OfInt(c.Z))
}

func (m *Machine) senseLink(p peer, sign int32) {
	m.sense(neighbor, sign, p.id, OfInt(p.face))
	m.sense(edge, sign, p.id)
}

func (m *Machine) senseVacancy(face, sign int32) {
	if !m.w.Config.Family.UsesRadio {
		m.sense(vacant, sign, OfInt(face))
	}
}

func (m *Machine) peerOn(port engine.Port, id Word) peer {
	if f := m.w.Config.Family; !f.UsesRadio {
		return peer{id, port, m.faces[f.Direction(m.w.Modules.Orientation[m.w.Index()], int(port))]}
	}
	return peer{id, port, 0}
}

func (m *Machine) start() {
	n := m.node
	n.tables, n.peers, n.cell = make([]table, m.tables), make([]peer, 0, m.w.Degree(m.w.Index())), m.w.Modules.At[m.w.Index()]
	m.w.EachNeighbor(m.w.Index(), func(port engine.Port, id uint64) bool {
		n.peers = append(n.peers, m.peerOn(port, id))
		m.senseLink(n.peers[len(n.peers)-1], 1)
		return true
	})
	for face := range int32(len(m.faces)) {
		if !slices.ContainsFunc(n.peers, func(p peer) bool { return p.face == face }) {
			m.senseVacancy(face, 1)
		}
	}
	m.sense(neighborCount, 1, Word(len(n.peers)))
	m.senseCell(1)
	for _, axiom := range m.Axioms {
		m.run(axiom)
	}
}

func (n *node) peerAt(port engine.Port) int {
	return slices.IndexFunc(n.peers, func(p peer) bool { return p.port == port })
}

func (m *Machine) recount(before int) {
	if now := len(m.node.peers); now != before {
		m.sense(neighborCount, -1, Word(before))
		m.sense(neighborCount, 1, Word(now))
	}
}

func (m *Machine) attach(port engine.Port, id Word) {
	if m.node.peerAt(port) < 0 {
		p := m.peerOn(port, id)
		m.node.peers = append(m.node.peers, p)
		m.senseVacancy(p.face, -1)
		m.senseLink(p, 1)
	}
}

func (m *Machine) detach(port engine.Port) {
	i := m.node.peerAt(port)
	if i < 0 {
		return
	}
	p := m.node.peers[i]
	m.node.peers = slices.Delete(m.node.peers, i, i+1)
	m.senseLink(p, -1)
	m.senseVacancy(p.face, 1)
	m.recount(len(m.node.peers) + 1)
	if m.forget(port); m.watcher != nil {
		m.watcher.Parted(m, p.id)
	}
}
