// Package lattice is for writing the program that each module of a lattice robot runs.
//
// A program is a struct that holds one module's state, with two methods:
//
//	Start(m *lattice.Module[M])
//	Receive(m *lattice.Module[M], from lattice.Port, msg M)
//
// M is the type of its messages. With no pointer in M, a run allocates nothing per
// message; M = any gives the freedom of a type switch, at that cost. These methods
// are optional:
//
//	OnTimer(m, msg M)                           see Module.SetTimer
//	OnTap(m, face Port)                         face may be NoPort
//	OnNeighborAdded(m, port Port, id uint64)    also for each first link, right after Start
//	OnNeighborRemoved(m, port Port, id uint64)
//	OnMoveStarted(m)                            see Module.Move
//	OnMoveEnded(m, err error)                   nil when it has landed, with its links usable
//	OnPivotStarted(m, port Port)                the neighbour on port begins to move on this module
//	OnPivotEnded(m, port Port)                  it has landed on port, or NoPort if it slid off
//	OnAddEnded(m, id uint64, err error)         see Module.AddModule
//
// [Define] turns the struct into a [Program], and myriad.Main turns that into a command.
//
// Handlers take no simulated time, unless they call [Module.BusyFor]. Those of different modules run on
// several threads at once, so a handler touches only its own state: no global variables, and nothing
// that a message points to once it is sent. Draw random numbers from [Module.Rand], and do not let
// the order of a map's range decide anything. Then a seed always gives the same run.
//
// A program that moves modules asks with [Module.Moves] and [Module.Move] for the next move, or plans
// a whole path with [Geometry.Steps].
package lattice
