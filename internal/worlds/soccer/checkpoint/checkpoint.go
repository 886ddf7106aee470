// Package checkpoint writes the states of a match as JSON, while the match runs.
package checkpoint

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/soccer"
)

// A state is one checkpoint. Units are metres, seconds and radians.
type state struct {
	Tick   uint64  `json:"tick"`
	Time   float64 `json:"time_s"`
	Ball   ball    `json:"ball"`
	Robots []robot `json:"robots"`
}

// A ball gives the position and velocity of the ball's centre.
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

// An expiry records that the watchdog stopped a team.
type expiry struct {
	Tick uint64 `json:"tick"`
	Team string `json:"team"`
}

// Writer writes one JSON object. The checkpoints come first in it, so that they need not be held in memory.
type Writer struct {
	// out keeps its first error, which Close returns.
	out   *bufio.Writer
	match *match.Match
	// interval is the number of ticks between checkpoints, and lastTick is the tick of the latest one.
	interval, lastTick uint64
	hasBegun           bool

	maxOverlap float64
	expiries   []expiry
}

// Follow writes a match's state at its start, and then after each interval of ticks.
func Follow(m *match.Match, interval int, out io.Writer) *Writer {
	w := &Writer{out: bufio.NewWriter(out), match: m, interval: uint64(interval), expiries: []expiry{}}
	// The first checkpoint waits until just before the first tick, since a scenario may place things at time 0.
	m.BeforeTick = w.begin
	m.AfterTick = w.afterTick
	return w
}

// begin opens the object and writes the first checkpoint, unless that has been done.
func (w *Writer) begin() {
	if !w.hasBegun {
		w.hasBegun = true
		w.writeCheckpoint(`{"checkpoints":[`)
	}
}

func (w *Writer) afterTick() {
	pitch := w.match.Pitch()
	w.maxOverlap = max(w.maxOverlap, pitch.Audit().Overlap)
	for team := range soccer.Team(2) {
		if w.match.HasJustExpired(team) {
			w.expiries = append(w.expiries, expiry{Tick: pitch.Ticks() - 1, Team: team.String()})
		}
	}
	if pitch.Ticks()%w.interval == 0 {
		w.writeCheckpoint(",")
	}
}

// writeCheckpoint writes a prefix, and the present state on a new line.
func (w *Writer) writeCheckpoint(prefix string) {
	pitch := w.match.Pitch()
	b := pitch.Ball()
	s := state{
		Tick: pitch.Ticks(),
		Time: w.match.TimeOf(pitch.Ticks()).Seconds(),
		Ball: ball{
			Position: [3]float64{b.Position.X, b.Position.Y, b.Height + w.match.Current().Ball.Radius},
			Velocity: [3]float64{b.Velocity.X, b.Velocity.Y, b.Climb},
		},
		Robots: []robot{},
	}
	for id, r := range play.Robots(pitch) {
		s.Robots = append(s.Robots, robot{
			Team:     id.Team.String(),
			ID:       id.Number,
			Position: [2]float64{r.Position.X, r.Position.Y},
			Velocity: [2]float64{r.Velocity.X, r.Velocity.Y},
			Heading:  r.Heading,
			Turn:     r.Turn,
			HasBall:  pitch.HasBall(id),
		})
	}
	w.lastTick = s.Tick
	fmt.Fprintf(w.out, "%s\n%s", prefix, marshal(s))
}

// Close writes the last checkpoint and the summary, adds the members of another object, and ends the object.
func (w *Writer) Close(more any) error {
	w.begin()
	ticks := w.match.Pitch().Ticks()
	if w.lastTick != ticks {
		w.writeCheckpoint(",")
	}
	summary := map[string]any{
		"ticks":              ticks,
		"integration_policy": match.Integration,
		"max_overlap_m":      w.maxOverlap,
		"watchdog_expiries":  w.expiries,
	}
	fmt.Fprintf(w.out, "\n],%s,%s}\n", members(summary), members(more))
	return w.out.Flush()
}

func marshal(value any) []byte {
	text, _ := json.Marshal(value) // Only NaN and infinity could fail, and a pitch holds neither.
	return text
}

// members returns an object's JSON without its braces.
func members(object any) []byte {
	text := marshal(object)
	return text[1 : len(text)-1]
}
