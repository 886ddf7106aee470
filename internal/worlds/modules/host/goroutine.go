package host

import (
	"errors"
	"fmt"
	"io"
	"net"

	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// LinkInProcess returns the link to a module that runs on a goroutine. If it hangs, the watchdog
// names it, but cannot stop it.
func LinkInProcess(program *wire.Program, m *manifest.Module, logs *Logs) *Link {
	execute := func() (*execution, error) {
		logs.notef("module %s runs in Myriad's own process", m.Identifier)
		return startGoroutine(program, logs.fileOf(m)), nil
	}
	return &Link{module: m, logs: logs, execute: execute}
}

// startGoroutine runs a program on pipes in memory. Its error goes to its log, as a process's would.
func startGoroutine(program *wire.Program, log io.Writer) *execution {
	toModule, moduleIn := net.Pipe()
	fromModule, moduleOut := net.Pipe()
	exited := make(chan struct{})
	var exitErr error
	go func() {
		if err := program.Serve(moduleIn, moduleOut, log, nil); err != nil {
			fmt.Fprintln(log, err)
			exitErr = errors.New("has failed")
		}
		close(exited)
		// Closing a net.Pipe cannot fail.
		_ = moduleIn.Close()
		_ = moduleOut.Close()
	}()
	return &execution{
		toModule:   toModule,
		fromModule: fromModule,
		exited:     exited,
		exitError:  func() error { return exitErr },
		kill:       func() {},
	}
}
