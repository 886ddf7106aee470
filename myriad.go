// Package myriad turns a program of one's own into the full myriad command.
//
//	func main() { myriad.Main(lattice.Define(&Gradient{}, lattice.Options{Name: "gradient"})) }
//
// Package [github.com/myriad/myriad/lattice] tells how to write the program.
package myriad

import (
	"context"
	"fmt"
	"os"

	"github.com/myriad/myriad/internal/cli"
	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/module"
)

// Program is a [*lattice.Program] or a [*module.Program].
type Program interface{ Name() string }

// Main carries out the command line and exits.
//
// Lattice programs join the built-in ones, and the first runs unless -p names another. With any
// of them given, the word "lattice" may be left out, so that a VisibleSim command line works as it is.
// A module's program runs in this process, in place of the code of the manifest with its name.
func Main(programs ...Program) {
	ctx, stdout := command.SurviveClosedPipe(context.Background(), os.Stdout)
	app := cli.App{Stdout: stdout, Stderr: os.Stderr, Source: source}
	for _, p := range programs {
		switch p := p.(type) {
		case *lattice.Program:
			app.Programs = append(app.Programs, p)
		case *module.Program:
			app.Modules = append(app.Modules, (*wire.Program)(p))
		default:
			panic(fmt.Sprintf("myriad.Main: got a %T, want a program from lattice.Define or module.Define", p))
		}
	}
	os.Exit(app.Run(ctx, os.Args[1:]))
}
