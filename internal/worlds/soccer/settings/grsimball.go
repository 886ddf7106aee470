package settings

import (
	"math"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/soccer"
)

// grSim's ball obeys the friction and damping of its physics engine, ODE, and ignores the ball
// model that it publishes. Ours obeys that model. So what a team has tuned in ODE's terms is
// converted to the model, unless the file sets the model's own value too.

// These keys lie under ballPath.
const (
	frictionKey = "Ball-ground friction"
	forkRollKey = "Ball rolling deceleration (m/s^2)"
	// The fork sets forkMarkerKey once it has migrated a file to its own defaults.
	forkMarkerKey = "Contact ball physics defaults"
)

const (
	defaultFriction = 0.05
	defaultDamping  = 0.004
	// These are rolling decelerations in m/s²: grSim's at defaultFriction, the fork's default, and our smallest.
	defaultRoll     = 0.7
	forkDefaultRoll = 0.35
	minRoll         = 0.001
	odeStepsPerTick = 5
	maxHopHeight    = 0.99
)

// frictionFor returns the friction at which grSim's ball rolls with a deceleration.
func frictionFor(roll float64) float64 { return roll * (defaultFriction / defaultRoll) }

// convertBallPhysics turns the file's friction, damping and bounce into figures of the ball model.
func (im *importer) convertBallPhysics() {
	marker, _ := im.take(ballPath + forkMarkerKey)
	isForkFile, _ := source.ParseBool(marker.Text) // A missing marker counts as false.
	im.convertFriction(isForkFile)
	im.convertDamping("Ball linear damping", im.Ball.Switch, isForkFile)
	im.convertDamping("Ball angular damping", 1-im.Ball.Switch, isForkFile)

	// grSim has one bounce factor for the walls and the ground.
	defaults := soccer.DefaultConfig().Ball
	if im.Ball.Bounce != defaults.Bounce && im.Ball.HopHeight == defaults.HopHeight {
		im.Ball.HopHeight = min(im.Ball.Bounce, maxHopHeight)
		im.note(source.Pos{File: im.path}.Errorf(
			"Ball-ground bounce factor is taken as ball.bounce and ball.hop_height = %g", im.Ball.HopHeight))
	}
}

// convertFriction sets the rolling deceleration from the most direct key that the file has.
func (im *importer) convertFriction(isForkFile bool) {
	rollEntry, roll, hasForkRoll := im.takeBallNumber(forkRollKey)
	frictionEntry, friction, hasFriction := im.takeBallNumber(frictionKey)
	isFrictionTuned := hasFriction && friction != defaultFriction
	if hasForkRoll {
		im.set(rollEntry, "ball.roll", formatNumber(max(roll, minRoll)))
	}

	switch {
	case hasForkRoll || im.Ball.Roll != defaultRoll:
		agrees := math.Abs(friction/frictionFor(im.Ball.Roll)-1) <= 1e-6
		if isFrictionTuned && !agrees {
			im.note(frictionEntry.Pos.Errorf("%s has no effect, since the file gives a rolling deceleration",
				frictionEntry.name))
		}
	case isFrictionTuned:
		im.setRollFrom(frictionEntry, max(friction/frictionFor(1), minRoll))
	case isForkFile:
		im.Ball.Roll = forkDefaultRoll
	}
}

// convertDamping adds to the rolling deceleration what a damping takes away at 1 m/s. ODE removes
// that fraction of a velocity in each of its steps, and share is the velocity's part in a rolling ball's momentum.
func (im *importer) convertDamping(name string, share float64, isForkFile bool) {
	e, damping, isGiven := im.takeBallNumber(name)
	// grSim's default damping is already part of defaultRoll. The fork's default is 0.
	isDefault := damping == 0 || damping == defaultDamping && !isForkFile
	if isGiven && !isDefault {
		im.setRollFrom(e, im.Ball.Roll+damping*share*odeStepsPerTick/im.Tick)
	}
}

func (im *importer) takeBallNumber(name string) (e entry, number float64, isGiven bool) {
	e, found := im.take(ballPath + name)
	if !found {
		return e, 0, false
	}
	number, err := parseNumber(e.Text)
	if err != nil {
		im.fail(e.Pos.Errorf("%s: %v", name, err))
	}
	return e, number, err == nil
}

func (im *importer) setRollFrom(e entry, roll float64) {
	im.set(e, "ball.roll", formatNumber(roll))
	im.note(e.Pos.Errorf("%s = %s is taken as ball.roll = %.4g", e.name, e.Text, roll))
}
