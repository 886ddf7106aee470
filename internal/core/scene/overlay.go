package scene

import (
	"context"

	"github.com/myriad/myriad/sim"
)

// An Analysis is another way to look at the bodies on a lattice, such as by the loads that they carry.
// It depends only on where they stand, so it serves any moment of a run or of a recording.
type Analysis struct {
	// Name is the title of its switch and its panel.
	Name string
	// IsShown says that the viewer opens with it switched on.
	IsShown bool
	// Run takes what State.Destinations returns. It may be slow, and any goroutine may call it.
	Run func(ctx context.Context, placements []Placement) (*Overlay, error)
}

// An Overlay is what an analysis adds to a picture.
type Overlay struct {
	// Colors take the place of the bodies' own, by index.
	Colors []sim.Color `json:"-"`
	Marks  []Mark      `json:"marks"`
	// Lines sum the result up, and the first is its verdict. IsAlarm says that this is a bad one.
	Lines   []string `json:"lines"`
	IsAlarm bool     `json:"is_alarm"`
	Legend  []Swatch `json:"legend"`
}

// A Mark is a line with round ends, which shows through the bodies. One that goes nowhere is a dot.
type Mark struct {
	From Vec `json:"from"`
	To   Vec `json:"to"`
	// Radius is in pixels.
	Radius float64   `json:"radius"`
	Color  sim.Color `json:"color"`
}

// A Swatch says what a colour means.
type Swatch struct {
	Color sim.Color `json:"color"`
	Text  string    `json:"text"`
}

// ColorOf returns the colour in which to draw a body that has a colour of its own. The overlay may be nil.
func (o *Overlay) ColorOf(body int, own sim.Color) sim.Color {
	if o == nil || body >= len(o.Colors) {
		return own
	}
	return o.Colors[body]
}

// Destinations returns each body's placement, with a moving body in the cell where it will land.
func (s *State) Destinations() []Placement {
	placements := make([]Placement, len(s.Bodies))
	for body := range s.Bodies {
		placements[body] = s.Bodies[body].Placement
	}
	for body, trip := range s.Trips {
		placements[body].Cell = trip.To
	}
	return placements
}
