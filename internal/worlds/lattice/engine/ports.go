package engine

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// Port numbers a module's connectors from 0.
type Port int32

// NoPort stands for no connector.
const NoPort Port = -1

// An endpoint is one end of a link: a module's index, with its port in the low bits.
type endpoint uint32

const (
	portBits = 4
	maxPorts = 1 << portBits
)

func endpointOf(module uint32, port int) endpoint { return endpoint(module<<portBits | uint32(port)) }

func (p endpoint) module() uint32 { return uint32(p >> portBits) }
func (p endpoint) port() uint32   { return uint32(p) & (1<<portBits - 1) }

// A peer is the far end of a port's link, counted from the port's own module, modulo 2³².
//
// A module's peers make a row. Modules that lie near each other in a regular shape have equal rows,
// and share one, which saves a third of a large world's memory. A tile gives each of its modules a
// row of its own when one of its links first changes.
type peer uint32

// unlinked is the peer of a port without a link. No module is linked to itself.
const unlinked peer = 0

func peerAt(far endpoint, module uint32) peer { return peer(far - endpointOf(module, 0)) }

// from returns the far end of a link of the given module.
func (p peer) from(module uint32) endpoint { return endpointOf(module, 0) + endpoint(p) }

// peersOf returns a module's row. The caller must not change it.
func (e *Ensemble) peersOf(module uint32) []peer {
	first := int(e.rowOf[module]) * e.ports
	return e.tileOf(module).rows[first : first+e.ports]
}

// linkTile finds the first links of a tile's modules, and returns their number of linked ports.
func (e *Ensemble) linkTile(number uint32) (linkedPorts int) {
	const blockLength = 64
	lattice := e.Config.Family.Lattice
	directions := e.ports
	if e.usesRadio {
		directions = 0
	}

	var rows []peer
	var neighbors [maxPorts][blockLength]int32 // indexed by direction, and then by a module's place in its block
	row := make([]peer, e.ports)
	module, end := e.tileRange(number)
	for block := range slices.Chunk(e.Modules.At[module:end], blockLength) {
		for direction := range directions {
			e.Modules.Index.GetNeighbors(lattice, direction, block, neighbors[direction][:])
		}
		for i := range block {
			clear(row)
			for direction := range directions {
				if other := neighbors[direction][i]; other != grid.None {
					near, far := e.facingPorts(module, uint32(other), direction)
					row[near.port()] = peerAt(far, module)
					linkedPorts++
				}
			}
			place := findRow(rows, row)
			if place == len(rows) {
				rows = append(rows, row...)
			}
			e.rowOf[module] = uint16(place / e.ports)
			module++
		}
	}
	e.tiles[number].rows = slices.Clone(rows)
	return linkedPorts
}

// findRow returns where a row begins among the last few of some rows, or else their length.
func findRow(rows, row []peer) int {
	const searchedRows = 4
	for end := len(rows); end > max(0, len(rows)-searchedRows*len(row)); end -= len(row) {
		if slices.Equal(rows[end-len(row):end], row) {
			return end - len(row)
		}
	}
	return len(rows)
}

// facingPorts returns the ports by which a module and its neighbour in a direction face each other.
func (e *Ensemble) facingPorts(module, other uint32, direction int) (near, far endpoint) {
	f := e.Config.Family
	near = endpointOf(module, f.PortFacing(e.Modules.Orientation[module], direction))
	far = endpointOf(other, f.PortFacing(e.Modules.Orientation[other], f.Lattice.Opposite(direction)))
	return near, far
}

// changingTileOf returns a module's tile, ready for its links to change.
func (e *Ensemble) changingTileOf(module uint32) *tileState {
	tile := e.tileOf(module)
	if tile.generations == nil {
		e.separateRows(module >> e.tileShift)
	}
	return tile
}

// separateRows gives each module of a tile a row of its own, and each port a generation.
func (e *Ensemble) separateRows(number uint32) {
	rows := e.rowSlab.Take(e.ports << e.tileShift)
	first, end := e.tileRange(number)
	for module := first; module < end; module++ {
		copy(rows[int(module-first)*e.ports:], e.peersOf(module))
		e.rowOf[module] = uint16(module - first)
	}
	e.tiles[number].rows = rows
	e.tiles[number].generations = e.generationSlab.Take(len(rows))
}

// slotInTile returns a port's place in those arrays of its tile that have an entry for each port.
func (e *Ensemble) slotInTile(end endpoint) int {
	return int(end.module()&e.tileMask)*e.ports + int(end.port())
}

// generationOf returns the generation of a port's link, which is 0 until that first changes.
func (e *Ensemble) generationOf(end endpoint) uint32 {
	if generations := e.tileOf(end.module()).generations; generations != nil {
		return generations[e.slotInTile(end)]
	}
	return 0
}

// lateTime is about 36 minutes. A tile keeps only the low halves of its ports' times while none is later.
// A transfer of up to this length then still ends within the low half.
const lateTime = math.MaxInt32

// widenTimes makes a tile keep the whole of its ports' times.
func (e *Ensemble) widenTimes(tile *tileState) {
	if tile.busyHigh == nil {
		tile.busyHigh = make([]uint32, e.ports<<e.tileShift)
	}
}

// busyUntil returns when a port's last transfer ends.
func (e *Ensemble) busyUntil(end endpoint) Time {
	until := Time(e.busyLow[int(end.module())*e.ports+int(end.port())])
	if high := e.tileOf(end.module()).busyHigh; high != nil {
		until |= Time(high[e.slotInTile(end)]) << 32
	}
	return until
}

func (e *Ensemble) setBusyUntil(end endpoint, until Time) {
	e.busyLow[int(end.module())*e.ports+int(end.port())] = uint32(until)
	tile := e.tileOf(end.module())
	if until > lateTime {
		e.widenTimes(tile)
	}
	if tile.busyHigh != nil {
		tile.busyHigh[e.slotInTile(end)] = uint32(until >> 32)
	}
}
