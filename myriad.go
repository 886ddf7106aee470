// Package myriad turns a program of one's own into the full myriad command.
//
//	func main() { myriad.Main(lattice.Define(&Gradient{}, lattice.Options{Name: "gradient"})) }
//
// Package [github.com/myriad/myriad/lattice] tells how to write the program.
package myriad

import (
	"context"
	"os"

	"github.com/myriad/myriad/internal/cli"
	"github.com/myriad/myriad/lattice"
)

// Main carries out the command line and exits. The programs join the built-in ones,
// and the first runs unless -p names another. With any program given, the word
// "lattice" may be left out, so that a VisibleSim command line works as it is.
func Main(programs ...*lattice.Program) {
	app := cli.App{Programs: programs, Stdout: os.Stdout, Stderr: os.Stderr, Source: source}
	os.Exit(app.Run(context.Background(), os.Args[1:]))
}
