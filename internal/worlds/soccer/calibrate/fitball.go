package calibrate

import (
	"context"
	"fmt"
	"math"
	"slices"
)

// fitBall fits the ball on the ground, and then its hops.
func (r *Result) fitBall(ctx context.Context, tracks []ballTrack) {
	ball := &r.Settings.Ball
	known := constants{gravity: r.Settings.Gravity, ballRadius: ball.Radius}
	var onGround, chips []*segment
	for i := range tracks {
		segments, rejection := findSegments(ctx, &tracks[i], known)
		if segments == nil {
			r.skip(tracks[i].name, rejection.String())
		}
		for _, s := range segments {
			if s.motion == chipKick {
				chips = append(chips, s)
			} else {
				onGround = append(onGround, s)
			}
		}
	}

	r.fitSegments(ctx, "flat kicks", onGround, []parameter{
		slideIndex:  {setting: "ball.slide", value: &ball.Slide, low: 0.01, high: 100},
		rollIndex:   {setting: "ball.roll", value: &ball.Roll, low: 0.001, high: 100},
		switchIndex: {setting: "ball.switch", value: &ball.Switch, low: 0.05, high: 0.99},
	})
	r.fitSegments(ctx, "chips", chips, []parameter{
		firstHopIndex:  {setting: "ball.first_hop", value: &ball.FirstHop, high: 1},
		otherHopsIndex: {setting: "ball.other_hops", value: &ball.OtherHops, high: 1},
		hopHeightIndex: {setting: "ball.hop_height", value: &ball.HopHeight, high: 0.99},
	})
}

// fitSegments adds the part for one kind of motion.
func (r *Result) fitSegments(ctx context.Context, name string, segments []*segment, parameters []parameter) {
	before := valuesOf(parameters)
	shared := medianEstimates(segments, before)
	segments = r.withoutOutliers(ctx, segments, shared)
	part := r.addPart(name, "m", len(segments))
	fitted, heldOut := splitHeldOut(segments)
	if heldOut == nil {
		return
	}

	p := problem{shared: shared, freeCount: len(shared)}
	for _, s := range fitted {
		p.blocks = append(p.blocks, &s.block)
	}
	loss := p.minimize(ctx)
	part.adopt(parameters, shared, p.standardErrors(ctx, loss))
	after := valuesOf(parameters)

	check := validation{part: part}
	for _, s := range heldOut {
		check.add(s.name, s.distancesFrom(s.forecast(ctx, before)), s.distancesFrom(s.forecast(ctx, after)))
	}
	check.finish()
	r.figure = append(r.figure, plotForecasts(ctx, name, heldOut, before, after)...)
}

// medianEstimates returns the median of the segments' own estimates of each shared parameter.
// One that no segment shows has its fallback.
func medianEstimates(segments []*segment, fallbacks []float64) []float64 {
	medians := slices.Clone(fallbacks)
	for i := range medians {
		var estimates []float64
		for _, s := range segments {
			if !math.IsNaN(s.ownEstimate[i]) {
				estimates = append(estimates, s.ownEstimate[i])
			}
		}
		if estimates != nil {
			medians[i] = median(estimates)
		}
	}
	return medians
}

// withoutOutliers skips the segments that the typical parameters explain far worse than they do the others,
// such as a push, or a chip that was taken for a flat kick. It returns the rest, refitted to those parameters.
func (r *Result) withoutOutliers(ctx context.Context, segments []*segment, typical []float64) (kept []*segment) {
	const maxRatio = 3
	refitted := make([]*segment, len(segments))
	relativeErrors := make([]float64, len(segments))
	for i, s := range segments {
		refitted[i] = s.refitted(ctx, typical, s.samples)
		relativeErrors[i] = refitted[i].rmsError(typical) / s.noise
	}

	limit := maxRatio * max(median(relativeErrors), 1)
	for i, s := range refitted {
		if relativeErrors[i] <= limit {
			kept = append(kept, s)
		} else {
			r.skip(s.name, fmt.Sprintf("it is unlike the others, whose numbers miss it by %.1f mm (RMS)",
				1000*s.rmsError(typical)))
		}
	}
	return kept
}
