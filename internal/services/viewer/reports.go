package viewer

import (
	"math"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/sim"
)

// This file holds the JSON reports that the page gets. web/src/protocol documents each field.
// Times are in seconds.

type helloReport struct {
	Type        string          `json:"type"`
	Run         string          `json:"run"`
	Stage       scene.Stage     `json:"stage"`
	Bounds      [2]scene.Vec    `json:"bounds"`
	IsRecording bool            `json:"is_recording"`
	Fullscreen  bool            `json:"fullscreen"`
	CanSave     bool            `json:"can_save"`
	NoRerun     string          `json:"no_rerun"`
	Analysis    *analysisReport `json:"analysis"`
}

type statusReport struct {
	Type         string  `json:"type"`
	Title        string  `json:"title"`
	Phase        string  `json:"phase"`
	Failure      string  `json:"failure"`
	Check        string  `json:"check"`
	CheckFailure string  `json:"check_failure"`
	UnsavedEdits int     `json:"unsaved_edits"`
	First        float64 `json:"first"`
	Last         float64 `json:"last"`
	IsLive       bool    `json:"is_live"`
	IsPlaying    bool    `json:"is_playing"`
	Speed        float64 `json:"speed"`
	// These two are whole milliseconds and microseconds, so that they seldom make a status differ from the last.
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
	return reading{
		At:      r.At.Seconds(),
		Counts:  mapList(r.Stats.Counts, figureOf),
		Labels:  mapList(r.Stats.Labels, figureOf),
		Metrics: mapList(r.Stats.Metrics, figureOf),
	}
}

// figureOf returns a name and a value, which is null where JSON has no number for it.
func figureOf(v world.Value) [2]any {
	if math.IsNaN(v.Value) || math.IsInf(v.Value, 0) {
		return [2]any{v.Name, nil}
	}
	return [2]any{v.Name, v.Value}
}

type commandsReport struct {
	Type     string        `json:"type"`
	Commands []commandMark `json:"commands"`
}

type commandMark struct {
	At   float64 `json:"at"`
	Line string  `json:"line"`
}

type logReport struct {
	Type    string    `json:"type"`
	Lines   []logLine `json:"lines"`
	Earlier string    `json:"earlier"`
}

type logLine struct {
	At   float64 `json:"at"`
	ID   *uint64 `json:"id,string"`
	Text string  `json:"text"`
}

type selectionReport struct {
	Type  string `json:"type"`
	Robot *robot `json:"robot"`
}

type robot struct {
	Body       uint32         `json:"body"`
	ID         uint64         `json:"id,string"`
	Cell       scene.Cell     `json:"cell"`
	Pose       *[4]float32    `json:"pose"`
	Figure     uint8          `json:"figure"`
	Line       uint16         `json:"line"`
	Color      sim.Color      `json:"color"`
	Number     *int64         `json:"number"`
	Lines      []logLine      `json:"lines"`
	Details    *world.Details `json:"details"`
	NoDetails  string         `json:"no_details"`
	StaleSince *float64       `json:"stale_since"`
}

type captionReport struct {
	Type string `json:"type"`
	Text string `json:"text"`
}

type flightsReport struct {
	Type    string   `json:"type"`
	Total   int      `json:"total"`
	Flights []flight `json:"flights"`
}

type flight struct {
	From    scene.Cell `json:"from"`
	To      scene.Cell `json:"to"`
	Departs float64    `json:"departs"`
	Arrives float64    `json:"arrives"`
}

func flightOf(f world.Flight) flight {
	return flight{From: f.From, To: f.To, Departs: f.Departs.Seconds(), Arrives: f.Arrives.Seconds()}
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

func storyOf(explanation world.Explanation) *story {
	return &story{
		Messages:  mapList(explanation.Messages, messageOf),
		Earlier:   explanation.Earlier,
		Change:    explanation.Change,
		Causes:    mapList(explanation.Causes, causeOf),
		Skipped:   explanation.Skipped,
		SkippedAt: explanation.SkippedAt,
	}
}

func messageOf(m world.Message) message {
	return message{At: m.At.Seconds(), IsSent: m.IsSent, Port: m.Port, Peer: m.Peer, Text: m.Text}
}

func causeOf(c world.Cause) cause {
	return cause{At: c.At.Seconds(), ID: c.ID, Cell: c.Cell, Kind: c.Kind, Text: c.Text}
}

type noticeReport struct {
	Type    string `json:"type"`
	Text    string `json:"text"`
	IsError bool   `json:"is_error"`
}

type replyReport struct {
	Type   string `json:"type"`
	Serial int    `json:"serial"`
	Text   string `json:"text"`
	Error  string `json:"error"`
}

type unsavedReport struct {
	Type  string `json:"type"`
	Edits int    `json:"edits"`
}

type byeReport struct {
	Type string `json:"type"`
}
