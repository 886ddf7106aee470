package main

import (
	"fmt"

	"github.com/myriad/myriad/lattice"
)

var ticketsProgram = lattice.Define(&tickets{}, lattice.Options{
	Summary: "spreads a call, and gives each module that hears it a ticket of its own",
	Shared:  &params{},
	Finish:  checkTickets,
})

// The bug: all modules share this counter, which no real robot could. A static member of a C++
// block code has the same fault.
var issued uint64

type tickets struct{ ticket uint64 }

func (t *tickets) Start(m *lattice.Module[struct{}]) {
	if m.IsLeader() {
		t.Receive(m, lattice.NoPort, struct{}{})
	}
}

// Receive takes a ticket at the first call, and passes the call on.
func (t *tickets) Receive(m *lattice.Module[struct{}], from lattice.Port, call struct{}) {
	if t.ticket != 0 {
		return
	}
	if m.Shared().(*params).IsFixed {
		t.ticket = m.ID()
	} else {
		issued++
		t.ticket = issued
	}
	m.SetNumber(int(t.ticket))
	m.BroadcastExcept(from, call)
}

// checkTickets requires that every module has a ticket, and that no two have the same.
func checkTickets(e *lattice.Ensemble) error {
	isTaken := map[uint64]bool{0: true}
	for v := range e.Modules() {
		ticket := v.State().(*tickets).ticket
		if isTaken[ticket] {
			return fmt.Errorf("module %d has no ticket of its own", v.ID())
		}
		isTaken[ticket] = true
	}
	return nil
}
