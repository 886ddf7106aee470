package engine

import (
	"math"

	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/link"
	"github.com/myriad/myriad/sim"
)

// Port numbers a module's connectors from 0.
type Port int32

// NoPort stands for no connector.
const NoPort Port = -1

// An endpoint is one end of a link: a module's index, with its port in the low bits.
type endpoint uint32

const (
	portBits          = 4
	unlinked endpoint = math.MaxUint32
)

func endpointOf(module uint32, port int) endpoint { return endpoint(module<<portBits | uint32(port)) }

func (p endpoint) module() uint32 { return uint32(p >> portBits) }
func (p endpoint) port() uint32   { return uint32(p) & (1<<portBits - 1) }

// Ensemble is the state of all modules, apart from their programs' own. It is held in flat
// arrays that the garbage collector never scans. A module is known by its index, which is its
// place in the load order. While a window runs, a module's entries belong to one worker.
type Ensemble struct {
	Config *config.Config
	// Modules shares all but its colours with Config, until the first change of shape.
	Modules config.Modules
	layout

	// A port's slot in the next two arrays is module*ports + port.
	ports     int
	peers     []endpoint // the far end of each port's link, or unlinked
	busyUntil []Time     // when each port's last transfer ends
	linkCount int
	usesRadio bool
	linkModel link.Model
	processor link.Processor

	// linkRandom serves rates, delays and faults, so that a program's own draws do not change its timing.
	linkRandom    []sim.Rand
	programRandom []sim.Rand
	scheduled     []uint64      // how many timers and delayed sends each module has scheduled
	awaitsMove    []bool        // whether each module has asked for a move, and not yet heard how it ended
	extras        []tileExtras  // indexed by tile
	moduleStats   []moduleStats // nil unless details were asked for
	indexByID     map[uint64]uint32
	*dynamics     // nil until the first change of shape
}

// linkSeedMask sets the links' random streams apart from the programs'. Its bytes spell "links".
const linkSeedMask = 0x6c696e6b73 << 24

// newEnsemble allocates the modules' arrays. They have no links or random streams until initTile has run.
func newEnsemble(c *config.Config, s *Settings, l layout) *Ensemble {
	count := c.Modules.Len()
	ports := c.Family.Ports()
	e := &Ensemble{
		Config:        c,
		Modules:       c.Modules,
		layout:        l,
		ports:         ports,
		peers:         memory.Make[endpoint](count * ports),
		busyUntil:     memory.Make[Time](count * ports),
		usesRadio:     c.Family.UsesRadio,
		linkModel:     s.linkModel(),
		processor:     s.Processor,
		linkRandom:    memory.Make[sim.Rand](count),
		programRandom: memory.Make[sim.Rand](count),
		scheduled:     make([]uint64, count),
		awaitsMove:    make([]bool, count),
		extras:        make([]tileExtras, (count+int(l.tileMask))>>l.tileShift),
	}
	e.Modules.Color = memory.Make[sim.Color](count)
	copy(e.Modules.Color, c.Modules.Color)
	if s.Details {
		e.moduleStats = memory.Make[moduleStats](count)
	}
	return e
}

// Len returns the number of indexes in use, which counts removed modules too.
func (e *Ensemble) Len() int { return e.Modules.Len() }

// Links returns the number of linked pairs.
func (e *Ensemble) Links() int { return e.linkCount }

func (e *Ensemble) tileCount() int { return len(e.extras) }

// tileRange returns the index of a tile's first module, and the index after its last.
func (e *Ensemble) tileRange(tile uint32) (first, end uint32) {
	return tile << e.tileShift, min((tile+1)<<e.tileShift, uint32(e.Len()))
}

// initTile links and seeds one tile's modules, and returns their number of linked ports.
func (e *Ensemble) initTile(tile uint32, seed uint64) (linkedPorts int) {
	f := e.Config.Family
	modules := &e.Modules
	// Modules are mostly loaded row by row, so each direction's cursor seldom has to search.
	var cursors [1 << portBits]grid.Cursor
	for direction := range e.ports {
		cursors[direction] = modules.Index.Cursor()
	}

	first, end := e.tileRange(tile)
	for i := first; i < end; i++ {
		e.seedStreams(i, seed)
		if e.usesRadio {
			e.peers[i] = unlinked
			linkedPorts += e.Degree(int(i))
			continue
		}
		for direction := range e.ports {
			far := unlinked
			if other := cursors[direction].Get(f.Lattice.Neighbor(modules.At[i], direction)); other != grid.None {
				far = endpointOf(uint32(other), f.PortFacing(modules.Orientation[other], f.Lattice.Opposite(direction)))
				linkedPorts++
			}
			e.peers[int(i)*e.ports+f.PortFacing(modules.Orientation[i], direction)] = far
		}
	}
	return linkedPorts
}

func (e *Ensemble) seedStreams(module uint32, seed uint64) {
	id := e.Modules.ID(int(module))
	e.programRandom[module] = sim.NewRand(seed, id)
	e.linkRandom[module] = sim.NewRand(seed^linkSeedMask, id)
}

func (e *Ensemble) idOf(module uint32) uint64 { return e.Modules.ID(int(module)) }

// peersOf returns the far end of each of a module's ports.
func (e *Ensemble) peersOf(module uint32) []endpoint {
	first := int(module) * e.ports
	return e.peers[first : first+e.ports]
}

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
	far := e.peers[int(module)*e.ports+int(port)]
	return far.module(), far != unlinked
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
	for port, far := range e.peersOf(uint32(module)) {
		if far != unlinked && !visit(Port(port), e.Modules.ID(int(far.module()))) {
			return
		}
	}
}

// Degree returns how many of a module's ports are linked.
func (e *Ensemble) Degree(module int) (linked int) {
	e.EachNeighbor(module, func(Port, uint64) bool {
		linked++
		return true
	})
	return linked
}

// nextRank ranks an event after those of its kind that the module has already scheduled.
func (e *Ensemble) nextRank(module uint32, kind eventKind) rank {
	e.scheduled[module]++
	return rankOf(kind, uint32(e.scheduled[module]))
}
