// Package module is the Go side of Myriad's bus. A module is a loop:
//
//	func run(m *module.Module) {
//		state, command := module.Subscribe[State](m, "state"), module.Publish[Command](m, "command")
//		for m.Step() {
//			command.Publish(Command{Force: -2 * state.Latest.X})
//		}
//	}
//
//	func main() { module.Define("controller", run).Main() }
//
// "myriad modules generate" writes the message types, and that first line, from the module's manifest.
// To run a module inside the simulator's own process, give its [Program] to myriad.Main.
package module

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// Program is a module's code.
type Program wire.Program

// Define returns the program for the manifest of that name.
func Define(name string, run func(*Module)) *Program {
	return (*Program)(wire.NewProgram(name, func(in io.Reader, out, log io.Writer) error { return serve(run, in, out, log) }))
}

// Name returns that of its manifest.
func (p *Program) Name() string { return (*wire.Program)(p).Name() }

// Main runs the program as a process that Myriad has started, and exits.
func (p *Program) Main() {
	in, inErr := os.Open(os.Getenv(wire.InVariable))
	out, outErr := os.Create(os.Getenv(wire.OutVariable))
	err := errors.New("this is a module of a simulation; start it with: myriad modules run")
	if inErr == nil && outErr == nil {
		err = (*wire.Program)(p).Serve(in, out, os.Stdout)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// serve makes an error of a panic.
func serve(run func(*Module), in io.Reader, out, log io.Writer) (err error) {
	m := &Module{in: bufio.NewReaderSize(in, 1<<16), out: bufio.NewWriterSize(out, 1<<16), log: log}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case misuse:
			err = cause
		default:
			err = fmt.Errorf("%s\npanic: %v", debug.Stack(), cause)
		}
	}()
	if err := m.greet(); err != nil {
		return err
	}
	run(m)
	return nil
}

// A misuse is a fault in how a program calls this package.
type misuse struct{ error }

func misused(format string, args ...any) { panic(misuse{fmt.Errorf(format, args...)}) }

// Module is one module's connection. It is for one goroutine.
type Module struct {
	in  *bufio.Reader
	out *bufio.Writer
	log io.Writer

	period     float64
	seed       uint64
	ports      []port
	parameters port

	now               time.Duration
	got, sent         []wire.Entry
	hasBegun, isEnded bool
}

type port struct {
	isOutput bool
	name     string
	fields   []string // each name:type
	first    []byte   // the value before any message
	input    interface{ take(*wire.Entry) }
}

func (m *Module) greet() error {
	at, entries, err := wire.Read(m.in, nil)
	if err != nil || len(entries) == 0 || entries[0].Port != wire.Hello {
		return errors.New("the bus is not there, or is of another release; run myriad modules generate")
	}
	hello := entries[0].Data
	m.now, m.period, m.seed = at, math.Float64frombits(binary.LittleEndian.Uint64(hello)), binary.LittleEndian.Uint64(hello[8:])
	for line := range strings.Lines(string(hello[16:])) {
		if words := strings.Fields(line); words[0] == "parameters" {
			m.parameters = port{name: words[0], fields: words[1:]}
		} else {
			m.ports = append(m.ports, port{isOutput: words[0] == "out", name: words[1], fields: words[2:]})
		}
	}
	for _, e := range entries[1:] {
		if e.Port == wire.Parameters {
			m.parameters.first = e.Data
		} else {
			m.ports[e.Port].first = e.Data
		}
	}
	return nil
}

// Step ends the last step, and waits for the next. It returns false once the run is over.
func (m *Module) Step() bool {
	if m.hasBegun = true; m.isEnded || !m.flush() {
		return false
	}
	at, got, err := wire.Read(m.in, m.got[:0])
	if m.isEnded = err != nil; m.isEnded {
		return false
	}
	m.now, m.got = at, got
	for _, p := range m.ports {
		if p.input != nil {
			p.input.take(nil)
		}
	}
	for i := range got {
		if input := m.ports[got[i].Port].input; input != nil {
			input.take(&got[i])
		}
	}
	return true
}

func (m *Module) flush() bool {
	m.isEnded = wire.Write(m.out, m.now, m.sent) != nil
	m.sent = m.sent[:0]
	return !m.isEnded
}

// Time returns that of this step, in simulated seconds.
func (m *Module) Time() float64 { return float64(max(m.now, 0)) / 1e9 }

// Dt returns the seconds from one step to the next.
func (m *Module) Dt() float64 { return m.period }

// Seed returns a number of this module's own, which follows from the run's seed.
func (m *Module) Seed() uint64 { return m.seed }

// Logf writes a line to the module's log.
func (m *Module) Logf(format string, args ...any) { fmt.Fprintf(m.log, format+"\n", args...) }

// Metric sets a figure of the run's results.
func (m *Module) Metric(name string, value float64) {
	m.sent = append(m.sent, wire.Entry{Port: wire.Metric, Data: append(binary.LittleEndian.AppendUint64(nil, math.Float64bits(value)), name...)})
}

// Finish ends this step, and with it the run.
func (m *Module) Finish() { m.end([]byte{0}) }

// Fail is Finish, for a run that has gone wrong.
func (m *Module) Fail(reason string) { m.end(append([]byte{1}, reason...)) }

func (m *Module) end(data []byte) {
	if !m.isEnded {
		m.sent = append(m.sent, wire.Entry{Port: wire.Finish, Data: data})
		m.flush()
		m.isEnded = true
	}
}
