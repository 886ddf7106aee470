package scene

import (
	"iter"
	"time"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/sim"
)

// In a world with no lattice, bodies go anywhere and all move at once. Their positions therefore
// come in snapshots, in metres and radians, and a body's Cell means nothing.

// BodyState is the position and visible state of one body in a snapshot.
type BodyState struct {
	// Z is the height of the body's underside.
	X, Y, Z, Heading float32
	// Speed is in m/s along the heading. It extrapolates the position until the next snapshot.
	Speed float32
	// Figure is an index of Decor.Figures.
	Figure uint8
	Lights Lights
	// Line is the line of the body's program that ran last, or 0.
	Line uint16
	// Signals has a bit for each of Decor.Signals.
	Signals uint64
}

// After extrapolates the position to some time after its snapshot.
func (s BodyState) After(elapsed time.Duration) BodyState {
	if s.Speed != 0 && elapsed > 0 {
		sin, cos := portable.SinCos(float64(s.Heading))
		distance := float64(s.Speed) * elapsed.Seconds()
		s.X += float32(cos * distance)
		s.Y += float32(sin * distance)
	}
	return s
}

// Lights show what a body is doing.
type Lights uint8

// These are the bits of Lights.
const (
	HasBall Lights = 1 << iota
	Dribbles
	Kicks
)

// Snapshot gives the states of all bodies, by their indexes. It is shared, and never written again.
type Snapshot struct {
	At         time.Duration
	BodyStates []BodyState
	// Decor is nil unless it has changed.
	Decor *Decor
}

// Decor is the part of the picture that seldom changes: the ground, the walls and how bodies look.
type Decor struct {
	// Patches are drawn in order, each on top of those before it.
	Patches []Patch  `json:"patches"`
	Blocks  []Block  `json:"blocks"`
	Figures []Figure `json:"figures"`
	Arrows  []Arrow  `json:"arrows"`
	// Signals names the bits of BodyState.Signals.
	Signals []string `json:"signals"`
	// Notes are texts of the world's own, such as its programs.
	Notes []Note `json:"notes"`
	// Epoch is when the world's own clock was last set to 0.
	Epoch time.Duration `json:"epoch_ns"`
}

// Note is a named text.
type Note struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Patch is paint on the ground: a rectangle, or a disc whose diameter is its width.
type Patch struct {
	Center  Vec  `json:"center"`
	Size    Vec  `json:"size"`
	IsRound bool `json:"is_round"`
	// Stroke, if not 0, is the width of an outline inside the edge, and nothing else is painted.
	Stroke float64   `json:"stroke"`
	Color  sim.Color `json:"color"`
	Label  string    `json:"label"`
}

// Arrow is one vector of a force field on a flat stage. X and Y are its middle.
type Arrow struct {
	X     float32   `json:"x"`
	Y     float32   `json:"y"`
	DX    float32   `json:"dx"`
	DY    float32   `json:"dy"`
	Color sim.Color `json:"color"`
}

// Block is an axis-aligned box, such as a wall.
type Block struct {
	Low   Vec       `json:"low"`
	High  Vec       `json:"high"`
	Color sim.Color `json:"color"`
}

// Figure is how some bodies look.
type Figure struct {
	Name string `json:"name"`
	// Shape is "ball", "ssl" for a soccer robot, whose number picks its pattern, or "arrow" on a flat stage.
	Shape  string  `json:"shape"`
	Radius float64 `json:"radius"`
	Height float64 `json:"height"`
	// Front is the distance from the centre to a flat front.
	Front float64 `json:"front"`
}

// IsFree reports whether bodies are placed by snapshots.
func (s *Stage) IsFree() bool { return s.Lattice.Size == Vec{} }

// IsEmpty reports whether the stage has no room for bodies, as on a bus that mounts no world.
func (s *Stage) IsEmpty() bool { return s.IsFree() && s.Low == s.High }

// IsFlat reports whether the stage has an area but no height, and so is drawn as a map.
func (s *Stage) IsFlat() bool { return s.IsFree() && !s.IsEmpty() && s.Low[2] == s.High[2] }

// Placed yields the bodies that have a state and a figure, and are not gone, as they are at a time.
func (s *State) Placed(at time.Duration) iter.Seq2[uint32, BodyState] {
	return func(yield func(uint32, BodyState) bool) {
		for i := range min(len(s.BodyStates), len(s.Bodies)) {
			hasFigure := s.Decor != nil && int(s.BodyStates[i].Figure) < len(s.Decor.Figures)
			if hasFigure && !s.Bodies[i].IsGone && !yield(uint32(i), s.BodyStateOf(uint32(i), at)) {
				return
			}
		}
	}
}

// BodyStateOf returns a body's state at a time that is before the next snapshot.
func (s *State) BodyStateOf(body uint32, at time.Duration) BodyState {
	return s.BodyStates[body].After(at - max(s.SnapshotAt, 0))
}
