package example_test

import (
	"context"
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/myriad/myriad/internal/cli"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/example"
)

// myriadWithExample is the myriad command with one more world, as if it had its line in worlds.All.
func myriadWithExample() {
	app := cli.App{Worlds: []*world.Kind{example.Kind()}, Stdout: os.Stdout, Stderr: os.Stderr}
	os.Exit(app.Run(context.Background(), os.Args[1:]))
}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"myriad": myriadWithExample})
}

func TestANewWorldGetsEveryService(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata"})
}
