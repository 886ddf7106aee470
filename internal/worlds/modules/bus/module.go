package bus

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

const (
	// maxMetrics limits the number of distinct metrics in a run. Further names are ignored.
	maxMetrics = 10_000
	// maxReason limits the reason that a module gives for a failure, in bytes.
	maxReason = 4096
	// metricValueSize is the size of the float64 before a metric's name.
	metricValueSize = 8
)

// A module is the running state of a manifest.Module.
type module struct {
	*manifest.Module
	Part
	// inputs is indexed like the module's Subscriptions.
	inputs []*subscription
	// lastSeen holds the value of each input port before the current step. A restarted module begins with it.
	lastSeen [][]byte
	// parameters start as the manifest's. If a scenario changes them, they go out with the next step.
	parameters       manifest.Values
	hasNewParameters bool
	// isFrozen says that the module misses its steps.
	isFrozen bool
	// due is the time of the next step of a module with a Link.
	due time.Duration
	// frame is what was sent for the current step. It is sent again after a restart.
	frame []wire.Entry
	// startupEntries is what the module sent before its first step. It takes effect in that step.
	startupEntries []wire.Entry
	restarts       int
	// timer is set for the module's next step, or for an earlier time at which one of its topics is due.
	timer timer
}

func (m *module) nextDue() time.Duration {
	switch {
	case m.Link != nil:
		return m.due
	case m.Player != nil:
		return m.Player.Next()
	default:
		return world.Forever
	}
}

// skipStep moves a frozen module past its step at the time at. A Player's messages are dropped.
func (m *module) skipStep(at time.Duration) error {
	if m.Link == nil {
		return m.Player.Play(at, func(*manifest.Topic, []byte) {})
	}
	for _, input := range m.inputs {
		input.receive(at)
	}
	m.due = m.NextTick(m.Refresh, at)
	return nil
}

// topicAt returns the topic that the module publishes at a port, or nil. These ports follow the inputs' ports.
func (m *module) topicAt(port uint32) *manifest.Topic {
	i := int(port) - len(m.Inputs)
	if i < 0 || i >= len(m.Topics) {
		return nil
	}
	return m.Topics[i]
}

// start runs the module's code, and sends it the first frame, which sdk/README.md describes.
func (m *module) start(runSeed uint64) error {
	if err := m.Link.Start(); err != nil {
		return m.Pos.Errorf("cannot start module %s: %v", source.Quote(m.Name), err)
	}
	// The seed has 32 bits, so that any language's generator takes it.
	seed := digest.Hash(0).Add(runSeed).Bytes([]byte(m.Name)).Sum() >> 32
	hello := binary.LittleEndian.AppendUint64(nil, math.Float64bits(m.Refresh.Seconds()))
	hello = binary.LittleEndian.AppendUint64(hello, seed)
	hello = append(hello, m.Signature()...)

	entries := []wire.Entry{{Port: wire.Hello, Data: hello}, {Port: wire.Parameters, Data: m.parameters.Data}}
	for port, data := range m.lastSeen {
		entries = append(entries, wire.Entry{Port: uint32(port), Data: data})
	}
	m.Link.Send(scene.BeforeStart, entries)
	return nil
}

// abort stops the module's code, and returns an error that names the module, the cause and the moment.
func (m *module) abort(cause error, moment string) error {
	return m.Link.Abort(fmt.Errorf("module %s %w, %s", source.Quote(m.Name), cause, moment))
}

func (m *module) close() error {
	switch {
	case m.Sink != nil:
		return m.Sink.Close()
	case m.Link != nil:
		if err := m.Link.Wait(); err != nil {
			return m.abort(err, "after the run's end")
		}
	}
	return nil
}

// awaitReady waits for the answer to the first frame.
func (b *Bus) awaitReady(m *module) error {
	entries, err := b.receive(m)
	m.startupEntries = slices.Clone(entries)
	// A module that ends the run at once will have no first step.
	if slices.ContainsFunc(entries, func(e wire.Entry) bool { return e.Port == wire.Finish }) {
		b.applyEntries(m, entries)
	}
	return err
}

// beginStep sends the module its new messages, and its parameters if they have changed.
func (m *module) beginStep(at time.Duration) {
	m.frame = m.frame[:0]
	if m.hasNewParameters {
		m.hasNewParameters = false
		m.frame = append(m.frame, wire.Entry{Port: wire.Parameters, At: at, Data: m.parameters.Data})
	}
	for _, input := range m.inputs {
		input.receive(at)
		for _, queued := range input.take(at) {
			m.frame = append(m.frame, wire.Entry{Port: uint32(input.Port), At: queued.At, Data: input.payload(queued.Data)})
		}
	}
	m.Link.Send(at, m.frame)
}

// finishStep waits for a module's answer and applies it. A module that fails is started again and
// given the same step, as often as its manifest allows.
func (b *Bus) finishStep(m *module) error {
	entries, err := b.receive(m)
	for err != nil {
		fault := m.abort(err, fmt.Sprint("in its step at ", b.now))
		if m.restarts == m.MaxRestarts {
			return fault
		}
		m.restarts++
		b.reportRestart(m, err, fault)

		if err := m.start(b.config.Seed); err != nil {
			return err
		}
		err = b.awaitReady(m)
		if err == nil {
			m.Link.Send(b.now, m.frame)
			entries, err = b.receive(m)
		}
	}

	for _, entry := range m.frame {
		if entry.Port != wire.Parameters {
			m.lastSeen[entry.Port] = entry.Data
		}
	}
	b.applyEntries(m, m.startupEntries)
	m.startupEntries = nil
	b.applyEntries(m, entries)
	m.due = m.NextTick(m.Refresh, b.now)
	return nil
}

// reportRestart tells the user which module is restarted, and why. The fault is the cause with the
// module's last output added. The terminal gets all of it as a warning. The viewer, recordings and
// results get a metric that counts the restarts for that cause, and whose name states it in brief.
func (b *Bus) reportRestart(m *module, cause, fault error) {
	if b.config.Warn != nil {
		b.config.Warn(fmt.Errorf("restart %d of %d: %w", m.restarts, m.MaxRestarts, fault))
	}

	reason := cause.Error()
	if lines := strings.Split(fault.Error(), "\n"); len(lines) > 1 {
		lastOutput := strings.TrimSpace(lines[len(lines)-1])
		reason += ": " + lastOutput
	}
	name := m.Name + ".restarts (" + truncatedText([]byte(reason), manifest.MaxName) + ")"
	b.setMetric(name, b.metrics[name]+1)
}

// receive returns a module's answer only if all its entries are valid, so that a step takes effect whole or not at all.
func (b *Bus) receive(m *module) ([]wire.Entry, error) {
	entries, err := m.Link.Receive()
	if err != nil {
		return nil, err
	}
	for i := range entries {
		if err := b.checkEntry(m, &entries[i]); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

// checkEntry returns an error unless an entry is a metric, the end of the run, or a valid message.
func (b *Bus) checkEntry(m *module, entry *wire.Entry) (err error) {
	size := len(entry.Data)
	isMetric := entry.Port == wire.Metric && size >= metricValueSize
	isFinish := entry.Port == wire.Finish && size >= 1
	if isMetric || isFinish {
		return nil
	}

	t := m.topicAt(entry.Port)
	if t == nil {
		return wire.ErrGarbled
	}
	if size > message.MaxSize {
		return fmt.Errorf("sent %d bytes on %s, which is past the limit of %d", size, source.Quote(t.Name), message.MaxSize)
	}
	b.scratch, err = t.Split(entry.Data, b.scratch[:0])
	if err != nil {
		return fmt.Errorf("sent an unsound message on %s: %w", source.Quote(t.Name), err)
	}
	return nil
}

// applyEntries carries out an answer that receive has checked.
func (b *Bus) applyEntries(m *module, entries []wire.Entry) {
	for _, entry := range entries {
		switch entry.Port {
		case wire.Metric:
			b.applyMetric(m, entry.Data)
		case wire.Finish:
			b.applyFinish(m, entry.Data)
		default:
			b.publish(m.topicAt(entry.Port), entry.Data)
		}
	}
}

func (b *Bus) applyMetric(m *module, data []byte) {
	name := m.Name + "." + truncatedText(data[metricValueSize:], manifest.MaxName)
	b.setMetric(name, math.Float64frombits(binary.LittleEndian.Uint64(data)))
}

func (b *Bus) setMetric(name string, value float64) {
	if _, isKnown := b.metrics[name]; isKnown || len(b.metrics) < maxMetrics {
		b.metrics[name] = value
	}
}

func (b *Bus) applyFinish(m *module, data []byte) {
	b.isFinished = true
	if hasFailed := data[0] != 0; hasFailed {
		reason := source.Printable(truncatedText(data[1:], maxReason))
		failure := fmt.Errorf("module %s fails the run at %v: %s", source.Quote(m.Name), b.Now(), reason)
		b.verdict = errors.Join(b.verdict, failure)
	}
}

// truncatedText returns the first bytes of a module's text as valid UTF-8.
func truncatedText(data []byte, maxBytes int) string {
	return strings.ToValidUTF8(string(data[:min(len(data), maxBytes)]), "\uFFFD")
}
