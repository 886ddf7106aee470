package calibrate

import (
	"context"
	"fmt"
	"math"
	"slices"
)

const (
	// maxGap is the longest time for which a ball may go unseen within a segment.
	maxGap = 0.35
	// A segment has at least minSamples, begins at minSpeed or faster, and is cut after maxSegmentDuration.
	minSamples         = 12
	minSpeed           = 0.4
	maxSegmentDuration = 10
	// maxSpeed is far above that of any kick, so a faster track must be in other units.
	maxSpeed = 50
	// minRollDuration is the least that shows a rolling deceleration, if there is no kick before it.
	minRollDuration = 0.4
	// speedSamples is the number of samples over which a speed is measured.
	speedSamples = 5
)

// A rejection is a reason why a track has no segment. A higher one means that the track came nearer to having one.
type rejection int

const (
	tooFewSamples rejection = iota
	tooSlow
	tooFast
	notOnGround
	notStraight
	tooShort
	notSlowing
)

func (r rejection) String() string {
	return [...]string{
		tooFewSamples: fmt.Sprintf("it has no %d samples without a gap of over %g s", minSamples, maxGap),
		tooSlow:       fmt.Sprintf("the ball never moves at %g m/s or more", minSpeed),
		tooFast:       fmt.Sprintf("the ball moves at over %d m/s; the units are metres and seconds", maxSpeed),
		notOnGround:   "the moving ball is by a robot, or in the air for less than two whole flights",
		notStraight:   fmt.Sprintf("the ball never moves straight and smoothly for %d samples", minSamples),
		tooShort:      fmt.Sprintf("the ball never rolls freely for %g s", minRollDuration),
		notSlowing:    "the rolling ball does not slow down",
	}[r]
}

// A segmenter finds the segments of one track. It grows each for as long as the model explains it,
// so it needs no idea of what ended it.
type segmenter struct {
	constants
	track *ballTrack
	noise noiseModel
	// rejection is the highest reason for which a start has been refused so far.
	rejection rejection
}

// findSegments returns a track's segments. If there are none, the rejection says why.
func findSegments(ctx context.Context, track *ballTrack, known constants) ([]*segment, rejection) {
	if len(track.samples) < minSamples {
		return nil, tooFewSamples
	}
	whiteNoise := estimateWhiteNoise(track.samples)
	samples := withoutFalseDetections(track.samples, whiteNoise)
	s := segmenter{constants: known, track: track, noise: estimateNoise(ctx, samples, whiteNoise)}

	var segments []*segment
	start := 0
	for end := 1; end <= len(samples); end++ {
		if end < len(samples) && followsClosely(samples[end-1], samples[end]) {
			continue
		}
		// A track in a table may begin at its kick. A camera's track begins wherever the ball came into view.
		mayBeginAtKick := start == 0 && !track.isFromLog
		segments = append(segments, s.search(ctx, samples[start:end], mayBeginAtKick)...)
		start = end
	}
	return segments, s.rejection
}

func followsClosely(previous, next sample) bool {
	return next.time >= previous.time && next.time-previous.time <= maxGap
}

func (s *segmenter) reject(reason rejection) { s.rejection = max(s.rejection, reason) }

// search returns the segments among samples that have no gap.
func (s *segmenter) search(ctx context.Context, samples []sample, mayBeginAtKick bool) (segments []*segment) {
	for i := 0; i+minSamples <= len(samples) && ctx.Err() == nil; i++ {
		if !s.isMovingAt(samples, i) {
			continue
		}
		restCount := s.restBefore(samples, i)
		end := i + len(samplesUntil(samples[i:], samples[i].time+maxSegmentDuration))
		w := window{
			samples:   withTimesFrom(samples[i-restCount:end], samples[i].time),
			restCount: restCount,
			mayBeKick: restCount > 0 || i == 0 && mayBeginAtKick,
			endsTrack: end == len(samples) && !s.track.isFromLog,
		}

		found, used := s.findOnGround(ctx, w)
		canSeeFlight := s.track.camera != nil || samples[i].hasHeight()
		if w.mayBeKick && canSeeFlight {
			// Without heights, a chip is preferred only if it explains more samples than a flat kick does.
			chip := s.findChip(ctx, w)
			if chip != nil && (samples[i].hasHeight() || len(chip.samples)-restCount > used) {
				found = chip
				used = len(chip.samples) - restCount
			}
		}
		if found != nil {
			found.name = s.nameFrom(samples[i].time)
			segments = append(segments, found)
		}
		i += max(used-1, 0)
	}
	return segments
}

// nameFrom names the segment that begins at a time, which it counts from the start of the track.
func (s *segmenter) nameFrom(time float64) Track {
	name := s.track.name
	if offset := time - s.track.samples[0].time; offset != 0 {
		name.Name = fmt.Sprintf("%s from %.2f s", name, offset)
	}
	return name
}

// isMovingAt reports whether a segment could begin at a sample: the ball is fast enough from there on, and
// either has just jumped clear of the noise or was moving already.
func (s *segmenter) isMovingAt(samples []sample, i int) bool {
	const minJumpDeviations = 5
	speed := meanSpeed(samples[i : i+speedSamples])
	if speed > maxSpeed {
		s.reject(tooFast)
		return false
	}
	s.reject(tooSlow)

	// The first sample has no step before it, so the step after it counts.
	stepEnd := max(i, 1)
	hasJumped := samples[stepEnd].position.Sub(samples[stepEnd-1].position).Len() > minJumpDeviations*s.noise.white
	wasMoving := i >= minSamples/2 && meanSpeed(samples[i-minSamples/2:i+1]) >= minSpeed
	return speed >= minSpeed && (hasJumped || wasMoving)
}

// restBefore counts the samples just before the i-th in which the ball lay still. It returns 0 if they are too few.
// The last of them may have begun to move by less than the noise, so the one before it marks the resting place.
func (s *segmenter) restBefore(samples []sample, i int) (count int) {
	const minRestSamples, maxRestSamples, maxDeviations = 3, 12, 7
	restingPlace := samples[max(i-2, 0)].position
	for count < min(i, maxRestSamples) {
		if samples[i-1-count].position.Sub(restingPlace).Len() >= maxDeviations*s.noise.white {
			break
		}
		count++
	}
	if count < minRestSamples {
		return 0
	}
	return count
}

// A window holds the samples in which one segment is looked for. Its times count from the first that moves.
type window struct {
	samples []sample
	// restCount is the number of samples at the start in which the ball lies still.
	restCount int
	// mayBeKick says that the ball may start without spin.
	mayBeKick bool
	// endsTrack says that the window's last sample is where the user ended the track.
	endsTrack bool
}

func (w window) moving() []sample { return w.samples[w.restCount:] }

// newSegment returns a segment with a first guess of its local parameters.
func (s *segmenter) newSegment(m motion, samples []sample, restCount int, heading, speed float64) *segment {
	found := &segment{constants: s.constants, motion: m, samples: samples, camera: s.track.camera}
	start := samples[0].position
	found.block = block{
		local:           []float64{start.X, start.Y, heading, speed, 0},
		appendResiduals: found.appendResidualsOfSamples,
		noise:           s.noise.at(speed),
	}
	if restCount > 0 {
		timeSinceKick := samples[restCount].position.Sub(start).Len() / speed
		found.local = append(found.local, -timeSinceKick)
	}
	return found
}

// findOnGround returns the flat kick or roll at the start of a window, or nil, and how many samples it has used up.
func (s *segmenter) findOnGround(ctx context.Context, w window) (found *segment, used int) {
	const maxLift, timeToLeaveKicker = 0.02, 0.08
	moving := w.moving()
	firstUnfree := slices.IndexFunc(moving, func(at sample) bool {
		return at.height > s.ballRadius+maxLift || at.isNearRobot && at.time > timeToLeaveKicker
	})
	if firstUnfree >= 0 {
		moving = moving[:firstUnfree]
	}
	if len(moving) < minSamples {
		s.reject(notOnGround)
		return nil, 0
	}
	run, used := s.growStraightRun(moving)
	if used == 0 {
		s.reject(notStraight)
		return nil, 0
	}

	freeCount := used - tailSamples
	if w.endsTrack && used == len(w.moving()) {
		freeCount = used
	}
	if w.mayBeKick && run.switchTime > 0 {
		// It is a kick if the two-phase model, with shared parameters of its own, also explains the rest.
		kick := s.newSegment(flatKick, w.samples[:w.restCount+freeCount], w.restCount, run.heading, run.speed)
		kick.ownEstimate = []float64{run.slide, run.roll, run.rollingSpeedAt(run.switchTime) / run.speed}
		kick.fit(ctx, kick.ownEstimate, len(kick.ownEstimate))
		isExplained := kick.rmsError(kick.ownEstimate) < s.noise.tolerance(meanSpeed(moving[:freeCount]))
		if isExplained && isSlide(kick.ownEstimate[slideIndex], kick.ownEstimate[rollIndex]) {
			return kick, used
		}
	}
	return s.rollOf(run, moving[:freeCount]), used
}

// growStraightRun returns the longest straight run from the first sample that is within the tolerance, and
// its number of samples. It adds samples by the dozen, and halves that stride at each failure.
func (s *segmenter) growStraightRun(samples []sample) (best straightRun, count int) {
	const tailAllowance = 1.5
	for stride := minSamples; stride > 0 && count < len(samples); {
		tried := samples[:min(count+stride, len(samples))]
		run := fitStraightRun(tried, s.noise.jitter)
		tolerance := s.noise.tolerance(meanSpeed(tried))
		switch {
		case run.rmsError() < tolerance && run.tailError < tailAllowance*tolerance:
			best = run
			count = len(tried)
		case count == 0:
			return best, 0
		default:
			stride /= 2
		}
	}
	return best, count
}

// rollOf returns the rolling part of a run, or nil. A ball that was deflected, or that came into view
// in motion, has a spin that nobody knows, so its slide is of no use.
func (s *segmenter) rollOf(run straightRun, samples []sample) *segment {
	if run.switchTime > 0 {
		surelyRolling := 1.2*run.switchTime + 0.05
		samples = samples[len(samplesUntil(samples, surelyRolling)):]
	}
	isLongEnough := len(samples) >= minSamples && samples[len(samples)-1].time-samples[0].time >= minRollDuration
	if !isLongEnough || run.rollingSpeedAt(run.switchTime) < minSpeed {
		s.reject(tooShort)
		return nil
	}
	if run.roll <= 0 {
		s.reject(notSlowing)
		return nil
	}
	found := s.newSegment(rolling, withTimesFromFirst(samples), 0, run.heading, run.rollingSpeedAt(samples[0].time))
	found.ownEstimate = []float64{slideIndex: math.NaN(), rollIndex: run.roll, switchIndex: math.NaN()}
	return found
}

// findChip returns the hops at the start of a window, or nil if there are not two whole flights. It fits ever
// more of the samples, each time from the last result, and frees the shared parameters after the first bounce.
func (s *segmenter) findChip(ctx context.Context, w window) *segment {
	const firstLook, guessedVerticalSpeed, maxFlights = 0.2, 3, 4
	launch := w.moving()[:speedSamples]
	heading := launch[len(launch)-1].position.Sub(launch[0].position).Angle()
	chip := s.newSegment(chipKick, samplesUntil(w.samples, firstLook), w.restCount, heading, meanSpeed(launch))
	chip.local[verticalSpeedIndex] = guessedVerticalSpeed
	chip.ownEstimate = []float64{firstHopIndex: 0.7, otherHopsIndex: 0.95, hopHeightIndex: 0.5}

	all := len(chip.ownEstimate)
	fitsUntil := func(time float64, freeCount int) bool { return s.extendChip(ctx, chip, w, time, freeCount) }
	hasTwoFlights := fitsUntil(firstLook, 0) &&
		fitsUntil(0.6*chip.landingTime(1), 0) &&
		fitsUntil(0.95*chip.landingTime(1), 0) &&
		fitsUntil(1.25*chip.landingTime(1), all) &&
		fitsUntil(chip.landingTime(2), all) &&
		w.samples[len(w.samples)-1].time >= chip.landingTime(2)
	if !hasTwoFlights {
		return nil
	}

	for flight := 3; flight <= maxFlights; flight++ {
		shorter := *chip
		shorter.ownEstimate = slices.Clone(chip.ownEstimate)
		if !fitsUntil(chip.landingTime(flight), all) {
			*chip = shorter
			break
		}
	}
	return chip
}

// extendChip fits a chip to a window's samples up to a time, and reports whether it explains them plausibly.
func (s *segmenter) extendChip(ctx context.Context, chip *segment, w window, until float64, freeCount int) bool {
	const minVerticalSpeed, minBounce, maxBounce = 1, 0.05, 0.95
	chip.samples = samplesUntil(w.samples, until)
	if len(chip.samples) < w.restCount+minSamples/2 {
		return false
	}
	chip.fit(ctx, chip.ownEstimate, freeCount)
	bounce := chip.ownEstimate[hopHeightIndex]
	isPlausible := chip.local[verticalSpeedIndex] > minVerticalSpeed && bounce > minBounce && bounce < maxBounce
	return isPlausible && chip.rmsError(chip.ownEstimate) < s.noise.tolerance(meanSpeed(chip.samples[w.restCount:]))
}

// samplesUntil returns the samples before the first that is later than a time.
func samplesUntil(samples []sample, time float64) []sample {
	if end := slices.IndexFunc(samples, func(s sample) bool { return s.time > time }); end >= 0 {
		return samples[:end]
	}
	return samples
}

// withTimesFrom returns a copy of some samples, whose times count from an origin.
func withTimesFrom(samples []sample, origin float64) []sample {
	shifted := slices.Clone(samples)
	for i := range shifted {
		shifted[i].time -= origin
	}
	return shifted
}

func withTimesFromFirst(samples []sample) []sample { return withTimesFrom(samples, samples[0].time) }

// meanSpeed returns the distance from the first sample to the last, over the time between them.
func meanSpeed(samples []sample) float64 {
	first := samples[0]
	last := samples[len(samples)-1]
	return last.position.Sub(first.position).Len() / (last.time - first.time)
}
