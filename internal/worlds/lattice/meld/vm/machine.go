package vm

import (
	"fmt"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/sim"
)

// Limits on what one module does while no time passes.
const (
	mostSteps = 2_000_000
	mostWork  = 200_000_000 // rows looked at, and calls
)

// messageSize is that of any fact on a link, in bytes.
const messageSize = 17

// Fault is what a rule panics with when it cannot go on.
type Fault string

// Match is a stored fact, by where its row begins.
type Match struct {
	*Predicate
	Row int
}

// Machine runs one module at a time, until that has nothing left to do.
type Machine struct {
	*Run
	// Sign is that of what is being derived: 1, or -1 to take it back.
	Sign int32
	// Matched are the facts that the running rule has matched so far, and Origin is that rule, or nil for the world.
	Matched []Match
	Origin  *Origin
	// Stack and Base are for the rules' own use.
	Stack []Word
	Base  int
	Self  Word

	w          *engine.Worker[message]
	node       *node
	queues     []queue
	isReady    []bool // by rule: it may have a match
	firstReady int
	consumed   []Match
	withheld   []message
	group      [][]Word
	args       []Word
	work       int
	failedAt   time.Duration
	failedID   Word
}

// A queue holds facts that wait to be stored: each a word of predicate and count, its fields, and its port.
type queue struct {
	words []Word
	next  int
}

// A message is a fact on a link, or one that its sender holds back for a time.
type message struct {
	predicate, sign int32
	home            Word
	args            [3]Word
	all             *[]Word // if there are more
}

func messageOf(p *Predicate, sign int32, home Word, args []Word) (out message) {
	if out = (message{predicate: int32(p.number), sign: sign, home: home}); copy(out.args[:], args) < len(args) {
		out.all = new(slices.Clone(args))
	}
	return out
}

func (r *Run) open(in *message) (*Predicate, []Word) {
	p := r.Predicates[in.predicate]
	if in.all != nil {
		return p, *in.all
	}
	return p, in.args[:len(p.Fields)]
}

// Rows returns the running module's facts of a predicate. No row comes, goes or moves while a rule runs.
func (m *Machine) Rows(p *Predicate) []Word { return m.node.tables[p.table].words }

// Rand returns the running module's random stream.
func (m *Machine) Rand() *sim.Rand { return m.w.Rand() }

// Now returns the simulated time.
func (m *Machine) Now() time.Duration { return m.w.Now() }

// Modules returns how many there are.
func (m *Machine) Modules() int { return m.w.Count() }

// Spend counts some work against the limit.
func (m *Machine) Spend(work int) {
	if m.work += work; m.work > mostWork {
		panic(endless)
	}
}

const endless Fault = "it derives for ever while no time passes; a delay such as @+1ms lets it"

// Derive adds a fact to a module, or performs an action there, or takes a persistent fact back.
func (m *Machine) Derive(p *Predicate, home Word, args []Word, delay time.Duration) {
	const work = mostWork / mostSteps / 4 // so that one rule cannot fill the memory
	if m.Sign < 0 && (p.IsLinear || p.IsAction) {
		return
	}
	if m.Spend(work); m.watcher != nil {
		m.watcher.Derived(m, p, home, args)
	}
	if m.node.derived += OfBool(m.Sign > 0); delay > 0 {
		m.w.SetLocalTimer(delay, messageOf(p, m.Sign, home, args))
	} else if home == m.Self {
		m.accept(p, m.Sign, engine.NoPort, args)
	} else if out := messageOf(p, m.Sign, home, args); m.Sign < 0 && (p.Fold == Min || p.Fold == Max) {
		// Sent after the value that replaces it, it spares the neighbour a spell of its second best, which would spread.
		m.withheld = append(m.withheld, out)
	} else {
		m.send(out)
	}
}

func (m *Machine) send(out message) {
	p := m.Predicates[out.predicate]
	for _, peer := range m.node.peers {
		if peer.id == out.home && m.w.SendWith(peer.port, out, &engine.Postage{Size: messageSize, Label: p.Name}) {
			return
		}
	}
	if out.sign > 0 {
		m.warn("it drops %s, since that module is not attached", m.describe(out))
	}
}

func (m *Machine) accept(p *Predicate, sign int32, from engine.Port, args []Word) {
	if !p.IsAction {
		m.enqueue(p, sign, from, args)
	} else if m.tell(Acted, p, args); p.act != nil {
		p.act(m, args)
	} else {
		m.w.Logf("%s", m.Text(p, m.Self, args))
	}
}

func (m *Machine) enqueue(p *Predicate, count int32, from engine.Port, args []Word) {
	q := &m.queues[p.Queue]
	q.words = append(append(append(q.words, Word(p.number)<<32|Word(uint32(count))), args...), Word(from))
}

func (m *Machine) run(t Trigger) {
	m.Origin, m.Base = t.Origin, 0
	t.Run(m)
}

// step stores the first fact that waits, or else tries the first rule that may match. It reports whether there was either.
func (m *Machine) step() bool {
	for i := range m.queues {
		if q := &m.queues[i]; q.next < len(q.words) {
			head := q.words[q.next]
			p := m.Predicates[head>>32]
			m.args = append(m.args[:0], q.words[q.next+1:][:p.Width()]...)
			if q.next += 1 + p.Width(); q.next == len(q.words) {
				*q = queue{words: q.words[:0]}
			}
			m.store(p, int32(head), m.args)
			return true
		}
	}
	for ; m.firstReady < len(m.Rules); m.firstReady++ {
		if m.isReady[m.firstReady] {
			m.Matched, m.Sign = m.Matched[:0], 1
			if m.run(m.Rules[m.firstReady].Trigger); len(m.consumed) > 0 {
				m.sweep()
				return true
			}
			m.isReady[m.firstReady] = false
		}
	}
	return false
}

// handle lets something happen to the worker's module, and works out all that follows.
func (m *Machine) handle(happen func()) {
	m.node, m.Self, m.Sign, m.Origin, m.Matched, m.work = &m.nodes[m.w.Index()], m.w.Modules.ID(m.w.Index()), 1, nil, m.Matched[:0], 0
	if m.failedID != 0 && (m.Now() > m.failedAt || m.Now() == m.failedAt && m.Self > m.failedID) {
		return // a later failure would not be reported, and may take long to reach
	}
	defer m.explain()
	happen()
	for steps := 0; m.step(); steps++ {
		if steps == mostSteps {
			panic(endless)
		}
	}
	for _, out := range m.withheld {
		m.send(out)
	}
	m.withheld = m.withheld[:0]
}

// explain adds the rule to a fault.
func (m *Machine) explain() {
	cause := recover()
	if cause == nil {
		return
	}
	clear(m.queues)
	m.consumed, m.withheld, m.failedAt, m.failedID = nil, nil, m.Now(), m.Self
	if fault, is := cause.(Fault); is && m.Origin != nil {
		cause = engine.Complaint(fmt.Sprintf("%s\n  %v: %s", fault, m.Origin.Pos, m.Origin.Text))
	} else if is {
		cause = engine.Complaint(fault)
	}
	panic(cause)
}
