package engine

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// Port numbers a module's connectors from 0.
type Port int32

// NoPort stands for no connector.
const NoPort Port = -1

// A peer is the far end of a link: a module's index, and its port in the low bits.
type peer uint32

const (
	portBits      = 4
	vacant   peer = math.MaxUint32
)

func peerAt(module uint32, port int) peer { return peer(module<<portBits | uint32(port)) }
func (p peer) module() uint32             { return uint32(p >> portBits) }
func (p peer) port() uint32               { return uint32(p) & (1<<portBits - 1) }

// noNumber marks a module that displays none.
const noNumber = math.MinInt64

// Ensemble is the state of all modules but their programs', in flat arrays that
// the collector never scans. A module is known by its index, which is its place in
// the load order. While a window runs, a module's entries belong to one worker.
type Ensemble struct {
	Config *config.Config
	// Modules shares all but its colours with Config, until the first change.
	Modules config.Modules
	layout

	ports      int
	peers      []peer // by module*ports + port
	busyUntil  []Time // likewise: when the port's last transfer ends
	links      int
	usesRadio  bool
	radioRange float64 // in cells

	linkRandom    []sim.Rand // for rates and delays, so that a program's own draws do not change its timing
	programRandom []sim.Rand
	scheduled     []uint64 // counts each module's timers and delayed sends
	asked         []bool   // whether it awaits the end of a move
	rarities      []rarity // by tile
	tallies       []tally  // nil unless details were asked for
	indexByID     map[uint64]uint32
	*dynamics     // nil until the first change
}

// A rarity holds what few programs use. Each part is made when a module of the tile first sets it.
type rarity struct {
	rates   []family.Rate
	numbers []int64
	clocks  []clockState
	targets []int32 // which target each module has loaded
	held    map[heldKey]Port
}

// linkStreams sets the links' random streams apart from the programs'.
const linkStreams = 0x6c696e6b73

func newEnsemble(c *config.Config, s *Settings, l layout) *Ensemble {
	count, ports := c.Modules.Len(), c.Family.Ports()
	e := &Ensemble{
		Config: c, Modules: c.Modules, layout: l, ports: ports, usesRadio: c.Family.UsesRadio, radioRange: s.RadioRange,
		peers: memory.Make[peer](count * ports), busyUntil: memory.Make[Time](count * ports),
		linkRandom: memory.Make[sim.Rand](count), programRandom: memory.Make[sim.Rand](count),
		scheduled: make([]uint64, count), asked: make([]bool, count),
		rarities: make([]rarity, (count+int(l.tileMask))>>l.tileShift),
	}
	e.Modules.Color = memory.Make[sim.Color](count)
	copy(e.Modules.Color, c.Modules.Color)
	if s.Details {
		e.tallies = memory.Make[tally](count)
	}
	return e
}

// Len returns the number of indexes in use, which counts removed modules too.
func (e *Ensemble) Len() int { return e.Modules.Len() }

// Links returns the number of linked pairs.
func (e *Ensemble) Links() int { return e.links }

// span returns the indexes of a tile's modules.
func (e *Ensemble) span(tile uint32) (first, end uint32) {
	return tile << e.tileShift, min((tile+1)<<e.tileShift, uint32(e.Len()))
}

// setUp links and seeds one tile's modules, and returns their number of linked ports.
func (e *Ensemble) setUp(tile uint32, seed uint64) (linked int) {
	f, m := e.Config.Family, &e.Modules
	var cursors [1 << portBits]grid.Cursor
	for direction := range e.ports {
		cursors[direction] = m.Index.Cursor()
	}
	for i, end := e.span(tile); i < end; i++ {
		if e.seed(i, seed); e.usesRadio {
			e.peers[i], linked = vacant, linked+e.Degree(int(i))
			continue
		}
		for direction := range e.ports {
			far := vacant
			if other := cursors[direction].Get(f.Lattice.Neighbor(m.At[i], direction)); other != grid.None {
				far = peerAt(uint32(other), f.PortFacing(m.Orientation[other], f.Lattice.Opposite(direction)))
				linked++
			}
			e.peers[int(i)*e.ports+f.PortFacing(m.Orientation[i], direction)] = far
		}
	}
	return linked
}

func (e *Ensemble) seed(module uint32, seed uint64) {
	id := e.Modules.ID(int(module))
	e.programRandom[module], e.linkRandom[module] = sim.NewRand(seed, id), sim.NewRand(seed^linkStreams<<24, id)
}

func (e *Ensemble) peersOf(module uint32) []peer {
	first := int(module) * e.ports
	return e.peers[first : first+e.ports]
}

// transmitter returns which of a module's transmitters serves a port.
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

// neighbor returns the module on a port, which need not exist.
func (e *Ensemble) neighbor(module uint32, port Port) (uint32, bool) {
	if e.usesRadio {
		return uint32(port), e.inContact(module, uint32(port))
	}
	if uint(port) >= uint(e.ports) {
		return 0, false
	}
	far := e.peers[int(module)*e.ports+int(port)]
	return far.module(), far != vacant
}

// NeighborID returns the id of the module on a port.
func (e *Ensemble) NeighborID(module int, port Port) (uint64, bool) {
	if other, linked := e.neighbor(uint32(module), port); linked {
		return e.Modules.ID(int(other)), true
	}
	return 0, false
}

// EachNeighbor passes on a module's linked ports in order, with the id on each, until visit returns false.
func (e *Ensemble) EachNeighbor(module int, visit func(Port, uint64) bool) {
	if e.usesRadio {
		for _, other := range e.contacts(uint32(module), nil) {
			if !visit(Port(other), e.Modules.ID(int(other))) {
				break
			}
		}
		return
	}
	for port, far := range e.peersOf(uint32(module)) {
		if far != vacant && !visit(Port(port), e.Modules.ID(int(far.module()))) {
			return
		}
	}
}

// Degree returns how many of a module's ports are linked.
func (e *Ensemble) Degree(module int) (linked int) {
	e.EachNeighbor(module, func(Port, uint64) bool { linked++; return true })
	return linked
}

// Number returns the number that a module displays, if any.
func (e *Ensemble) Number(module int) (int64, bool) {
	numbers := e.rarities[module>>e.tileShift].numbers
	if numbers == nil || numbers[module&int(e.tileMask)] == noNumber {
		return 0, false
	}
	return numbers[module&int(e.tileMask)], true
}

func (e *Ensemble) setNumber(module uint32, number int64) {
	r := &e.rarities[module>>e.tileShift]
	if r.numbers == nil {
		r.numbers = slices.Repeat([]int64{noNumber}, 1<<e.tileShift)
	}
	r.numbers[module&e.tileMask] = number
}

// ratesOf returns a module's rates by port, or nil while its whole tile has the family's.
func (e *Ensemble) ratesOf(module uint32) []family.Rate {
	rates := e.rarities[module>>(e.tileShift&31)].rates
	if rates == nil {
		return nil
	}
	return rates[int(module&e.tileMask)*e.ports:][:e.ports]
}

func (e *Ensemble) setRate(module uint32, port Port, rate family.Rate) {
	if r := &e.rarities[module>>e.tileShift]; r.rates == nil {
		r.rates = slices.Repeat([]family.Rate{e.Config.Family.Rate}, e.ports<<e.tileShift)
	}
	e.ratesOf(module)[e.transmitter(port)] = rate
}

// nextRank ranks an event after those of its kind that the module already has scheduled.
func (e *Ensemble) nextRank(module uint32, k kind) rank {
	e.scheduled[module]++
	return rankOf(k, uint32(e.scheduled[module]))
}
