// Package digest hashes state by value, with the same result on every machine.
//
// Two runs are the same if their digests are, so a digest must never depend on an address, on the
// order of a map or on the thread count. It exposes accidents, and is no proof against forgery.
package digest

import (
	"encoding/binary"
	"math"

	"github.com/myriad/myriad/internal/core/portable"
)

// Hash is a running hash of a sequence of 64-bit words. The zero value is the hash of no words.
type Hash uint64

// Add returns the hash extended by a word.
func (h Hash) Add(word uint64) Hash {
	x := (uint64(h) + word + 1) * portable.Golden
	return Hash(x ^ x>>29)
}

// Float returns the hash extended by x. All NaNs hash alike, since their bits vary by CPU.
func (h Hash) Float(x float64) Hash {
	if math.IsNaN(x) {
		x = math.NaN()
	}
	return h.Add(math.Float64bits(x))
}

// Bytes returns the hash extended by data and its length.
func (h Hash) Bytes(data []byte) Hash {
	h = h.Add(uint64(len(data)))
	for ; len(data) >= 8; data = data[8:] {
		h = h.Add(binary.LittleEndian.Uint64(data))
	}
	var tail [8]byte
	copy(tail[:], data)
	return h.Add(binary.LittleEndian.Uint64(tail[:]))
}

// Sum finishes the hash. Sums may be added up, to hash a set in any order.
func (h Hash) Sum() uint64 { return portable.Mix(uint64(h)) }
