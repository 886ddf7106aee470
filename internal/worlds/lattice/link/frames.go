package link

import "github.com/myriad/myriad/sim"

// MaxDeviations is how many standard deviations a drawn rate may lie from its mean.
// Cutting the normal distribution off gives every transfer a least duration.
const MaxDeviations = 3

// Frames is the timing of links that carry frames of a fixed size. A short message takes a whole
// frame, and a long one several. The rate is drawn for each message, from a normal distribution
// that depends on the sender's number of neighbours. The rates that programs set have no effect.
//
// A run's digest hashes the type's name, and its fields in this order.
type Frames struct {
	// Bytes is the size of a frame's data.
	Bytes uint32
	// Rates holds the distribution for a sender with one neighbour, with two, and so on.
	// The last also holds for any more.
	Rates []NormalRate
}

// A NormalRate is a normal distribution of rates, in bit/s. The mean is above MaxDeviations deviations.
type NormalRate struct{ Mean, Deviation float64 }

// MeanRate returns the rate, in bit/s, at which a frame of some bytes takes a given time.
func MeanRate(bytes uint32, frameTime Microseconds) float64 {
	return bitMicrosecondsPerByte * float64(bytes) / float64(frameTime)
}

// Duration implements Timing.
func (f *Frames) Duration(t Transfer, random *sim.Rand) Microseconds {
	rate := f.Rates[min(max(t.Neighbors, 1), len(f.Rates))-1]
	deviations := max(-MaxDeviations, min(random.NormFloat64(), MaxDeviations))
	return f.durationAt(t.Size, rate.Mean+float64(deviations*rate.Deviation))
}

// Shortest implements Timing.
func (f *Frames) Shortest(size, _ uint32) Microseconds {
	fastest := 0.0
	for _, rate := range f.Rates {
		fastest = max(fastest, rate.Mean+float64(MaxDeviations*rate.Deviation))
	}
	return f.durationAt(size, fastest)
}

func (f *Frames) durationAt(size uint32, rate float64) Microseconds {
	frames := max(1, (size+f.Bytes-1)/f.Bytes)
	return max(1, Microseconds(bitMicrosecondsPerByte*float64(frames*f.Bytes)/rate))
}
