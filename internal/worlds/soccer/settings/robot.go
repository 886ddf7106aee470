package settings

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/soccer"
)

// A robotFile holds the figures of one of grSim's .ini files.
type robotFile struct {
	soccer.RobotModel
	centerFromKicker, kickerThickness, kickerHeight float64
	bodyMass, wheelMass, kickerMass                 float64
	wheelDegrees                                    [4]float64
	idle                                            [6]float64 // which describe parts that our robots lack
}

// kickerLevel is the height of the middle of grSim's kicker: that of a ball's centre.
const kickerLevel = 0.0215

func parsianFile() robotFile {
	return robotFile{soccer.Parsian(), 0.073, 0.005, 0.04, 2, 0.2, 0.02, [4]float64{60, 135, 225, 300}, [6]float64{0.02, 0.005, 0.005, 0.06, 0.005, 0.8}}
}

type robotKey struct {
	section, name string
	at            *float64
}

func (f *robotFile) keys() []robotKey {
	const geometry, physics, actuation = "Geometery", "Physics", "Actuation" // as grSim spells it
	return []robotKey{
		{geometry, "CenterFromKicker", &f.centerFromKicker}, {geometry, "Radius", &f.Radius}, {geometry, "Height", &f.Height},
		{geometry, "RobotBottomZValue", &f.idle[0]}, {geometry, "KickerZValue", &f.idle[1]}, {geometry, "KickerThickness", &f.kickerThickness},
		{geometry, "KickerWidth", &f.KickerWidth}, {geometry, "KickerHeight", &f.kickerHeight},
		{geometry, "WheelRadius", &f.WheelRadius}, {geometry, "WheelThickness", &f.idle[2]},
		{geometry, "Wheel1Angle", &f.wheelDegrees[0]}, {geometry, "Wheel2Angle", &f.wheelDegrees[1]},
		{geometry, "Wheel3Angle", &f.wheelDegrees[2]}, {geometry, "Wheel4Angle", &f.wheelDegrees[3]},
		{physics, "BodyMass", &f.bodyMass}, {physics, "WheelMass", &f.wheelMass}, {physics, "KickerMass", &f.kickerMass},
		{physics, "KickerDampFactor", &f.FrontBounce}, {physics, "RollerTorqueFactor", &f.idle[3]},
		{physics, "RollerPerpendicularTorqueFactor", &f.idle[4]}, {physics, "KickerFriction", &f.idle[5]},
		{physics, "WheelTangentFriction", &f.Traction}, {physics, "WheelPerpendicularFriction", &f.RollerFriction},
		{physics, "WheelMotorMaximumApplyingTorque", &f.WheelTorque},
		{physics, "MaxLinearKickSpeed", &f.MaxKick}, {physics, "MaxChipKickSpeed", &f.MaxChip},
		{physics, "AccSpeedupAbsoluteMax", &f.Acceleration}, {physics, "AccSpeedupAngularMax", &f.TurnAcceleration},
		{physics, "AccBrakeAbsoluteMax", &f.Braking}, {physics, "AccBrakeAngularMax", &f.TurnBraking},
		{physics, "VelAbsoluteMax", &f.MaxSpeed}, {physics, "VelAngularMax", &f.MaxTurn},
		{actuation, "ForwardVelocityScale", &f.ForwardGain}, {actuation, "LeftVelocityScale", &f.LeftGain},
		{actuation, "AngularVelocityScale", &f.TurnGain}, {actuation, "AngularVelocityScaleSlope", &f.TurnSlope},
		{"Myriad", "KickerRechargeTime", &f.KickerRechargeTime}, {"Myriad", "DribblerGrip", &f.Grip}, {"Myriad", "DribblerGripRPM", &f.GripRPM},
	}
}

// model takes the body for a disc, with the wheels and the kicker at its rim.
func (f *robotFile) model() soccer.RobotModel {
	m, atRim := f.RobotModel, float64(4*f.wheelMass)+f.kickerMass
	m.Mass, m.Inertia = f.bodyMass+atRim, (float64(f.bodyMass/2)+atRim)*m.Radius*m.Radius
	m.Front, m.KickerReach, m.KickerHeight = f.centerFromKicker+float64(1.5*f.kickerThickness), 2*f.kickerThickness, kickerLevel+float64(f.kickerHeight/2)
	for i, degrees := range f.wheelDegrees {
		m.WheelAngles[i] = degrees * (math.Pi / 180)
	}
	return m
}

func readRobot(in io.Reader, path string, note func(error)) (soccer.RobotModel, error) {
	entries, err := readINI(in, path)
	if err != nil {
		return soccer.RobotModel{}, err
	} else if len(entries) == 0 {
		return soccer.RobotModel{}, source.Pos{File: path}.Errorf("found no robot's figures, such as Radius = 0.09")
	}
	return robotOf(entries, path, note)
}

func robotOf(entries []entry, path string, note func(error)) (soccer.RobotModel, error) {
	f := parsianFile()
	f.Height, f.WheelRadius = 0.13, 0.0325 // grSim's values where a file has none
	keys, names := f.keys(), []string(nil)
	for _, k := range keys {
		names = append(names, k.name)
	}
	for _, e := range entries {
		i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, e.name) })
		if i < 0 {
			note(e.Pos.Errorf("%s has no effect%s", source.Quote(e.name), source.DidYouMean(e.name, names)))
			continue
		}
		k, idle := keys[i], f.idle
		x, err := parseNumber(e.Text)
		switch {
		case k.section == "Actuation" && (err != nil || x < 0 || x == 0 && k.at != &f.TurnSlope): // as the fork does
			note(e.Pos.Errorf("%s cannot be %s, and stays %g", k.name, source.Quote(e.Text), *k.at))
		case err != nil:
			return soccer.RobotModel{}, e.Pos.Errorf("%s: %v", k.name, err)
		default:
			*k.at = x
		}
		if idle != f.idle {
			note(e.Pos.Errorf("%s has no effect", k.name))
		}
	}
	c := soccer.DefaultConfig()
	c.Teams[0].Model = f.model()
	if err := c.Check(); err != nil {
		return soccer.RobotModel{}, source.Pos{File: path}.Errorf("%s", strings.Replace(err.Error(), "blue team's", "robot's", 1))
	}
	return f.model(), nil
}

// WriteRobot writes a model as an .ini file that grSim loads too. Its mass is shared out as a Parsian's is.
func WriteRobot(out io.Writer, m soccer.RobotModel, comment string) error {
	f := parsianFile()
	heavier := m.Mass / f.Mass
	f.RobotModel, f.bodyMass, f.wheelMass, f.kickerMass = m, f.bodyMass*heavier, f.wheelMass*heavier, f.kickerMass*heavier
	f.kickerThickness, f.kickerHeight = m.KickerReach/2, 2*(m.KickerHeight-kickerLevel)
	f.centerFromKicker = m.Front - float64(1.5*f.kickerThickness)
	for i, angle := range m.WheelAngles {
		f.wheelDegrees[i] = angle / (math.Pi / 180)
	}
	text, section := "; "+comment+"\n", ""
	for _, k := range f.keys() {
		if k.section != section {
			text, section = text+"\n["+k.section+"]\n", k.section
		}
		text += fmt.Sprintf("%s = %s\n", k.name, formatNumber(*k.at))
	}
	_, err := io.WriteString(out, text)
	return err
}
