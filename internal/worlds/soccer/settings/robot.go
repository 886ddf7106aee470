package settings

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/soccer"
)

// A robotFile holds the figures of one of grSim's .ini files, in metres, kilograms and degrees.
// Figures that mean the same here and there are held in the embedded model.
type robotFile struct {
	soccer.RobotModel
	centerFromKicker, kickerThickness, kickerHeight float64
	bodyMass, wheelMass, kickerMass                 float64
	wheelDegrees                                    [4]float64
}

const (
	// kickerLevel is the height of the middle of grSim's kicker, which is that of a ball's centre.
	kickerLevel = 0.0215
	// grSim's kicker face lies this many kicker thicknesses beyond CenterFromKicker.
	thicknessesToFront = 1.5
	// actuation is the section of the fork's velocity gains.
	actuation = "Actuation"
)

func parsianFile() robotFile {
	return robotFile{
		RobotModel:       soccer.Parsian(),
		centerFromKicker: 0.073,
		kickerThickness:  0.005,
		kickerHeight:     0.04,
		bodyMass:         2,
		wheelMass:        0.2,
		kickerMass:       0.02,
		wheelDegrees:     [4]float64{60, 135, 225, 300},
	}
}

type robotKey struct {
	section, name string
	value         *float64
	// isIgnored says that the key describes a part which our robots lack. Its value is then a Parsian's.
	isIgnored bool
}

// keys lists the file's keys, in the order in which they are written.
func (f *robotFile) keys() []robotKey {
	const geometry, physics, ours = "Geometery", "Physics", "Myriad" // The misspelling is grSim's.
	return []robotKey{
		{section: geometry, name: "CenterFromKicker", value: &f.centerFromKicker},
		{section: geometry, name: "Radius", value: &f.Radius},
		{section: geometry, name: "Height", value: &f.Height},
		{section: geometry, name: "RobotBottomZValue", value: new(0.02), isIgnored: true},
		{section: geometry, name: "KickerZValue", value: new(0.005), isIgnored: true},
		{section: geometry, name: "KickerThickness", value: &f.kickerThickness},
		{section: geometry, name: "KickerWidth", value: &f.KickerWidth},
		{section: geometry, name: "KickerHeight", value: &f.kickerHeight},
		{section: geometry, name: "WheelRadius", value: &f.WheelRadius},
		{section: geometry, name: "WheelThickness", value: new(0.005), isIgnored: true},
		{section: geometry, name: "Wheel1Angle", value: &f.wheelDegrees[0]},
		{section: geometry, name: "Wheel2Angle", value: &f.wheelDegrees[1]},
		{section: geometry, name: "Wheel3Angle", value: &f.wheelDegrees[2]},
		{section: geometry, name: "Wheel4Angle", value: &f.wheelDegrees[3]},
		{section: physics, name: "BodyMass", value: &f.bodyMass},
		{section: physics, name: "WheelMass", value: &f.wheelMass},
		{section: physics, name: "KickerMass", value: &f.kickerMass},
		{section: physics, name: "KickerDampFactor", value: &f.FrontBounce},
		{section: physics, name: "RollerTorqueFactor", value: new(0.06), isIgnored: true},
		{section: physics, name: "RollerPerpendicularTorqueFactor", value: new(0.005), isIgnored: true},
		{section: physics, name: "KickerFriction", value: new(0.8), isIgnored: true},
		{section: physics, name: "WheelTangentFriction", value: &f.Traction},
		{section: physics, name: "WheelPerpendicularFriction", value: &f.RollerFriction},
		{section: physics, name: "WheelMotorMaximumApplyingTorque", value: &f.WheelTorque},
		{section: physics, name: "MaxLinearKickSpeed", value: &f.MaxKick},
		{section: physics, name: "MaxChipKickSpeed", value: &f.MaxChip},
		{section: physics, name: "AccSpeedupAbsoluteMax", value: &f.Acceleration},
		{section: physics, name: "AccSpeedupAngularMax", value: &f.TurnAcceleration},
		{section: physics, name: "AccBrakeAbsoluteMax", value: &f.Braking},
		{section: physics, name: "AccBrakeAngularMax", value: &f.TurnBraking},
		{section: physics, name: "VelAbsoluteMax", value: &f.MaxSpeed},
		{section: physics, name: "VelAngularMax", value: &f.MaxTurn},
		{section: actuation, name: "ForwardVelocityScale", value: &f.ForwardGain},
		{section: actuation, name: "LeftVelocityScale", value: &f.LeftGain},
		{section: actuation, name: "AngularVelocityScale", value: &f.TurnGain},
		{section: actuation, name: "AngularVelocityScaleSlope", value: &f.TurnSlope},
		{section: ours, name: "KickerRechargeTime", value: &f.KickerRechargeTime},
		{section: ours, name: "DribblerGrip", value: &f.Grip},
		{section: ours, name: "DribblerGripRPM", value: &f.GripRPM},
	}
}

// model converts the file's figures. It treats the body as a disc, with the wheels and the kicker at its rim.
func (f *robotFile) model() soccer.RobotModel {
	m := f.RobotModel
	rimMass := float64(4*f.wheelMass) + f.kickerMass
	m.Mass = f.bodyMass + rimMass
	m.Inertia = (float64(f.bodyMass/2) + rimMass) * m.Radius * m.Radius
	m.Front = f.centerFromKicker + float64(thicknessesToFront*f.kickerThickness)
	m.KickerReach = 2 * f.kickerThickness
	m.KickerHeight = kickerLevel + float64(f.kickerHeight/2)
	for i, degrees := range f.wheelDegrees {
		m.WheelAngles[i] = degrees * radiansPerDegree
	}
	return m
}

// readRobot reads one of grSim's .ini files. It tells note of what has no effect.
func readRobot(in io.Reader, path string, note func(error)) (soccer.RobotModel, error) {
	entries, err := readINI(in, path)
	if err != nil {
		return soccer.RobotModel{}, err
	}
	if len(entries) == 0 {
		return soccer.RobotModel{}, source.Pos{File: path}.Errorf("found no robot's figures, such as Radius = 0.09")
	}
	return robotFromEntries(entries, path, note)
}

// robotFromEntries returns the model that the entries of an .ini file describe. Their sections do not count.
func robotFromEntries(entries []entry, path string, note func(error)) (soccer.RobotModel, error) {
	// grSim's values for missing keys are a Parsian's, apart from these two.
	f := parsianFile()
	f.Height = 0.13
	f.WheelRadius = 0.0325

	keys := f.keys()
	var names []string
	for _, k := range keys {
		names = append(names, k.name)
	}
	for _, e := range entries {
		i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, e.name) })
		if i < 0 {
			note(e.Pos.Errorf("%s has no effect%s", source.Quote(e.name), source.DidYouMean(e.name, names)))
		} else if err := f.set(keys[i], e, note); err != nil {
			return soccer.RobotModel{}, err
		}
	}

	model := f.model()
	if err := withBlueModel(model).Check(); err != nil {
		message := strings.Replace(err.Error(), "blue team's", "robot's", 1)
		return soccer.RobotModel{}, source.Pos{File: path}.Errorf("%s", message)
	}
	return model, nil
}

// set stores an entry's value under its key.
func (f *robotFile) set(k robotKey, e entry, note func(error)) error {
	x, err := parseNumber(e.Text)
	isValidGain := err == nil && (x > 0 || x == 0 && k.value == &f.TurnSlope)
	if k.section == actuation && !isValidGain {
		// The fork, too, keeps the default and goes on.
		note(e.Pos.Errorf("%s cannot be %s, and stays %g", k.name, source.Quote(e.Text), *k.value))
		return nil
	}
	if err != nil {
		return e.Pos.Errorf("%s: %v", k.name, err)
	}
	if k.isIgnored && x != *k.value {
		note(e.Pos.Errorf("%s has no effect", k.name))
	}
	*k.value = x
	return nil
}

// WriteRobot writes a model as an .ini file that grSim can load too. The mass is shared out as a Parsian's is.
func WriteRobot(out io.Writer, m soccer.RobotModel, comment string) error {
	f := parsianFile()
	massRatio := m.Mass / f.Mass
	f.RobotModel = m
	f.bodyMass *= massRatio
	f.wheelMass *= massRatio
	f.kickerMass *= massRatio
	f.kickerThickness = m.KickerReach / 2
	f.kickerHeight = 2 * (m.KickerHeight - kickerLevel)
	f.centerFromKicker = m.Front - float64(thicknessesToFront*f.kickerThickness)
	for i, angle := range m.WheelAngles {
		f.wheelDegrees[i] = angle / radiansPerDegree
	}

	var text strings.Builder
	fmt.Fprintf(&text, "; %s\n", comment)
	section := ""
	for _, k := range f.keys() {
		if k.section != section {
			section = k.section
			fmt.Fprintf(&text, "\n[%s]\n", section)
		}
		fmt.Fprintf(&text, "%s = %s\n", k.name, formatNumber(*k.value))
	}
	_, err := io.WriteString(out, text.String())
	return err
}
