package batch

import (
	"math"
	"slices"

	"github.com/myriad/myriad/sim"
)

const (
	// eyesStream is apart from the radio's and the cameras'.
	eyesStream = 1
	// baseline is the number of ticks between the two frames that a velocity is taken to come from.
	baseline = 4
)

// eyes give the state as a team's filter would have it: late, noisy, and stale while a thing is unseen.
type eyes struct {
	// past is a ring of the last states, and is nil if the settings make vision perfect.
	past, seen []float32
	next       int
	random     sim.Rand
}

func (p *pitch) openEyes(state []float32) {
	s := p.Current()
	delay := int(math.Round((s.Vision.Delay + s.Vision.Processing) / 1000 / s.Tick))
	if delay > 0 || s.Noise.IsOn || s.Noise.Vanishes {
		p.eyes = eyes{past: slices.Repeat(state, delay+1), seen: slices.Clone(state), random: sim.NewRand(p.Seed(), eyesStream)}
		p.look(state)
	}
}

func (p *pitch) look(state []float32) {
	const mm, degree = 1e-3, math.Pi / 180
	copy(p.past[p.next:], state)
	p.next = (p.next + len(state)) % len(p.past)
	late, n := p.past[p.next:], &p.Current().Noise
	x, y := n.X*mm, n.Y*mm
	ball := [3]float64{x, y}
	if n.Ball >= 0 {
		ball = [3]float64{n.Ball * mm, n.Ball * mm}
	}
	p.see(p.seen, late, ball, n.BallVanishing)
	copy(p.seen[eventsAt:headSize], state[eventsAt:]) // which a referee or a robot reports, and no camera
	for i, id := range p.robots {
		at := headSize + i*robotSize
		p.see(p.seen[at:], late[at:], [3]float64{x, y, n.Angle * degree}, n.Vanishing[id.Team])
		p.seen[at+2] = float32(math.Remainder(float64(p.seen[at+2]), 2*math.Pi))
		copy(p.seen[at+hasBallAt:at+robotSize], state[at+hasBallAt:])
	}
}

// see updates a thing's three positions and their rates.
func (p *pitch) see(seen, truth []float32, deviations [3]float64, vanishing float64) {
	s := p.Current()
	if s.Noise.Vanishes && p.random.Float64() < vanishing {
		return
	}
	copy(seen, truth[:2*len(deviations)])
	for i, deviation := range deviations {
		if s.Noise.IsOn && deviation > 0 {
			seen[i] += float32(deviation * p.random.NormFloat64())
			seen[i+len(deviations)] += float32(deviation * math.Sqrt2 / (baseline * s.Tick) * p.random.NormFloat64())
		}
	}
}
