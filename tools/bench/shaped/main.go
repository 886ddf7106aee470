// Shaped is Myriad with gossip in the forms that users' own programs give their messages.
package main

import (
	"github.com/myriad/myriad"
	"github.com/myriad/myriad/lattice"
)

const rounds = 20

// A form turns a round into a message of type M, and back. Its methods ignore their receiver.
type form[M any] interface {
	write(round int32) M
	read(msg M) int32
	// size is the message's size on the link, in bytes, or 0 for the default.
	size() int
}

// A record is a message of 64 bytes.
type record struct {
	round int32
	_     [15]int32
}

func (record) write(round int32) record { return record{round: round} }
func (record) read(msg record) int32    { return msg.round }
func (record) size() int                { return 64 }

// A path is a message with a slice, which each broadcast makes anew.
type path struct {
	round int32
	ids   []uint64
}

func (path) write(round int32) path { return path{round: round, ids: make([]uint64, 4)} }
func (path) read(msg path) int32    { return msg.round }
func (path) size() int              { return 0 }

// An announcement is one of the types of message that a program sends as any.
type announcement struct{ round, hops int32 }

func (announcement) write(round int32) any { return announcement{round: round, hops: 1} }
func (announcement) read(msg any) int32    { return msg.(announcement).round }
func (announcement) size() int             { return 0 }

// A gossip sends its next round once it has heard the present one from all its neighbours.
type gossip[M any, F form[M]] struct {
	round     int32
	neighbors int32
	heard     [2]int32
}

func (g *gossip[M, F]) Start(m *lattice.Module[M]) {
	g.neighbors = int32(m.NeighborCount())
	g.send(m)
}

func (g *gossip[M, F]) Receive(m *lattice.Module[M], _ lattice.Port, msg M) {
	var f F
	g.heard[f.read(msg)&1]++
	for g.heard[g.round&1] == g.neighbors {
		g.heard[g.round&1] = 0
		g.round++
		g.send(m)
	}
}

func (g *gossip[M, F]) send(m *lattice.Module[M]) {
	var f F
	if g.round < rounds {
		m.BroadcastWith(lattice.NoPort, f.write(g.round), lattice.SendOptions{Size: f.size()})
	}
}

func main() {
	myriad.Main(
		lattice.Define(&gossip[record, record]{}, lattice.Options{Name: "record"}),
		lattice.Define(&gossip[path, path]{}, lattice.Options{Name: "slice"}),
		lattice.Define(&gossip[any, announcement]{}, lattice.Options{Name: "any"}),
	)
}
