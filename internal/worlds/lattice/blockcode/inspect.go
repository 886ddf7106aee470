package blockcode

import (
	"fmt"
	"math"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/sim"
)

// countNames and spreadNames are in the order in which the child sends the figures.
var (
	countNames = []string{
		"modules", "links", "messages", "messages_sent", "messages_lost", "motions", "events", "events_left",
	}
	spreadNames = []string{
		"messages_sent", "messages_received", "longest_queue",
		"longest_outgoing_queue", "longest_incoming_queue", "motions",
	}
)

// Stats implements world.World.
func (w *World) Stats() (stats world.Stats) {
	w.begin(countsRequest)
	w.ask(func(in *decoder) {
		for range in.items {
			stats.Metrics = append(stats.Metrics, world.Value{Name: in.text(), Value: in.real()})
		}
		for _, name := range countNames {
			stats.Counts = append(stats.Counts, world.Value{Name: name, Value: float64(in.int())})
		}
		for range in.items {
			stats.Labels = append(stats.Labels, world.Value{Name: in.text(), Value: float64(in.int())})
		}
		stats.Spreads = readSpreads(in)
	})
	stats.Counts = append(stats.Counts, w.moveCounts()...)
	return stats
}

// readSpreads sums up the figures of each module. Without -i the child sends none.
func readSpreads(in *decoder) (spreads []world.Spread) {
	columns := make([][]float64, len(spreadNames))
	for range in.items {
		for i := range columns {
			columns[i] = append(columns[i], float64(in.int()))
		}
	}
	if len(columns[0]) == 0 {
		return nil
	}
	for i, name := range spreadNames {
		spreads = append(spreads, spreadOf(name, columns[i]))
	}
	return spreads
}

// spreadOf summarises one figure over all modules.
func spreadOf(name string, values []float64) world.Spread {
	spread := world.Spread{Name: name, Min: math.Inf(1), Max: math.Inf(-1)}
	var sum, squares float64
	for _, value := range values {
		spread.Min = min(spread.Min, value)
		spread.Max = max(spread.Max, value)
		sum += value
	}
	spread.Mean = sum / float64(len(values))
	for _, value := range values {
		squares += float64((value - spread.Mean) * (value - spread.Mean))
	}
	spread.Deviation = math.Sqrt(squares / float64(len(values)))
	return spread
}

// Inspect implements world.Inspector. A module's state is the text of its onInterfaceDraw, a line to an entry.
func (w *World) Inspect(id uint64) (details *world.Details, isFound bool) {
	if id == 0 || id > maxID {
		return nil, false
	}
	w.begin(inspectRequest).int(int64(id))
	err := w.exchange(func(in *decoder) {
		if in.bool() {
			details = w.readDetails(in)
		}
	})
	return details, err == nil && details != nil
}

// Caption implements world.Captioner. It is the text of onInterfaceDraw for the module that gets the keys.
func (w *World) Caption() (text string) {
	w.begin(captionRequest)
	w.ask(func(in *decoder) { text = strings.TrimSpace(in.text()) })
	return text
}

// readDetails decodes the child's description of one module.
func (w *World) readDetails(in *decoder) *world.Details {
	p := readPlace(in)
	color := sim.Color(in.int())
	d := &world.Details{}
	for line := range strings.Lines(strings.TrimSpace(in.text())) {
		d.State = append(d.State, world.Entry{Name: "interface", Value: strings.TrimSpace(line)})
	}
	if popup := in.text(); popup != "" {
		d.State = append(d.State, world.Entry{Name: "popup", Value: popup})
	}
	d.Facts = w.factsOf(&p, in.int())
	d.Actions = actionsOn(&p, in.bool(), in.bool())

	for range in.items {
		number := len(d.Ports)
		cell := in.cell()
		port := world.Port{
			Number: number,
			Cell:   sceneCell(cell),
			Peer:   uint64(in.int()),
			Tap:    fmt.Sprint("tap ", p.id, " ", number),
		}
		if in.bool() {
			port.Add = fmt.Sprintf("add %d %d %d %v", cell.X, cell.Y, cell.Z, color)
		}
		d.Ports = append(d.Ports, port)
	}
	return d
}

// factsOf returns what the inspector lists of a module, beside its state.
func (w *World) factsOf(p *place, inboxLength int64) (facts []world.Entry) {
	if w.config.Family.TurnsPorts() {
		facts = append(facts, world.Entry{Name: "orientation", Value: fmt.Sprint(p.orientation)})
	}
	if p.isCrashed {
		facts = append(facts, world.Entry{Name: "crashed", Value: "true"})
	}
	if p.trip != nil {
		facts = append(facts, world.Entry{Name: "moving to", Value: p.trip.to.String()})
	}
	if inboxLength > 0 {
		facts = append(facts, world.Entry{Name: "waiting in the inbox", Value: fmt.Sprint(inboxLength)})
	}
	return facts
}

// actionsOn returns the commands that the viewer offers for a module.
func actionsOn(p *place, canRollClockwise, canRollAnticlockwise bool) []world.Action {
	action := func(name, format string, isPossible bool) world.Action {
		a := world.Action{Name: name, Command: fmt.Sprintf(format, p.id)}
		switch {
		case p.isCrashed:
			a.Obstacle = "it has crashed"
		case !isPossible:
			a.Obstacle = "only Catoms2D, Hexanodes and Nodes2D go round in a plane, and they need room and a pivot"
		}
		return a
	}
	return []world.Action{
		{Name: "Delete", Command: fmt.Sprint("remove ", p.id)},
		action("Tap", "tap %d", true),
		action("Call onBlockSelected", "select %d", true),
		action("Roll clockwise", "roll %d cw", canRollClockwise && p.trip == nil),
		action("Roll counter-clockwise", "roll %d ccw", canRollAnticlockwise && p.trip == nil),
	}
}

// Flights implements world.Inspector.
func (w *World) Flights(limit int) (flights []world.Flight, total int) {
	w.begin(flightsRequest).count(limit)
	w.ask(func(in *decoder) {
		total = in.count()
		for range in.items {
			flights = append(flights, world.Flight{
				From:    sceneCell(in.cell()),
				To:      sceneCell(in.cell()),
				Departs: in.time(),
				Arrives: in.time(),
			})
		}
	})
	return flights, total
}

// Trace implements world.Explainer.
func (w *World) Trace(id uint64) {
	w.begin(traceRequest).int(int64(min(id, maxID+1)))
	w.ask(func(*decoder) {})
}

// Explain implements world.Explainer.
func (w *World) Explain() (story world.Explanation) {
	w.begin(explainRequest)
	w.ask(func(in *decoder) {
		story.Earlier = int(in.int())
		for range in.items {
			story.Messages = append(story.Messages, world.Message{
				At:     in.time(),
				IsSent: in.bool(),
				Port:   int(in.int()),
				Peer:   uint64(in.int()),
				Text:   in.text(),
			})
		}
		story.Change = in.text()
		story.Skipped = int(in.int())
		story.SkippedAt = int(in.int())
		for range in.items {
			story.Causes = append(story.Causes, world.Cause{
				At:   in.time(),
				ID:   uint64(in.int()),
				Cell: sceneCell(in.cell()),
				Kind: in.text(),
				Text: in.text(),
			})
		}
	})
	return story
}
