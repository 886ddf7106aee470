package vision

import (
	"math"

	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// shapeTypes gives the protocol's SSL_FieldShapeType for each name that has one.
var shapeTypes = map[string]*int32{
	"CenterCircle":                  new(int32(1)),
	"TopTouchLine":                  new(int32(2)),
	"BottomTouchLine":               new(int32(3)),
	"LeftGoalLine":                  new(int32(4)),
	"RightGoalLine":                 new(int32(5)),
	"HalfwayLine":                   new(int32(6)),
	"CenterLine":                    new(int32(7)),
	"LeftPenaltyStretch":            new(int32(8)),
	"RightPenaltyStretch":           new(int32(9)),
	"LeftFieldLeftPenaltyStretch":   new(int32(10)),
	"LeftFieldRightPenaltyStretch":  new(int32(11)),
	"RightFieldLeftPenaltyStretch":  new(int32(12)),
	"RightFieldRightPenaltyStretch": new(int32(13)),
}

// Geometry returns the field, one camera's calibration, and the ball model that the physics follows.
func Geometry(s *settings.Settings, camera int) *ssl.Geometry {
	b := &s.Ball
	return &ssl.Geometry{
		Field:   fieldSize(s),
		Cameras: []*ssl.Calibration{calibration(s, camera)},
		Models: &ssl.BallModels{
			Flat: &ssl.FlatModel{Slide: new(-b.Slide), Roll: new(-b.Roll), Switch: new(b.Switch)},
			Chip: &ssl.ChipModel{FirstHop: new(b.FirstHop), OtherHops: new(b.OtherHops), Vertical: new(b.HopHeight)},
		},
	}
}

func wholeMillimetres(metres float64) *int32 {
	return new(int32(math.Round(metres * millimetresPerMetre)))
}

func pointInMillimetres(x, y float64) *ssl.Point {
	return &ssl.Point{X: millimetres(x), Y: millimetres(y)}
}

// fieldSize returns the field's sizes and markings.
func fieldSize(s *settings.Settings) *ssl.FieldSize {
	f := s.Field()
	// The rules measure between the centres of the lines. grSim moves the lines inwards.
	inset := 0.0
	if s.Vision.Lines == settings.LinesAsInGrSim {
		inset = float64(f.LineThickness / 2)
	}
	circle := &ssl.Arc{
		Name:      new("CenterCircle"),
		Kind:      shapeTypes["CenterCircle"],
		Center:    pointInMillimetres(0, 0),
		Radius:    millimetres(f.CircleRadius - inset),
		From:      optional(0),
		To:        optional(2 * math.Pi),
		Thickness: millimetres(f.LineThickness),
	}
	return &ssl.FieldSize{
		Length:            wholeMillimetres(f.Length),
		Width:             wholeMillimetres(f.Width),
		GoalWidth:         wholeMillimetres(f.GoalWidth),
		GoalDepth:         wholeMillimetres(f.GoalDepth),
		GoalHeight:        wholeMillimetres(f.GoalHeight),
		TouchMargin:       wholeMillimetres(f.TouchMargin),
		GoalMargin:        wholeMillimetres(f.GoalMargin),
		SubstitutionWidth: wholeMillimetres(f.SubstitutionWidth),
		PenaltyDepth:      wholeMillimetres(f.PenaltyDepth),
		PenaltyWidth:      wholeMillimetres(f.PenaltyWidth),
		PenaltyMark:       wholeMillimetres(f.PenaltyMark),
		CircleRadius:      wholeMillimetres(f.CircleRadius),
		LineThickness:     wholeMillimetres(f.LineThickness),
		BallRadius:        millimetres(s.Ball.Radius),
		RobotRadius:       millimetres(max(s.Teams[soccer.Blue].Model.Radius, s.Teams[soccer.Yellow].Model.Radius)),
		Lines:             fieldLines(f, inset),
		Arcs:              []*ssl.Arc{circle},
	}
}

// fieldLines returns the 18 lines that grSim publishes. It moves the touch lines inwards by inset,
// and the goal lines by twice as much, as grSim does.
func fieldLines(f *soccer.Field, inset float64) (lines []*ssl.Line) {
	add := func(name string, x1, y1, x2, y2 float64) {
		lines = append(lines, &ssl.Line{
			Name:      &name,
			Kind:      shapeTypes[name],
			From:      pointInMillimetres(x1, y1),
			To:        pointInMillimetres(x2, y2),
			Thickness: millimetres(f.LineThickness),
		})
	}
	cornerX := float64(f.Length/2) - inset
	touchY := float64(f.Width/2) - inset
	goalX := cornerX - inset
	goalBackX := goalX + f.GoalDepth
	postY := f.GoalWidth / 2
	areaX := goalX - f.PenaltyDepth
	areaY := f.PenaltyWidth / 2

	add("TopTouchLine", -cornerX, touchY, cornerX, touchY)
	add("BottomTouchLine", -cornerX, -touchY, cornerX, -touchY)
	add("LeftGoalLine", -goalX, -touchY, -goalX, touchY)
	add("RightGoalLine", goalX, -touchY, goalX, touchY)
	add("HalfwayLine", 0, -touchY, 0, touchY)
	add("CenterLine", -goalX, 0, goalX, 0)
	add("LeftPenaltyStretch", -areaX-inset, -areaY, -areaX-inset, areaY)
	add("RightPenaltyStretch", areaX+inset, -areaY, areaX+inset, areaY)
	add("RightGoalTopLine", goalX, postY, goalBackX, postY)
	add("RightGoalBottomLine", goalX, -postY, goalBackX, -postY)
	add("RightGoalDepthLine", goalBackX-inset, -postY, goalBackX-inset, postY)
	add("LeftGoalTopLine", -goalX, postY, -goalBackX, postY)
	add("LeftGoalBottomLine", -goalX, -postY, -goalBackX, -postY)
	add("LeftGoalDepthLine", inset-goalBackX, -postY, inset-goalBackX, postY)
	add("LeftFieldLeftPenaltyStretch", -goalX, areaY, -areaX, areaY)
	add("LeftFieldRightPenaltyStretch", -goalX, -areaY, -areaX, -areaY)
	add("RightFieldLeftPenaltyStretch", goalX, -areaY, areaX, -areaY)
	add("RightFieldRightPenaltyStretch", goalX, areaY, areaX, areaY)
	return lines
}

// calibration describes a camera that looks straight down. Its quaternion is a half turn about x,
// which takes the field's frame to the camera's.
func calibration(s *settings.Settings, camera int) *ssl.Calibration {
	const principalPoint = 300 // pixels
	height := s.Vision.Height * millimetresPerMetre
	position := cameraPosition(camera, s.Field()).Scale(millimetresPerMetre)
	position = position.Add(position.Scale(s.Noise.CameraError / position.Len()))
	return &ssl.Calibration{
		Camera:      new(uint32(camera)),
		FocalLength: optional(s.Vision.FocalLength),
		PrincipalX:  optional(principalPoint),
		PrincipalY:  optional(principalPoint),
		Distortion:  optional(0),
		Q0:          optional(1),
		Q1:          optional(0),
		Q2:          optional(0),
		Q3:          optional(0),
		Tx:          optional(-position.X),
		Ty:          optional(position.Y),
		Tz:          optional(height),
		X:           optional(position.X),
		Y:           optional(position.Y),
		Z:           optional(height),
	}
}
