package main

import (
	"fmt"

	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

var routesProgram = lattice.Define(&routes{parent: lattice.NoPort}, lattice.Options{
	Summary: "builds a tree of shortest routes, in which each module knows its children",
	Shared:  &params{},
	Finish:  checkRoutes,
})

type routes struct {
	isReached bool
	distance  int32
	parent    lattice.Port
	// children has a bit for each port that leads to a child.
	children uint16
}

// A routeMessage offers a distance, or else says that the sender joins or leaves as a child.
type routeMessage struct {
	offer         int32
	joins, leaves bool
}

func (r *routes) Start(m *lattice.Module[routeMessage]) {
	if m.IsLeader() {
		r.Receive(m, lattice.NoPort, routeMessage{})
	}
}

// Receive keeps track of the children, and changes to a parent that offers a shorter route.
func (r *routes) Receive(m *lattice.Module[routeMessage], from lattice.Port, msg routeMessage) {
	switch {
	case msg.joins:
		r.children |= 1 << from
	case msg.leaves:
		r.children &^= 1 << from
	case !r.isReached || msg.offer < r.distance:
		m.Send(r.parent, routeMessage{leaves: true})
		m.Send(from, routeMessage{joins: true})
		// The bug: only the first parent is remembered. A module that changes its parent twice
		// leaves the first one twice, and stays a child of the second.
		if !r.isReached || m.Shared().(*params).IsFixed {
			r.parent = from
		}
		r.isReached = true
		r.distance = msg.offer
		m.SetColor(sim.Palette(int(r.distance)))
		m.BroadcastExcept(from, routeMessage{offer: r.distance + 1})
	}
}

// checkRoutes requires that every module but the leader is the child of exactly one other.
func checkRoutes(e *lattice.Ensemble) error {
	parents := map[uint64]int{}
	for v := range e.Modules() {
		for port, id := range v.Neighbors() {
			if hasPort(v.State().(*routes).children, port) {
				parents[id]++
			}
		}
	}
	for v := range e.Modules() {
		if count := parents[v.ID()]; count != 1 && !v.IsLeader() {
			return fmt.Errorf("module %d is the child of %d modules", v.ID(), count)
		}
	}
	return nil
}
