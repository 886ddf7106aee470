package sim

import (
	"math"
	"math/bits"

	"github.com/myriad/myriad/internal/core/portable"
)

// Rand is a stream of random numbers. Its n-th number depends only on the seed, the
// stream's number and n, on every machine and in every release.
//
// A *Rand is a [math/rand/v2.Source], for shuffles and other distributions.
type Rand struct{ state uint64 }

// NewRand returns one of a seed's independent streams.
func NewRand(seed, stream uint64) Rand {
	return Rand{portable.Mix(portable.Mix(seed+portable.Golden) ^ stream)}
}

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += portable.Golden
	return portable.Mix(r.state)
}

// IntN returns a number from 0 to n-1. It panics unless n is positive.
func (r *Rand) IntN(n int) int {
	if n <= 0 {
		panic("sim: IntN needs a positive bound")
	}
	// The bias of this method is below n/2⁶⁴.
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Float64 returns a number in [0, 1).
func (r *Rand) Float64() float64 { return float64(float64(r.Uint64()>>11) * 0x1p-53) }

// NormFloat64 returns a normally distributed number with mean 0 and standard deviation 1.
func (r *Rand) NormFloat64() float64 {
	// This is the Box-Muller transform.
	radius := math.Sqrt(-2 * portable.Log(1-r.Float64()))
	sin, _ := portable.SinCos(float64(2 * math.Pi * r.Float64()))
	return float64(radius * sin)
}
