package report

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

func TestNumbersAndTimesReadWell(t *testing.T) {
	for want, got := range map[string]string{
		"11,426,400": source.Number(11426400),
		"-1,005":     source.Number(-1005),
		"0.333333":   source.Number(1.0 / 3),
		"none":       source.Number(math.NaN()),
		"+Inf":       source.Number(math.Inf(1)),
		"32 µs":      Duration(32 * time.Microsecond),
		"1.43 ms":    Duration(1430 * time.Microsecond),
		"0 s":        Duration(0),
		"1.23 s":     Roughly(1234567890),
		"1 cell":     source.Plural(1, "cell"),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAProgramsValuesCannotSpoilAReport(t *testing.T) {
	run := Run{Title: "\x1b[2J", Remarks: [][2]string{{"\x1b", "a\n\x1b"}}, Stats: world.Stats{
		Labels:  []world.Value{{Name: "\x1b[2J\"", Value: 1}},
		Metrics: []world.Value{{Name: "unset", Value: math.NaN()}, {Name: "=huge", Value: math.Inf(1)}},
	}}
	var text, json, csv strings.Builder
	if run.WriteText(&text) != nil || strings.Contains(text.String(),
		"\x1b") {
		t.Errorf("got %q", &text)
	}
	const wantJSON = `"labels":{"\u001b[2J\"":1},"metrics":{"unset":null,"=huge":null}`
	if run.JSON().Write(&json) != nil || !strings.Contains(json.String(), wantJSON) {
		t.Errorf("got %s", &json)
	}
	if NewSeries(&csv).Add(time.Millisecond, run.Stats) != nil || csv.String() != "time_s,unset,'=huge\n0.001,,+Inf\n" {
		t.Errorf("got %q", &csv)
	}
}

func TestALongNameStaysApartFromItsText(t *testing.T) {
	var text strings.Builder
	page := NewPage(&text, "title")
	page.Lines([2]string{"short", "1"}, [2]string{"a name that fills its whole column", "2"})
	const want = "title\n\n  short                   1\n  a name that fills its whole column 2\n"
	if page.Write(&text) != nil || text.String() != want {
		t.Errorf("got %q", &text)
	}
}

func TestTheBarFillsOrSweeps(t *testing.T) {
	if from, to := NewProgress(nil, time.Second).filledRange(int64(time.Second/2), 20); from != 0 || to != 10 {
		t.Errorf("halfway, %d to %d of 20 are filled", from, to)
	}
	endless := NewProgress(nil, world.Forever)
	for ; endless.frames < 60; endless.frames++ {
		if from, to := endless.filledRange(0, 20); from < 0 || to < from || to > 20 {
			t.Fatalf("in frame %d, %d to %d of 20 are filled", endless.frames, from, to)
		}
	}
}
