package calibrate

import (
	"context"
	"math"

	"github.com/myriad/myriad/soccer"
)

// A noiseModel describes the errors of one track, as standard deviations.
type noiseModel struct {
	// white is the error of a coordinate that changes from each frame to the next.
	white float64
	// scatter is the whole error of a moving ball's coordinate. It is at least white, and includes
	// slow errors such as the disagreement of two cameras.
	scatter float64
	// jitter is the error of a frame's time, in seconds. It is large where frames are stamped as they
	// arrive, or are resampled, and it puts the ball too far ahead or behind in proportion to its speed.
	jitter float64
}

// at returns the standard deviation of a coordinate, as a mean over both axes, for a ball at some speed.
func (n noiseModel) at(speed float64) float64 {
	return math.Hypot(n.scatter, n.jitter*speed/math.Sqrt2)
}

// tolerance returns the RMS error up to which a model is taken to explain a ball at some speed.
func (n noiseModel) tolerance(speed float64) float64 {
	const minTolerance = 0.003
	return max(2*n.at(speed), minTolerance)
}

// offsetFromChord returns how far the middle one of three samples is from the straight line between the others.
func offsetFromChord(before, middle, after sample) soccer.Vec {
	fraction := (middle.time - before.time) / (after.time - before.time)
	return middle.position.Sub(before.position).Sub(after.position.Sub(before.position).Scale(fraction))
}

// estimateWhiteNoise needs at least three samples. Medians keep kicks and false detections from counting.
func estimateWhiteNoise(samples []sample) float64 {
	const medianOffset = 0.826 // standard deviations, for Gaussian noise and even frame times
	const minNoise = 2e-4
	var offsets []float64
	for i := 1; i+1 < len(samples); i++ {
		offset := offsetFromChord(samples[i-1], samples[i], samples[i+1])
		offsets = append(offsets, math.Abs(offset.X), math.Abs(offset.Y))
	}
	return max(median(offsets)/medianOffset, minNoise)
}

// withoutFalseDetections drops the samples that jump away from the track and back.
func withoutFalseDetections(samples []sample, whiteNoise float64) (kept []sample) {
	const maxDeviations = 15
	for i, s := range samples {
		if i > 0 && i+1 < len(samples) {
			chord := samples[i+1].position.Sub(samples[i-1].position).Len()
			if offsetFromChord(samples[i-1], s, samples[i+1]).Len() > maxDeviations*whiteNoise+chord/2 {
				continue
			}
		}
		kept = append(kept, s)
	}
	return kept
}

// estimateNoise fits straight runs to short windows in which the ball moves along the ground. What is
// left across the run is scatter. What is left along it, beyond that, is jitter times the speed.
// A window with more of either than any camera has must hold a collision or a flight, and is ignored.
func estimateNoise(ctx context.Context, samples []sample, whiteNoise float64) noiseModel {
	const windowDuration, maxScatter, maxJitter = 0.75, 0.015, 0.012
	var scatters, jitters []float64
	for len(samples) >= minSamples && ctx.Err() == nil {
		window := withTimesFromFirst(samplesUntil(samples, samples[0].time+windowDuration))
		samples = samples[max(len(window)/2, 1):]
		if len(window) < minSamples || !isSteadilyMoving(window) {
			continue
		}
		run := fitStraightRun(window, maxJitter)
		jitter := math.Sqrt(max(run.alongRMS*run.alongRMS-run.acrossRMS*run.acrossRMS, 0)) / meanSpeed(window)
		if run.acrossRMS < maxScatter && jitter < maxJitter {
			scatters = append(scatters, run.acrossRMS)
			jitters = append(jitters, jitter)
		}
	}

	noise := noiseModel{white: whiteNoise, scatter: whiteNoise}
	if scatters != nil {
		noise.scatter = max(median(scatters), whiteNoise)
		noise.jitter = median(jitters)
	}
	return noise
}

// isSteadilyMoving reports whether the ball is in motion at both ends of a window, and never by a robot or in the air.
func isSteadilyMoving(window []sample) bool {
	const maxHeight = 0.05
	for _, s := range window {
		if s.isNearRobot || s.height > maxHeight {
			return false
		}
	}
	return meanSpeed(window[:3]) >= minSpeed && meanSpeed(window[len(window)-speedSamples:]) >= minSpeed/2
}
