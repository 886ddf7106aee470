package vm

import (
	"iter"
	"slices"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/cpulabel"
	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// Run is a program running on an ensemble. It implements world.World.
type Run struct {
	engine.Simulation
	*Program
	// nodes holds each module's state, by the module's index.
	nodes []node
	// faces holds Meld's face for each of the family's directions.
	faces []int32
	// resetsLinks is false in model version 1, which could count a fact twice. See resetLink.
	resetsLinks bool
	watcher     Watcher
	warnings    warningList
	labels      cpulabel.Switch
}

// A node is the state of one module.
type node struct {
	// A module that has started has either packed tables, or tables of its own. See pack.go.
	packed []byte
	tables *[]table
	// derivedCount is the number of facts that this module's rules have derived.
	derivedCount      uint64
	lastSupportSerial uint32
	movement          movement
	// packedEvents counts the events for which the tables were unpacked.
	packedEvents uint8
}

func (n *node) hasStarted() bool { return n.packed != nil || n.tables != nil }

// New returns a run that has not begun.
func New(p *Program, c *config.Config, settings engine.Settings) (*Run, error) {
	r := &Run{Program: p, nodes: memory.Make[node](c.Modules.Len()), faces: facesOf(c.Family)}
	r.resetsLinks = settings.Model != 1
	derivedFacts := func(module int) (float64, bool) { return float64(r.nodes[module].derivedCount), true }
	binder := func(worker *engine.Worker[message]) engine.Handlers[message] { return bind(r, worker) }
	simulation, err := engine.New(c, engine.Program{
		Hash:          r.hashModule,
		HasPlainState: true,
		Entries:       r.viewerEntries,
		Describe:      func(msg any) string { return r.describe(*msg.(*message)) },
		Grow:          func() { r.nodes = append(r.nodes, node{}) },
		Limits:        engine.Limits{SmallestMessage: messageSize},
		Metrics:       []engine.Metric{{Name: "derived_facts", Value: derivedFacts}},
	}, binder, settings)
	if err != nil {
		return nil, err
	}
	r.Simulation = simulation
	return r, nil
}

// LabelCPUTime implements world.Interpreter.
func (r *Run) LabelCPUTime() { r.labels = true }

// bind makes a machine for one of the engine's workers, and returns its event handlers.
// It is no method of Run, for the reason that is given at messenger.
func bind(r *Run, worker *engine.Worker[message]) engine.Handlers[message] {
	m := &Machine{
		Run:       r,
		host:      &worker.Host,
		messenger: worker,
		scratch:   newScratch(r.tableCount),
		queues:    make([]queue, r.queueCount),
		mayMatch:  make([]bool, len(r.LinearRules)),
	}
	// A pointer into the received message escapes. Reusing one variable saves an allocation each time.
	var received message
	return engine.Handlers[message]{
		Start: func() { m.handleEvent(m.start) },
		Receive: func(from engine.Port, msg message) {
			received = msg
			m.handleEvent(func() { m.receive(from, &received) })
		},
		Timer: func(msg message) { m.handleEvent(func() { m.handleTimer(msg) }) },
		Tap:   func(engine.Port) { m.handleEvent(func() { m.sense(senseTap, 1) }) },
		NeighborAdded: func(port engine.Port, id uint64) {
			if m.firstLinksToCome > 0 {
				m.firstLinksToCome--
				return
			}
			m.handleEvent(func() { m.neighborAdded(port, id) })
		},
		NeighborRemoved: func(port engine.Port, _ uint64) { m.handleEvent(func() { m.neighborRemoved(port) }) },
		MoveStarted:     func() { m.handleEvent(m.moveStarted) },
		MoveEnded:       func(refusal engine.Refusal) { m.handleEvent(func() { m.moveEnded(refusal) }) },
		Prefetch:        r.prefetch,
	}
}

// prefetch loads some modules' tables into the processor's cache. The sum keeps the loads from
// being optimised away.
func (r *Run) prefetch(first uint32, modules []uint32) (sum byte) {
	for _, module := range modules {
		sum += memory.Touch(&r.nodes[first+module])
	}
	for _, module := range modules {
		if packed := r.nodes[first+module].packed; packed != nil {
			sum += packed[0] + packed[len(packed)-1]
		}
	}
	return sum
}

// hashModule adds a module's state to a digest. Indexes are left out, as they follow from the rows.
func (r *Run) hashModule(_ *digest.Walker, h digest.Hash, module int) digest.Hash {
	n := &r.nodes[module]
	// This is room for most tables, and small enough to stay on the stack and be cleared quickly.
	buffer := make([]Word, 0, 64)
	for index := neighborTable + 1; index < r.tableCount && n.hasStarted(); index++ {
		words := r.wordsOf(n, index, buffer)
		h = h.Add(Word(len(words)))
		for _, word := range words {
			h = h.Add(word)
		}
	}
	return n.movement.hash(h.Add(n.derivedCount))
}

// Facts yields a module's facts, by predicate and then in order of their values.
func (r *Run) Facts(module int) iter.Seq2[*Predicate, []Word] {
	return func(yield func(*Predicate, []Word) bool) {
		n := &r.nodes[module]
		for _, p := range r.Predicates {
			if p.IsAction || p.IsHidden || !n.hasStarted() {
				continue
			}
			rows := slices.Collect(slices.Chunk(r.wordsOf(n, p.tableIndex, nil), p.Width()))
			slices.SortFunc(rows, func(a, b []Word) int { return r.compareFields(p, a[1:], b[1:]) })
			for _, row := range rows {
				if row[0] != Gone && !yield(p, row[1:]) {
					return
				}
			}
		}
	}
}

func (r *Run) compareFields(p *Predicate, a, b []Word) int {
	for i, t := range p.Fields {
		if order := r.Heap.Compare(t, a[i], b[i]); order != 0 {
			return order
		}
	}
	return 0
}

// viewerEntries lists a module's facts for the viewer.
func (r *Run) viewerEntries(module int) (entries []world.Entry) {
	const maxEntries = 200
	for p, args := range r.Facts(module) {
		if len(entries) == maxEntries {
			return append(entries, world.Entry{Name: "…", Value: "and more"})
		}
		entries = append(entries, world.Entry{Name: r.FormatFact(p, r.Ensemble().Modules.ID(module), args)})
	}
	return entries
}
