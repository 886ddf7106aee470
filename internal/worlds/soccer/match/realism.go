package match

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// gluedGrip, in m/s², holds the ball through anything that a robot can do.
const gluedGrip = 1000

// applyRealism takes the fields that a RealismConfigErForce gives.
func applyRealism(s *settings.Settings, r *ssl.ErForceRealism) error {
	if !s.Noise.IsOn && cmp.Or(r.BallNoise, r.RobotNoise, r.HeadingNoise, r.AreaNoise) != nil {
		// Switching the noise on must not bring in the defaults of what the message does not name.
		s.Noise.IsOn = true
		s.Noise.X = 0
		s.Noise.Y = 0
		s.Noise.Angle = 0
		s.Noise.Ball = 0
		s.Noise.Area = 0
	}
	if r.BallVanishing != nil || r.RobotVanishing != nil {
		s.Noise.Vanishes = true
	}
	if r.Occludes != nil {
		s.Vision.Occludes = *r.Occludes
	}
	if r.DribblesTruly != nil {
		for team := range s.Teams {
			model := &s.Teams[team].Model
			if !*r.DribblesTruly {
				model.Grip = gluedGrip
			} else if model.Grip == gluedGrip {
				model.Grip = soccer.Parsian().Grip
			}
		}
	}

	const degreesPerRadian, millisecondsPerNanosecond = 180 / math.Pi, 1e-6
	return s.Assign(slices.Concat(
		assignments(r.BallNoise, millimetresPerMetre, "noise.ball"),
		assignments(r.RobotNoise, millimetresPerMetre, "noise.x", "noise.y"),
		assignments(r.HeadingNoise, degreesPerRadian, "noise.angle"),
		assignments(r.AreaNoise, 1, "noise.area"),
		assignments(r.BallVanishing, 1, "noise.ball_vanishes"),
		assignments(r.RobotVanishing, 1, "noise.blue_vanishes", "noise.yellow_vanishes"),
		assignments(r.LeastVisible, 1, "vision.least_visible"),
		assignments(r.CameraOverlap, 1, "vision.overlap"),
		assignments(r.FalseBalls, 1, "noise.false_balls"),
		assignments(r.CameraError, millimetresPerMetre, "noise.camera_error"),
		assignments(r.ObjectOffset, millimetresPerMetre, "noise.offset"),
		assignments(r.CommandLoss, 1, "radio.loss"),
		assignments(r.ReplyLoss, 1, "radio.reply_loss"),
		assignments(r.VisionDelayNs, millisecondsPerNanosecond, "vision.delay"),
		assignments(r.ProcessingNs, millisecondsPerNanosecond, "vision.processing"),
		assignments(r.CommandDelayNs, millisecondsPerNanosecond, "radio.delay"),
	)...)
}

// assignments returns NAME=VALUE for each name, if an optional field is set. scale converts its unit.
func assignments[T int64 | uint64 | float32](field *T, scale float64, names ...string) []string {
	if field == nil {
		return nil
	}
	var list []string
	for _, name := range names {
		list = append(list, fmt.Sprint(name, "=", float64(*field)*scale))
	}
	return list
}
