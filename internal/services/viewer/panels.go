package viewer

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
)

const mostCommands = 500

// panels hold what a tab shows beside the picture.
type panels struct {
	sentReadings readings
	sentCommands int
	log          tail
	plotted      int // the update that the plots are of, plus 1
	nextPlots    time.Time

	selected *tail // its body's; nil if there is no selection
	trails   trails
	inquiry
	twin       twin
	stopWhy    context.CancelFunc
	explaining sync.Mutex
}

func (t *tab) refreshPanels() {
	m := &t.moment
	if m.readings.count != t.sentReadings.count {
		t.send(m.readings.since(&t.sentReadings))
		t.sentReadings = m.readings
	}
	if m.commandCount != t.sentCommands {
		t.sentCommands = m.commandCount
		t.askSettings()
		t.send(commandsReport{"commands", each(m.commands[max(0, len(m.commands)-mostCommands):], func(c world.TimedCommand) command {
			line, _, _ := strings.Cut(c.String(), " =") // the bytes of a packet
			return command{c.At.Seconds(), line}
		})})
	}
	if t.picture.state == nil {
		return
	}
	if t.reports["settings"] == nil {
		t.reports["settings"] = []byte{}
		t.askSettings()
	}
	t.report("log", logReport{"log", t.linesOf(&t.log)})
	t.refreshTrails()
	t.refreshTopics()
	t.inquire()
	t.report("selection", selectionReport{"selection", t.robot()})
}

func (t *tab) askSettings() {
	if t.control == nil || !t.stage.IsFree() {
		return
	}
	_ = t.control.Look(func(w world.World) { // a run that is too busy to answer is asked again after its next command
		if tunable, can := world.As[world.Tunable](w); can {
			list := tunable.Settings()
			t.post(func() { t.report("settings", settingsReport{"settings", list}) })
		}
	})
}

func (t *tab) linesOf(log *tail) []line {
	lines, bodies := []line{}, t.picture.state.Bodies
	for _, l := range log.moveTo(t.past, t.picture.time) {
		if int(l.Body) < len(bodies) { // else it came since the last frame, in the same instant
			lines = append(lines, line{l.At.Seconds(), bodies[l.Body].ID, l.Text})
		}
	}
	return lines
}

func (t *tab) choose(body *uint32, id *uint64) error {
	if id != nil && t.picture.state != nil {
		found := slices.IndexFunc(t.picture.state.Bodies, func(b scene.Body) bool { return b.ID == *id && !b.IsGone })
		if found < 0 {
			return fmt.Errorf("nothing has the id %d at this time", *id)
		}
		body = new(uint32(found))
	}
	delete(t.reports, "selection") // the page gets an answer even if nothing changes
	if body != nil && t.selected != nil && *body == t.selected.body {
		return nil
	}
	t.withdrawWhy()
	t.forgetAnswer()
	if t.selected = nil; body != nil {
		t.selected = &tail{body: *body}
	}
	return nil
}

// selectedBody returns nil unless something is selected and exists in the picture.
func (t *tab) selectedBody() *scene.Body {
	state := t.picture.state
	if t.selected == nil || state == nil || int(t.selected.body) >= len(state.Bodies) || state.Bodies[t.selected.body].IsGone {
		return nil
	}
	return &state.Bodies[t.selected.body]
}

func (t *tab) robot() *robot {
	b := t.selectedBody()
	if b == nil {
		return nil
	}
	r := &robot{Body: t.selected.body, ID: b.ID, Cell: b.Cell, Color: b.Color, Lines: t.linesOf(t.selected), Details: t.details}
	if spots := t.picture.state.Spots; int(r.Body) < len(spots) {
		s := t.picture.state.SpotOf(r.Body, t.picture.time)
		r.Spot, r.Figure, r.Line = &[4]float32{s.X, s.Y, s.Z, s.Heading}, s.Figure, s.Line
	}
	if b.HasNumber {
		r.Number = &b.Number
	}
	if r.Details == nil {
		if r.NoDetails = t.noDetails; r.NoDetails == "" {
			r.NoDetails = "working out its state…"
		}
	}
	return r
}
