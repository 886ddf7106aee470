package module

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// bufferSize is that of a module's reader and writer, in bytes.
const bufferSize = 1 << 16

// Program is a module's code.
type Program wire.Program

// Define returns the program that implements the manifest with the given name.
func Define(name string, run func(*Module)) *Program {
	serveRun := func(in io.Reader, out, log io.Writer, shared *wire.Shared) error {
		m := &Module{in: bufio.NewReaderSize(in, bufferSize), out: bufio.NewWriterSize(out, bufferSize), log: log}
		m.shared = shared
		return m.serve(run)
	}
	return (*Program)(wire.NewProgram(name, serveRun))
}

// Name returns the name of the program's manifest.
func (p *Program) Name() string { return (*wire.Program)(p).Name() }

// Main runs the program as a process that Myriad has started, and exits.
func (p *Program) Main() {
	if err := p.serveProcess(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// serveProcess leaves the files open, since the process exits next.
func (p *Program) serveProcess() error {
	in, inErr := os.Open(os.Getenv(wire.InVariable))
	out, outErr := os.Create(os.Getenv(wire.OutVariable))
	if inErr != nil || outErr != nil {
		return errors.New("this is a module of a simulation; start it with: myriad modules run")
	}
	return (*wire.Program)(p).Serve(in, out, os.Stdout, joinSharedMemory())
}

// joinSharedMemory returns the mailboxes that the bus offers, or nil.
func joinSharedMemory() *wire.Shared {
	file, err := os.OpenFile(os.Getenv(wire.MailboxesVariable), os.O_RDWR, 0)
	if err != nil {
		return nil
	}
	defer file.Close()
	shared := wire.Map(file)
	if shared == nil || !shared.Join(os.Getenv(wire.InVariable)) {
		return nil
	}
	return shared
}

// serve runs a module's code. It turns a panic into an error, so that a module cannot crash the simulator.
func (m *Module) serve(run func(*Module)) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case usageError:
			err = cause
		default:
			err = fmt.Errorf("%s\npanic: %v", debug.Stack(), cause)
		}
	}()

	if err := m.readHello(); err != nil {
		return err
	}
	run(m)
	return nil
}

// A usageError is a mistake in how a program calls this package. It is reported without a stack trace.
type usageError struct{ error }

func panicUsage(format string, args ...any) { panic(usageError{error: fmt.Errorf(format, args...)}) }
