package vm

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// cubicFaces holds the direction of each of Meld's faces on a cubic lattice.
var cubicFaces = []grid.Cell{{Z: -1}, {Y: 1}, {X: 1}, {Y: -1}, {X: -1}, {Z: 1}}

// facesOf returns Meld's face for each of a family's directions. They differ only on cubic lattices.
func facesOf(f *family.Family) (faces []int32) {
	isCubic := f.Lattice == grid.Cubic || f.Lattice == grid.CubicSidesFirst
	for direction := range f.Lattice.Directions() {
		face := direction
		if isCubic {
			face = slices.Index(cubicFaces, f.Lattice.Neighbor(grid.Cell{}, direction))
		}
		faces = append(faces, int32(face))
	}
	return faces
}

// sense gives the module a fact from the world, or retracts one, if the program has declared the sensor.
func (m *Machine) sense(which sensor, sign int32, args ...Word) {
	p := m.sensors[which]
	if p == nil {
		return
	}
	if m.watcher != nil {
		m.reportSensed(p, sign, slices.Clone(args))
	}
	m.enqueue(p, sign, engine.NoPort, args)
}

// reportSensed shows the watcher a fact that has no rule and no premises, even if a rule's action caused it.
func (m *Machine) reportSensed(p *Predicate, sign int32, args []Word) {
	saved := *m
	m.Origin = nil
	m.Matched = nil
	m.Sign = sign
	m.watcher.Derived(m, p, m.Self, args)
	m.Origin = saved.Origin
	m.Matched = saved.Matched
	m.Sign = saved.Sign
}

func (m *Machine) senseCell(sign int32) {
	cell := m.node.movement.cell
	m.sense(senseAt, sign, OfInt(cell.X), OfInt(cell.Y), OfInt(cell.Z))
}

func (m *Machine) senseLink(n neighbor, sign int32) {
	m.sense(senseNeighbor, sign, n.id, OfInt(n.face))
	m.sense(senseEdge, sign, n.id)
}

func (m *Machine) senseVacancy(face, sign int32) {
	if !m.host.Config.Family.UsesRadio {
		m.sense(senseVacant, sign, OfInt(face))
	}
}

// newNeighbor describes the module at a port. A neighbour by radio has the face 0.
func (m *Machine) newNeighbor(port engine.Port, id Word) neighbor {
	n := neighbor{id: id, port: port}
	if f := m.host.Config.Family; !f.UsesRadio {
		orientation := m.host.Modules.Orientation[m.host.Index()]
		n.face = m.faces[f.Direction(orientation, int(port))]
	}
	return n
}

// start gives a module its tables and its first facts, and runs the axioms.
func (m *Machine) start() {
	module := m.host.Index()
	m.resetTables()
	m.node.movement.cell = m.host.Modules.At[module]

	// takenFaces has a bit for each face.
	takenFaces := 0
	m.host.EachNeighbor(module, func(port engine.Port, id uint64) bool {
		added := m.newNeighbor(port, id)
		takenFaces |= 1 << added.face
		m.addNeighbor(added)
		if !m.neighborsComeFirst {
			m.senseLink(added, 1)
		}
		return true
	})
	for face := range int32(len(m.faces)) {
		if takenFaces&(1<<face) == 0 {
			m.senseVacancy(face, 1)
		}
	}
	m.firstLinksToCome = m.neighborCount()
	m.sense(senseNeighborCount, 1, Word(m.neighborCount()))
	m.senseCell(1)

	axioms := m.axiomsByHome[0]
	if own := m.axiomsByHome[m.Self]; own != nil && m.Self != 0 {
		axioms = slices.Concat(axioms, own)
		slices.Sort(axioms)
	}
	for _, i := range axioms {
		m.runCode(&m.Axioms[i].Code)
	}
	if m.neighborsComeFirst {
		m.insertFirstNeighbors()
	}
}

// insertFirstNeighbors stores the facts of a starting module's neighbours. They would be at the head of
// the first queue, and their tables are empty, so they need neither the queue nor a search.
func (m *Machine) insertFirstNeighbors() {
	for rows := m.table(neighborTable).words; len(rows) > 0; rows = rows[neighborWidth:] {
		n := m.neighborOf(rows)
		m.dequeued = append(m.dequeued[:0], n.id, OfInt(n.face))
		for _, p := range m.neighborSensors {
			if m.watcher != nil {
				m.reportSensed(p, 1, m.dequeued[:len(p.Fields)])
			}
			m.labels.Set(p.label)
			m.insert(p, 1, m.dequeued)
			m.steps++
		}
	}
}

// updateNeighborCount replaces the fact neighborCount, if the count has changed.
func (m *Machine) updateNeighborCount(before int) {
	if now := m.neighborCount(); now != before {
		m.sense(senseNeighborCount, -1, Word(before))
		m.sense(senseNeighborCount, 1, Word(now))
	}
}

// attach senses a new neighbour, unless the module knows of one at that port.
func (m *Machine) attach(port engine.Port, id Word) {
	if _, row := m.neighborAt(port); row >= 0 {
		return
	}
	added := m.newNeighbor(port, id)
	m.addNeighbor(added)
	m.senseVacancy(added.face, -1)
	m.senseLink(added, 1)
}

func (m *Machine) neighborAdded(port engine.Port, id Word) {
	countBefore := m.neighborCount()
	m.attach(port, id)
	m.updateNeighborCount(countBefore)
}

// neighborRemoved retracts the link at a port, and all that the neighbour derived here.
func (m *Machine) neighborRemoved(port engine.Port) {
	removed, row := m.neighborAt(port)
	if row < 0 {
		return
	}
	countBefore := m.neighborCount()
	m.removeNeighbor(row)

	m.senseLink(removed, -1)
	m.senseVacancy(removed.face, 1)
	m.updateNeighborCount(countBefore)
	m.retractAllFrom(port)
	m.resetLink(removed)
	if m.watcher != nil {
		m.watcher.NeighborLeft(m, removed.id)
	}
}
