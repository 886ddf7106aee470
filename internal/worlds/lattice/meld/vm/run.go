package vm

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// Run is a program on an ensemble. It is a world.
type Run struct {
	engine.Simulation
	*Program
	nodes   []node
	faces   []int32
	watcher Watcher

	mutex    sync.Mutex
	warnings []warning // the earliest
	unshown  int
}

// Event is something that happens to a fact.
type Event uint8

// The events.
const (
	Stored Event = iota
	Consumed
	Retracted
	Acted
)

// Watcher follows a run that has one thread. What it is given is valid only during the call.
type Watcher interface {
	// Derived comes from the module whose rule, or whose world, has derived a fact or taken it back.
	Derived(m *Machine, p *Predicate, home Word, args []Word)
	Happened(m *Machine, e Event, p *Predicate, args []Word)
	Parted(m *Machine, neighbor Word)
}

// SetWatcher must come before anything has happened.
func (r *Run) SetWatcher(w Watcher) { r.watcher = w }

func (m *Machine) tell(e Event, p *Predicate, args []Word) {
	if m.watcher != nil {
		m.watcher.Happened(m, e, p, args[:len(p.Fields)])
	}
}

// New returns a run that has not begun.
func New(p *Program, c *config.Config, settings engine.Settings) (*Run, error) {
	r := &Run{Program: p, nodes: memory.Make[node](c.Modules.Len()), faces: facesOf(c.Family)}
	w, err := engine.New(c, engine.Program[message]{
		Bind: r.bind, Hash: r.hash, Entries: r.entries, Describe: r.describe, Grow: func() { r.nodes = append(r.nodes, node{}) },
		Limits:  engine.Limits{SmallestMessage: messageSize},
		Metrics: []engine.Metric{{Name: "derived_facts", Value: func(module int) (float64, bool) { return float64(r.nodes[module].derived), true }}},
	}, settings)
	if err != nil {
		return nil, err
	}
	r.Simulation = w
	return r, nil
}

func (r *Run) bind(w *engine.Worker[message]) engine.Handlers[message] {
	m := &Machine{Run: r, w: w, queues: make([]queue, r.queues), isReady: make([]bool, len(r.Rules))}
	var in message // here, so that it is not moved to the heap each time
	return engine.Handlers[message]{
		Start: func() { m.handle(m.start) },
		Receive: func(from engine.Port, msg message) {
			in = msg
			p, args := r.open(&in)
			m.handle(func() { m.accept(p, in.sign, from, args) })
		},
		Timer: func(msg message) { m.handle(func() { m.release(msg) }) },
		Tap:   func(engine.Port) { m.handle(func() { m.sense(tap, 1) }) },
		NeighborAdded: func(port engine.Port, id uint64) {
			if n := &r.nodes[w.Index()]; n.peerAt(port) < 0 {
				m.handle(func() {
					m.attach(port, id)
					m.recount(len(n.peers) - 1)
				})
			}
		},
		NeighborRemoved: func(port engine.Port, _ uint64) { m.handle(func() { m.detach(port) }) },
		MoveStarted:     func() { m.handle(m.moveStarted) },
		MoveEnded:       func(refusal engine.Refusal) { m.handle(func() { m.moveEnded(refusal) }) },
		Warm: func(first uint32, modules []uint32) (sum byte) {
			for _, module := range modules {
				if n := &r.nodes[first+module]; len(n.tables) > 0 {
					sum += memory.Touch(&n.tables[0]) + memory.Touch(&n.tables[len(n.tables)-1])
				}
			}
			return sum
		},
	}
}

func (m *Machine) release(held message) {
	switch {
	case held.predicate == pauseOver:
		m.arrive()
	case held.home == m.Self:
		p, args := m.open(&held)
		m.accept(p, held.sign, engine.NoPort, args)
	default:
		m.send(held)
	}
}

func (r *Run) describe(in message) string {
	if in.predicate == pauseOver {
		return "the end of a refused move"
	}
	p, args := r.open(&in)
	return map[int32]string{-1: "no longer "}[in.sign] + r.Text(p, in.home, args)
}

func (r *Run) hash(w *digest.Walker, h digest.Hash, module int) digest.Hash {
	n := &r.nodes[module]
	for _, t := range n.tables {
		h = h.Add(Word(len(t.words)))
		for _, word := range t.words {
			h = h.Add(word)
		}
	}
	return w.Value(h.Add(n.derived), &n.journey)
}

// Facts yields a module's, by predicate and then in order of value.
func (r *Run) Facts(module int) iter.Seq2[*Predicate, []Word] {
	return func(yield func(*Predicate, []Word) bool) {
		for _, p := range r.Predicates {
			if p.IsAction || p.IsHidden || r.nodes[module].tables == nil {
				continue
			}
			rows := slices.SortedFunc(slices.Chunk(r.nodes[module].tables[p.table].words, p.Width()), func(a, b []Word) (order int) {
				for i, t := range p.Fields {
					order = cmp.Or(order, r.Heap.Compare(t, a[1+i], b[1+i]))
				}
				return order
			})
			for _, row := range rows {
				if row[0] != Gone && !yield(p, row[1:]) {
					return
				}
			}
		}
	}
}

// entries lists a module's facts for the viewer.
func (r *Run) entries(module int) (entries []world.Entry) {
	const most = 200
	for p, args := range r.Facts(module) {
		if len(entries) == most {
			return append(entries, world.Entry{Name: "…", Value: "and more"})
		}
		entries = append(entries, world.Entry{Name: r.Text(p, r.Ensemble().Modules.ID(module), args)})
	}
	return entries
}

type warning struct {
	at   time.Duration
	id   Word
	text string
}

const mostWarnings = 10

func (m *Machine) warn(format string, args ...any) {
	w := warning{m.Now(), m.Self, fmt.Sprintf(format, args...)}
	m.w.Logf("%s", w.text)
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.warnings = append(m.warnings, w)
	if slices.SortStableFunc(m.warnings, func(a, b warning) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.id, b.id)) }); len(m.warnings) > mostWarnings {
		m.warnings, m.unshown = m.warnings[:mostWarnings], m.unshown+1
	}
}

// Warnings returns the first things that modules could not do.
func (r *Run) Warnings() (all []error) {
	for _, w := range r.warnings {
		all = append(all, fmt.Errorf("module %d at %v: %s", w.id, w.at, w.text))
	}
	if r.unshown > 0 {
		all = append(all, fmt.Errorf("and %d more; -l logs them all", r.unshown))
	}
	return all
}
