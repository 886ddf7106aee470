package viewer

import (
	"context"
	"errors"
	"time"

	"github.com/myriad/myriad/internal/core/world"
)

const (
	maxFlights = 2000
	// A running world is left alone for questionCooldownFactor times as long as a question held it up.
	questionCooldownFactor = 30
)

// A detailsQuery keeps the selected robot's details, the messages in flight and the caption up to date.
// Only a world knows these, so the tab asks the live world or a replica, one question at a time.
type detailsQuery struct {
	wantsFlights bool
	wantsCaption bool
	lastQuestion question
	// cancel is nil unless a question awaits its answer.
	cancel       context.CancelFunc
	nextQuestion time.Time
	answer       answer
}

type question struct {
	moment       moment
	id           uint64
	wantsDetails bool
	wantsFlights bool
	wantsCaption bool
	// disabledReason says why nothing can be done to the robot, if that is so.
	disabledReason string
}

type answer struct {
	// moment is the one that the world was in, which in a running world is later than the question's.
	moment  moment
	id      uint64
	details *world.Details
	// noDetails says why details is nil.
	noDetails   string
	flights     []flight
	flightCount int
	caption     string
}

// forgetDetails drops what was found out, or is being found out, about another robot or time.
func (t *tab) forgetDetails() {
	if t.details.cancel != nil {
		t.details.cancel()
	}
	t.details = detailsQuery{wantsFlights: t.details.wantsFlights, wantsCaption: t.details.wantsCaption}
}

func (t *tab) showFlights(isWanted bool) {
	t.details.wantsFlights = isWanted
	t.resend("flights")
}

func (t *tab) showCaption(isWanted bool) {
	t.details.wantsCaption = isWanted
	t.resend("caption")
}

// refreshDetails reports the flights and the caption, and asks a new question if the last one is out of date.
func (t *tab) refreshDetails() {
	query := &t.details
	if query.wantsFlights {
		t.report("flights", t.flightsReport())
	}
	if query.wantsCaption {
		t.report("caption", captionReport{Type: "caption", Text: t.timelyAnswer().caption})
	}

	q := t.currentQuestion()
	if !q.wantsDetails && !q.wantsFlights && !q.wantsCaption {
		query.lastQuestion = question{}
		return
	}
	isCoolingDown := t.run.IsRunning() && !isDue(query.nextQuestion)
	if q != query.lastQuestion && query.cancel == nil && !isCoolingDown {
		t.ask(q)
	}
}

// timelyAnswer returns the latest answer, or an empty one if that is about another moment. While the
// tab plays, no answer can be exact, so the latest serves. The page moves each message along by its own times.
func (t *tab) timelyAnswer() answer {
	if t.details.answer.moment != t.shown.moment && !t.clock.isPlaying(&t.run) {
		return answer{}
	}
	return t.details.answer
}

func (t *tab) flightsReport() flightsReport {
	a := t.timelyAnswer()
	return flightsReport{Type: "flights", Total: a.flightCount, Flights: nonNil(a.flights)}
}

// currentQuestion returns what the tab wants to know about its own time.
func (t *tab) currentQuestion() question {
	q := question{
		moment:       t.run.momentAt(t.clock.time),
		wantsFlights: t.details.wantsFlights,
		wantsCaption: t.details.wantsCaption,
	}
	if body := t.selectedBody(); body != nil {
		q.id = body.ID
		q.wantsDetails = true
	}
	switch {
	case t.isRecording():
		q.disabledReason = "this is a recording"
	case !t.isAtPresent():
		q.disabledReason = "this is the past"
	case t.run.isOver():
		q.disabledReason = "the run is over"
	}
	return q
}

// ask puts a question to a world. The answer is kept unless the question is cancelled first.
func (t *tab) ask(q question) {
	ctx, cancel := context.WithCancel(t.ctx)
	t.details.lastQuestion = q
	t.details.cancel = cancel
	asksLiveWorld := t.isAtPresent()

	t.look(ctx, func(w world.World, err error) {
		began := time.Now()
		a := q.answerFrom(w, err)
		if asksLiveWorld {
			a.moment = t.present()
		}
		cooldown := max(panelInterval/2, questionCooldownFactor*time.Since(began))

		t.post(func() {
			if ctx.Err() != nil {
				return
			}
			cancel()
			t.details.cancel = nil
			t.details.nextQuestion = time.Now().Add(cooldown)
			t.details.answer = a
		})
	})
}

func (t *tab) isAtPresent() bool { return !t.isRecording() && t.clock.time >= t.run.last }

// look calls visit with the world as it is at the tab's time, or with the reason why there is
// none. That is the live world at the present, and otherwise a replica. Any goroutine may run visit.
func (t *tab) look(ctx context.Context, visit func(world.World, error)) {
	if !t.isAtPresent() {
		go t.replica.visit(ctx, t.rerunTo(t.clock.time), visit)
		return
	}
	if err := t.control.Visit(func(w world.World) { visit(w, nil) }); err != nil {
		visit(nil, err)
	}
}

// answerFrom asks a world the question. If there is no world, err says why.
func (q *question) answerFrom(w world.World, err error) answer {
	a := answer{moment: q.moment, id: q.id}
	inspector, isInspector := world.As[world.Inspector](w)
	if err == nil && !isInspector {
		err = errors.New("this world has no more to tell")
	}
	if err != nil {
		a.noDetails = err.Error()
		return a
	}

	if q.wantsFlights {
		flights, count := inspector.Flights(maxFlights)
		a.flights = mapList(flights, flightOf)
		a.flightCount = count
	}
	if captioner, isCaptioner := world.As[world.Captioner](w); isCaptioner && q.wantsCaption {
		a.caption = captioner.Caption()
	}
	if !q.wantsDetails {
		return a
	}
	details, isFound := inspector.Inspect(q.id)
	if !isFound {
		a.noDetails = "it is not there"
		return a
	}
	a.details = &world.Details{
		Facts:   nonNil(details.Facts),
		Ports:   nonNil(details.Ports),
		State:   nonNil(details.State),
		Actions: nonNil(details.Actions),
	}
	if q.disabledReason != "" {
		disableActions(a.details, q.disabledReason)
	}
	return a
}

// disableActions marks everything that could be done to a robot as impossible.
func disableActions(details *world.Details, reason string) {
	for i := range details.Actions {
		details.Actions[i].Obstacle = reason
	}
	for i := range details.Ports {
		details.Ports[i].Add = ""
		details.Ports[i].Tap = ""
	}
}
