package scene

import (
	"testing"
	"time"

	"github.com/myriad/myriad/sim"
)

// segments is a timeline of exactly two segments.
type segments []Segment

func (segments) Span() (first, last time.Duration) { return BeforeStart, 40 }

func (s segments) Segment(at time.Duration) (Segment, error) {
	if at >= s[1].Key.Time {
		return s[1], nil
	}
	return s[0], nil
}

func TestAPlayerSeeksBothWays(t *testing.T) {
	start := &State{Time: BeforeStart, Bodies: []Body{{ID: 1}}}
	early := []*Changes{
		{Time: 10, Paints: []Paint{{At: 0, Color: 1}, {At: 7, Color: 2}}},
		{Time: 20, Paints: []Paint{{At: 10, Color: 3}}, Places: []Place{{At: 15, ID: 1, Trip: Trip{To: Cell{1}, End: 30}}}},
	}
	key := start.Clone()
	for _, c := range early {
		key.Apply(c, c.Time)
	}
	late := &Changes{Time: 40, Places: []Place{
		{At: 30, ID: 1, Placement: Placement{Cell: Cell{1}}},
		{At: 35, Body: 1, ID: 2},
	}}
	p := Player{Timeline: segments{{start, early}, {key, []*Changes{late}}}}
	type outcome struct {
		at            time.Duration
		color         sim.Color
		x             int32
		bodies, trips int
		reshaped      bool
	}
	for _, want := range []outcome{
		{BeforeStart, 0, 0, 1, 0, true},
		{0, 1, 0, 1, 0, false},
		{9, 2, 0, 1, 0, false},
		{10, 3, 0, 1, 0, false},
		{6, 1, 0, 1, 0, false},
		{15, 3, 0, 1, 1, true},
		{30, 3, 1, 1, 0, true},
		{99, 3, 1, 2, 0, true},
		{29, 3, 0, 1, 1, true},
		{7, 2, 0, 1, 0, true},
	} {
		s, reshaped, err := p.Seek(want.at)
		got := outcome{want.at, s.Bodies[0].Color, s.Bodies[0].Cell[0], len(s.Bodies), len(s.Trips), reshaped}
		if got != want || err != nil {
			t.Errorf("got %+v (%v), want %+v", got, err, want)
		}
	}
}
