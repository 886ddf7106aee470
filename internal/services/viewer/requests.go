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
)

const (
	longestRequest = world.MaxCommand
	highestSpeed   = 1e12
)

// A request has the fields of every kind in web/src/protocol.ts.
type request struct {
	Type   string     `json:"type"`
	Speed  float64    `json:"speed"`
	Back   bool       `json:"back"`
	Time   float64    `json:"time"`
	Cut    scene.Cut  `json:"cut"`
	Body   *uint32    `json:"body"`
	ID     *uint64    `json:"id,string"`
	Show   bool       `json:"show"`
	Cancel bool       `json:"cancel"`
	Line   string     `json:"line"`
	View   scene.View `json:"view"`
	Steps  uint64     `json:"steps"`
	Rushes bool       `json:"rushes"`
	draft
}

func (t *tab) handle(data []byte) {
	var r request
	err := json.Unmarshal(data, &r)
	switch {
	case err != nil:
		err = fmt.Errorf("the page sent a bad request: %w", err)
	case r.Type == "ack":
		t.isOwed = false
	default:
		if t.picture == nil {
			t.refresh() // the hello comes before any answer
		}
		t.moment = t.now()
		t.clock.tick(&t.moment, t.control != nil)
		err, t.nextPanels = t.obey(&r), time.Time{}
	}
	if err != nil {
		t.notify("", err)
	}
}

func (t *tab) obey(r *request) error {
	switch r.Type {
	case "play":
		return t.play()
	case "pause":
		return t.pause()
	case "speed":
		if r.Speed < 0 || r.Speed > highestSpeed {
			return fmt.Errorf("got the speed %g, want one from 0 (flat out) to %g", r.Speed, highestSpeed)
		}
		return t.setSpeed(r.Speed)
	case "step":
		return t.step(r.Back)
	case "run":
		return t.runFor(r)
	case "check":
		t.check(&r.draft)
	case "trails":
		t.trails = trails{isWanted: r.Show}
	case "download":
		t.download()
	case "seek":
		t.jump(t.timeOf(r.Time))
	case "live":
		t.goLive()
	case "cut":
		t.cut = r.Cut
	case "select":
		return t.choose(r.Body, r.ID)
	case "flights":
		t.showFlights(r.Show)
	case "why":
		if t.withdrawWhy(); !r.Cancel {
			return t.askWhy()
		}
	case "command":
		return t.command(r.Line)
	case "save":
		return t.save(r.View)
	case "quit":
		t.quit()
	default:
		return fmt.Errorf("the page sent the unknown request %s", source.Quote(r.Type))
	}
	return nil
}

// timeOf returns the nearest time that can be shown.
func (t *tab) timeOf(seconds float64) time.Duration {
	if seconds >= t.moment.last.Seconds() {
		return t.moment.last
	}
	return time.Duration(math.Round(max(seconds*float64(time.Second), float64(t.moment.first))))
}

func (t *tab) jump(to time.Duration) {
	t.clock.hold(to)
	t.forgetAnswer()
}

func (t *tab) goLive() {
	if !t.clock.isLive {
		t.jump(t.moment.last)
		t.clock.isLive = t.control != nil
	}
}

func (t *tab) play() error {
	switch m := &t.moment; {
	case t.clock.time < m.last:
		t.clock.replay(t.clock.time)
	case m.isOver():
		t.forgetAnswer()
		t.clock.replay(m.first)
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
	return t.control.Look(func(world.World) { t.post(func() {}) }) // to report the new phase at once
}

func (t *tab) step(isBack bool) error {
	switch at := t.clock.time; {
	case isBack:
		err := t.pause()
		t.jump(changeBefore(t.past, at))
		return err
	case at < t.moment.last || t.control == nil:
		next, err := changeAfter(t.past, at)
		t.jump(next)
		return err
	}
	t.goLive()
	return t.control.Step()
}

// runFor runs so many steps, or else seconds, and pauses.
func (t *tab) runFor(r *request) error {
	if t.control == nil {
		return errors.New("a recording cannot be run further")
	}
	t.goLive()
	return t.control.RunUntil(func(w world.World) time.Duration {
		if ticker, can := world.As[world.Ticker](w); can && r.Steps > 0 {
			return ticker.AfterSteps(min(r.Steps, 1<<53))
		}
		return w.Now() + time.Duration(math.Round(min(max(r.Time*1e9, 0), float64(world.Forever-w.Now())/2)))
	}, r.Rushes)
}

func (t *tab) command(line string) error {
	if t.control == nil {
		return errors.New("a recording cannot be changed")
	}
	t.goLive()
	c := world.ParseCommand(line)
	return t.control.Command(c, func(reply world.Reply, err error) {
		if err != nil || reply.ID != 0 { // else the picture tells
			t.post(func() { t.notify(fmt.Sprintf("%s: done, to module %d at %v", c, reply.ID, reply.At), err) })
		}
	})
}
