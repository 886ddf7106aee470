package referee

import (
	"math"

	"github.com/myriad/myriad/soccer"
)

// These speeds are in m/s.
const (
	// MaxStopSpeed limits the robots under the command STOP.
	MaxStopSpeed  = 1.5
	maxCrashSpeed = 1.5
	// In a crash, both robots are at fault if their speeds differ by less than this.
	drawnSpeedDifference = 0.3
)

// checkCrashes looks at every pair of opponents that touch.
func (d *detection) checkCrashes() {
	const contactGap = 0.005
	blues := d.frame.Team(soccer.Blue)
	yellows := d.frame.Team(soccer.Yellow)
	for i := range blues {
		for j := range yellows {
			blue, yellow := &blues[i], &yellows[j]
			offset := yellow.Position.Sub(blue.Position)
			if reach := blue.Radius + yellow.Radius + contactGap; offset.Dot(offset) < reach*reach {
				d.judgeContact(blue, yellow)
			}
		}
	}
}

// judgeContact goes by the velocities before the tick, since the collision has changed them.
func (d *detection) judgeContact(blue, yellow *Player) {
	blueVelocity := *d.lastVelocities.of(blue.RobotID)
	yellowVelocity := *d.lastVelocities.of(yellow.RobotID)
	closingSpeed := blueVelocity.Sub(yellowVelocity).Dot(Direction(blue.Position, yellow.Position))
	if closingSpeed <= maxCrashSpeed {
		return
	}

	middle := blue.Position.Add(yellow.Position).Scale(0.5)
	e := Event{Type: Crash, By: blue.RobotID, Other: yellow.RobotID, Location: middle, Amount: closingSpeed}
	difference := blueVelocity.Len() - yellowVelocity.Len()
	if math.Abs(difference) < drawnSpeedDifference {
		e.Type = DrawnCrash
	} else if difference < 0 {
		e.By, e.Other = e.Other, e.By
	}
	d.raiseSparingly(e)
}

// checkDistanceToArea keeps the robots away from the other team's defence area.
func (d *detection) checkDistanceToArea() {
	if d.state.commandAge() < repeatInterval {
		return
	}
	f := d.frame
	for i := range f.Players() {
		p := &f.players[i]
		if gap := f.gapToArea(Opponent(p.Team), p); gap < AreaMargin {
			d.raiseSparingly(Event{
				Type: TooCloseToArea, By: p.RobotID, Location: p.Position, Origin: f.Ball.Position, Amount: gap,
			})
		}
	}
}

func (d *detection) checkSpeedInStop() {
	if d.state.commandAge() < repeatInterval {
		return
	}
	for i := range d.frame.Players() {
		p := &d.frame.players[i]
		hasOffended := d.hasOffended.of(p.RobotID)
		if speed := p.Velocity.Len(); speed > MaxStopSpeed && !*hasOffended {
			*hasOffended = true
			d.raise(Event{Type: TooFastInStop, By: p.RobotID, Location: p.Position, Amount: speed})
		}
	}
}

// checkDistanceToKick keeps the defenders away from the place of a restart, until the ball has left it.
func (d *detection) checkDistanceToKick() {
	if d.state.hasMovedSinceCommand(d.frame.Ball.Position) {
		return
	}
	defenders := d.frame.Team(Opponent(d.state.Taker))
	for i := range defenders {
		p := &defenders[i]
		if gap := d.frame.gapToBall(p); gap < KeepOutRadius {
			d.raiseSparingly(Event{Type: TooCloseToKick, By: p.RobotID, Location: p.Position, Amount: gap})
		}
	}
}

// checkInterference keeps the other team away from the line between the ball and its spot. Each
// robot is called once in a placement, or one that has broken down would prolong it for ever.
func (d *detection) checkInterference() {
	s := d.state
	others := d.frame.Team(Opponent(s.Taker))
	for i := range others {
		p := &others[i]
		since := d.interferenceSince.of(p.RobotID)
		hasOffended := d.hasOffended.of(p.RobotID)
		gap := Distance(p.Position, NearestOnSegment(p.Position, d.frame.Ball.Position, s.Spot)) - p.Radius
		switch {
		case gap >= KeepOutRadius:
			*since = 0
		case *since == 0:
			*since = s.Now
		case s.Now-*since > repeatInterval && !*hasOffended:
			*hasOffended = true
			d.raise(Event{Type: Interference, By: p.RobotID, Location: p.Position})
		}
	}
}
