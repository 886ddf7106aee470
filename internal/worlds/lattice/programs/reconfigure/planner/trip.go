package planner

import "github.com/myriad/myriad/lattice"

// Trip is one trip of a plan, with what its module must wait for.
//
// Steps that use a common cell must keep the plan's order, and all others may happen at once. A step
// uses the cell that it leaves, those that it sweeps, and its supports. A trip's first step also uses
// all the neighbouring cells, and chains of modules that hold those neighbours together.
//
// No module sees the whole order. Instead, each counts the steps that it has carried as a pivot.
// Those steps all use its cell, so they come in order, and the count says which of them are over.
// Before a step, the traveller sends a query on a round trip past the pivots of the steps that it must
// follow. Each of them holds the query until its count is high enough.
type Trip struct {
	// Module is the cell in which the traveller stood at the very start.
	Module lattice.Cell
	// Number counts the plan's trips from 1.
	Number int32
	// Carried and Relayed are the numbers of steps and of queries that the module must have carried
	// and passed on in its present cell, before it leaves.
	Carried, Relayed int32
	Steps            []Step
	// Hops holds the routes of all the steps' queries, one after another.
	Hops []Hop
}

// Step is one move of a trip.
type Step struct {
	// To and Pivot are relative to the traveller.
	To, Pivot Offset
	Face      uint8
	// Hops is the length of the query's route. It is 0 if the step waits for nothing.
	Hops int32
}

// Offset is the way from one cell to another that is close by.
type Offset struct{ X, Y, Z int8 }

// From returns the cell at this offset from another.
func (o Offset) From(c lattice.Cell) lattice.Cell {
	return lattice.Cell{X: c.X + int(o.X), Y: c.Y + int(o.Y), Z: c.Z + int(o.Z)}
}

// Hop is one link of a query's route. The last hop of a route leads back to the traveller.
type Hop struct {
	Direction uint8
	// Arrival is the number of the trip that brings the receiver to its cell, which the sender must
	// wait for. It is 0 if the receiver is sure to be there.
	Arrival int32
	// Carried is the count of steps that the receiver must reach before it passes the query on.
	Carried int32
}

func offsetOf(c lattice.Cell) Offset { return Offset{X: int8(c.X), Y: int8(c.Y), Z: int8(c.Z)} }
