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

// maxMetrics limits a run's.
const maxMetrics = 10_000

type module struct {
	*manifest.Module
	Part
	inputs []*subscription
	due    time.Duration
	// frame is that of this step. early is what it sent before its first.
	frame, early []wire.Entry
	batch        []scene.Message
	restarts     int
}

type subscription struct {
	*manifest.Subscription
	isFollower, wantsEvery bool
	waiting                []scene.Message
	// known is the value that its module had before this step.
	known []byte
	due   time.Duration // if it has a rate
}

func (b *Bus) newModule(spec *manifest.Module, part Part) *module {
	m := &module{Module: spec, Part: part}
	for _, s := range spec.Subscriptions {
		if part.Link == nil && part.Sink == nil {
			break
		}
		in := &subscription{Subscription: s, known: s.Topic.Data, isFollower: slices.Contains(spec.After, s.Topic.Publisher)}
		in.wantsEvery = s.WantsEvery || part.Sink != nil && !s.Rate.IsSet()
		m.inputs, b.topics[s.Topic.Index].readers = append(m.inputs, in), append(b.topics[s.Topic.Index].readers, in)
	}
	for _, t := range spec.Topics {
		if _, isTape := part.Player.(interface{ IsRecorded() }); t.Rate.IsSet() && !isTape {
			b.topics[t.Index].due = 0
		}
	}
	return m
}

func (m *module) next() time.Duration {
	if m.Link != nil {
		return m.due
	} else if m.Player != nil {
		return m.Player.Next()
	}
	return world.Forever
}

func (s *subscription) add(m *scene.Message) {
	if !s.wantsEvery {
		s.waiting = s.waiting[:0]
	}
	s.waiting = append(s.waiting, *m)
}

// take returns what has come, unless the subscription has looked already in this period of its own.
func (s *subscription) take(at time.Duration) (messages []scene.Message) {
	if at < s.due {
		return nil
	} else if s.Rate.IsSet() {
		s.due = s.Rate.After(at)
	}
	messages, s.waiting = s.waiting, s.waiting[:0]
	return messages
}

func (m *module) drain(at time.Duration) error {
	m.batch = m.batch[:0]
	for _, s := range m.inputs {
		if len(s.waiting) > 0 {
			m.batch = append(m.batch, s.take(at)...)
		}
	}
	if len(m.batch) == 0 {
		return nil
	}
	return m.Sink.Take(at, m.batch)
}

func (m *module) start(seed uint64) error {
	if m.Link == nil {
		return nil
	} else if err := m.Link.Start(); err != nil {
		return m.Pos.Errorf("cannot start module %s: %v", source.Quote(m.Name), err)
	}
	own := digest.Hash(0).Add(seed).Bytes([]byte(m.Name)).Sum() >> 32 // short enough for any generator
	hello := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, math.Float64bits(m.Refresh.Seconds())), own)
	entries := []wire.Entry{{Port: wire.Hello, Data: append(hello, m.Signature()...)}, {Port: wire.Parameters, Data: m.Parameters.Data}}
	for port, s := range m.inputs {
		entries = append(entries, wire.Entry{Port: uint32(port), Data: s.known})
	}
	m.Link.Send(scene.BeforeStart, entries)
	return nil
}

func (b *Bus) awaitReady(m *module) error {
	if m.Link == nil {
		return nil
	}
	entries, err := b.receive(m)
	if m.early = slices.Clone(entries); slices.ContainsFunc(entries, func(e wire.Entry) bool { return e.Port == wire.Finish }) {
		b.obey(m, entries)
	}
	return err
}

func (m *module) send(at time.Duration) {
	m.frame = m.frame[:0]
	for port, s := range m.inputs {
		for _, message := range s.take(at) {
			m.frame = append(m.frame, wire.Entry{Port: uint32(port), At: message.At, Data: message.Data})
		}
	}
	m.Link.Send(at, m.frame)
}

// finishStep takes a module's answer. One that fails is started again and given the same step, as often as its manifest allows.
func (b *Bus) finishStep(m *module) error {
	entries, err := b.receive(m)
	for err != nil {
		fault := m.Link.Abort(fmt.Errorf("module %s %w, in its step at %v", source.Quote(m.Name), err, b.now))
		if m.restarts == m.Restarts {
			return fault
		}
		if m.restarts, b.restarts = m.restarts+1, b.restarts+1; b.Note != nil {
			b.Note(fmt.Errorf("restart %d of %d: %w", m.restarts, m.Restarts, fault))
		}
		if err = m.start(b.Seed); err != nil {
			return err
		} else if err = b.awaitReady(m); err == nil {
			m.Link.Send(b.now, m.frame)
			entries, err = b.receive(m)
		}
	}
	for _, e := range m.frame {
		m.inputs[e.Port].known = e.Data
	}
	b.obey(m, m.early)
	b.obey(m, entries)
	m.due, m.early = m.Refresh.After(b.now), nil
	return nil
}

// receive returns an answer that is sound throughout.
func (b *Bus) receive(m *module) ([]wire.Entry, error) {
	entries, err := m.Link.Receive()
	for i := 0; i < len(entries) && err == nil; i++ {
		switch e, own := &entries[i], int(entries[i].Port)-len(m.inputs); {
		case e.Port == wire.Metric && len(e.Data) >= 8, e.Port == wire.Finish && len(e.Data) >= 1:
		case own < 0 || own >= len(m.Topics):
			err = wire.ErrGarbled
		case len(e.Data) > message.MaxSize:
			err = fmt.Errorf("sent %d bytes on %s, which is past the limit of %d", len(e.Data), source.Quote(m.Topics[own].Name), message.MaxSize)
		default:
			if b.values, err = m.Topics[own].Split(e.Data, b.values[:0]); err != nil {
				err = fmt.Errorf("sent an unsound message on %s: %w", source.Quote(m.Topics[own].Name), err)
			}
		}
	}
	if err != nil {
		return nil, err
	}
	return entries, nil
}

func textOf(data []byte, longest int) string {
	return strings.ToValidUTF8(string(data[:min(len(data), longest)]), "\uFFFD")
}

func (b *Bus) obey(m *module, entries []wire.Entry) {
	for _, e := range entries {
		switch e.Port {
		case wire.Metric:
			name := m.Name + "." + textOf(e.Data[8:], manifest.MaxName)
			if _, isKnown := b.metrics[name]; isKnown || len(b.metrics) < maxMetrics {
				b.metrics[name] = math.Float64frombits(binary.LittleEndian.Uint64(e.Data))
			}
		case wire.Finish:
			if b.isOver = true; e.Data[0] != 0 {
				b.verdict = errors.Join(b.verdict, fmt.Errorf("module %s fails the run at %v: %s", source.Quote(m.Name), b.Now(), source.Printable(textOf(e.Data[1:], 4096))))
			}
		default:
			b.publish(b.topics[m.Topics[int(e.Port)-len(m.inputs)].Index], e.Data)
		}
	}
}
