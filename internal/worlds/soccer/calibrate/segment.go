package calibrate

import (
	"context"
	"math"

	"github.com/myriad/myriad/soccer"
)

// These index the shared parameters of kicks and rolls.
const (
	slideIndex = iota
	rollIndex
	switchIndex
)

// These index the shared parameters of chips.
const (
	firstHopIndex = iota
	otherHopsIndex
	hopHeightIndex
)

// These index a segment's local parameters. Only a segment that begins at rest has a kick time.
// Any other begins at time 0.
const (
	startXIndex = iota
	startYIndex
	headingIndex
	speedIndex
	verticalSpeedIndex
	kickTimeIndex
)

// A motion is the way in which a free ball begins to move.
type motion int

const (
	// flatKick slides without spin, and then rolls.
	flatKick motion = iota
	rolling
	chipKick
)

// constants are the settings that a fit takes as known.
type constants struct{ gravity, ballRadius float64 }

// A segment is a stretch of a track in which the ball moves freely, with the closed-form model of that motion.
// Its times count from its first moving sample.
type segment struct {
	block
	constants
	name    Track
	motion  motion
	samples []sample
	camera  *camera
	// ownEstimate holds the shared parameters as this segment alone gives them, with NaN for any that it does not show.
	ownEstimate []float64
}

// appendResidualsOfSamples implements block.appendResiduals.
func (s *segment) appendResidualsOfSamples(residuals, shared, local []float64) []float64 {
	direction := unitVector(local[headingIndex])
	for i := range s.samples {
		measured := &s.samples[i]
		position, height := s.predict(shared, local, direction, measured)
		residuals = append(residuals, position.X-measured.position.X, position.Y-measured.position.Y)
		if s.motion == chipKick && measured.hasHeight() {
			residuals = append(residuals, height-measured.height)
		}
	}
	return residuals
}

func unitVector(angle float64) soccer.Vec { return soccer.Vec{X: math.Cos(angle), Y: math.Sin(angle)} }

func kickTime(local []float64) float64 {
	if len(local) > kickTimeIndex {
		return local[kickTimeIndex]
	}
	return 0
}

// predict returns what the model expects a sample to hold. The direction is the unit vector of the heading.
func (s *segment) predict(shared, local []float64, direction soccer.Vec, at *sample) (soccer.Vec, float64) {
	elapsed := at.time - kickTime(local)
	var distance, lift float64
	switch {
	case elapsed <= 0:
		// The ball is still at rest.
	case s.motion == chipKick:
		distance, lift = s.hop(shared, local[speedIndex], local[verticalSpeedIndex], elapsed)
	case s.motion == flatKick:
		distance = slideAndRoll(shared, local[speedIndex], elapsed)
	default:
		distance = roll(shared[rollIndex], local[speedIndex], elapsed)
	}

	position := soccer.Vec{X: local[startXIndex], Y: local[startYIndex]}.Add(direction.Scale(distance))
	if s.camera != nil && lift != 0 && !at.hasHeight() {
		position = s.camera.project(position, lift)
	}
	return position, lift + s.ballRadius
}

// project returns the point on the ground behind a ball whose underside is at some height.
func (c *camera) project(position soccer.Vec, lift float64) soccer.Vec {
	const maxRelativeHeight = 0.9
	scale := c.height / (c.height - min(lift, maxRelativeHeight*c.height))
	return c.position.Add(position.Sub(c.position).Scale(scale))
}

// roll returns the distance that a ball covers under a constant deceleration, which ends when it stops.
func roll(deceleration, speed, elapsed float64) float64 {
	if deceleration > 0 {
		elapsed = min(elapsed, speed/deceleration)
	}
	return elapsed * (speed - deceleration*elapsed/2)
}

// slideAndRoll returns the distance of the two-phase model: the ball slides until its speed has
// fallen to the switch ratio times the kick's, and then rolls.
func slideAndRoll(shared []float64, speed, elapsed float64) float64 {
	slide := shared[slideIndex]
	slidingTime := min(elapsed, speed*(1-shared[switchIndex])/slide)
	slidingDistance := slidingTime * (speed - slide*slidingTime/2)
	return slidingDistance + roll(shared[rollIndex], speed-slide*slidingTime, elapsed-slidingTime)
}

// hop returns the distance and the underside's height of the fixed-loss model, in which each
// bounce multiplies the horizontal and the vertical speed by constant factors.
func (s *segment) hop(shared []float64, speed, verticalSpeed, elapsed float64) (distance, lift float64) {
	const maxBounces = 20
	horizontalFactor := shared[firstHopIndex]
	for range maxBounces {
		flightTime := 2 * verticalSpeed / s.gravity
		if elapsed < flightTime {
			return distance + speed*elapsed, elapsed * (verticalSpeed - s.gravity*elapsed/2)
		}
		distance += speed * flightTime
		elapsed -= flightTime
		speed *= horizontalFactor
		verticalSpeed *= shared[hopHeightIndex]
		horizontalFactor = shared[otherHopsIndex]
	}
	return distance + speed*elapsed, 0
}

// landingTime returns when a chip's given flight ends, by the segment's own estimate. Flights count from 1.
func (s *segment) landingTime(flight int) float64 {
	firstFlight := 2 * s.local[verticalSpeedIndex] / s.gravity
	ratio := s.ownEstimate[hopHeightIndex]
	return kickTime(s.local) + firstFlight*(1-math.Pow(ratio, float64(flight)))/(1-ratio)
}

// refitted returns a copy of the segment whose local parameters suit some of its samples, for fixed shared ones.
func (s *segment) refitted(ctx context.Context, shared []float64, samples []sample) *segment {
	copied := new(*s)
	copied.samples = samples
	copied.appendResiduals = copied.appendResidualsOfSamples
	copied.fit(ctx, shared, 0)
	return copied
}

// forecast returns where the model puts each sample, when it knows only how the segment starts.
// The start, which gives the position and the velocity, is the first third of the time in motion.
// A much shorter one would measure the errors of the frames' times, and not those of the model.
func (s *segment) forecast(ctx context.Context, shared []float64) []soccer.Vec {
	const minStartSamples = 6
	startDuration := s.samples[len(s.samples)-1].time / 3
	restCount := len(samplesUntil(s.samples, math.Nextafter(0, -1)))
	startCount := max(len(samplesUntil(s.samples, startDuration)), restCount+minStartSamples)
	start := s.refitted(ctx, shared, s.samples[:min(startCount, len(s.samples))])

	direction := unitVector(start.local[headingIndex])
	positions := make([]soccer.Vec, len(s.samples))
	for i := range s.samples {
		positions[i], _ = s.predict(shared, start.local, direction, &s.samples[i])
	}
	return positions
}

// distancesFrom returns how far each sample is from its forecast.
func (s *segment) distancesFrom(forecast []soccer.Vec) []float64 {
	distances := make([]float64, len(forecast))
	for i, position := range forecast {
		distances[i] = position.Sub(s.samples[i].position).Len()
	}
	return distances
}
