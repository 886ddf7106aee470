package viewer

import (
	"bytes"
	"context"
	"encoding/json"
	"time"

	"github.com/coder/websocket"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/runner"
)

const (
	// frameGap is the least time between frames: a little under a screen's, so that none of its is missed.
	frameGap = 12 * time.Millisecond
	// busyRest is how many times as long as a frame took a tab rests, while the run wants every core.
	busyRest = 30
	// panelGap is the least time between reports that nobody has just asked for.
	panelGap  = 100 * time.Millisecond
	heartbeat = 500 * time.Millisecond
)

// A tab is one connection. All of it belongs to the goroutine that serves it.
type tab struct {
	*Viewer
	*mailbox
	ctx  context.Context
	conn *websocket.Conn
	err  error // the first failure to write

	moment  moment
	clock   clock
	cut     scene.Cut
	picture *picture
	drawn   sight
	isOwed  bool // an ack
	// What was sent last, and when the next may be.
	reports                                        map[string][]byte
	nextFrame, nextBusyFrame, nextPanels, nextBeat time.Time

	panels
}

// A sight is all that a frame depends on.
type sight struct {
	time    time.Duration
	rate    float64
	cut     scene.Cut
	updates int
}

func (t *tab) serve() {
	requests := make(chan []byte)
	go t.listen(requests)
	t.moment = t.now()
	t.clock = clock{isLive: t.control != nil, time: t.moment.first}
	t.log.isOfAll = true
	defer t.twin.close()
	for timer := time.NewTimer(0); t.err == nil; timer.Reset(t.refresh()) {
		select {
		case data, isOpen := <-requests:
			if !isOpen {
				return
			}
			t.handle(data)
		case <-t.bell:
		case <-timer.C:
		case <-t.closing:
			t.leave()
			return
		}
	}
}

func (t *tab) listen(requests chan<- []byte) {
	defer close(requests)
	for {
		_, data, err := t.conn.Read(t.ctx)
		if err != nil {
			return
		}
		select {
		case requests <- data:
		case <-t.ctx.Done():
			return
		case <-t.closing:
		}
	}
}

// leave sends the last of everything, whether or not the page is ready for it.
func (t *tab) leave() {
	isStalled := t.isOwed && time.Since(t.nextFrame) > panelGap
	t.isOwed, t.nextFrame, t.nextBusyFrame, t.nextPanels = false, time.Time{}, time.Time{}, time.Time{}
	t.refresh()
	if t.send(map[string]string{"type": "bye"}); !isStalled {
		_ = t.conn.Close(websocket.StatusNormalClosure, "") // nothing is left to do about a failure
	}
}

// refresh sends what is new and due, and returns how soon it should be called again.
func (t *tab) refresh() time.Duration {
	for _, job := range t.take() {
		job()
		t.nextPanels = time.Time{}
	}
	t.moment = t.now()
	t.clock.tick(&t.moment, t.control != nil)
	wanted := sight{t.clock.time, t.clock.rate(&t.moment), t.cut, 0}
	if wanted.time == t.moment.last {
		wanted.updates = t.moment.updates // more can happen at that same time
	}
	hasDrawn, nextFrame := false, t.nextFrame
	if t.clock.isLive && t.moment.IsRunning() && t.moment.Speed == 0 && t.nextBusyFrame.After(nextFrame) {
		nextFrame = t.nextBusyFrame
	}
	if (t.picture == nil || wanted != t.drawn) && !t.isOwed && !time.Now().Before(nextFrame) {
		t.draw(wanted)
		hasDrawn = true
	}
	isDue := !time.Now().Before(t.nextPanels)
	if !time.Now().Before(t.nextBeat) {
		delete(t.reports, "status")
		t.nextBeat = time.Now().Add(heartbeat)
	}
	if isDue || hasDrawn {
		t.report("status", t.status())
	}
	if isDue || hasDrawn && !t.clock.isPlaying(&t.moment) {
		t.refreshPanels()
		t.nextPanels = time.Now().Add(panelGap)
	}
	if !t.isOwed && (wanted != t.drawn || t.clock.isReplaying) {
		return min(time.Until(nextFrame), panelGap)
	}
	return time.Until(t.nextPanels)
}

func (t *tab) draw(wanted sight) {
	began := time.Now()
	if t.picture == nil {
		t.picture = newPicture(t.stage)
	}
	f, err := t.picture.draw(t.past, wanted.time, wanted.cut)
	if err != nil {
		t.clock.hold(wanted.time)
		f = &frame{time: t.picture.time}
	}
	if t.reports["hello"] == nil {
		t.report("hello", t.hello(f))
	}
	if f.decor != nil {
		t.report("decor", decorReport{"decor", f.decor})
	}
	f.rate = wanted.rate
	data := f.encode()
	t.drawn, t.isOwed, t.nextFrame, t.nextBusyFrame = wanted, true, began.Add(frameGap), began.Add(min(busyRest*time.Since(began), time.Second))
	if f.isWhole { // what that took says nothing of the next
		t.nextBusyFrame = began
	}
	if t.write(websocket.MessageBinary, data); err != nil {
		t.notify("", err)
	}
}

func (t *tab) hello(first *frame) helloReport {
	h := helloReport{
		Type: "hello", Run: t.id, Title: t.source.Title, Stage: *t.stage, Bounds: first.bounds(t.stage),
		IsRecording: t.control == nil, Fullscreen: t.options.Fullscreen, NoRerun: t.source.NoRebuild,
	}
	if t.options.NoShadows {
		h.Stage.View.Shadows = new(false)
	}
	return h
}

func (t *tab) status() statusReport {
	m := &t.moment
	s := statusReport{
		Type: "status", Phase: "running", Failure: t.failure, First: m.first.Seconds(), Last: m.last.Seconds(),
		IsLive: t.clock.isLive, IsPlaying: t.clock.isPlaying(m), Speed: m.Speed,
		Backlog: m.Backlog.Milliseconds(), EventCost: m.EventCost.Microseconds(),
	}
	if m.Failure != nil {
		s.Failure = m.Failure.Error()
	}
	switch {
	case s.Failure != "":
		s.Phase = "failed"
	case m.Ending == runner.Finished:
		s.Phase = "idle"
	case m.Ending != "":
		s.Phase = "ended"
	case m.IsPaused:
		s.Phase = "paused"
	}
	return s
}

// notify tells the user the outcome of a request: the error if there is one, else the text.
func (t *tab) notify(text string, err error) {
	if err != nil {
		text = err.Error()
	}
	t.send(noticeReport{"notice", text, err != nil})
}

func (t *tab) send(report any) { t.write(websocket.MessageText, t.marshal(report)) }

// report sends a report unless it is the same as the last of its kind.
func (t *tab) report(kind string, report any) {
	if data := t.marshal(report); !bytes.Equal(data, t.reports[kind]) {
		t.reports[kind] = data
		t.write(websocket.MessageText, data)
	}
}

func (t *tab) marshal(report any) []byte {
	data, err := json.Marshal(report)
	if err != nil && t.err == nil {
		t.err = err
	}
	return data
}

func (t *tab) write(kind websocket.MessageType, data []byte) {
	if t.err == nil {
		t.err = t.conn.Write(t.ctx, kind, data)
	}
}
