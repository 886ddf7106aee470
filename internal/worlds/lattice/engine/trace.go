package engine

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// These limit the length of an explanation.
const (
	maxTracedMessages = 200
	firstCausesShown  = 100
	lastCausesShown   = 900
)

// A tracer links each event to the one that scheduled it. The garbage collector frees every
// chain that leads to no pending event, so memory does not grow with the run's length.
type tracer struct {
	id         uint64 // the module to explain
	program    *Program
	current    *cause             // the event or the command that is running
	pending    map[eventID]*cause // the cause of each event that has yet to run
	moveCauses map[uint32]*cause  // the cause of each mover's next step
	editCauses map[uint32]*cause  // the cause of each module's latest request to add or remove one

	messages        []world.Message // the traced module's latest messages
	droppedMessages int
	// lastChange says in words how the traced module last changed, and lastChangeCause is why.
	lastChange      string
	lastChangeCause *cause
}

type eventID struct {
	at     Time
	module uint32
	rank   rank
}

// A cause is one link of a chain of events. Its kind and text are those of a world.Cause.
type cause struct {
	parent     *cause
	at         Time
	module     uint32
	cell       grid.Cell
	kind, text string
	msg        any // points to the message of an arrival or a timer
}

// Trace implements world.Explainer. The lead then runs every window alone, off the fast path.
func (e *Engine) Trace(id uint64) {
	e.settings.tuning.minParallelEvents = math.MaxInt
	e.lead.tracer = &tracer{
		id:         id,
		program:    &e.program,
		pending:    map[eventID]*cause{},
		moveCauses: map[uint32]*cause{},
		editCauses: map[uint32]*cause{},
	}
}

// recordCause notes that what is running now has scheduled an event. On a nil tracer it does nothing.
func (t *tracer) recordCause(at Time, module uint32, r rank) {
	if t != nil {
		t.pending[eventID{at: at, module: module, rank: r}] = t.current
	}
}

// extendChain makes a new cause the current one.
func (t *tracer) extendChain(parent *cause, e *Ensemble, at Time, module uint32, kind, text string) {
	t.current = &cause{parent: parent, at: at, module: module, cell: e.Modules.At[module], kind: kind, text: text}
}

// recordChange notes that what is running now has changed the traced module.
func (t *tracer) recordChange(what string) {
	t.lastChange = what
	t.lastChangeCause = t.current
}

// traceMessage keeps a message that the running module sends or receives, if that module is traced.
// The worker must have a tracer.
func (w *Worker[M]) traceMessage(isSent bool, port Port, msg M) {
	if w.idOf(w.module) == w.tracer.id {
		w.keepMessage(isSent, port, w.tracer.program.Describe(new(msg)))
	}
}

func (h *Host) keepMessage(isSent bool, port Port, text string) {
	t := h.tracer
	if len(t.messages) == maxTracedMessages {
		t.messages = t.messages[1:]
		t.droppedMessages++
	}
	peer, _ := h.NeighborID(int(h.module), port)
	t.messages = append(t.messages, world.Message{At: h.Now(), IsSent: isSent, Port: int(port), Peer: peer, Text: text})
}

var eventCauseKinds = [...]string{startEvent: "start", arrivalEvent: "message", timerEvent: "timer"}

var notificationCauses = [...]struct{ kind, text string }{
	neighborAdded:   {kind: "neighbour", text: "a neighbour came"},
	neighborRemoved: {kind: "neighbour", text: "a neighbour went"},
	moveStarted:     {kind: "move", text: "its move began"},
	moveEnded:       {kind: "move", text: "its move ended"},
	pivotStarted:    {kind: "move", text: "a neighbour began to move on it"},
	pivotEnded:      {kind: "move", text: "a neighbour has moved on it"},
	addEnded:        {kind: "neighbour", text: "its request for a new module was decided"},
}

// handleTraced is handle for a traced run.
func (w *Worker[M]) handleTraced(e *event[M]) {
	w.traceEvent(e.key, new(e.msg))
	if w.idOf(w.module) != w.tracer.id {
		w.handle(e)
		return
	}

	before := w.fingerprints()
	w.handle(e)
	var changed []string
	for i, after := range w.fingerprints() {
		if after != before[i] {
			changed = append(changed, fingerprintNames[i])
		}
	}
	if changed != nil {
		w.tracer.recordChange(strings.Join(changed, ", "))
	}
}

// traceEvent makes the event that is about to run the current cause.
func (h *Host) traceEvent(k key, msg any) {
	t := h.tracer
	id := eventID{at: h.now, module: h.module, rank: k.rank()}
	parent := t.pending[id]
	delete(t.pending, id)

	switch kind := k.kind(); {
	case kind == departureEvent, kind == resumeEvent, kind == notificationEvent && k.notification() == tapped:
		// These say nothing that their causes do not.
		t.current = parent
	case kind == notificationEvent:
		words := notificationCauses[k.notification()]
		t.extendChain(parent, h.Ensemble, h.now, h.module, words.kind, words.text)
	default:
		t.extendChain(parent, h.Ensemble, h.now, h.module, eventCauseKinds[kind], "")
		t.current.msg = msg
	}
}

var fingerprintNames = [3]string{"colour", "number", "state"}

// fingerprints returns a number for each part of the running module that fingerprintNames lists.
func (h *Host) fingerprints() [3]uint64 {
	number, hasNumber := h.Number(int(h.module))
	if !hasNumber {
		number = noNumber
	}
	state := h.tracer.program.Hash(new(digest.Walker), 0, int(h.module)).Sum()
	return [3]uint64{uint64(h.Modules.Color[h.module]), uint64(number), state}
}

// traceCommand makes a command the root of what follows.
func (e *Engine) traceCommand(c *command, module uint32) {
	t := e.lead.tracer
	if t == nil {
		return
	}
	t.extendChain(nil, e.ensemble, e.instant, module, "command", c.String())
	if c.verb == "add" && e.ensemble.idOf(module) == t.id {
		t.recordChange("position")
	}
}

// traceEdit makes a module's request to add or remove one the cause of what follows.
func (e *Engine) traceEdit(asker uint32) {
	if t := e.lead.tracer; t != nil {
		t.current = t.editCauses[asker]
	}
}

// traceCreation notes that a program has added a module.
func (e *Engine) traceCreation(module uint32) {
	t := e.lead.tracer
	if t == nil {
		return
	}
	t.extendChain(t.current, e.ensemble, e.instant, module, "start", "it was added")
	if e.ensemble.idOf(module) == t.id {
		t.recordChange("position")
	}
}

func (e *Engine) traceLanding(module uint32, from grid.Cell) {
	t := e.lead.tracer
	if t == nil {
		return
	}
	t.extendChain(t.current, e.ensemble, e.instant, module, "move", fmt.Sprint("it landed, from ", from))
	t.moveCauses[module] = t.current
	if e.ensemble.idOf(module) == t.id {
		t.recordChange("position")
	}
}

// Explain implements world.Explainer.
func (e *Engine) Explain() world.Explanation {
	t := e.lead.tracer
	explanation := world.Explanation{
		Messages: slices.Clone(t.messages),
		Earlier:  t.droppedMessages,
		Change:   t.lastChange,
	}

	var chain []*cause
	for c := t.lastChangeCause; c != nil; c = c.parent {
		chain = append(chain, c)
	}
	slices.Reverse(chain)
	if skipped := len(chain) - firstCausesShown - lastCausesShown; skipped > 0 {
		explanation.Skipped = skipped
		explanation.SkippedAt = firstCausesShown
		chain = slices.Delete(chain, firstCausesShown, firstCausesShown+skipped)
	}

	for _, c := range chain {
		explanation.Causes = append(explanation.Causes, e.describeCause(c))
	}
	return explanation
}

func (e *Engine) describeCause(c *cause) world.Cause {
	text := c.text
	if c.kind == "message" || c.kind == "timer" {
		text = e.program.Describe(c.msg)
	}
	id := e.ensemble.idOf(c.module)
	return world.Cause{At: c.at.Duration(), ID: id, Cell: sceneCell(c.cell), Kind: c.kind, Text: text}
}
