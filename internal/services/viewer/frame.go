package viewer

import (
	"encoding/binary"
	"math"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
)

// A style packs a body's colour, whether it has crashed, and its orientation into one word.
const (
	colorMask        = 0xFFFFFF
	crashedBit       = 1 << 24
	orientationShift = 25
)

func styleOf(body *scene.Body) uint32 {
	style := uint32(body.Color)&colorMask | uint32(body.Orientation)<<orientationShift
	if body.IsCrashed {
		style |= crashedBit
	}
	return style
}

// A frame is how one picture differs from the one before. Frame in web/src/frame.ts explains each part.
type frame struct {
	time    time.Duration
	rate    float64
	isWhole bool

	hidden []uint32
	// shown, cells and styles are the columns of one table, as are painted and colors.
	shown   []uint32
	cells   []scene.Cell
	styles  []uint32
	painted []uint32
	colors  []uint32
	trips   []bodyTrip
	numbers []bodyNumber

	// hasTiles says that ghosts and obstacles replace those that the page has.
	hasTiles  bool
	ghosts    []scene.Tile
	obstacles []scene.Tile
	// hasHighlights says the same of the highlighted cells.
	hasHighlights bool
	highlights    []scene.Tile

	// freeState is set in a world with no lattice. It is valid until the picture is drawn again.
	freeState *scene.State
	// decor is set if it has changed.
	decor *scene.Decor
}

type bodyTrip struct {
	body uint32
	scene.Trip
}

type bodyNumber struct {
	body   uint32
	number int64
}

// show adds a body that is new to the page, or replaces it.
func (f *frame) show(body uint32, a appearance, e extras) {
	f.shown = append(f.shown, body)
	f.cells = append(f.cells, a.cell)
	f.styles = append(f.styles, a.style)
	if e.trip != (scene.Trip{}) {
		f.trips = append(f.trips, bodyTrip{body: body, Trip: e.trip})
	}
	if e.hasNumber {
		f.numbers = append(f.numbers, bodyNumber{body: body, number: e.number})
	}
}

func (f *frame) paint(body, color uint32) {
	f.painted = append(f.painted, body)
	f.colors = append(f.colors, color)
}

// bounds returns the corners of a box round all cells that the frame shows, or else of the stage.
func (f *frame) bounds(stage *scene.Stage) [2]scene.Vec {
	box := portable.EmptyBox()
	for _, cell := range f.cells {
		box = box.Grow(stage.Lattice.Center(cell))
	}
	for _, tiles := range [][]scene.Tile{f.ghosts, f.obstacles} {
		for _, tile := range tiles {
			box = box.Grow(stage.Lattice.Center(tile.Cell))
		}
	}
	if box.IsEmpty() {
		return [2]scene.Vec{stage.Low, stage.High}
	}
	halfBody := stage.Lattice.Size.Scale(0.5)
	return [2]scene.Vec{box.Low.Sub(halfBody), box.High.Add(halfBody)}
}

const (
	wordBytes        = 4
	headerWords      = 16
	wordsPerFreeBody = 9
	// unchangedTiles stands in place of a count of tiles.
	unchangedTiles = math.MaxUint32
)

// encode returns the binary message that decodeFrame in web/src/frame.ts reads.
func (f *frame) encode() []byte {
	words := headerWords + len(f.hidden) + 5*len(f.shown) + 2*len(f.painted)
	e := make(encoder, 0, wordBytes*words)
	e.float64s(f.time.Seconds(), f.rate)
	e.boolean(f.isWhole)
	e.list(f.hidden)

	e.list(f.shown)
	for _, cell := range f.cells {
		e.cell(cell)
	}
	e.words(f.styles...)

	e.list(f.painted)
	e.words(f.colors...)

	e.words(uint32(len(f.trips)))
	for _, trip := range f.trips {
		e.words(trip.body)
		e.cell(trip.To)
		e.words(uint32(trip.Path))
		e.float64s(trip.Start.Seconds(), trip.End.Seconds())
	}

	e.words(uint32(len(f.numbers)))
	for _, label := range f.numbers {
		e.words(label.body)
		e.float64s(float64(label.number))
	}

	if f.hasTiles {
		e.tiles(f.ghosts)
		e.tiles(f.obstacles)
	} else {
		e.words(unchangedTiles, unchangedTiles)
	}
	if f.hasHighlights {
		e.tiles(f.highlights)
	} else {
		e.words(unchangedTiles)
	}
	if f.freeState != nil {
		e.freeBodies(f.freeState, f.time)
	}
	return e
}

// An encoder appends little-endian values to a message.
type encoder []byte

func (e *encoder) words(words ...uint32) {
	for _, word := range words {
		*e = binary.LittleEndian.AppendUint32(*e, word)
	}
}

func (e *encoder) boolean(isTrue bool) {
	if isTrue {
		e.words(1)
	} else {
		e.words(0)
	}
}

func (e *encoder) float64s(values ...float64) {
	for _, value := range values {
		*e = binary.LittleEndian.AppendUint64(*e, math.Float64bits(value))
	}
}

// list writes a count, and then the words.
func (e *encoder) list(words []uint32) {
	e.words(uint32(len(words)))
	e.words(words...)
}

func (e *encoder) cell(c scene.Cell) { e.words(uint32(c[0]), uint32(c[1]), uint32(c[2])) }

func (e *encoder) tiles(tiles []scene.Tile) {
	e.words(uint32(len(tiles)))
	for _, tile := range tiles {
		e.cell(tile.Cell)
	}
	for _, tile := range tiles {
		e.words(uint32(tile.Color))
	}
}

// freeBodies writes wordsPerFreeBody words for each body. They fill the rest of the message, so they need no count.
func (e *encoder) freeBodies(state *scene.State, at time.Duration) {
	*e = slices.Grow(*e, wordBytes*wordsPerFreeBody*len(state.BodyStates))
	for index, current := range state.Placed(at) {
		body := &state.Bodies[index]
		e.words(
			index,
			uint32(body.Color)&colorMask|uint32(current.Lights)<<24,
			uint32(current.Figure)|uint32(body.Number)<<8,
			math.Float32bits(current.X),
			math.Float32bits(current.Y),
			math.Float32bits(current.Z),
			math.Float32bits(current.Heading),
			uint32(current.Signals),
			uint32(current.Signals>>32),
		)
	}
}
