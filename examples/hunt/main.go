// Hunt holds three programs that look right and pass most runs. Each has a bug for myriad hunt to find,
// and --set fixed=true takes it out.
package main

import "github.com/myriad/myriad"

type params struct {
	IsFixed bool `param:"fixed" help:"take the bug out"`
}

func main() { myriad.Main(routesProgram, giftsProgram, ticketsProgram) }
