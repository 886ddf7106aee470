// Hunt holds three programs that look right and pass most runs. Each has a bug for myriad hunt to find,
// and --set fixed=true takes it out.
package main

import (
	"github.com/myriad/myriad"
	"github.com/myriad/myriad/lattice"
)

type params struct {
	IsFixed bool `param:"fixed" help:"take the bug out"`
}

func main() { myriad.Main(routesProgram, giftsProgram, ticketsProgram) }

// hasPort reports whether a set of ports, with a bit for each, holds the port.
func hasPort(set uint16, port lattice.Port) bool { return set&(1<<port) != 0 }
