package main

import (
	"fmt"

	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

var routesProgram = lattice.Define(&routes{parent: lattice.NoPort}, lattice.Options{
	Summary: "builds a tree of shortest routes, in which each module knows its children", Shared: &params{}, Finish: checkRoutes,
})

type routes struct {
	isReached bool
	distance  int32
	parent    lattice.Port
	children  uint16 // a bit for each port
}

// A routeNote offers a distance, or else says that the sender joins or leaves as a child.
type routeNote struct {
	offer         int32
	joins, leaves bool
}

func (r *routes) Start(m *lattice.Module[routeNote]) {
	if m.IsLeader() {
		r.Receive(m, lattice.NoPort, routeNote{})
	}
}

func (r *routes) Receive(m *lattice.Module[routeNote], from lattice.Port, note routeNote) {
	switch {
	case note.joins:
		r.children |= 1 << from
	case note.leaves:
		r.children &^= 1 << from
	case !r.isReached || note.offer < r.distance:
		m.Send(r.parent, routeNote{leaves: true})
		m.Send(from, routeNote{joins: true})
		// The bug: a module that changes its mind twice takes leave of its first parent twice.
		if !r.isReached || m.Shared().(*params).IsFixed {
			r.parent = from
		}
		r.isReached, r.distance = true, note.offer
		m.SetColor(sim.Palette(int(r.distance)))
		m.BroadcastExcept(from, routeNote{offer: r.distance + 1})
	}
}

func checkRoutes(e *lattice.Ensemble) error {
	parents := map[uint64]int{}
	for v := range e.Modules() {
		for port, id := range v.Neighbors() {
			parents[id] += int(v.State().(*routes).children >> port & 1)
		}
	}
	for v := range e.Modules() {
		if count := parents[v.ID()]; count != 1 && !v.IsLeader() {
			return fmt.Errorf("module %d is the child of %d modules", v.ID(), count)
		}
	}
	return nil
}
