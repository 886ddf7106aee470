package viewer

import (
	"context"

	"github.com/myriad/myriad/internal/core/world"
)

// maxAutoCheckedBodies is the size of the largest world that is run again unasked for its final check.
const maxAutoCheckedBodies = 100_000

// The states of a final check, as the page gets them.
const (
	checkNone    = "none"
	checkOffered = "offered"
	checkRunning = "running"
	checkPassed  = "passed"
	checkFailed  = "failed"
)

// A finalCheck is the outcome of the world's final check, for a run that has reached its end.
//
// World.Finish may be called only once the run is over for good, and a run in the viewer can go
// on after a command. So the check is made on a replica, unless the world is a world.Checker.
type finalCheck struct {
	// revision is the revision of the run that was checked.
	revision int
	state    string
	failure  string
}

// currentCheck returns the check of the run as it is now.
func (s *runSnapshot) currentCheck() finalCheck {
	if s.Ending == "" || s.check.revision != s.revision {
		return finalCheck{state: checkNone}
	}
	return s.check
}

// startCheck starts the final check of a live run that has ended, once for each revision. A check
// that needs a large replica is only offered, until it is requested.
func (v *Viewer) startCheck(run *runSnapshot, isRequested bool) {
	if v.isRecording() || run.Ending == "" || run.Failure != nil || v.control.Plan().Exits {
		return
	}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	isStarted := v.shared.check.revision == run.revision
	acceptsOffer := isRequested && v.shared.check.state == checkOffered
	if run.revision != v.shared.revision || isStarted && !acceptsOffer {
		return
	}

	ctx, cancel := context.WithCancel(v.ctx)
	repeat := rerun{source: v.source, commands: run.commands, until: run.last}
	revision := run.revision
	err := v.control.Visit(func(w world.World) { v.runCheck(ctx, w, repeat, revision, isRequested) })
	if err != nil {
		cancel()
		return
	}
	v.cancelCheck = cancel
	v.shared.check = finalCheck{revision: revision, state: checkRunning}
}

// runCheck runs on the run's goroutine, and leaves a replica's work to another.
func (v *Viewer) runCheck(ctx context.Context, w world.World, repeat rerun, revision int, isRequested bool) {
	publish := func(check finalCheck) {
		v.mutex.Lock()
		defer v.mutex.Unlock()
		if ctx.Err() == nil {
			check.revision = revision
			v.shared.check = check
			v.wakeTabs()
		}
	}

	checker, isChecker := world.As[world.Checker](w)
	switch {
	case isChecker:
		publish(checkOf(checker.Verdict()))
	case v.source.Rebuild == nil:
		publish(finalCheck{state: checkNone})
	case v.history.bodyCount() > maxAutoCheckedBodies && !isRequested:
		publish(finalCheck{state: checkOffered})
	default:
		go func() { publish(repeat.check(ctx)) }()
	}
}

// check runs a replica to the end and finishes it. A replica that cannot be run gives no verdict.
func (r *rerun) check(ctx context.Context) finalCheck {
	w, err := r.build()
	if err != nil {
		return finalCheck{state: checkNone}
	}
	defer w.Close()
	if _, err := r.advance(ctx, w, 0); err != nil {
		return finalCheck{state: checkNone}
	}
	return checkOf(w.Finish())
}

func checkOf(verdict error) finalCheck {
	if verdict != nil {
		return finalCheck{state: checkFailed, failure: verdict.Error()}
	}
	return finalCheck{state: checkPassed}
}
