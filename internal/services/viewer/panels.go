package viewer

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
)

// panels holds the state of what a tab shows beside the picture.
type panels struct {
	sentReadings     readings
	sentCommandCount int
	sentSettings     *settingsReport
	logTail          logTail
	trails           trails
	overlay          overlayQuery
	// marks holds the lines of the whole run that the page marks on its timeline. It may be nil.
	marks *logTail

	hasPlotted      bool
	plottedRevision int
	nextPlots       time.Time

	// selection is nil if nothing is selected.
	selection *selection
	details   detailsQuery
	why       whyQuery
	replica   replica
}

// A selection is one body, which need not exist at the tab's time.
type selection struct {
	body    uint32
	logTail logTail
}

// refreshPanels sends the panels' reports for the moment that the picture shows.
func (t *tab) refreshPanels() {
	if t.run.readings.count != t.sentReadings.count {
		t.send(t.run.readings.reportSince(&t.sentReadings))
		t.sentReadings = t.run.readings
	}
	if t.run.commandCount != t.sentCommandCount {
		t.send(commandsReportOf(t.run.commands))
		t.sentCommandCount = t.run.commandCount
	}
	if t.run.settings != t.sentSettings {
		t.report("settings", t.run.settings)
		t.sentSettings = t.run.settings
	}
	if t.picture.state == nil {
		return
	}

	lines := t.linesOf(&t.logTail)
	t.report("log", logReport{Type: "log", Lines: lines, Earlier: t.logTail.earlier})
	t.refreshMarks()
	t.refreshTrails()
	t.refreshOverlay()
	t.refreshTopics()
	t.refreshDetails()
	t.refreshWhy()
	t.report("selection", selectionReport{Type: "selection", Robot: t.selectedRobot()})
}

// refreshMarks reports the marked lines up to the run's last time, wherever the picture is.
func (t *tab) refreshMarks() {
	if t.marks == nil {
		return
	}
	t.marks.moveTo(t.log, t.run.last)
	lines := mapList(t.marks.lines, func(l scene.Line) logLine { return logLine{At: l.At.Seconds(), Text: l.Text} })
	t.report("marks", logReport{Type: "marks", Lines: lines, Earlier: t.marks.earlier})
}

// linesOf brings a tail to the picture's time, and returns its lines.
func (t *tab) linesOf(tail *logTail) []logLine {
	tail.moveTo(t.log, t.picture.time)
	bodies := t.picture.state.Bodies
	return mapList(tail.lines, func(l scene.Line) logLine {
		line := logLine{At: l.At.Seconds(), Text: l.Text}
		// A line need not come from a body: a graph of modules has none.
		if int(l.Body) < len(bodies) {
			line.ID = &bodies[l.Body].ID
		}
		return line
	})
}

// selectBody selects a body by its index or by its id. With neither it selects nothing.
func (t *tab) selectBody(body *uint32, id *uint64) error {
	if id != nil && t.picture.state != nil {
		hasID := func(b scene.Body) bool { return b.ID == *id && !b.IsGone }
		index := slices.IndexFunc(t.picture.state.Bodies, hasID)
		if index < 0 {
			return fmt.Errorf("nothing has the id %d at this time", *id)
		}
		body = new(uint32(index))
	}

	t.resend("selection")
	if body != nil && t.selection != nil && *body == t.selection.body {
		return nil
	}
	t.why.close()
	t.forgetDetails()
	t.selection = nil
	if body != nil {
		t.selection = &selection{body: *body, logTail: logTail{body: *body, limit: defaultLogLines}}
	}
	return nil
}

// selectedBody returns nil unless something is selected and exists in the picture.
func (t *tab) selectedBody() *scene.Body {
	state := t.picture.state
	if t.selection == nil || state == nil || int(t.selection.body) >= len(state.Bodies) {
		return nil
	}
	body := &state.Bodies[t.selection.body]
	if body.IsGone {
		return nil
	}
	return body
}

// selectedRobot describes the selected body, or returns nil if there is none.
func (t *tab) selectedRobot() *robot {
	body := t.selectedBody()
	if body == nil {
		return nil
	}
	r := &robot{
		Body:  t.selection.body,
		ID:    body.ID,
		Cell:  body.Cell,
		Color: body.Color,
		Lines: t.linesOf(&t.selection.logTail),
	}
	if body.HasNumber {
		r.Number = &body.Number
	}
	if int(r.Body) < len(t.picture.state.BodyStates) {
		current := t.picture.state.BodyStateOf(r.Body, t.picture.time)
		r.Pose = &[4]float32{current.X, current.Y, current.Z, current.Heading}
		r.Figure = current.Figure
		r.Line = current.Line
	}

	answer := &t.details.answer
	if answer.details == nil || answer.id != body.ID {
		r.NoDetails = cmp.Or(answer.noDetails, "working out its state…")
		return r
	}
	r.Details = answer.details
	if answer.moment != t.shown.moment {
		r.StaleSince = new(answer.moment.time.Seconds())
	}
	return r
}
