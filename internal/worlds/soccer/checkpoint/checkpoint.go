// Package checkpoint writes the states of a match as JSON, while it runs.
package checkpoint

import (
	"bufio"
	"encoding/json"
	"io"

	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/soccer"
)

type state struct {
	Tick   uint64  `json:"tick"`
	Time   float64 `json:"time_s"`
	Ball   ball    `json:"ball"`
	Robots []robot `json:"robots"`
}

type ball struct {
	Position [3]float64 `json:"position"`
	Velocity [3]float64 `json:"velocity"`
}

type robot struct {
	Team     string     `json:"team"`
	ID       int        `json:"id"`
	Position [2]float64 `json:"position"`
	Velocity [2]float64 `json:"velocity"`
	Heading  float64    `json:"heading"`
	Turn     float64    `json:"turn"`
	HasBall  bool       `json:"has_ball"`
}

type expiry struct {
	Tick uint64 `json:"tick"`
	Team string `json:"team"`
}

// Writer writes one object. Its checkpoints come first, so that they need not be kept.
type Writer struct {
	out          *bufio.Writer
	match        *match.Match
	every, noted uint64
	overlap      float64
	expiries     []expiry
}

// Follow writes a match's state at its start, and after every so many ticks.
func Follow(m *match.Match, every int, out io.Writer) *Writer {
	w := &Writer{out: bufio.NewWriter(out), match: m, every: uint64(every), expiries: []expiry{}}
	m.BeforeTick, m.AfterTick = w.begin, w.afterTick
	return w
}

// begin waits for the first tick, since a scenario may place things before that.
func (w *Writer) begin() {
	if w.match.BeforeTick != nil {
		w.match.BeforeTick = nil
		w.note(`{"checkpoints":[`)
	}
}

func (w *Writer) afterTick() {
	p := w.match.Pitch()
	w.overlap = max(w.overlap, p.Audit().Overlap)
	for team := range soccer.Team(2) {
		if w.match.HasJustExpired(team) {
			w.expiries = append(w.expiries, expiry{p.Ticks() - 1, team.String()})
		}
	}
	if p.Ticks()%w.every == 0 {
		w.note(",")
	}
}

func (w *Writer) note(lead string) {
	p, b := w.match.Pitch(), w.match.Pitch().Ball()
	s := state{Tick: p.Ticks(), Time: w.match.TimeOf(p.Ticks()).Seconds(), Robots: []robot{}}
	s.Ball = ball{[3]float64{b.Position.X, b.Position.Y, b.Height + w.match.Current().Ball.Radius}, [3]float64{b.Velocity.X, b.Velocity.Y, b.Climb}}
	for id, r := range play.Robots(p) {
		s.Robots = append(s.Robots, robot{
			id.Team.String(), id.Number, [2]float64{r.Position.X, r.Position.Y}, [2]float64{r.Velocity.X, r.Velocity.Y}, r.Heading, r.Turn, p.HasBall(id),
		})
	}
	w.noted = s.Tick
	w.write(lead+"\n", s, 0)
}

// write adds a value's JSON, less some bytes at each end. Faults show at Flush.
func (w *Writer) write(lead string, value any, trimmed int) {
	text, _ := json.Marshal(value) // a pitch holds only finite numbers
	_, _ = w.out.WriteString(lead)
	_, _ = w.out.Write(text[trimmed : len(text)-trimmed])
}

// Close adds the last state, and the keys of another object.
func (w *Writer) Close(more any) error {
	ticks := w.match.Pitch().Ticks()
	if w.begin(); w.noted != ticks {
		w.note(",")
	}
	w.write("\n],", map[string]any{"ticks": ticks, "integration_policy": match.Integration, "max_overlap_m": w.overlap, "watchdog_expiries": w.expiries}, 1)
	w.write(",", more, 1)
	_, _ = w.out.WriteString("}\n")
	return w.out.Flush()
}
