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

// How much of a story is told.
const (
	mostMessages            = 200
	firstCauses, lastCauses = 100, 900
)

// A tracer links each event to the one that scheduled it. The collector frees every
// chain that no pending event hangs on, so memory does not grow with the run's length.
type tracer[M any] struct {
	id       uint64
	hash     func(w *digest.Walker, h digest.Hash, module int) digest.Hash
	describe func(M) string
	current  *cause[M]
	pending  map[eventID]*cause[M]
	asks     map[uint32]*cause[M] // by mover

	messages []world.Message
	earlier  int
	change   string
	changed  *cause[M]
}

type eventID struct {
	at     Time
	module uint32
	rank   rank
}

type cause[M any] struct {
	parent     *cause[M]
	at         Time
	module     uint32
	cell       grid.Cell
	kind, text string
	msg        M // of a message or a timer
}

// Trace implements world.Explainer.
func (e *Engine[M]) Trace(id uint64) {
	e.settings.tuning.parallelEvents = math.MaxInt // the lead does everything
	lead := e.workers[0]
	lead.isPlain = false
	lead.tracer = &tracer[M]{id: id, hash: e.program.Hash, describe: e.program.Describe, pending: map[eventID]*cause[M]{}, asks: map[uint32]*cause[M]{}}
}

// blame notes that what is running now has scheduled an event.
func (t *tracer[M]) blame(at Time, module uint32, r rank) {
	if t != nil {
		t.pending[eventID{at, module, r}] = t.current
	}
}

func (t *tracer[M]) follow(parent *cause[M], e *Ensemble, at Time, module uint32, kind, text string) {
	t.current = &cause[M]{parent: parent, at: at, module: module, cell: e.Modules.At[module], kind: kind, text: text}
}

func (w *Worker[M]) traceMessage(isSent bool, port Port, msg M) {
	t := w.tracer
	if t == nil || w.Modules.ID(int(w.module)) != t.id {
		return
	}
	if len(t.messages) == mostMessages {
		t.messages, t.earlier = t.messages[1:], t.earlier+1
	}
	peer, _ := w.NeighborID(int(w.module), port)
	t.messages = append(t.messages, world.Message{At: w.Now(), IsSent: isSent, Port: int(port), Peer: peer, Text: t.describe(msg)})
}

var noticeTexts = [...][2]string{
	neighborAdded: {"neighbour", "a neighbour came"}, neighborRemoved: {"neighbour", "a neighbour went"},
	moveStarted: {"move", "its move began"}, moveEnded: {"move", "its move ended"},
	pivotStarted: {"move", "a neighbour began to move on it"}, pivotEnded: {"move", "a neighbour has moved on it"},
}

func (w *Worker[M]) handleTraced(e *event[M]) {
	t, id := w.tracer, eventID{w.now, w.module, e.key.rank()}
	parent := t.pending[id]
	delete(t.pending, id)
	switch k, n := e.key.kind(), notice(e.key.order()&(1<<noticeBits-1)); {
	case k == departureEvent, k == noticeEvent && n == tapped: // no news beside its cause
		t.current = parent
	case k == noticeEvent:
		t.follow(parent, w.Ensemble, w.now, w.module, noticeTexts[n][0], noticeTexts[n][1])
	default:
		t.follow(parent, w.Ensemble, w.now, w.module, [...]string{startEvent: "start", arrivalEvent: "message", timerEvent: "timer"}[k], "")
		t.current.msg = e.msg
	}
	if w.Modules.ID(int(w.module)) != t.id {
		w.handle(e)
		return
	}
	before := w.appearance()
	w.handle(e)
	var changes []string
	for i, after := range w.appearance() {
		if after != before[i] {
			changes = append(changes, [...]string{"colour", "number", "state"}[i])
		}
	}
	if changes != nil {
		t.change, t.changed = strings.Join(changes, ", "), t.current
	}
}

func (w *Worker[M]) appearance() [3]uint64 {
	number, has := w.Number(int(w.module))
	if !has {
		number = noNumber
	}
	return [3]uint64{uint64(w.Modules.Color[w.module]), uint64(number), w.tracer.hash(new(digest.Walker), 0, int(w.module)).Sum()}
}

// traceCommand makes a command the root of what follows.
func (e *Engine[M]) traceCommand(o *order, module uint32) {
	if t := e.workers[0].tracer; t != nil {
		t.follow(nil, e.ensemble, e.instant, module, "command", o.String())
		if o.verb == "add" && e.ensemble.Modules.ID(int(module)) == t.id {
			t.change, t.changed = "position", t.current
		}
	}
}

func (e *Engine[M]) traceLanding(module uint32, from grid.Cell) {
	if t := e.workers[0].tracer; t != nil {
		t.follow(t.current, e.ensemble, e.instant, module, "move", fmt.Sprint("it landed, from ", from))
		if t.asks[module] = t.current; e.ensemble.Modules.ID(int(module)) == t.id {
			t.change, t.changed = "position", t.current
		}
	}
}

// Explain implements world.Explainer.
func (e *Engine[M]) Explain() world.Explanation {
	t := e.workers[0].tracer
	x := world.Explanation{Messages: slices.Clone(t.messages), Earlier: t.earlier, Change: t.change}
	length := 0
	for c := t.changed; c != nil; c = c.parent {
		length++
	}
	if x.Skipped = max(0, length-firstCauses-lastCauses); x.Skipped > 0 {
		x.SkippedAt = firstCauses
	}
	for c, back := t.changed, 0; c != nil; c, back = c.parent, back+1 {
		if back >= lastCauses && back < lastCauses+x.Skipped {
			continue
		}
		told := world.Cause{At: c.at.Duration(), ID: e.ensemble.Modules.ID(int(c.module)), Cell: sceneCell(c.cell), Kind: c.kind, Text: c.text}
		if c.kind == "message" || c.kind == "timer" {
			told.Text = e.program.Describe(c.msg)
		}
		x.Causes = append(x.Causes, told)
	}
	slices.Reverse(x.Causes)
	return x
}
