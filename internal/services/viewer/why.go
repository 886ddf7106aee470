package viewer

import (
	"context"
	"errors"
	"sync"

	"github.com/myriad/myriad/internal/core/world"
)

// A whyQuery asks why the selected robot is as it is. The question stays open while the tab's time
// moves. An answer holds for one moment only, so it is withdrawn before the picture leaves that
// moment, and a new one is worked out when the picture stands still.
type whyQuery struct {
	isOpen bool
	id     uint64
	// cancel is nil unless there is an answer for moment, or one is being worked out.
	cancel context.CancelFunc
	moment moment
	// tracing is held while a traced world exists, so that there is never more than one.
	tracing sync.Mutex
}

func (q *whyQuery) withdraw() {
	if q.cancel != nil {
		q.cancel()
		q.cancel = nil
	}
}

func (q *whyQuery) close() {
	q.withdraw()
	q.isOpen = false
}

// requestWhy opens the question about the selected robot, or closes it.
func (t *tab) requestWhy(closes bool) error {
	t.why.close()
	if closes {
		return nil
	}
	body := t.selectedBody()
	if body == nil {
		return errors.New("select a robot first")
	}
	t.why.isOpen = true
	t.why.id = body.ID
	t.send(whyReport{Type: "why", ID: body.ID})
	return nil
}

// withdrawOutdatedWhy takes back the answer for another moment than the one shown.
func (t *tab) withdrawOutdatedWhy() {
	if t.why.cancel != nil && t.why.moment != t.shown.moment {
		t.why.withdraw()
		t.send(whyReport{Type: "why", ID: t.why.id})
	}
}

// refreshWhy starts to work out the answer to an open question, once the picture stands still.
func (t *tab) refreshWhy() {
	query := &t.why
	if body := t.selectedBody(); body == nil || body.ID != query.id {
		query.close()
	}
	if !query.isOpen || query.cancel != nil || t.clock.isPlaying(&t.run) {
		return
	}

	ctx, cancel := context.WithCancel(t.ctx)
	query.cancel = cancel
	query.moment = t.shown.moment
	repeat := t.rerunTo(t.shown.time)
	report := whyReport{Type: "why", ID: query.id, At: t.shown.time.Seconds()}
	go func() {
		query.tracing.Lock()
		defer query.tracing.Unlock()
		var err error
		report.Story, err = repeat.explain(ctx, report.ID)
		if err != nil {
			report.Error = err.Error()
		}
		t.post(func() {
			if ctx.Err() == nil {
				t.send(report)
			}
		})
	}()
}

// explain runs a new replica with one robot traced, and returns that robot's story.
func (r *rerun) explain(ctx context.Context, id uint64) (*story, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	w, err := r.build()
	if err != nil {
		return nil, err
	}
	defer w.Close()
	explainer, isExplainer := w.(world.Explainer)
	if !isExplainer {
		return nil, errors.New("this world cannot explain itself")
	}

	explainer.Trace(id)
	if _, err := r.advance(ctx, w, 0); err != nil {
		return nil, err
	}
	return storyOf(explainer.Explain()), nil
}
