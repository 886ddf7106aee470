package match

import (
	"fmt"
	"math"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// gluedGrip holds the ball through anything that a robot can do.
const gluedGrip = 1000

// setUp changes the settings as the protocol's configuration asks. Nothing is reset.
func (m *Match) setUp(p *ssl.Setup, answer *Answer) error {
	s := m.settings
	if p.Geometry != nil {
		setGeometry(&s, p.Geometry)
	}
	if err := new(s.Config()).Check(); err != nil {
		return err
	}
	for _, spec := range p.Specs {
		if err := setSpec(&s, spec, answer); err != nil {
			return fault{InvalidSpec, err}
		}
	}
	for _, e := range p.Realism.GetExtensions() {
		var realism ssl.ErForceRealism
		if isKnown, err := unpack(e, "RealismConfigErForce", &realism, answer); err != nil {
			return err
		} else if err := setRealism(&s, &realism); isKnown && err != nil {
			return err
		}
	}
	if p.VisionPort != nil {
		if err := s.Set("vision.port", fmt.Sprint(*p.VisionPort)); err != nil {
			return err
		}
	}
	return m.reconfigure(&s)
}

func unpack(e *ssl.Extension, name string, into proto.Message, answer *Answer) (isKnown bool, err error) {
	if !strings.HasSuffix(e.GetTypeUrl(), name) {
		answer.add(fault{Unsupported, fmt.Errorf("the custom message %s is passed over; %s is understood", source.Quote(e.GetTypeUrl()), name)})
		return false, nil
	}
	if proto.Unmarshal(e.Value, into) != nil {
		return false, fault{Unreadable, fmt.Errorf("the custom message is not a whole %s", name)}
	}
	return true, nil
}

func take[T int32 | float32 | float64](target *float64, field *T, scale float64) {
	if field != nil {
		*target = float64(*field) / scale
	}
}

func setGeometry(s *settings.Settings, g *ssl.Geometry) {
	const mm = 1000
	f, size := s.Field(), g.Field
	for _, line := range size.Lines { // older packets give the defence area only as lines
		if from, to := line.From, line.To; line.GetName() == "LeftPenaltyStretch" {
			f.PenaltyWidth = math.Abs(float64(*to.Y-*from.Y)) / mm
			f.PenaltyDepth = (float64(float64(float32(*size.Length)-*line.Thickness)/2) - math.Abs(float64(*from.X))) / mm
		}
	}
	take(&f.GoalMargin, size.TouchMargin, mm)
	for target, field := range map[*float64]*int32{
		&f.Length: size.Length, &f.Width: size.Width, &f.GoalWidth: size.GoalWidth, &f.GoalDepth: size.GoalDepth, &f.GoalHeight: size.GoalHeight,
		&f.TouchMargin: size.TouchMargin, &f.GoalMargin: size.GoalMargin, &f.SubstitutionWidth: size.SubstitutionWidth,
		&f.PenaltyDepth: size.PenaltyDepth, &f.PenaltyWidth: size.PenaltyWidth, &f.PenaltyMark: size.PenaltyMark,
		&f.CircleRadius: size.CircleRadius, &f.LineThickness: size.LineThickness,
	} {
		take(target, field, mm)
	}
	b := &s.Ball
	take(&b.Radius, size.BallRadius, mm)
	if flat := g.Models.GetFlat(); flat != nil {
		b.Slide, b.Roll, b.Switch = math.Abs(*flat.Slide), math.Abs(*flat.Roll), *flat.Switch
	}
	if chip := g.Models.GetChip(); chip != nil {
		b.FirstHop, b.OtherHops, b.HopHeight = *chip.FirstHop, *chip.OtherHops, *chip.Vertical
	}
}

// setSpec changes a whole team, as grSim does.
func setSpec(s *settings.Settings, spec *ssl.RobotSpec, answer *Answer) error {
	id, err := named(spec.Robot)
	if err != nil {
		return err
	}
	m, limits := &s.Teams[id.Team].Model, spec.Limits
	was := *m
	if limits == nil {
		limits = &ssl.Limits{}
	}
	m.Front *= or(spec.Radius, was.Radius) / was.Radius
	for target, field := range map[*float64]*float32{
		&m.Radius: spec.Radius, &m.Height: spec.Height, &m.Mass: spec.Mass, &m.MaxKick: spec.MaxKick, &m.MaxChip: spec.MaxChip, &m.Front: spec.Front,
		&m.Acceleration: limits.Acceleration, &m.Braking: limits.Braking, &m.MaxSpeed: limits.Speed,
		&m.TurnAcceleration: limits.TurnAcceleration, &m.TurnBraking: limits.TurnBraking, &m.MaxTurn: limits.Turn,
	} {
		take(target, field, 1)
	}
	settings.Resize(m, was)
	if w := spec.WheelAngles; w != nil {
		m.WheelAngles = wheelAngles([4]float32{*w.FrontRight, *w.BackRight, *w.BackLeft, *w.FrontLeft})
	}
	for _, e := range spec.Extensions {
		var more ssl.ErForceSpec
		if _, err := unpack(e, "RobotSpecErForce", &more, answer); err != nil {
			return err
		}
		if take(&m.KickerWidth, more.DribblerWidth, 1); more.ShootRadius != nil && spec.Front == nil {
			m.Front = float64(*more.ShootRadius) - s.Ball.Radius
		}
	}
	return new(s.Config()).Check()
}

// wheelAngles takes the protocol's, in radians clockwise. Those that can only be degrees were meant for grSim, and count as there.
func wheelAngles(given [4]float32) (angles [4]float64) {
	areDegrees := max(given[0], given[1], given[2], given[3]) > 4*math.Pi
	for i, angle := range given {
		if areDegrees {
			angles[i] = float64(angle) * (math.Pi / 180)
		} else {
			angles[3-i] = 2*math.Pi - float64(angle)
		}
	}
	return angles
}

func setRealism(s *settings.Settings, r *ssl.ErForceRealism) error {
	const mm, ms, degrees = 1000, 1e-6, 180 / math.Pi
	var assignments []string
	set := func(value, scale float64, isGiven bool, switches string, names ...string) {
		for _, name := range names {
			if isGiven {
				assignments = append(append(assignments, strings.Fields(switches)...), fmt.Sprint(name, "=", value*scale))
			}
		}
	}
	number := func(field *float32, scale float64, switches string, names ...string) {
		set(or(field, 0), scale, field != nil, switches, names...)
	}
	const noisy, vanishing = "noise.on=true", "noise.vanishing=true"
	if !s.Noise.IsOn && (r.BallNoise != nil || r.RobotNoise != nil || r.HeadingNoise != nil || r.AreaNoise != nil) {
		s.Noise.X, s.Noise.Y, s.Noise.Angle, s.Noise.Ball, s.Noise.Area = 0, 0, 0, 0, 0 // what is not named stays without noise
	}
	number(r.BallNoise, mm, noisy, "noise.ball")
	number(r.RobotNoise, mm, noisy, "noise.x", "noise.y")
	number(r.HeadingNoise, degrees, noisy, "noise.angle")
	number(r.AreaNoise, 1, noisy, "noise.area")
	number(r.BallVanishing, 1, vanishing, "noise.ball_vanishes")
	number(r.RobotVanishing, 1, vanishing, "noise.blue_vanishes", "noise.yellow_vanishes")
	number(r.LeastVisible, 1, "", "vision.least_visible")
	number(r.CameraOverlap, 1, "", "vision.overlap")
	number(r.FalseBalls, 1, "", "noise.false_balls")
	number(r.CameraError, mm, "", "noise.camera_error")
	number(r.ObjectOffset, mm, "", "noise.offset")
	number(r.CommandLoss, 1, "", "radio.loss")
	number(r.ReplyLoss, 1, "", "radio.reply_loss")
	set(or(r.VisionDelayNs, 0), ms, r.VisionDelayNs != nil, "", "vision.delay")
	set(or(r.ProcessingNs, 0), ms, r.ProcessingNs != nil, "", "vision.processing")
	set(or(r.CommandDelayNs, 0), ms, r.CommandDelayNs != nil, "", "radio.delay")
	if r.Occludes != nil {
		s.Vision.Occludes = *r.Occludes
	}
	for team := range s.Teams {
		if grip := &s.Teams[team].Model.Grip; r.DribblesTruly != nil && !*r.DribblesTruly {
			*grip = gluedGrip
		} else if r.DribblesTruly != nil && *grip == gluedGrip {
			*grip = soccer.Parsian().Grip
		}
	}
	return s.Assign(assignments...)
}
