// Package module is the Go side of Myriad's bus. A module is a loop:
//
//	func run(m *module.Module) {
//		state := module.Subscribe[State](m, "state")
//		command := module.Publish[Command](m, "command")
//		for m.Step() {
//			command.Publish(Command{Force: -2 * state.Latest.X})
//		}
//	}
//
//	func main() { module.Define("controller", run).Main() }
//
// "myriad modules generate" writes the message types, and the calls of Subscribe and Publish, from the
// module's manifest. To run a module inside the simulator's own process, give its [Program] to myriad.Main.
package module

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

const nanosecondsPerSecond = 1e9

// Module is one module's connection to the bus. It must be used by one goroutine at a time.
type Module struct {
	in  *bufio.Reader
	out *bufio.Writer
	log io.Writer
	// shared is nil if all frames go through in and out.
	shared *wire.Shared

	// These come from the first frame. The period is in seconds.
	period     float64
	seed       uint64
	ports      []port
	parameters port
	// boundParameters are called with the new parameters when a scenario changes them.
	boundParameters []func(data []byte)

	now time.Duration
	// received is reused for each frame. The outbox holds what the current step has sent.
	received, outbox    []wire.Entry
	hasStepped, isEnded bool
}

// A port is a subscription or a topic, as the manifest describes it.
type port struct {
	isOutput bool
	name     string
	// fields holds each field as NAME:TYPE.
	fields []string
	// initial is the value before any message.
	initial []byte
	// input is nil unless the program has subscribed to this port.
	input receiver
}

// A receiver is an Input of any type.
type receiver interface {
	beginStep()
	receive(*wire.Entry)
}

// readHello reads the first frame, which describes the module and holds its initial values.
func (m *Module) readHello() error {
	at, entries, err := wire.Read(m.in, nil)
	if err != nil || len(entries) == 0 || entries[0].Port != wire.Hello {
		return errors.New("the bus is not there, or is of another release; run myriad modules generate")
	}
	hello := entries[0].Data
	m.now = at
	m.period = math.Float64frombits(binary.LittleEndian.Uint64(hello))
	m.seed = binary.LittleEndian.Uint64(hello[8:])

	// A line of the signature is "in NAME FIELDS", "out NAME FIELDS" or "parameters FIELDS".
	for line := range strings.Lines(string(hello[16:])) {
		words := strings.Fields(line)
		if words[0] == "parameters" {
			m.parameters = port{name: words[0], fields: words[1:]}
		} else {
			m.ports = append(m.ports, port{isOutput: words[0] == "out", name: words[1], fields: words[2:]})
		}
	}

	for _, entry := range entries[1:] {
		if entry.Port == wire.Parameters {
			m.parameters.initial = entry.Data
		} else {
			m.ports[entry.Port].initial = entry.Data
		}
	}
	return nil
}

// Step ends the last step, and waits for the next. It returns false once the run is over.
func (m *Module) Step() bool {
	m.hasStepped = true
	if m.isEnded {
		return false
	}
	m.isEnded = m.sendOutbox() != nil || m.receiveFrame() != nil
	return !m.isEnded
}

func (m *Module) sendOutbox() error {
	entries := m.outbox
	m.outbox = m.outbox[:0]
	if m.shared != nil {
		m.shared.ToModule.Open()
		if m.shared.ToBus.Put(m.now, entries) {
			return nil
		}
	}
	return wire.Write(m.out, m.now, entries)
}

func (m *Module) readFrame() (time.Duration, []wire.Entry, error) {
	if m.shared != nil {
		mailbox := &m.shared.ToModule
		mailbox.Poll(m.shared.Polls.Load())
		if mailbox.Close() {
			return mailbox.Read(m.received[:0])
		}
	}
	return wire.Read(m.in, m.received[:0])
}

// receiveFrame waits for the next step, and hands its messages to the inputs.
func (m *Module) receiveFrame() error {
	at, entries, err := m.readFrame()
	if err != nil {
		return err
	}
	m.now = at
	m.received = entries

	for _, p := range m.ports {
		if p.input != nil {
			p.input.beginStep()
		}
	}
	for i := range entries {
		if entries[i].Port == wire.Parameters {
			m.setParameters(entries[i].Data)
		} else if input := m.ports[entries[i].Port].input; input != nil {
			input.receive(&entries[i])
		}
	}
	return nil
}

func (m *Module) setParameters(data []byte) {
	m.parameters.initial = data
	for _, update := range m.boundParameters {
		update(data)
	}
}

// Time returns the simulated time of this step, in seconds.
func (m *Module) Time() float64 { return float64(max(m.now, 0)) / nanosecondsPerSecond }

// Dt returns the simulated time from one step to the next, in seconds.
func (m *Module) Dt() float64 { return m.period }

// Seed returns the module's own random seed, which follows from the run's seed and the module's name.
func (m *Module) Seed() uint64 { return m.seed }

// Logf writes a line to the module's log.
func (m *Module) Logf(format string, args ...any) { fmt.Fprintf(m.log, format+"\n", args...) }

// Metric sets a named figure in the run's results.
func (m *Module) Metric(name string, value float64) {
	data := binary.LittleEndian.AppendUint64(nil, math.Float64bits(value))
	m.outbox = append(m.outbox, wire.Entry{Port: wire.Metric, Data: append(data, name...)})
}

// Finish ends this step, and with it the run.
func (m *Module) Finish() { m.end([]byte{0}) }

// Fail ends this step and the run, and makes the run a failure for the given reason.
func (m *Module) Fail(reason string) { m.end(append([]byte{1}, reason...)) }

func (m *Module) end(verdict []byte) {
	if m.isEnded {
		return
	}
	m.isEnded = true
	m.outbox = append(m.outbox, wire.Entry{Port: wire.Finish, Data: verdict})
	// If the bus is gone, there is nobody to tell.
	_ = m.sendOutbox()
}
