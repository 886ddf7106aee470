package viewer

import (
	"encoding/binary"
	"math"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
)

// The parts of a style.
const (
	colorBits        = 0xFFFFFF
	crashedBit       = 1 << 24
	orientationShift = 25
)

func styleOf(b *scene.Body) uint32 {
	style := uint32(b.Color)&colorBits | uint32(b.Orientation)<<orientationShift
	if b.IsCrashed {
		style |= crashedBit
	}
	return style
}

// A frame is how one picture differs from the one before.
type frame struct {
	time              time.Duration
	rate              float64
	isWhole, hasTiles bool

	hidden            []uint32
	shown, styles     []uint32
	cells             []scene.Cell
	painted, colors   []uint32
	trips, numbers    []bodyExtra
	ghosts, obstacles []scene.Tile

	// In a world with no lattice: the state, until the frame is encoded, and the decor if that is new.
	free  *scene.State
	decor *scene.Decor
}

type bodyExtra struct {
	body uint32
	extra
}

func (f *frame) show(body uint32, m mark, e extra) {
	f.shown, f.cells, f.styles = append(f.shown, body), append(f.cells, m.cell), append(f.styles, m.style)
	if e.trip != (scene.Trip{}) {
		f.trips = append(f.trips, bodyExtra{body, e})
	}
	if e.hasNumber {
		f.numbers = append(f.numbers, bodyExtra{body, e})
	}
}

// bounds returns a box round all that the frame shows, or else the room.
func (f *frame) bounds(s *scene.Stage) [2]scene.Vec {
	box := portable.EmptyBox()
	for _, cell := range f.cells {
		box = box.Grow(s.Lattice.Center(cell))
	}
	for _, tiles := range [][]scene.Tile{f.ghosts, f.obstacles} {
		for _, tile := range tiles {
			box = box.Grow(s.Lattice.Center(tile.Cell))
		}
	}
	if box.IsEmpty() {
		return [2]scene.Vec{s.Low, s.High}
	}
	half := s.Lattice.Size.Scale(0.5)
	return [2]scene.Vec{box.Low.Sub(half), box.High.Add(half)}
}

// encode writes what decodeFrame in web/src/protocol.ts reads.
func (f *frame) encode() []byte {
	e := make(encoder, 0, 64+4*len(f.hidden)+20*len(f.shown)+8*len(f.painted))
	e.reals(f.time.Seconds(), f.rate)
	if f.isWhole {
		e.words(1)
	} else {
		e.words(0)
	}
	e.counted(f.hidden)
	e.counted(f.shown)
	for _, cell := range f.cells {
		e.cell(cell)
	}
	e.words(f.styles...)
	e.counted(f.painted)
	e.words(f.colors...)
	e.words(uint32(len(f.trips)))
	for _, t := range f.trips {
		e.words(t.body)
		e.cell(t.trip.To)
		e.words(uint32(t.trip.Path))
		e.reals(t.trip.Start.Seconds(), t.trip.End.Seconds())
	}
	e.words(uint32(len(f.numbers)))
	for _, n := range f.numbers {
		e.words(n.body)
		e.reals(float64(n.number))
	}
	e.tiles(f.ghosts, f.hasTiles)
	e.tiles(f.obstacles, f.hasTiles)
	if f.free != nil {
		e = slices.Grow(e, 9*4*len(f.free.Spots))
		for body, s := range f.free.Placed(f.time) {
			b := &f.free.Bodies[body]
			e.words(body, uint32(b.Color)&colorBits|uint32(s.Lights)<<24, uint32(s.Figure)|uint32(b.Number)<<8,
				math.Float32bits(s.X), math.Float32bits(s.Y), math.Float32bits(s.Z), math.Float32bits(s.Heading), uint32(s.Signals), uint32(s.Signals>>32))
		}
	}
	return e
}

type encoder []byte

func (e *encoder) words(words ...uint32) {
	for _, word := range words {
		*e = binary.LittleEndian.AppendUint32(*e, word)
	}
}

func (e *encoder) reals(reals ...float64) {
	for _, x := range reals {
		*e = binary.LittleEndian.AppendUint64(*e, math.Float64bits(x))
	}
}

func (e *encoder) counted(words []uint32) {
	e.words(uint32(len(words)))
	e.words(words...)
}

func (e *encoder) cell(c scene.Cell) { e.words(uint32(c[0]), uint32(c[1]), uint32(c[2])) }

func (e *encoder) tiles(tiles []scene.Tile, areNew bool) {
	if !areNew {
		e.words(math.MaxUint32)
		return
	}
	e.words(uint32(len(tiles)))
	for _, tile := range tiles {
		e.cell(tile.Cell)
	}
	for _, tile := range tiles {
		e.words(uint32(tile.Color))
	}
}
