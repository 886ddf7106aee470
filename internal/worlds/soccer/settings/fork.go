package settings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/soccer"
)

// forkNames gives our keys for the names that the fork's recordings use.
var forkNames = map[string]string{
	"Division":                           "game.division",
	"DeltaTime":                          "game.tick",
	"Gravity":                            "game.gravity",
	"Robots_Count":                       "blue.robots yellow.robots",
	"ColorRobotBlue":                     "blue.color",
	"ColorRobotYellow":                   "yellow.color",
	"DesiredFPS":                         "view.fps",
	"LowSpecMode":                        "view.low_spec",
	"Field_Length":                       "field.length",
	"Field_Width":                        "field.width",
	"Field_Line_Width":                   "field.line_thickness",
	"Field_Rad":                          "field.circle_radius",
	"Field_Penalty_Width":                "field.penalty_width",
	"Field_Penalty_Depth":                "field.penalty_depth",
	"Field_Penalty_Point":                "field.penalty_mark",
	"Field_Margin_Touch_Line":            "field.touch_margin",
	"Field_Margin_Goal_Line":             "field.goal_margin",
	"Field_Referee_Margin":               "field.referee_margin",
	"Field_Goal_Substitution_Area_Width": "field.substitution_width",
	"Wall_Thickness":                     "field.wall_thickness",
	"Goal_Thickness":                     "field.goal_thickness",
	"Goal_Depth":                         "field.goal_depth",
	"Goal_Width":                         "field.goal_width",
	"Goal_Height":                        "field.goal_height",
	"BallRadius":                         "ball.radius",
	"BallMass":                           "ball.mass",
	"BallRollingDeceleration":            "ball.roll",
	"BallBounce":                         "ball.bounce",
	"BallBounceVel":                      "ball.min_bounce",
	"BallModelTwoPhaseAccSlide":          "ball.slide",
	"BallModelTwoPhaseKSwitch":           "ball.switch",
	"BallModelChipFixedLossDampingZ":     "ball.hop_height",
	"BallModelChipFixedLossDampingXyFirstHop":  "ball.first_hop",
	"BallModelChipFixedLossDampingXyOtherHops": "ball.other_hops",
	"BallProjectAirborne":                      "vision.project_ball",
	"sendDelay":                                "vision.delay",
	"sendGeometryEvery":                        "vision.geometry_every",
	"Camera_Height":                            "vision.height",
	"Camera_Focal_Length":                      "vision.focal_length",
	"Camera_Scaling_Limit":                     "vision.scaling_limit",
	"noise":                                    "noise.on",
	"noiseDeviation_x":                         "noise.x",
	"noiseDeviation_y":                         "noise.y",
	"noiseDeviation_angle":                     "noise.angle",
	"vanishing":                                "noise.vanishing",
	"ball_vanishing":                           "noise.ball_vanishes",
	"blue_team_vanishing":                      "noise.blue_vanishes",
	"yellow_team_vanishing":                    "noise.yellow_vanishes",
}

// forkIgnored lists the settings that do not bear on an imported run: those of the network, and of ODE.
var forkIgnored = strings.Fields(`
	VisionMulticastAddr VisionMulticastPort CommandListenPort BlueStatusSendPort YellowStatusSendPort
	SimControlListenPort BlueControlListenPort YellowControlListenPort BlueTeam YellowTeam
	Field_Free_Kick ResetTurnOver BallFriction BallSlip BallLinearDamp BallAngularDamp
	BallModelTwoPhaseAccRoll robotSettings blueSettings yellowSettings`)

// forkRobotNames gives the .ini file's names for the robot's figures that a recording names differently.
var forkRobotNames = map[string]string{
	"RobotCenterFromKicker": "CenterFromKicker",
	"RobotRadius":           "Radius",
	"RobotHeight":           "Height",
	"BottomHeight":          "RobotBottomZValue",
	"KickerZ":               "KickerZValue",
	"Kicker_Friction":       "KickerFriction",
	"Wheel_Motor_FMax":      "WheelMotorMaximumApplyingTorque",
}

// FromFork returns the settings that a recording by grSim's fork holds. It tells note of what has no effect.
func FromFork(values map[string]any, file string, note func(error)) (Settings, error) {
	s, at := Default(), source.Pos{File: file}
	forkNameOfKey := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		for key := range strings.FieldsSeq(forkNames[name]) {
			forkNameOfKey[key] = name
		}
		if forkNames[name] == "" && !slices.Contains(forkIgnored, name) {
			note(at.Errorf("settings.%s has no effect", source.Quote(name)))
		}
	}

	// Our own order sets the division before its field.
	for _, k := range keys() {
		if name, isGiven := forkNameOfKey[k.name]; isGiven {
			if err := s.Set(k.name, fmt.Sprint(values[name])); err != nil {
				return s, at.Errorf("settings.%s, our %v", name, err)
			}
		}
	}

	for team := range soccer.Team(2) {
		figures, _ := values[team.String()+"Settings"].(map[string]any)
		if len(figures) == 0 {
			continue
		}
		model, err := robotFromEntries(forkRobotEntries(figures, at), file, note)
		if err != nil {
			return s, err
		}
		s.SetModel(team, "Recorded-"+team.String(), model)
	}
	return s, nil
}

// forkRobotEntries returns a recorded robot's figures as the entries of an .ini file.
func forkRobotEntries(figures map[string]any, at source.Pos) (entries []entry) {
	for _, name := range slices.Sorted(maps.Keys(figures)) {
		value := source.Field{Text: fmt.Sprint(figures[name]), Pos: at}
		entries = append(entries, entry{name: cmp.Or(forkRobotNames[name], name), Field: value})
	}
	return entries
}
