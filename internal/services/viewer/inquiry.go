package viewer

import (
	"context"
	"errors"
	"time"

	"github.com/myriad/myriad/internal/core/world"
)

const (
	mostFlights = 2000
	// inquiryRest is how many times as long as a question held up the run it is left in peace.
	inquiryRest = 30
)

// An inquiry keeps a tab's details and flights fresh, with one question out at a time.
type inquiry struct {
	wantsFlights bool
	asked        question
	abandon      context.CancelFunc // nil unless a question is out
	nextQuestion time.Time

	details   *world.Details
	noDetails string
}

type question struct {
	id                         uint64
	wantsDetails, wantsFlights bool
	at                         time.Duration
	updates                    int
	obstacle                   string // why no action is possible
}

// forgetAnswer drops what was, or is being, found out about another robot or time.
func (t *tab) forgetAnswer() {
	if t.abandon != nil {
		t.abandon()
	}
	t.inquiry = inquiry{wantsFlights: t.wantsFlights}
}

func (t *tab) showFlights(isWanted bool) {
	t.wantsFlights = isWanted
	delete(t.reports, "flights")
}

func (t *tab) inquire() {
	q := question{wantsFlights: t.wantsFlights, at: t.clock.time}
	if b := t.selectedBody(); b != nil {
		q.id, q.wantsDetails = b.ID, true
	}
	switch {
	case t.control == nil:
		q.obstacle = "this is a recording"
	case !t.isAtPresent():
		q.obstacle = "this is the past"
	case t.moment.isOver():
		q.obstacle = "the run is over"
	default:
		q.updates = t.moment.updates
	}
	if !q.wantsDetails && !q.wantsFlights {
		t.asked = question{}
		return
	}
	if q == t.asked || t.abandon != nil || t.moment.IsRunning() && time.Now().Before(t.nextQuestion) {
		return
	}
	ctx, abandon := context.WithCancel(t.ctx)
	t.asked, t.abandon = q, abandon
	t.look(ctx, func(w world.World, err error) {
		began := time.Now()
		a := q.answer(w, err)
		rest := max(panelGap/2, inquiryRest*time.Since(began))
		t.post(func() {
			if ctx.Err() == nil {
				abandon()
				t.abandon, t.nextQuestion, t.details, t.noDetails = nil, time.Now().Add(rest), a.details, a.noDetails
				if q.wantsFlights && t.wantsFlights {
					t.report("flights", a.flights)
				}
			}
		})
	})
}

func (t *tab) isAtPresent() bool { return t.control != nil && t.clock.time >= t.moment.last }

// look calls visit, on any goroutine, with the world as it is at the tab's time, or with why there is none.
func (t *tab) look(ctx context.Context, visit func(world.World, error)) {
	if !t.isAtPresent() {
		go t.twin.visit(ctx, t.rerun(), visit)
	} else if err := t.control.Look(func(w world.World) { visit(w, nil) }); err != nil {
		visit(nil, err)
	}
}

type answer struct {
	details   *world.Details
	noDetails string
	flights   flightsReport
}

func (q *question) answer(w world.World, err error) answer {
	a := answer{flights: flightsReport{Type: "flights", At: q.at.Seconds(), Flights: []flight{}}}
	inspector, can := world.As[world.Inspector](w)
	if err == nil && !can {
		err = errors.New("this world cannot be inspected")
	}
	if err != nil {
		a.noDetails = err.Error()
		return a
	}
	if q.wantsFlights {
		flights, total := inspector.Flights(mostFlights)
		a.flights.Total, a.flights.Flights = total, each(flights, func(f world.Flight) flight {
			return flight{f.From, f.To, f.Departs.Seconds(), f.Arrives.Seconds()}
		})
	}
	if !q.wantsDetails {
		return a
	}
	if d, found := inspector.Inspect(q.id); found {
		a.details = &world.Details{Facts: orEmpty(d.Facts), Ports: orEmpty(d.Ports), State: orEmpty(d.State), Actions: orEmpty(d.Actions)}
		forbid(a.details, q.obstacle)
	} else {
		a.noDetails = "it is not there"
	}
	return a
}

// forbid greys out all that could be done to a robot, if there is an obstacle.
func forbid(d *world.Details, obstacle string) {
	if obstacle == "" {
		return
	}
	for i := range d.Actions {
		d.Actions[i].Obstacle = obstacle
	}
	for i := range d.Ports {
		d.Ports[i].Add, d.Ports[i].Tap = "", ""
	}
}
