package viewer

import (
	"math"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/sim"
)

// The reports, as web/src/protocol.ts documents them. Times are in seconds.

type helloReport struct {
	Type        string       `json:"type"`
	Run         string       `json:"run"`
	Title       string       `json:"title"`
	Stage       scene.Stage  `json:"stage"`
	Bounds      [2]scene.Vec `json:"bounds"`
	IsRecording bool         `json:"is_recording"`
	Fullscreen  bool         `json:"fullscreen"`
	NoRerun     string       `json:"no_rerun"`
}

type statusReport struct {
	Type      string  `json:"type"`
	Phase     string  `json:"phase"`
	Failure   string  `json:"failure"`
	First     float64 `json:"first"`
	Last      float64 `json:"last"`
	IsLive    bool    `json:"is_live"`
	IsPlaying bool    `json:"is_playing"`
	Speed     float64 `json:"speed"`
	// In whole milliseconds and microseconds, so that they seldom make a status new.
	Backlog   int64 `json:"backlog_ms"`
	EventCost int64 `json:"event_us"`
}

type decorReport struct {
	Type string `json:"type"`
	*scene.Decor
}

type settingsReport struct {
	Type     string          `json:"type"`
	Settings []world.Setting `json:"settings"`
}

type readingsReport struct {
	Type     string    `json:"type"`
	Keep     int       `json:"keep"`
	Readings []reading `json:"readings"`
}

type reading struct {
	At      float64  `json:"at"`
	Counts  [][2]any `json:"counts"`
	Labels  [][2]any `json:"labels"`
	Metrics [][2]any `json:"metrics"`
}

func readingOf(r *runner.Reading) reading {
	figure := func(v world.Value) [2]any {
		if math.IsNaN(v.Value) || math.IsInf(v.Value, 0) {
			return [2]any{v.Name, nil}
		}
		return [2]any{v.Name, v.Value}
	}
	return reading{r.At.Seconds(), each(r.Stats.Counts, figure), each(r.Stats.Labels, figure), each(r.Stats.Metrics, figure)}
}

type commandsReport struct {
	Type     string    `json:"type"`
	Commands []command `json:"commands"`
}

type command struct {
	At   float64 `json:"at"`
	Line string  `json:"line"`
}

type logReport struct {
	Type  string `json:"type"`
	Lines []line `json:"lines"`
}

type line struct {
	At   float64 `json:"at"`
	ID   uint64  `json:"id,string"`
	Text string  `json:"text"`
}

type selectionReport struct {
	Type  string `json:"type"`
	Robot *robot `json:"robot"`
}

type robot struct {
	Body      uint32         `json:"body"`
	ID        uint64         `json:"id,string"`
	Cell      scene.Cell     `json:"cell"`
	Spot      *[4]float32    `json:"spot"`
	Figure    uint8          `json:"figure"`
	Line      uint16         `json:"line"`
	Color     sim.Color      `json:"color"`
	Number    *int64         `json:"number"`
	Lines     []line         `json:"lines"`
	Details   *world.Details `json:"details"`
	NoDetails string         `json:"no_details"`
}

type flightsReport struct {
	Type    string   `json:"type"`
	At      float64  `json:"at"`
	Total   int      `json:"total"`
	Flights []flight `json:"flights"`
}

type flight struct {
	From    scene.Cell `json:"from"`
	To      scene.Cell `json:"to"`
	Departs float64    `json:"departs"`
	Arrives float64    `json:"arrives"`
}

type whyReport struct {
	Type  string  `json:"type"`
	ID    uint64  `json:"id,string"`
	At    float64 `json:"at"`
	Story *story  `json:"story"`
	Error string  `json:"error"`
}

type story struct {
	Messages  []message `json:"messages"`
	Earlier   int       `json:"earlier"`
	Change    string    `json:"change"`
	Causes    []cause   `json:"causes"`
	Skipped   int       `json:"skipped"`
	SkippedAt int       `json:"skipped_at"`
}

type message struct {
	At     float64 `json:"at"`
	IsSent bool    `json:"is_sent"`
	Port   int     `json:"port"`
	Peer   uint64  `json:"peer,string"`
	Text   string  `json:"text"`
}

type cause struct {
	At   float64    `json:"at"`
	ID   uint64     `json:"id,string"`
	Cell scene.Cell `json:"cell"`
	Kind string     `json:"kind"`
	Text string     `json:"text"`
}

func storyOf(x world.Explanation) *story {
	return &story{
		Messages: each(x.Messages, func(m world.Message) message { return message{m.At.Seconds(), m.IsSent, m.Port, m.Peer, m.Text} }),
		Causes:   each(x.Causes, func(c world.Cause) cause { return cause{c.At.Seconds(), c.ID, c.Cell, c.Kind, c.Text} }),
		Earlier:  x.Earlier, Change: x.Change, Skipped: x.Skipped, SkippedAt: x.SkippedAt,
	}
}

type noticeReport struct {
	Type    string `json:"type"`
	Text    string `json:"text"`
	IsError bool   `json:"is_error"`
}

// each converts a list. The result is never nil, which JSON would write as null.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

func orEmpty[T any](list []T) []T { return append([]T{}, list...) }
