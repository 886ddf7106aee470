package calibrate

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/myriad/myriad/soccer"
)

const (
	// longestGap, in seconds, is the most that a ball may go unseen within a run.
	longestGap = 0.35
	// A run has at least so many samples, starts at least so fast, and is cut after so many seconds.
	leastSamples, leastSpeed, longestRun = 12, 0.4, 10
	// So many samples show that the ball lay still.
	leastRest, mostRest = 3, 12
)

// A finder looks for runs in one series. It grows each for as long as the model explains it, so it needs no idea of what ended it.
type finder struct {
	series
	*ground
	// noise is the deviation of a position, and tolerance the error that a free ball may have.
	noise, tolerance float64
}

// bend returns how far a sample is from the line between its neighbours.
func bend(s []sample) soccer.Vec {
	return s[1].at.Sub(s[0].at).Sub(s[2].at.Sub(s[0].at).Scale((s[1].t - s[0].t) / (s[2].t - s[0].t)))
}

func (s series) runs(g *ground) (runs []*run) {
	const medianBend = 0.826 // deviations
	var bends []float64
	for i := 0; i+2 < len(s.samples); i++ {
		b := bend(s.samples[i:])
		bends = append(bends, math.Abs(b.X), math.Abs(b.Y))
	}
	if len(s.samples) < leastSamples {
		return nil
	}
	f := finder{series: s, ground: g, noise: max(median(bends)/medianBend, 2e-4)}
	f.tolerance = max(2*f.noise, 0.003)
	all := f.withoutFalseBalls()
	for from, to := 0, 1; to <= len(all); to++ {
		if to == len(all) || all[to].t-all[to-1].t > longestGap || all[to].t < all[to-1].t {
			runs, from = append(runs, f.search(all[from:to], from == 0 && !s.isFromLog)...), to
		}
	}
	return runs
}

// withoutFalseBalls drops the samples that jump away and back.
func (f *finder) withoutFalseBalls() (kept []sample) {
	for i, s := range f.samples {
		if i == 0 || i+1 == len(f.samples) || !(bend(f.samples[i-1:]).Len() > 15*f.noise+f.samples[i+1].at.Sub(f.samples[i-1].at).Len()/2) {
			kept = append(kept, s)
		}
	}
	return kept
}

// search returns the runs among samples that have no gap. A track in a table that begins in motion begins at its kick.
func (f *finder) search(samples []sample, beginsAtKick bool) (runs []*run) {
	for i := 0; i+leastSamples <= len(samples); i++ {
		pace := func(a, b int) float64 { return samples[b].at.Sub(samples[a].at).Len() / (samples[b].t - samples[a].t) }
		hasLeft := i > 0 && samples[i].at.Sub(samples[i-1].at).Len() > 5*f.noise
		if !hasLeft && (i > 0 || samples[1].at.Sub(samples[0].at).Len() < 5*f.noise) || pace(i, i+4) < leastSpeed {
			continue
		}
		rest := f.restBefore(samples, i)
		window := slices.Clone(samples[i-rest : i+len(within(samples[i:], samples[i].t+longestRun))])
		for j := range window {
			window[j].t -= samples[i].t
		}
		isKick := rest > 0 || i == 0 && beginsAtKick
		r, used := f.flat(window, rest, isKick)
		if isKick && (f.camera != nil || samples[i].hasHeight()) {
			if chip := f.chip(window, rest); chip != nil && (samples[i].hasHeight() || len(chip.samples)-rest > used) {
				r, used = chip, len(chip.samples)-rest
			}
		}
		if r != nil {
			runs = append(runs, r)
		}
		i += max(used-1, 0)
	}
	return runs
}

// within returns the samples up to a time.
func within(samples []sample, t float64) []sample {
	if i := slices.IndexFunc(samples, func(s sample) bool { return s.t > t }); i >= 0 {
		return samples[:i]
	}
	return samples
}

// restBefore counts the samples just before one in which the ball lay still, if there are enough.
// The last of them may have begun to move, by less than the noise hides.
func (f *finder) restBefore(samples []sample, i int) (count int) {
	for count < min(i, mostRest) && samples[i-1-count].at.Sub(samples[max(i-2, 0)].at).Len() < 7*f.noise {
		count++
	}
	if count < leastRest {
		return 0
	}
	return count
}

func (f *finder) newRun(kind runKind, samples []sample, rest int, angle, pace float64) *run {
	r := &run{kind: kind, samples: samples, camera: f.camera, ground: f.ground}
	r.trial = trial{[]float64{samples[0].at.X, samples[0].at.Y, angle, pace, 0}, r.missesOf, f.noise}
	if rest > 0 {
		r.own = append(r.own, -samples[rest].at.Sub(samples[0].at).Len()/pace)
	}
	return r
}

// flat returns the run along the ground that begins after the rest, and how many samples that takes up.
func (f *finder) flat(window []sample, rest int, isKick bool) (*run, int) {
	moving, best, count := window[rest:], parabolas{}, 0
	if i := slices.IndexFunc(moving, func(s sample) bool { return s.z > f.radius+0.02 || s.isNearRobot && s.t > 0.08 }); i >= 0 {
		moving = moving[:i]
	}
	for step := leastSamples; step > 0 && count < len(moving); {
		next := min(count+step, len(moving))
		if p := fitParabolas(moving[:next]); next >= leastSamples && p.rms < f.tolerance && p.last < 1.5*f.tolerance {
			best, count = p, next
		} else if step /= 2; count == 0 {
			return nil, 0
		}
	}
	if count == 0 {
		return nil, 0
	}
	const doubtful = 3 // what ended it may have begun in these
	kept := moving[:count-doubtful]
	if isKick && best.knot > 0 {
		r := f.newRun(kicked, window[:rest+len(kept)], rest, best.angle, best.speed)
		// It is a kick if the model, with numbers of its own, explains the rest too.
		alone := []float64{best.slide, best.roll, 1 - best.slide*best.knot/best.speed}
		if solve([]*trial{&r.trial}, alone, len(alone)); r.rms(alone) < f.tolerance {
			r.alone = alone
			return r, count
		}
	}
	// A ball that was deflected, or came from out of sight, has a spin that no one knows. So only its roll is of use.
	kept = kept[len(within(kept, 1.2*best.knot+0.05)):]
	if len(kept) < 2*leastSamples || best.roll <= 0 || best.speed-best.slide*best.knot < leastSpeed {
		return nil, count
	}
	start := kept[0].t
	for i := range kept {
		kept[i].t -= start
	}
	r := f.newRun(rolling, kept, 0, best.angle, best.speed-best.slide*best.knot-best.roll*(start-best.knot))
	r.alone = []float64{math.NaN(), best.roll, math.NaN()}
	return r, count
}

// parabolas are a straight run with one deceleration up to a knot, and a lesser one after it.
type parabolas struct {
	angle, speed, knot, slide, roll float64
	// rms is the error of all samples, and last the mean error of the last few.
	rms, last float64
}

// fitParabolas is linear for a given knot, and tries those from a frame to two seconds.
func fitParabolas(samples []sample) parabolas {
	origin, end := samples[0].at, samples[len(samples)-1].t
	best := parabolas{angle: samples[len(samples)-1].at.Sub(origin).Angle(), rms: math.Inf(1)}
	along, middle := direction(best.angle), 0.0
	across := soccer.Vec{X: -along.Y, Y: along.X}
	for _, s := range samples {
		middle += s.at.Dot(across) / float64(len(samples))
	}
	for knot := 0.0; knot < min(0.8*end, 2); knot = max(1.12*knot, 0.02) {
		terms := func(s sample) [5]float64 {
			early := min(s.t, knot)
			return [5]float64{1, s.t, -s.t * s.t / 2, -early * (s.t - early/2), s.at.Sub(origin).Dot(along)}
		}
		sums := make([]float64, 4*5)
		for _, s := range samples {
			x := terms(s)
			for i := range sums {
				sums[i] += x[i/5] * x[i%5]
			}
		}
		sums[3*5+3] += 1e-18 // with no knot the last term is nothing
		eliminate(mat.NewDense(4, 5, sums), 4)
		p := parabolas{angle: best.angle, speed: sums[9], knot: knot, slide: sums[14] + sums[19], roll: sums[14]}
		var tail soccer.Vec
		for i, s := range samples {
			x := terms(s)
			miss := soccer.Vec{X: sums[4] + sums[9]*x[1] + sums[14]*x[2] + sums[19]*x[3] - x[4], Y: s.at.Dot(across) - middle}
			if p.rms += miss.Dot(miss); i >= len(samples)-3 {
				tail = tail.Add(miss)
			}
		}
		p.rms, p.last = math.Sqrt(p.rms/float64(2*len(samples))), tail.Len()/3
		if p.rms < best.rms && p.roll > -1 && (knot == 0 || p.slide > max(2*p.roll, 0.5)) {
			best = p
		}
	}
	return best
}

// chip returns the hops that begin after the rest, if there are at least two flights.
func (f *finder) chip(window []sample, rest int) *run {
	const leastClimb, mostFlights = 1, 4
	moving := window[rest:]
	way := moving[4].at.Sub(moving[0].at)
	r := f.newRun(chipped, within(window, 0.2), rest, way.Angle(), way.Len()/moving[4].t)
	r.own[climb], r.alone = 3, []float64{0.7, 0.95, 0.5}
	landing := func(flights int) float64 {
		t := 2 * r.own[climb] / f.gravity * (1 - math.Pow(r.alone[hopHeight], float64(flights))) / (1 - r.alone[hopHeight])
		return t + append(slices.Clone(r.own), 0)[kickedAt]
	}
	fits := func(until float64, free int) bool {
		if r.samples = within(window, until); len(r.samples) < rest+leastSamples/2 {
			return false
		}
		solve([]*trial{&r.trial}, r.alone, free)
		return r.rms(r.alone) < f.tolerance && r.own[climb] > leastClimb && r.alone[hopHeight] > 0.05 && r.alone[hopHeight] < 0.95
	}
	if !fits(0.2, 0) || !fits(0.6*landing(1), 0) || !fits(0.95*landing(1), 0) || !fits(1.25*landing(1), 3) || !fits(landing(2), 3) || moving[len(moving)-1].t < landing(2) {
		return nil
	}
	for flights := 3; flights <= mostFlights; flights++ {
		samples, own, alone := r.samples, r.own, slices.Clone(r.alone)
		if !fits(landing(flights), 3) {
			r.samples, r.own, r.alone = samples, own, alone
			break
		}
	}
	return r
}
