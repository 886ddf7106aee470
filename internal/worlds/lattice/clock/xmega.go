package clock

import "github.com/myriad/myriad/sim"

// These describe the clocks of BlinkyBlocks. The normal distributions are those that VisibleSim states.
const (
	XMEGAMeanDrift          = 7.132315e-14
	XMEGADriftDeviation     = 5.349995e-14
	XMEGAMeanFrequency      = 0.9911011
	XMEGAFrequencyDeviation = 0.002114563
	// XMEGATick is in microseconds.
	XMEGATick = 1000
)

// DrawXMEGA draws the clock of one BlinkyBlock. Its wander is synthetic, with a standard deviation of one tick.
func DrawXMEGA(random *sim.Rand) Model {
	return Model{
		Drift:      XMEGAMeanDrift + float64(XMEGADriftDeviation*random.NormFloat64()),
		Frequency:  XMEGAMeanFrequency + float64(XMEGAFrequencyDeviation*random.NormFloat64()),
		Resolution: XMEGATick,
		Wander:     XMEGATick,
	}
}
