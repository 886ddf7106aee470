package match

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

const millimetresPerMetre = 1000

// applyConfig changes the settings as a SimulatorConfig asks. Nothing is reset.
func (m *Match) applyConfig(config *ssl.Setup, answer *Answer) error {
	s := m.settings
	if config.Geometry != nil {
		applyFieldSize(&s, config.Geometry.Field)
		applyBallModels(&s.Ball, config.Geometry.Models)
	}
	if err := s.Check(); err != nil {
		return err
	}
	for _, spec := range config.Specs {
		if err := m.applyRobotSpec(&s, spec, answer); err != nil {
			return codedError{code: InvalidSpec, err: err}
		}
	}
	for _, extension := range config.Realism.GetExtensions() {
		var realism ssl.ErForceRealism
		if err := unpackExtension(extension, "RealismConfigErForce", &realism, answer); err != nil {
			return err
		}
		if err := applyRealism(&s, &realism); err != nil {
			return err
		}
		if m.model >= 2 && realism.DribblesTruly != nil {
			// In ER-Force's simulator a roller's speed counts, while glue is either on or off.
			for team := range s.Teams {
				s.Teams[team].Handling.NoRPMCurve = !*realism.DribblesTruly
			}
		}
	}
	if config.VisionPort != nil {
		if err := s.Set("vision.port", fmt.Sprint(*config.VisionPort)); err != nil {
			return err
		}
	}
	return m.reconfigure(&s)
}

// unpackExtension decodes a custom message of the named type. A message of any other type is
// reported in the answer, and leaves into empty.
func unpackExtension(extension *ssl.Extension, name string, into proto.Message, answer *Answer) error {
	if url := extension.GetTypeUrl(); !strings.HasSuffix(url, name) {
		err := fmt.Errorf("the custom message %s is ignored; %s is understood", source.Quote(url), name)
		answer.addFault(codedError{code: Unsupported, err: err})
		return nil
	}
	if proto.Unmarshal(extension.Value, into) != nil {
		return codedError{code: Unreadable, err: fmt.Errorf("the custom message is not a whole %s", name)}
	}
	return nil
}

// setIfGiven copies an optional field, if it is set.
func setIfGiven(target *float64, field *float32) { *target = valueOr(field, *target) }

// setMillimetres copies an optional field, if it is set, and converts it to metres.
func setMillimetres[T int32 | float32](target *float64, field *T) {
	if field != nil {
		*target = float64(*field) / millimetresPerMetre
	}
}

// applyFieldSize takes the sizes that an SSL_GeometryFieldSize gives.
func applyFieldSize(s *settings.Settings, size *ssl.FieldSize) {
	f := s.Field()
	// Older packets give the defence area only as lines, and have one margin for all sides.
	for _, line := range size.Lines {
		if line.GetName() == "LeftPenaltyStretch" {
			goalLine := float64(float64(float32(*size.Length)-*line.Thickness) / 2)
			f.PenaltyWidth = math.Abs(float64(*line.To.Y-*line.From.Y)) / millimetresPerMetre
			f.PenaltyDepth = (goalLine - math.Abs(float64(*line.From.X))) / millimetresPerMetre
		}
	}
	setMillimetres(&f.GoalMargin, size.TouchMargin)

	setMillimetres(&f.Length, size.Length)
	setMillimetres(&f.Width, size.Width)
	setMillimetres(&f.GoalWidth, size.GoalWidth)
	setMillimetres(&f.GoalDepth, size.GoalDepth)
	setMillimetres(&f.GoalHeight, size.GoalHeight)
	setMillimetres(&f.TouchMargin, size.TouchMargin)
	setMillimetres(&f.GoalMargin, size.GoalMargin)
	setMillimetres(&f.SubstitutionWidth, size.SubstitutionWidth)
	setMillimetres(&f.PenaltyDepth, size.PenaltyDepth)
	setMillimetres(&f.PenaltyWidth, size.PenaltyWidth)
	setMillimetres(&f.PenaltyMark, size.PenaltyMark)
	setMillimetres(&f.CircleRadius, size.CircleRadius)
	setMillimetres(&f.LineThickness, size.LineThickness)
	setMillimetres(&s.Ball.Radius, size.BallRadius)
}

func applyBallModels(ball *soccer.BallModel, models *ssl.BallModels) {
	if flat := models.GetFlat(); flat != nil {
		ball.Slide = math.Abs(*flat.Slide)
		ball.Roll = math.Abs(*flat.Roll)
		ball.Switch = *flat.Switch
	}
	if chip := models.GetChip(); chip != nil {
		ball.FirstHop = *chip.FirstHop
		ball.OtherHops = *chip.OtherHops
		ball.HopHeight = *chip.Vertical
	}
}

// applyRobotSpec takes a RobotSpecs message. As in grSim, it changes the robot's whole team.
func (m *Match) applyRobotSpec(s *settings.Settings, spec *ssl.RobotSpec, answer *Answer) error {
	id, err := robotNamed(spec.Robot)
	if err != nil {
		return err
	}
	model := &s.Teams[id.Team].Model
	before := *model

	// Unless the spec gives the front, that keeps its proportion to the radius.
	model.Front *= valueOr(spec.Radius, before.Radius) / before.Radius
	setIfGiven(&model.Front, spec.Front)
	setIfGiven(&model.Radius, spec.Radius)
	setIfGiven(&model.Height, spec.Height)
	setIfGiven(&model.Mass, spec.Mass)
	setIfGiven(&model.MaxKick, spec.MaxKick)
	setIfGiven(&model.MaxChip, spec.MaxChip)
	settings.ScaleInertia(model, before)
	if spec.Limits != nil {
		applyLimits(model, spec.Limits)
	}
	if w := spec.WheelAngles; w != nil {
		model.WheelAngles = wheelAngles([4]float32{*w.FrontRight, *w.BackRight, *w.BackLeft, *w.FrontLeft})
	}

	for _, extension := range spec.Extensions {
		var erForce ssl.ErForceSpec
		if err := unpackExtension(extension, "RobotSpecErForce", &erForce, answer); err != nil {
			return err
		}
		setIfGiven(&model.KickerWidth, erForce.DribblerWidth)
		if erForce.ShootRadius != nil && spec.Front == nil {
			// shoot_radius reaches from the robot's centre to the near side of a ball at the kicker.
			model.Front = float64(*erForce.ShootRadius)
			if m.model == 1 {
				model.Front -= s.Ball.Radius
			}
		}
	}
	return s.Check()
}

func applyLimits(model *soccer.RobotModel, limits *ssl.Limits) {
	setIfGiven(&model.MaxSpeed, limits.Speed)
	setIfGiven(&model.Acceleration, limits.Acceleration)
	setIfGiven(&model.Braking, limits.Braking)
	setIfGiven(&model.MaxTurn, limits.Turn)
	setIfGiven(&model.TurnAcceleration, limits.TurnAcceleration)
	setIfGiven(&model.TurnBraking, limits.TurnBraking)
}

// wheelAngles converts the protocol's wheel angles, which are in radians, clockwise from the front right.
// Values that are too large for radians were meant for grSim, which takes them as degrees, anticlockwise.
func wheelAngles(given [4]float32) (angles [4]float64) {
	areDegrees := slices.Max(given[:]) > 4*math.Pi
	for i, angle := range given {
		if areDegrees {
			angles[i] = float64(angle) * radiansPerDegree
		} else {
			angles[len(angles)-1-i] = 2*math.Pi - float64(angle)
		}
	}
	return angles
}
