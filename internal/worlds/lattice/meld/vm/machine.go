package vm

import (
	"fmt"
	"time"

	"github.com/myriad/myriad/internal/platform/cpulabel"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/sim"
)

// These limit what one module may do while no simulated time passes.
const (
	// maxSteps limits the facts stored and the linear rules fired.
	maxSteps = 2_000_000
	// maxWork limits the work within those steps. Looking at one row costs 1.
	maxWork = 200_000_000
	// derivationWork is the cost of deriving a fact. It keeps a single rule from filling the memory.
	derivationWork = maxWork / maxSteps / 4
)

// A Fault is the value with which a rule panics when it cannot go on. It fails the run.
type Fault string

const endlessDerivation Fault = "it derives for ever while no time passes; a delay such as @+1ms lets it"

// Match identifies a stored fact by the offset of its row in Machine.Rows.
type Match struct {
	*Predicate
	Row int
}

// Machine runs the rules of one module at a time. Each of the engine's threads has its own.
type Machine struct {
	*Run
	// Self is the id of the running module.
	Self Word
	// Sign is 1 while rules derive facts, and -1 while they take facts back.
	Sign int32
	// Origin is the running rule, or nil. Matched holds the facts that it has matched so far.
	Origin  *Origin
	Matched []Match
	// Stack holds the rules' variables, and Base is the start of the current function's frame.
	Stack []Word
	Base  int

	host      *engine.Host
	messenger messenger
	node      *node
	// tables holds the running module's tables, which are either its own or those in scratch.
	tables []table
	queues []queue
	// mayMatch is false for each linear rule that is known to have no match. It is false for all
	// rules before firstMayMatch.
	mayMatch      []bool
	firstMayMatch int
	// consumed lists the facts that the running rule has used up.
	consumed []Match
	// deferred holds the retractions that are sent only when the module has nothing else to do.
	deferred []message
	// firstLinksToCome counts the links that start has sensed, and that the engine has yet to announce.
	firstLinksToCome int
	// usedPorts lists the ports on which the running module has sent persistent facts in the instant usedPortsAt.
	usedPorts   []engine.Port
	usedPortsAt time.Duration
	// steps and work are what the present event has cost so far.
	steps, work int
	// failedID, unless it is 0, is a module that failed on this machine, at the time failedAt.
	failedID Word
	failedAt time.Duration

	// These are reused buffers.
	groupRows [][]Word
	dequeued  []Word
	scratch   scratch
}

// A messenger is the part of the engine's worker that depends on the type of the messages. If a Machine
// named the worker's own type, Go would compile the whole engine again for each package that imports this one.
type messenger interface {
	SendWith(port engine.Port, msg message, options *engine.SendOptions) bool
	SetTimer(delay time.Duration, msg message)
	SetLocalTimer(delay time.Duration, msg message)
}

// A queue holds facts that wait to be stored. Each entry is a word with the predicate's index in
// the high half and a signed count in the low half, then the fields, then the port.
type queue struct {
	words []Word
	// next is the offset of the first entry that has not been taken.
	next int
}

// Rand returns the running module's random stream.
func (m *Machine) Rand() *sim.Rand { return m.host.Rand() }

// Now returns the simulated time.
func (m *Machine) Now() time.Duration { return m.host.Now() }

// ModuleCount returns the number of modules in the ensemble.
func (m *Machine) ModuleCount() int { return m.host.Count() }

// Spend counts work against the limit for one event.
func (m *Machine) Spend(work int) {
	m.work += work
	if m.work > maxWork {
		panic(endlessDerivation)
	}
}

// Derive adds a fact to the module home, or performs an action there. While Sign is negative it
// takes a persistent fact back, and ignores linear facts and actions, which cannot be taken back.
func (m *Machine) Derive(p *Predicate, home Word, args []Word, delay time.Duration) {
	isRetraction := m.Sign < 0
	if isRetraction && (p.IsLinear || p.IsAction) {
		return
	}
	m.Spend(derivationWork)
	if m.watcher != nil {
		m.watcher.Derived(m, p, home, args)
	}
	if !isRetraction {
		m.node.derivedCount++
	}

	switch {
	case delay > 0:
		m.messenger.SetLocalTimer(delay, newMessage(p, m.Sign, home, args))
	case home == m.Self:
		m.accept(p, m.Sign, engine.NoPort, args)
	case isRetraction && (p.Fold == Min || p.Fold == Max):
		// This is sent after the value that replaces it. Otherwise the neighbour would fall back to
		// its second best value for a moment, and pass that on.
		m.deferred = append(m.deferred, newMessage(p, m.Sign, home, args))
	default:
		m.send(newMessage(p, m.Sign, home, args))
	}
}

// accept takes a fact for the running module. An action is performed at once, and any other fact is queued.
func (m *Machine) accept(p *Predicate, sign int32, from engine.Port, args []Word) {
	if !p.IsAction {
		m.enqueue(p, sign, from, args)
		return
	}
	m.notify(Acted, p, args)
	if p.perform != nil {
		p.perform(m, args)
	} else {
		// An action that the program declared itself has no effect but a line in the log.
		m.host.Logf("%s", m.FormatFact(p, m.Self, args))
	}
}

func (m *Machine) enqueue(p *Predicate, count int32, from engine.Port, args []Word) {
	q := &m.queues[p.Queue]
	q.words = append(q.words, Word(p.index)<<32|Word(uint32(count)))
	q.words = append(appendFew(q.words, args), Word(from))
}

func (m *Machine) runCode(code *Code) {
	m.Origin = code.Origin
	m.Base = 0
	if code.Origin != nil {
		m.labels.Set(code.label)
	}
	code.Run(m)
}

// handleEvent lets an event happen to the worker's module, and then works out all that follows.
// Storing facts always comes before firing a linear rule.
func (m *Machine) handleEvent(happen func()) {
	module := m.host.Index()
	if m.node != &m.nodes[module] || m.usedPortsAt != m.Now() {
		m.usedPorts = m.usedPorts[:0]
		m.usedPortsAt = m.Now()
	}
	m.node = &m.nodes[module]
	m.Self = m.host.Modules.ID(module)
	m.Sign = 1
	m.Origin = nil
	m.Matched = m.Matched[:0]
	m.steps = 0
	m.work = 0
	if m.isAfterFailure() {
		// Only the earliest failure is reported, and reaching another may take long.
		return
	}

	m.openTables()
	defer m.explainFault()
	happen()
	for ; m.storeNextFact() || m.fireLinearRule(); m.steps++ {
		if m.steps >= maxSteps {
			panic(endlessDerivation)
		}
	}
	for _, retraction := range m.deferred {
		m.send(retraction)
	}
	m.deferred = m.deferred[:0]
	m.labels.Set(cpulabel.None)
	m.closeTables()
}

func (m *Machine) isAfterFailure() bool {
	return m.failedID != 0 && (m.Now() > m.failedAt || m.Now() == m.failedAt && m.Self > m.failedID)
}

// storeNextFact stores the first fact that waits, and reports whether there was one.
func (m *Machine) storeNextFact() bool {
	for i := range m.queues {
		q := &m.queues[i]
		if q.next == len(q.words) {
			continue
		}
		header := q.words[q.next]
		p := m.Predicates[header>>32]
		// The fields and the port are copied, because storing the fact may add to this queue.
		end := q.next + 1 + len(p.Fields) + 1
		m.dequeued = appendFew(m.dequeued[:0], q.words[q.next+1:end])
		q.next = end
		if q.next == len(q.words) {
			*q = queue{words: q.words[:0]}
		}
		m.store(p, int32(header), m.dequeued)
		return true
	}
	return false
}

// fireLinearRule fires the first linear rule that has a match, and reports whether there was one.
func (m *Machine) fireLinearRule() bool {
	for ; m.firstMayMatch < len(m.LinearRules); m.firstMayMatch++ {
		rule := m.firstMayMatch
		code := &m.LinearRules[rule].Code
		if !m.mayMatch[rule] || !m.hasFactsOfAll(code.Needs) {
			m.mayMatch[rule] = false
			continue
		}
		m.Matched = m.Matched[:0]
		m.Sign = 1
		m.runCode(code)
		if len(m.consumed) > 0 {
			m.removeConsumed()
			return true
		}
		m.mayMatch[rule] = false
	}
	return false
}

// explainFault must be deferred. After a panic it empties the machine, and passes the panic on to
// the engine. A Fault gains the place and the text of its rule.
func (m *Machine) explainFault() {
	cause := recover()
	if cause == nil {
		return
	}
	// The rule may have left facts marked as held, which the digest of the failed run includes.
	if m.node.tables == nil {
		m.keepUnpacked()
	}
	clear(m.queues)
	m.firstLinksToCome = 0
	m.consumed = nil
	m.deferred = nil
	m.failedAt = m.Now()
	m.failedID = m.Self

	fault, isFault := cause.(Fault)
	if !isFault {
		panic(cause)
	}
	if m.Origin == nil {
		panic(engine.InterpreterError(fault))
	}
	panic(engine.InterpreterError(fmt.Sprintf("%s\n  %v: %s", fault, m.Origin.Pos, m.Origin.Text)))
}
