package scene

import (
	"time"

	"github.com/myriad/myriad/sim"
)

// In a world with no lattice, bodies go anywhere and all move at once. So their places
// come in snapshots, in metres and radians, and Stance.Cell means nothing.

// Spot is where one body is.
type Spot struct {
	// Z is that of its underside.
	X, Y, Z, Heading float32
	// Figure is an index of Decor.Figures.
	Figure uint8
	Lights Lights
}

// Lights show what a body is doing.
type Lights uint8

// The lights.
const (
	HasBall Lights = 1 << iota
	Dribbles
	Kicks
)

// Snapshot gives the spots of all bodies, by their indexes. It is shared, and never written again.
type Snapshot struct {
	At    time.Duration
	Spots []Spot
	// Decor is nil unless it has changed.
	Decor *Decor
}

// Decor is what seldom changes.
type Decor struct {
	// Patches each lie on those before.
	Patches []Patch  `json:"patches"`
	Blocks  []Block  `json:"blocks"`
	Figures []Figure `json:"figures"`
}

// Patch is paint on the ground: a rectangle, or a disc whose diameter is its width.
type Patch struct {
	Center  Vec  `json:"center"`
	Size    Vec  `json:"size"`
	IsRound bool `json:"is_round"`
	// Stroke, if not 0, is the width of an outline inside the edge, and nothing else is painted.
	Stroke float64   `json:"stroke"`
	Color  sim.Color `json:"color"`
}

// Block is a box.
type Block struct {
	Low   Vec       `json:"low"`
	High  Vec       `json:"high"`
	Color sim.Color `json:"color"`
}

// Figure is how some bodies look.
type Figure struct {
	// Shape is "ball", or "ssl" for a soccer robot, whose number picks its pattern.
	Shape  string  `json:"shape"`
	Radius float64 `json:"radius"`
	Height float64 `json:"height"`
	// Front is the distance from the centre to a flat front.
	Front float64 `json:"front"`
}

// IsFree reports whether bodies are placed by snapshots.
func (s *Stage) IsFree() bool { return s.Lattice.Size == Vec{} }

// Placed yields the bodies that have a spot and a figure, and are not gone.
func (s *State) Placed(yield func(body uint32, spot *Spot) bool) {
	for i := range min(len(s.Spots), len(s.Bodies)) {
		if s.Decor != nil && int(s.Spots[i].Figure) < len(s.Decor.Figures) && !s.Bodies[i].IsGone && !yield(uint32(i), &s.Spots[i]) {
			return
		}
	}
}
