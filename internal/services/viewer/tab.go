package viewer

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/coder/websocket"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/runner"
)

const (
	// frameInterval is the least time between frames. It is a little under a screen's refresh
	// interval, so that no refresh is missed.
	frameInterval = 12 * time.Millisecond
	// While the run wants every core, a tab waits busyCooldownFactor times as long as a frame took
	// to make, up to maxBusyCooldown.
	busyCooldownFactor = 30
	maxBusyCooldown    = time.Second
	// panelInterval is the least time between the panels' reports while the tab plays.
	panelInterval = 100 * time.Millisecond
	// heartbeatInterval is the longest time between two status reports.
	heartbeatInterval = 500 * time.Millisecond
)

// A tab is one connection to a page. All its fields belong to the goroutine that serves it.
type tab struct {
	*Viewer
	*mailbox
	ctx  context.Context
	conn *websocket.Conn
	// writeErr is the first failure to send, which ends the connection.
	writeErr error

	// run is the run as it was at the start of this refresh or request.
	run   runSnapshot
	clock clock
	cut   scene.Cut
	// picture is nil until the first frame is drawn.
	picture *picture
	// shown is what the last frame was drawn from.
	shown frameInputs
	// awaitsAck holds frames back until the page has drawn the last one.
	awaitsAck bool
	// lastReports holds the last report of each kind that is sent only when it changes.
	lastReports map[string][]byte

	// These are the earliest real times for the next of each.
	nextFrame     time.Time
	nextBusyFrame time.Time
	nextPanels    time.Time
	nextHeartbeat time.Time

	panels
}

// frameInputs is all that a frame depends on.
type frameInputs struct {
	moment
	rate    float64
	cut     scene.Cut
	overlay *scene.Overlay
}

func newTab(ctx context.Context, v *Viewer, box *mailbox, conn *websocket.Conn) *tab {
	t := &tab{Viewer: v, mailbox: box, ctx: ctx, conn: conn, lastReports: map[string][]byte{}}
	t.run = v.snapshot()
	t.clock = clock{time: t.run.first, isLive: !v.isRecording()}
	t.logTail = logTail{isOfAllBodies: true, limit: defaultLogLines}
	return t
}

// serve answers the page's requests and keeps it up to date, until either side leaves.
func (t *tab) serve() {
	defer t.replica.close()
	requests := make(chan []byte)
	go t.readRequests(requests)

	timer := time.NewTimer(0)
	for t.writeErr == nil {
		select {
		case data, isOpen := <-requests:
			if !isOpen {
				return
			}
			t.handle(data)
		case <-t.wakeUps:
		case <-timer.C:
		case <-t.closing:
			t.sayGoodbye()
			return
		}
		timer.Reset(t.refresh())
	}
}

// readRequests passes the page's messages on, and closes the channel when the connection ends.
func (t *tab) readRequests(requests chan<- []byte) {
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
			// The request is dropped, but reading goes on, for the closing handshake.
		}
	}
}

// sayGoodbye sends the last of everything, whether or not the page is ready for it.
func (t *tab) sayGoodbye() {
	isStalled := t.awaitsAck && time.Since(t.nextFrame) > panelInterval
	t.awaitsAck = false
	t.nextFrame = time.Time{}
	t.nextBusyFrame = time.Time{}
	t.nextPanels = time.Time{}
	t.nextPlots = time.Time{}
	t.refresh()
	t.send(byeReport{Type: "bye"})

	// A stalled page would not answer the closing handshake.
	if !isStalled {
		_ = t.conn.Close(websocket.StatusNormalClosure, "") // Nothing is left to do about a failure.
	}
}

// catchUp takes a new snapshot of the run, and brings the tab's clock up to date.
func (t *tab) catchUp() {
	t.run = t.snapshot()
	t.clock.tick(&t.run, !t.isRecording())
}

// refresh sends what is new and due, and returns how soon it should be called again.
func (t *tab) refresh() time.Duration {
	for _, job := range t.takeJobs() {
		job()
		t.nextPanels = time.Time{}
	}
	t.catchUp()
	t.readPresent(&t.run)
	t.startCheck(&t.run, false)

	wanted := frameInputs{moment: t.run.momentAt(t.clock.time), rate: t.clock.rate(&t.run), cut: t.cut}
	wanted.overlay = t.overlay.current()
	isOutdated := t.picture == nil || wanted != t.shown
	frameDue := t.frameDue()
	draws := isOutdated && !t.awaitsAck && isDue(frameDue)
	if draws {
		t.sendFrame(wanted)
	}

	if isDue(t.nextHeartbeat) {
		t.resend("status")
		t.nextHeartbeat = time.Now().Add(heartbeatInterval)
	}
	arePanelsDue := isDue(t.nextPanels)
	if arePanelsDue || draws {
		t.report("status", t.status())
	}
	if arePanelsDue || draws && !t.clock.isPlaying(&t.run) {
		t.refreshPanels()
		t.nextPanels = time.Now().Add(panelInterval)
	}

	if !t.awaitsAck && (wanted != t.shown || t.clock.isReplaying) {
		return min(time.Until(frameDue), panelInterval)
	}
	return time.Until(t.nextPanels)
}

func isDue(at time.Time) bool { return !time.Now().Before(at) }

// frameDue returns the earliest time for the next frame.
func (t *tab) frameDue() time.Time {
	isRunBusy := t.clock.isLive && t.run.IsRunning() && t.run.Speed == 0
	if isRunBusy && t.nextBusyFrame.After(t.nextFrame) {
		return t.nextBusyFrame
	}
	return t.nextFrame
}

// sendFrame draws and sends a frame, after the reports that the page needs to understand it.
func (t *tab) sendFrame(wanted frameInputs) {
	began := time.Now()
	if t.picture == nil {
		t.picture = newPicture(t.stage)
	}
	t.picture.setOverlay(wanted.overlay)
	f, err := t.picture.draw(t.past, wanted.time, wanted.cut)
	if err != nil {
		// This part of a recording is damaged, so the picture stays as it is.
		t.clock.hold(wanted.time)
		f = &frame{time: t.picture.time}
	}
	f.rate = wanted.rate
	data := f.encode()

	t.shown = wanted
	t.awaitsAck = true
	t.nextFrame = began.Add(frameInterval)
	t.nextBusyFrame = began
	// What a whole frame took says nothing about the next.
	if !f.isWhole {
		t.nextBusyFrame = began.Add(min(busyCooldownFactor*time.Since(began), maxBusyCooldown))
	}

	if t.lastReports["hello"] == nil {
		t.report("hello", t.hello(f))
	}
	if f.decor != nil {
		t.report("decor", decorReport{Type: "decor", Decor: f.decor})
	}
	t.withdrawOutdatedWhy()
	t.write(websocket.MessageBinary, data)
	if err != nil {
		t.notify("", err)
	}
}

// hello returns a connection's first report.
func (t *tab) hello(first *frame) helloReport {
	hello := helloReport{
		Type:        "hello",
		Run:         t.runID,
		Stage:       *t.stage,
		Bounds:      first.bounds(t.stage),
		IsRecording: t.isRecording(),
		Fullscreen:  t.options.Fullscreen,
		CanSave:     t.source.SavedAs != "" && !t.stage.IsEmpty(),
		Analysis:    analysisReportOf(t.source.Analysis),
	}
	if t.source.Rebuild == nil {
		hello.NoRerun = t.source.NoRebuild
	}
	if t.options.NoShadows {
		hello.Stage.View.Shadows = new(false)
	}
	return hello
}

// status returns the state of the run, and of the tab's clock.
func (t *tab) status() statusReport {
	check := t.run.currentCheck()
	status := statusReport{
		Type:         "status",
		Title:        cmp.Or(t.run.titleAt(t.shown.time), t.source.Title),
		Failure:      t.recordedFailure,
		Check:        check.state,
		CheckFailure: check.failure,
		UnsavedEdits: t.run.edits.unsaved(),
		First:        t.run.first.Seconds(),
		Last:         t.run.last.Seconds(),
		IsLive:       t.clock.isLive,
		IsPlaying:    t.clock.isPlaying(&t.run),
		Speed:        t.run.Speed,
		Backlog:      t.run.Backlog.Milliseconds(),
		EventCost:    t.run.EventCost.Microseconds(),
	}
	if t.run.Failure != nil {
		status.Failure = t.run.Failure.Error()
	}

	switch {
	case status.Failure != "":
		status.Phase = "failed"
	case t.run.Ending == runner.Finished:
		status.Phase = "idle"
	case t.run.Ending != "":
		status.Phase = "ended"
	case t.run.IsPaused:
		status.Phase = "paused"
	default:
		status.Phase = "running"
	}
	return status
}

// notify tells the user the outcome of a request: the error if there is one, or else the text.
func (t *tab) notify(text string, err error) {
	if err != nil {
		text = err.Error()
	}
	t.send(noticeReport{Type: "notice", Text: text, IsError: err != nil})
}

func (t *tab) send(report any) { t.write(websocket.MessageText, t.marshal(report)) }

// report sends a report, unless it is the same as the last of its kind.
func (t *tab) report(kind string, report any) {
	data := t.marshal(report)
	if !bytes.Equal(data, t.lastReports[kind]) {
		t.lastReports[kind] = data
		t.write(websocket.MessageText, data)
	}
}

// resend makes the next report of a kind go out even if nothing has changed.
func (t *tab) resend(kind string) { delete(t.lastReports, kind) }

func (t *tab) marshal(report any) []byte {
	data, err := json.Marshal(report)
	if err != nil && t.writeErr == nil {
		t.writeErr = err
	}
	return data
}

func (t *tab) write(kind websocket.MessageType, data []byte) {
	if t.writeErr == nil {
		t.writeErr = t.conn.Write(t.ctx, kind, data)
	}
}
