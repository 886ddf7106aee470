package blockcode

import (
	"github.com/myriad/myriad/internal/worlds/lattice/clock"
	"github.com/myriad/myriad/internal/worlds/lattice/link"
)

// hardware writes a profile, as the runtime's hardware::readProfile reads it. Frames are the only
// timing that the runtime has besides the family's own.
func (e *encoder) hardware(timing link.Timing, processor link.Processor) {
	frames, hasFrames := timing.(*link.Frames)
	if !hasFrames {
		frames = &link.Frames{}
	}
	e.int(int64(frames.Bytes))
	e.count(len(frames.Rates))
	for _, rate := range frames.Rates {
		e.real(rate.Mean)
		e.real(rate.Deviation)
	}
	e.real(link.MaxDeviations)

	for _, span := range []link.Span{processor.Start, processor.Handling} {
		e.int(int64(span.Low))
		e.int(int64(span.High))
	}

	if processor.HasXMEGAClock {
		e.int(clock.XMEGATick)
	} else {
		e.int(0)
	}
	e.real(clock.XMEGAMeanDrift)
	e.real(clock.XMEGADriftDeviation)
	e.real(clock.XMEGAMeanFrequency)
	e.real(clock.XMEGAFrequencyDeviation)
}
