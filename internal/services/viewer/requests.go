package viewer

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/runner"
)

const (
	maxRequestBytes = world.MaxCommand
	maxSpeed        = 1e12
	// maxSteps is the largest whole number that the page can count exactly.
	maxSteps = 1 << 53
)

// A request has the fields of every kind of request. web/src/protocol/requests.ts says which kind uses which.
type request struct {
	Type     string     `json:"type"`
	Serial   int        `json:"serial"`
	Speed    float64    `json:"speed"`
	Back     bool       `json:"back"`
	Time     float64    `json:"time"`
	Steps    uint64     `json:"steps"`
	FlatOut  bool       `json:"flat_out"`
	Cut      scene.Cut  `json:"cut"`
	Body     *uint32    `json:"body"`
	ID       *uint64    `json:"id,string"`
	Show     bool       `json:"show"`
	Lines    int        `json:"lines"`
	Cancel   bool       `json:"cancel"`
	Line     string     `json:"line"`
	View     scene.View `json:"view"`
	Discard  bool       `json:"discard"`
	Prefixes []string   `json:"prefixes"`
	draft
}

// handle carries out one message from the page.
func (t *tab) handle(data []byte) {
	var r request
	if err := json.Unmarshal(data, &r); err != nil {
		t.notify("", fmt.Errorf("the page sent a bad request: %w", err))
		return
	}
	if r.Type == "ack" {
		t.awaitsAck = false
		return
	}

	// The hello must come before any answer.
	if t.picture == nil {
		t.refresh()
	}
	t.catchUp()
	t.nextPanels = time.Time{}
	if err := t.dispatch(&r); err != nil {
		t.notify("", err)
	}
}

// dispatch calls the handler of a request's type.
func (t *tab) dispatch(r *request) error {
	switch r.Type {
	case "play":
		return t.play()
	case "pause":
		return t.pause()
	case "speed":
		return t.requestSpeed(r.Speed)
	case "step":
		return t.step(r.Back)
	case "run":
		return t.runFor(r.Steps, r.Time, r.FlatOut)
	case "seek":
		t.jumpTo(t.nearestTime(r.Time))
	case "live":
		t.goLive()
	case "cut":
		t.cut = r.Cut
	case "select":
		return t.selectBody(r.Body, r.ID)
	case "flights":
		t.showFlights(r.Show)
	case "caption":
		t.showCaption(r.Show)
	case "trails":
		t.trails = trails{isWanted: r.Show}
	case "overlay":
		t.showOverlay(r.Show)
	case "log":
		t.logTail = logTail{isOfAllBodies: true, limit: min(max(r.Lines, 1), maxLogLines)}
	case "marks":
		t.marks = &logTail{isOfAllBodies: true, prefixes: r.Prefixes, limit: maxMarks}
	case "why":
		return t.requestWhy(r.Cancel)
	case "check":
		t.checkDraft(r.draft, r.Serial)
	case "final_check":
		t.startCheck(&t.run, true)
	case "command":
		t.sendCommand(r.Line, r.Serial)
	case "save":
		return t.save(r.View)
	case "download":
		t.download()
	case "quit":
		t.requestQuit(r.Discard)
	default:
		return fmt.Errorf("the page sent the unknown request %s", source.Quote(r.Type))
	}
	return nil
}

func (t *tab) requestSpeed(speed float64) error {
	if speed < 0 || speed > maxSpeed {
		return fmt.Errorf("got the speed %g, want one from 0 (flat out) to %g", speed, maxSpeed)
	}
	return t.setSpeed(speed)
}

// nearestTime returns the nearest time that can be shown.
func (t *tab) nearestTime(seconds float64) time.Duration {
	if seconds >= t.run.last.Seconds() {
		return t.run.last
	}
	nanoseconds := max(seconds*float64(time.Second), float64(t.run.first))
	return time.Duration(math.Round(nanoseconds))
}

func (t *tab) jumpTo(at time.Duration) {
	t.clock.hold(at)
	t.forgetDetails()
}

// goLive follows the run again. In a recording it goes to the end.
func (t *tab) goLive() {
	if !t.clock.isLive {
		t.jumpTo(t.run.last)
		t.clock.isLive = !t.isRecording()
	}
}

// play plays the past from the tab's time, or resumes the run. At the run's end it starts over.
func (t *tab) play() error {
	hasNothingToResume := t.run.isOver() || t.run.Ending == runner.Finished && !t.run.IsPaused
	switch {
	case t.clock.time < t.run.last:
		t.clock.replay(t.clock.time)
	case hasNothingToResume:
		t.forgetDetails()
		t.clock.replay(t.run.first)
	default:
		t.goLive()
		return t.setPaused(false)
	}
	return nil
}

func (t *tab) pause() error {
	if t.clock.isLive {
		return t.setPaused(true)
	}
	t.clock.hold(t.clock.time)
	return nil
}

func (t *tab) setPaused(isPaused bool) error {
	if err := t.control.SetPaused(isPaused); err != nil {
		return err
	}
	// An empty job makes the tab report the new phase at once.
	return t.control.Visit(func(world.World) { t.post(func() {}) })
}

// step goes to the previous or the next change. At the present it runs the next instant.
func (t *tab) step(isBack bool) error {
	at := t.clock.time
	switch {
	case isBack:
		err := t.pause()
		t.jumpTo(changeBefore(t.past, at))
		return err
	case at < t.run.last || t.isRecording():
		next, err := changeAfter(t.past, at)
		t.jumpTo(next)
		return err
	default:
		t.goLive()
		return t.control.Step()
	}
}

// runFor runs a number of steps, or if that is 0 a number of seconds, and then pauses.
func (t *tab) runFor(steps uint64, seconds float64, isFlatOut bool) error {
	if t.isRecording() {
		return errors.New("a recording cannot be run further")
	}
	t.goLive()
	until := func(w world.World) time.Duration {
		if ticker, isTicker := world.As[world.Ticker](w); isTicker && steps > 0 {
			return ticker.AfterSteps(min(steps, maxSteps))
		}
		// Half of the time that is left keeps the sum from overflowing after rounding.
		longest := float64(world.Forever-w.Now()) / 2
		length := min(max(seconds*float64(time.Second), 0), longest)
		return w.Now() + time.Duration(math.Round(length))
	}
	return t.control.RunUntil(until, isFlatOut)
}
