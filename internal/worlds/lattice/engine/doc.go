// Package engine runs one program on every module of a lattice, on many threads, with a result
// that depends on neither the threads nor the pauses.
//
// # Windows and lookahead
//
// The engine is a conservative parallel discrete-event simulator. The lookahead is a time L such
// that nothing a module does at time t can reach another module before t+L: no message is
// quicker, and no request to move is decided sooner. Time is cut into windows whose length is a
// power of two no greater than L. All that one module causes for another therefore falls in a
// later window, so when a window begins, its events between modules are all known. Each module
// can then run through its own events of that window alone, in any order of the modules and on
// any thread. Only a module's own timers and delayed sends can fall in the running window, and
// the worker merges those in as it goes. A window is cut short at a pause, at an observation and
// at a change of shape, which is safe since any shorter stretch has the same property.
//
// Modules are grouped by index into tiles. A window's events are kept in one bucket for each
// tile, and a worker sorts a bucket by module before it runs it, which walks memory in order.
// Events of the next few windows go straight to their buckets (queue.go), and later ones wait in
// a timing wheel (wheel.go).
//
// # Changes of shape
//
// Moves and commands change which modules are linked. They are made between windows, in order,
// before the modules' events of the same instant (change.go). So while a window runs, the shape
// stands still, and any worker may read it. When many modules move at once, one thread decides
// the moves while another links, notifies and counts (effects.go).
//
// # Seams
//
// Three decisions can each be replaced without touching the others. A scheduler decides the
// order in which modules run (scheduler.go). A link.Model decides a message's time and fate.
// A constraint.Set decides whether a move may go ahead. A message at its family's rate takes
// its time from a table, and so consults none of them (transmit.go).
package engine
