package vision

import (
	"math"

	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

func whole(metres float64) *int32 { return new(int32(math.Round(metres * mm))) }
func float(x float64) *float32    { return new(float32(x)) }

// Geometry returns the field, one camera's calibration, and the ball's model, which is the one that the physics follows.
func Geometry(s *settings.Settings, camera int) *ssl.Geometry {
	f, b := s.Field(), &s.Ball
	return &ssl.Geometry{
		Field: &ssl.FieldSize{
			Length: whole(f.Length), Width: whole(f.Width), GoalWidth: whole(f.GoalWidth), GoalDepth: whole(f.GoalDepth), GoalHeight: whole(f.GoalHeight),
			TouchMargin: whole(f.TouchMargin), GoalMargin: whole(f.GoalMargin), SubstitutionWidth: whole(f.SubstitutionWidth),
			PenaltyDepth: whole(f.PenaltyDepth), PenaltyWidth: whole(f.PenaltyWidth), PenaltyMark: whole(f.PenaltyMark),
			CircleRadius: whole(f.CircleRadius), LineThickness: whole(f.LineThickness),
			BallRadius: float(b.Radius * mm), RobotRadius: float(max(s.Teams[0].Model.Radius, s.Teams[1].Model.Radius) * mm),
			Lines: linesOf(f),
			Arcs: []*ssl.Arc{{
				Name: new("CenterCircle"), Kind: new(int32(1)), Center: pointOf(0, 0), Radius: float((f.CircleRadius - float64(f.LineThickness/2)) * mm),
				From: float(0), To: float(2 * math.Pi), Thickness: float(f.LineThickness * mm),
			}},
		},
		Cameras: []*ssl.Calibration{calibrationOf(s, camera)},
		Models: &ssl.BallModels{
			Flat: &ssl.FlatModel{Slide: new(-b.Slide), Roll: new(-b.Roll), Switch: new(b.Switch)},
			Chip: &ssl.ChipModel{FirstHop: new(b.FirstHop), OtherHops: new(b.OtherHops), Vertical: new(b.HopHeight)},
		},
	}
}

func pointOf(x, y float64) *ssl.Point { return &ssl.Point{X: float(x * mm), Y: float(y * mm)} }

// linesOf gives the lines that grSim does, inset as there.
func linesOf(f *soccer.Field) (lines []*ssl.Line) {
	add := func(name string, kind int32, x1, y1, x2, y2 float64) {
		line := &ssl.Line{Name: &name, From: pointOf(x1, y1), To: pointOf(x2, y2), Thickness: float(f.LineThickness * mm)}
		if kind != 0 {
			line.Kind = &kind
		}
		lines = append(lines, line)
	}
	half := float64(f.LineThickness / 2)
	end, side, post, area := float64(f.Length/2)-half, float64(f.Width/2)-half, f.GoalWidth/2, f.PenaltyWidth/2
	goal := end - half
	back, front := goal+f.GoalDepth, goal-f.PenaltyDepth
	add("TopTouchLine", 2, -end, side, end, side)
	add("BottomTouchLine", 3, -end, -side, end, -side)
	add("LeftGoalLine", 4, -goal, -side, -goal, side)
	add("RightGoalLine", 5, goal, -side, goal, side)
	add("HalfwayLine", 6, 0, -side, 0, side)
	add("CenterLine", 7, -goal, 0, goal, 0)
	add("LeftPenaltyStretch", 8, -front-half, -area, -front-half, area)
	add("RightPenaltyStretch", 9, front+half, -area, front+half, area)
	add("RightGoalTopLine", 0, goal, post, back, post)
	add("RightGoalBottomLine", 0, goal, -post, back, -post)
	add("RightGoalDepthLine", 0, back-half, -post, back-half, post)
	add("LeftGoalTopLine", 0, -goal, post, -back, post)
	add("LeftGoalBottomLine", 0, -goal, -post, -back, -post)
	add("LeftGoalDepthLine", 0, half-back, -post, half-back, post)
	add("LeftFieldLeftPenaltyStretch", 10, -goal, area, -front, area)
	add("LeftFieldRightPenaltyStretch", 11, -goal, -area, -front, -area)
	add("RightFieldLeftPenaltyStretch", 12, goal, -area, front, -area)
	add("RightFieldRightPenaltyStretch", 13, goal, area, front, area)
	return lines
}

// calibrationOf describes a camera that looks straight down: half a turn about x takes the field's frame to its own.
func calibrationOf(s *settings.Settings, camera int) *ssl.Calibration {
	const principalPoint = 300
	at, height := placeOf(camera, s.Field()).Scale(mm), s.Vision.Height*mm
	at = at.Add(at.Scale(s.Noise.CameraError / at.Len()))
	return &ssl.Calibration{
		Camera: new(uint32(camera)), FocalLength: float(s.Vision.FocalLength), PrincipalX: float(principalPoint), PrincipalY: float(principalPoint),
		Distortion: float(0), Q0: float(1), Q1: float(0), Q2: float(0), Q3: float(0), Tx: float(-at.X), Ty: float(at.Y), Tz: float(height),
		X: float(at.X), Y: float(at.Y), Z: float(height),
	}
}
