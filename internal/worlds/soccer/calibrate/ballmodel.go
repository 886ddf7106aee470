package calibrate

import (
	"math"

	"github.com/myriad/myriad/soccer"
)

// The numbers that flat kicks share, and that chips share.
const (
	slide, roll, switchAt          = 0, 1, 2
	firstHop, otherHops, hopHeight = 0, 1, 2
)

// A run's own numbers. One that begins in motion takes its first sample's time as that of the kick, so it lacks the last.
const (
	fromX, fromY, heading, speed, climb, kickedAt = 0, 1, 2, 3, 4, 5
)

type runKind int

const (
	kicked runKind = iota
	rolling
	chipped
)

// A run is a stretch in which the ball is left alone. Its times count from its first moving sample.
type run struct {
	trial
	kind    runKind
	samples []sample
	camera  *camera
	// alone are the shared numbers as this run would have them, or NaN.
	alone []float64
	*ground
}

// ground is what is known beforehand.
type ground struct{ gravity, radius float64 }

// ahead returns how far the ball has gone, and how high it is, a time after its kick.
func (r *run) ahead(shared, own []float64, t float64) (distance, height float64) {
	v := own[speed]
	switch {
	case t <= 0:
		return 0, 0
	case r.kind == chipped:
		kept, up := shared[firstHop], own[climb]
		for range 20 {
			flight := 2 * up / r.gravity
			if t < flight {
				return distance + v*t, t * (up - r.gravity*t/2)
			}
			distance, t, v, up, kept = distance+v*flight, t-flight, v*kept, up*shared[hopHeight], shared[otherHops]
		}
		return distance + v*t, 0
	case r.kind == kicked:
		part := min(t, v*(1-shared[switchAt])/shared[slide])
		distance, v, t = part*(v-shared[slide]*part/2), v-shared[slide]*part, t-part
	}
	if shared[roll] > 0 {
		t = min(t, v/shared[roll])
	}
	return distance + t*(v-shared[roll]*t/2), 0
}

// seen returns where the model says that a sample is.
func (r *run) seen(shared, own []float64, s *sample, along soccer.Vec) (at soccer.Vec, z float64) {
	t := s.t
	if len(own) > kickedAt {
		t -= own[kickedAt]
	}
	distance, height := r.ahead(shared, own, t)
	at = soccer.Vec{X: own[fromX], Y: own[fromY]}.Add(along.Scale(distance))
	if c := r.camera; c != nil && height != 0 && !s.hasHeight() {
		at = c.at.Add(at.Sub(c.at).Scale(c.height / (c.height - min(height, 0.9*c.height))))
	}
	return at, height + r.radius
}

func direction(angle float64) soccer.Vec { return soccer.Vec{X: math.Cos(angle), Y: math.Sin(angle)} }

func (r *run) missesOf(shared, own, to []float64) []float64 {
	along := direction(own[heading])
	for i := range r.samples {
		s := &r.samples[i]
		at, z := r.seen(shared, own, s, along)
		if to = append(to, at.X-s.at.X, at.Y-s.at.Y); r.kind == chipped && s.hasHeight() {
			to = append(to, z-s.z)
		}
	}
	return to
}
