package engine

import (
	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/link"
	"github.com/myriad/myriad/sim"
)

// Ensemble is the state of all modules, apart from their programs' own. It is held in flat
// arrays that the garbage collector never scans. A module is known by its index, which is its
// place in the load order. While a window runs, a module's entries belong to one worker.
type Ensemble struct {
	Config *config.Config
	// Modules shares all but its colours with Config, until the first change of shape.
	Modules config.Modules
	layout

	ports int
	// rowOf gives the number of each module's row of peers, within its tile.
	rowOf []uint16
	// busyLow holds the low 32 bits of the time at which each port's last transfer ends, by module*ports + port.
	busyLow   []uint32
	usesRadio bool
	linkModel link.Model
	processor link.Processor

	seed uint64
	// linkRandom serves rates, delays and faults, so that a program's own draws do not change its timing.
	linkRandom  []sim.Rand
	scheduled   []uint64 // how many timers and delayed sends each module has scheduled
	awaitsMove  []bool   // whether each module has asked for a move, and not yet heard how it ended
	tiles       []tileState
	moduleStats []moduleStats // nil unless details were asked for
	// lastBegins goes with moduleStats. It says when each port's last transfer begins, and is indexed like busyLow.
	lastBegins []Time
	indexByID  map[uint64]uint32
	*dynamics  // nil until the first change of shape

	_         [cacheLineBytes]byte // the effects' thread writes what follows
	linkCount int
}

// linkSeedMask sets the links' random streams apart from the programs'. Its bytes spell "links".
const linkSeedMask = 0x6c696e6b73 << 24

// newEnsemble allocates the modules' arrays. They have no links or random streams until initTile has run.
func newEnsemble(c *config.Config, s *Settings, l layout) *Ensemble {
	count := c.Modules.Len()
	ports := c.Family.Ports()
	e := &Ensemble{
		Config:     c,
		Modules:    c.Modules,
		layout:     l,
		ports:      ports,
		rowOf:      memory.Make[uint16](count),
		busyLow:    memory.Make[uint32](count * ports),
		seed:       s.Seed,
		usesRadio:  c.Family.UsesRadio,
		linkModel:  s.linkModel(),
		processor:  s.Processor,
		linkRandom: memory.Make[sim.Rand](count),
		scheduled:  make([]uint64, count),
		awaitsMove: make([]bool, count),
		tiles:      make([]tileState, (count+int(l.tileMask))>>l.tileShift),
	}
	e.Modules.Color = memory.Make[sim.Color](count)
	copy(e.Modules.Color, c.Modules.Color)
	if s.Details {
		e.allocateStats()
	}
	return e
}

// Len returns the number of indexes in use, which counts removed modules too.
func (e *Ensemble) Len() int { return e.Modules.Len() }

// Links returns the number of linked pairs.
func (e *Ensemble) Links() int { return e.linkCount }

func (e *Ensemble) tileCount() int { return len(e.tiles) }

// tileRange returns the index of a tile's first module, and the index after its last.
func (e *Ensemble) tileRange(tile uint32) (first, end uint32) {
	return tile << e.tileShift, min((tile+1)<<e.tileShift, uint32(e.Len()))
}

// initTile links and seeds one tile's modules, and returns their number of linked ports.
func (e *Ensemble) initTile(tile uint32) (linkedPorts int) {
	linkedPorts = e.linkTile(tile)
	first, end := e.tileRange(tile)
	for module := first; module < end; module++ {
		e.linkRandom[module] = e.newLinkRandom(module)
		if e.usesRadio {
			linkedPorts += e.contactCount(module)
		}
	}
	return linkedPorts
}

func (e *Ensemble) newLinkRandom(module uint32) sim.Rand {
	return sim.NewRand(e.seed^linkSeedMask, e.idOf(module))
}

func (e *Ensemble) idOf(module uint32) uint64 { return e.Modules.ID(int(module)) }

// transmitter returns which of a module's transmitters serves a port. A radio has only one.
func (e *Ensemble) transmitter(port Port) Port {
	if e.usesRadio {
		return 0
	}
	return port
}

// Ports returns how many ports a module has.
func (e *Ensemble) Ports() int {
	if e.usesRadio {
		return e.Len()
	}
	return e.ports
}

// neighbor returns the module on a port, if there is one. The port may be any number.
func (e *Ensemble) neighbor(module uint32, port Port) (uint32, bool) {
	if e.usesRadio {
		return uint32(port), e.inContact(module, uint32(port))
	}
	if uint(port) >= uint(e.ports) {
		return 0, false
	}
	p := e.peersOf(module)[port]
	return p.from(module).module(), p != unlinked
}

// NeighborID returns the id of the module on a port, if there is one.
func (e *Ensemble) NeighborID(module int, port Port) (uint64, bool) {
	if other, linked := e.neighbor(uint32(module), port); linked {
		return e.Modules.ID(int(other)), true
	}
	return 0, false
}

// EachNeighbor passes a module's linked ports to visit in order, with the id on each, until visit returns false.
func (e *Ensemble) EachNeighbor(module int, visit func(Port, uint64) bool) {
	if e.usesRadio {
		for _, other := range e.contacts(uint32(module), nil) {
			if !visit(Port(other), e.Modules.ID(int(other))) {
				return
			}
		}
		return
	}
	for port, p := range e.peersOf(uint32(module)) {
		if p != unlinked && !visit(Port(port), e.idOf(p.from(uint32(module)).module())) {
			return
		}
	}
}

// Degree returns how many of a module's ports are linked.
func (e *Ensemble) Degree(module int) (linked int) {
	if e.usesRadio {
		return e.contactCount(uint32(module))
	}
	for _, p := range e.peersOf(uint32(module)) {
		linked += int(oneIf(p != unlinked))
	}
	return linked
}

// nextRank ranks an event after those of its kind that the module has already scheduled.
func (e *Ensemble) nextRank(module uint32, kind eventKind) rank {
	e.scheduled[module]++
	return rankOf(kind, uint32(e.scheduled[module]))
}
