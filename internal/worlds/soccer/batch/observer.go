package batch

import (
	"math"
	"slices"

	"github.com/myriad/myriad/sim"
)

const (
	// observerStream is a random stream that the radio and the cameras do not use.
	observerStream = 1
	// velocityBaseline is the number of ticks between the two frames from which a velocity is taken to come.
	velocityBaseline = 4
)

// An observer gives the state as a team's tracking filter would have it: late, noisy, and stale
// while an object is unseen. It is the zero value if the settings make vision perfect.
type observer struct {
	// history is a ring buffer of the last true states, and oldest is the offset of the oldest.
	history []float32
	oldest  int
	seen    []float32
	random  sim.Rand
}

func (o *observer) isActive() bool { return o.history != nil }

// startObserver begins to observe at an episode's first state, unless vision is perfect.
func (p *pitch) startObserver(state []float32) {
	s := p.Current()
	delayTicks := int(math.Round((s.Vision.Delay + s.Vision.Processing) / 1000 / s.Tick))
	if delayTicks == 0 && !s.Noise.IsOn && !s.Noise.Vanishes {
		return
	}
	p.observer = observer{
		history: slices.Repeat(state, delayTicks+1),
		seen:    slices.Clone(state),
		random:  sim.NewRand(p.Seed(), observerStream),
	}
	p.observe(state)
}

// observe takes one tick's true state, and updates what is seen.
// The flags are never late, since they come from a referee or a robot's sensor, and not from a camera.
func (p *pitch) observe(state []float32) {
	const millimetre, degree = 1e-3, math.Pi / 180
	o := &p.observer
	copy(o.history[o.oldest:], state)
	o.oldest = (o.oldest + len(state)) % len(o.history)
	delayed := o.history[o.oldest:]

	noise := &p.Current().Noise
	robotDeviations := [coordinateCount]float64{noise.X * millimetre, noise.Y * millimetre, noise.Angle * degree}
	ballDeviations := [coordinateCount]float64{noise.X * millimetre, noise.Y * millimetre}
	if noise.Ball >= 0 {
		ballDeviations = [coordinateCount]float64{noise.Ball * millimetre, noise.Ball * millimetre}
	}

	p.observeObject(o.seen, delayed, ballDeviations, noise.BallVanishing)
	copy(o.seen[motionSize:headSize], state[motionSize:])
	for index, id := range p.robots {
		seen := robotBlock(o.seen, index)
		p.observeObject(seen, robotBlock(delayed, index), robotDeviations, noise.Vanishing[id.Team])
		seen[robotHeading] = float32(math.Remainder(float64(seen[robotHeading]), 2*math.Pi))
		copy(seen[motionSize:], robotBlock(state, index)[motionSize:])
	}
}

// observeObject updates the coordinates and rates of the ball or a robot, unless it vanishes from this frame.
func (p *pitch) observeObject(seen, truth []float32, deviations [coordinateCount]float64, vanishingChance float64) {
	s := p.Current()
	random := &p.observer.random
	if s.Noise.Vanishes && random.Float64() < vanishingChance {
		return
	}
	copy(seen, truth[:motionSize])
	for i, deviation := range deviations {
		if s.Noise.IsOn && deviation > 0 {
			rateDeviation := deviation * math.Sqrt2 / (velocityBaseline * s.Tick)
			seen[i] += float32(deviation * random.NormFloat64())
			seen[coordinateCount+i] += float32(rateDeviation * random.NormFloat64())
		}
	}
}
