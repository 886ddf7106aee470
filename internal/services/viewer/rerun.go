package viewer

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
)

// A rerun is all that it takes to bring a second world to a time of the first.
type rerun struct {
	Source
	commands []world.TimedCommand
	until    time.Duration
	// mayFail says that the first world failed, as the second then should.
	mayFail bool
}

func (t *tab) rerun() rerun {
	return rerun{t.source, t.moment.commands, t.clock.time, t.moment.Failure != nil || t.failure != ""}
}

func (r *rerun) build() (world.World, error) {
	if r.Rebuild == nil {
		return nil, errors.New(r.NoRebuild)
	}
	return r.Rebuild()
}

// repeat runs a world that has had some of the commands, and returns how many it has had then.
func (r *rerun) repeat(ctx context.Context, w world.World, given int) (int, error) {
	rest, err := world.Repeat(ctx, w, r.commands[given:], r.until)
	if err != nil && (ctx.Err() != nil || !r.mayFail) {
		return len(r.commands) - len(rest), fmt.Errorf("the run could not be repeated: %w", err)
	}
	return len(r.commands) - len(rest), nil
}

// A twin is a second world, kept so that looking a little later costs only the time between.
type twin struct {
	mutex sync.Mutex
	world world.World
	until time.Duration // it has run no further
	given int           // commands
}

func (t *twin) visit(ctx context.Context, r rerun, visit func(world.World, error)) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if err := t.reach(ctx, &r); err != nil {
		visit(nil, err)
	} else {
		visit(t.world, nil)
	}
}

func (t *twin) reach(ctx context.Context, r *rerun) (err error) {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	hasMissedCommand := t.given < len(r.commands) && r.commands[t.given].At <= t.until
	if t.world == nil || r.until < t.until || t.given > len(r.commands) || hasMissedCommand {
		t.drop()
		w, err := r.build()
		if err != nil {
			return err
		}
		t.world = w
	}
	t.until = r.until
	t.given, err = r.repeat(ctx, t.world, t.given)
	return err
}

func (t *twin) drop() {
	if t.world != nil {
		t.world.Close()
	}
	t.world, t.until, t.given = nil, scene.BeforeStart, 0
}

// close does not wait for a visit that is under way.
func (t *twin) close() {
	go func() {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		t.drop()
	}()
}

func (t *tab) withdrawWhy() {
	if t.stopWhy != nil {
		t.stopWhy()
	}
}

func (t *tab) askWhy() error {
	b := t.selectedBody()
	if b == nil {
		return errors.New("select a module first")
	}
	ctx, stop := context.WithCancel(t.ctx)
	r := t.rerun()
	why := whyReport{Type: "why", ID: b.ID, At: r.until.Seconds()}
	t.stopWhy = stop
	t.send(why)
	go func() {
		t.explaining.Lock() // a withdrawn question's world is gone before the next is built
		defer t.explaining.Unlock()
		var err error
		if why.Story, err = r.explain(ctx, why.ID); err != nil {
			why.Error = err.Error()
		}
		t.post(func() {
			if ctx.Err() == nil {
				t.send(why)
			}
		})
	}()
	return nil
}

func (r *rerun) explain(ctx context.Context, id uint64) (*story, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	w, err := r.build()
	if err != nil {
		return nil, err
	}
	defer w.Close()
	explainer, can := w.(world.Explainer)
	if !can {
		return nil, errors.New("this world cannot explain itself")
	}
	explainer.Trace(id)
	if _, err := r.repeat(ctx, w, 0); err != nil {
		return nil, err
	}
	return storyOf(explainer.Explain()), nil
}
