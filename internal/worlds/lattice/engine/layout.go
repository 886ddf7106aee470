package engine

import (
	"cmp"
	"math/bits"
)

// A layout cuts time into windows and the modules into tiles, both by powers of two.
// Hot code masks a shift with 63 or 31, which spares the compiler's test for a shift that is too long.
type layout struct {
	windowShift, tileShift uint8
	windowMask             Time
	tileMask               uint32
}

func newLayout(windowShift, tileShift uint8) layout {
	return layout{
		windowShift: windowShift,
		tileShift:   tileShift,
		windowMask:  1<<windowShift - 1,
		tileMask:    1<<tileShift - 1,
	}
}

// keyFor returns the key of an event in its bucket.
func (l *layout) keyFor(at Time, to uint32, r rank) key {
	return keyOf(to&l.tileMask, at&l.windowMask, r)
}

// chooseLayout takes the longest window that the lookahead allows.
func chooseLayout(modules int, lookahead Time, s *Settings) layout {
	windowShift := uint8(min(bits.Len64(uint64(lookahead))-1, maxWindowShift))
	if s.Backwards {
		// With a tile for each module, reversing the tiles reverses the modules.
		return newLayout(windowShift, 0)
	}
	return newLayout(windowShift, cmp.Or(s.tuning.tileShift, chooseTileShift(modules)))
}

// chooseTileShift aims at enough tiles to share among threads, each small enough for the
// cache, but not so many that the open ends of their buckets crowd it.
func chooseTileShift(modules int) uint8 {
	// All four are base-2 logarithms.
	const (
		wantedTiles  = 6
		maxTiles     = 12
		minTileSize  = 6
		goodTileSize = 10
	)
	size := bits.Len(uint(modules))
	shift := min(size-wantedTiles, goodTileSize)
	shift = max(shift, minTileSize, size-maxTiles)
	return uint8(min(shift, maxTileShift))
}
