package calibrate

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/myriad/myriad/soccer"
)

// A straightRun is motion along a line, with one deceleration up to a switch time and a smaller one after it.
// It has no constraints from physics, so it can be fitted without a first guess.
type straightRun struct {
	heading, speed float64
	// switchTime is 0 for a run with one deceleration.
	switchTime  float64
	slide, roll float64
	// alongRMS and acrossRMS are the errors along the line and at right angles to it.
	alongRMS, acrossRMS float64
	// tailError is the size of the mean error of the last few samples. It is the first to grow at a collision.
	tailError float64
}

// tailSamples is the number of samples at a run's end in which a collision may have begun unnoticed.
const tailSamples = 3

// rmsError returns the error of a coordinate, as a mean over both axes.
func (r *straightRun) rmsError() float64 { return math.Hypot(r.alongRMS, r.acrossRMS) / math.Sqrt2 }

// rollingSpeedAt returns the speed at a time after the switch.
func (r *straightRun) rollingSpeedAt(time float64) float64 {
	return r.speed - r.slide*r.switchTime - r.roll*(time-r.switchTime)
}

// isSlide reports whether a deceleration is clearly more than that of rolling.
func isSlide(deceleration, roll float64) bool {
	const minSlide = 0.5 // m/s²
	return deceleration > max(2*roll, minSlide)
}

// fitStraightRun fits samples whose times count from 0. For a given switch time the fit is linear, so it
// tries times from one frame to two seconds. Its errors are infinite if no ball could have made the run.
//
// Errors of timing can mimic a slide, or a ball that speeds up. The jitter says how much of either to expect.
func fitStraightRun(samples []sample, jitter float64) straightRun {
	const (
		firstSwitchTime, lastSwitchTime, switchTimeGrowth = 0.02, 2, 1.12
		maxSpeedingUp                                     = 1 // m/s²
	)
	line := fitLine(samples)
	if line == nil {
		return straightRun{alongRMS: math.Inf(1)}
	}
	duration := samples[len(samples)-1].time
	timingError := jitter * meanSpeed(samples)
	// An acceleration a bends a run by a·T²/8, and two standard deviations of that are allowed.
	minRoll := -maxSpeedingUp - 16*timingError/(duration*duration)

	single := line.run(0)
	if !(single.roll > minRoll) {
		single.alongRMS = math.Inf(1)
	}
	best := single
	for at := firstSwitchTime; at < min(0.8*duration, lastSwitchTime); at *= switchTimeGrowth {
		run := line.run(at)
		isPlausible := run.roll > minRoll && isSlide(run.slide, run.roll)
		if isPlausible && run.alongRMS < best.alongRMS {
			best = run
		}
	}

	if isGainByChance(single.alongRMS, best.alongRMS, timingError, len(samples)) {
		return single
	}
	return best
}

// isGainByChance is an F-test of whether a switch explains no more than errors would. Its thresholds are far above
// those for independent errors, since real errors last for many frames. In logs of RoboCup games, a switch in
// a plain roll removes up to 24 times the variance that is left, and about 70 times that of the timing.
func isGainByChance(rmsWithout, rmsWith, timingError float64, count int) bool {
	const residualThreshold, timingThreshold = 40, 80
	gain := float64(count) * (rmsWithout*rmsWithout - rmsWith*rmsWith)
	return gain < max(residualThreshold*rmsWith*rmsWith, timingThreshold*timingError*timingError)
}

// A lineFit is the least-squares parabola of some samples along the line from the first to the last.
// Its three terms are the offset, the speed and the deceleration.
type lineFit struct {
	heading float64
	times   []float64
	// inverse is (XᵀX)⁻¹ for the matrix X of those terms.
	inverse      *mat.Dense
	coefficients *mat.VecDense
	// along holds the residuals of the parabola, and across the distances from the line, less their mean.
	along, across       []float64
	alongRMS, acrossRMS float64
}

const parabolaTermCount = 3

func parabolaTerms(time float64) [parabolaTermCount]float64 {
	return [...]float64{1, time, -time * time / 2}
}

// slideTerm is the displacement that an extra deceleration of 1 m/s² before the switch has caused by some time.
func slideTerm(time, switchTime float64) float64 {
	sliding := min(time, switchTime)
	return -sliding * (time - sliding/2)
}

// fitLine returns nil if the times do not determine a parabola.
func fitLine(samples []sample) *lineFit {
	origin := samples[0].position
	l := &lineFit{heading: samples[len(samples)-1].position.Sub(origin).Angle(), coefficients: &mat.VecDense{}}
	forward := unitVector(l.heading)
	left := soccer.Vec{X: -forward.Y, Y: forward.X}

	design := mat.NewDense(len(samples), parabolaTermCount, nil)
	distances := mat.NewVecDense(len(samples), nil)
	for i, s := range samples {
		terms := parabolaTerms(s.time)
		design.SetRow(i, terms[:])
		distances.SetVec(i, s.position.Sub(origin).Dot(forward))
		l.times = append(l.times, s.time)
		l.across = append(l.across, s.position.Dot(left))
	}
	floats.AddConst(-floats.Sum(l.across)/float64(len(samples)), l.across)

	var normal mat.Dense
	normal.Mul(design.T(), design)
	l.inverse = inverseOfSquarePart(&normal)
	if l.inverse == nil {
		return nil
	}
	var moments, residuals mat.VecDense
	moments.MulVec(design.T(), distances)
	l.coefficients.MulVec(l.inverse, &moments)
	residuals.MulVec(design, l.coefficients)
	residuals.SubVec(distances, &residuals)

	l.along = residuals.RawVector().Data
	l.alongRMS = rootMeanSquare(l.along)
	l.acrossRMS = rootMeanSquare(l.across)
	return l
}

// run returns the least-squares run with a given switch time, which may be 0.
//
// It adds slideTerm to the parabola without a new factorisation, by the Frisch–Waugh theorem: the new term's
// coefficient comes from regressing the parabola's residuals on the part of that term which no parabola explains.
func (l *lineFit) run(switchTime float64) straightRun {
	var moments, projection [parabolaTermCount]float64
	var termSquared, termTimesResidual float64
	for i, time := range l.times {
		term := slideTerm(time, switchTime)
		for k, parabolaTerm := range parabolaTerms(time) {
			moments[k] += parabolaTerm * term
		}
		termSquared += term * term
		termTimesResidual += term * l.along[i]
	}
	for k := range projection {
		projection[k] = floats.Dot(l.inverse.RawRowView(k), moments[:])
	}
	extraDeceleration := 0.0
	if unexplained := termSquared - floats.Dot(moments[:], projection[:]); unexplained > 0 {
		extraDeceleration = termTimesResidual / unexplained
	}

	count := len(l.times)
	var tailSum soccer.Vec
	for i := count - tailSamples; i < count; i++ {
		terms := parabolaTerms(l.times[i])
		correction := extraDeceleration * (slideTerm(l.times[i], switchTime) - floats.Dot(terms[:], projection[:]))
		tailSum = tailSum.Add(soccer.Vec{X: l.along[i] - correction, Y: l.across[i]})
	}
	roll := l.coefficients.AtVec(2) - extraDeceleration*projection[2]
	return straightRun{
		heading:    l.heading,
		speed:      l.coefficients.AtVec(1) - extraDeceleration*projection[1],
		switchTime: switchTime,
		slide:      roll + extraDeceleration,
		roll:       roll,
		alongRMS:   math.Sqrt(max(l.alongRMS*l.alongRMS-extraDeceleration*termTimesResidual/float64(count), 0)),
		acrossRMS:  l.acrossRMS,
		tailError:  tailSum.Len() / tailSamples,
	}
}
