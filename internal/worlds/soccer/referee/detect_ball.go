package referee

import (
	"math"

	"github.com/myriad/myriad/soccer"
)

const (
	maxKickSpeed       = 6.5 // m/s
	maxDribbleDistance = 1.0
	// A dribble goes on for as long as the gap between the robot and the ball stays below dribbleGap.
	dribbleGap = 0.02
)

// checkTouches follows who has the ball, and applies the rules on touching it.
func (d *detection) checkTouches() {
	f := d.frame
	for team := range d.maxHeights {
		d.maxHeights[team] = max(d.maxHeights[team], f.Ball.Height)
	}

	var last *Player
	for i := range f.Players() {
		p := &f.players[i]
		d.checkDribbling(p)
		if !f.hasTouched(p.RobotID) {
			continue
		}
		d.checkDoubleTouch(p)
		d.checkTouchInArea(p)
		if f.hasKicked(p.RobotID) {
			d.lastKickAt = d.state.Now
			d.checkKickSpeed(p)
		}
		d.maxHeights[p.Team] = f.Ball.Height
		// Of two robots that touch the ball in one tick, the nearer one has touched it last.
		if last == nil || f.gapToBall(p) < f.gapToBall(last) {
			last = p
		}
	}
	if last != nil {
		d.lastTouch = last.RobotID
		d.touchLocation = d.lastBall.Position
		d.isStraightKickoff = d.isStraightKickoff && d.hasTaker
	}
}

// checkDoubleTouch notes who takes a restart, and whether that robot is also the next to touch the ball.
// It goes by where the ball was before the tick, because the first kick moves it far within one tick.
func (d *detection) checkDoubleTouch(p *Player) {
	switch {
	case d.hasTaker && p.RobotID != d.taker:
		d.hasTaker = false
	case d.hasTaker && d.state.hasMovedSinceCommand(d.lastBall.Position):
		d.stopPlay(Event{Type: DoubleTouch, By: p.RobotID, Location: d.state.ballAtCommand})
	case d.state.Phase.IsRestart() && p.Team == d.state.Taker:
		d.taker = p.RobotID
		d.hasTaker = true
	}
}

// checkTouchInArea applies the rules of both defence areas to a robot that has touched the ball.
func (d *detection) checkTouchInArea(p *Player) {
	if gap := d.frame.gapToArea(Opponent(p.Team), p); gap < 0 {
		d.raiseSparingly(Event{Type: AttackerInArea, By: p.RobotID, Location: p.Position, Amount: -gap})
	}
	distance, _ := d.frame.AreaDistance(p.Team, p.Position)
	isWhollyInside := distance < -p.Radius
	if isWhollyInside && p.Number != d.state.Teams[p.Team].Keeper {
		d.stopPlay(Event{Type: DefenderInArea, By: p.RobotID, Location: p.Position, Amount: -distance})
	}
}

func (d *detection) checkKickSpeed(p *Player) {
	// The tolerance keeps rounding from making a foul of a kick at exactly the limit.
	const tolerance = 1e-6
	if speed := d.frame.launchSpeed(); speed > maxKickSpeed+tolerance {
		d.raiseSparingly(Event{Type: KickedTooFast, By: p.RobotID, Location: d.lastBall.Position, Amount: speed})
	}
}

// checkDribbling measures a dribble in a straight line from where the contact began.
func (d *detection) checkDribbling(p *Player) {
	f := d.frame
	dribbling := d.dribbles.of(p.RobotID)
	switch {
	case !dribbling.isActive && !f.hasTouched(p.RobotID):
		return
	case f.hasKicked(p.RobotID) || f.gapToBall(p) > f.BallModel.Radius+dribbleGap:
		dribbling.isActive = false
	case !dribbling.isActive:
		*dribbling = dribble{isActive: true, start: f.Ball.Position}
	case Distance(dribbling.start, f.Ball.Position) > maxDribbleDistance:
		d.stopPlay(Event{Type: DribbledTooFar, By: p.RobotID, Location: f.Ball.Position, Origin: dribbling.start})
	}
}

// checkBallOut raises the event for a ball that has wholly left the field.
func (d *detection) checkBallOut() {
	f := d.frame
	if !f.isBallOut() && f.Events.Goal == [2]bool{} && !f.Events.Out {
		return
	}
	ball := f.Ball.Position
	e := Event{By: d.lastTouch, Location: f.Inside(ball, 0), Origin: d.touchLocation}
	isOverGoalLine := math.Abs(ball.X)-f.Corner().X > math.Abs(ball.Y)-f.Corner().Y
	switch {
	case f.isBallInGoal():
		scorer := Opponent(defenderOf(ball))
		e.Type = PossibleGoal
		e.By = wholeTeam(scorer)
		e.Other = d.lastTouch
		e.Robots = f.counts[scorer]
		if d.state.Phase != Penalty {
			e.Amount = d.maxHeights[scorer] // A penalty has no limit on the ball's height.
		}
	case d.state.Phase == Penalty:
		e.Type = PenaltyFailed
		e.By = wholeTeam(d.state.Taker)
	case !isOverGoalLine:
		e.Type = LeftByTouchLine
	case d.isAimless():
		e.Type = AimlessKick
	default:
		e.Type = LeftByGoalLine
	}
	d.isFlyingOut = true
	d.stopPlay(e)
}

// isAimless reports whether a ball that is over a goal line came untouched from the other half, in Division B.
func (d *detection) isAimless() bool {
	kicker := d.lastTouch.Team
	isFromOwnHalf := d.touchLocation.X*Forward(kicker) < 0
	isOverFarLine := defenderOf(d.frame.Ball.Position) != kicker
	return !d.state.IsDivisionA && isFromOwnHalf && isOverFarLine && !d.isStraightKickoff
}

// checkBoundaryCrossing follows a ball that has left the field. Play has stopped by the time it reaches the walls.
func (d *detection) checkBoundaryCrossing() {
	f := d.frame
	switch {
	case !d.isFlyingOut:
	case f.isBallBeyondWalls():
		d.isFlyingOut = false
		d.raise(Event{Type: BoundaryCrossing, By: d.lastTouch, Location: f.Ball.Position})
	case f.Ball.Height == 0 && f.Ball.Climb == 0:
		d.isFlyingOut = false
	}
}

// checkPenalty fails a penalty whose ball is turned by the keeper through a right angle, or moves away from the goal.
func (d *detection) checkPenalty() {
	// A ball that is slower than this, in m/s, has no direction worth judging.
	const minSpeed = 0.1
	f, taker := d.frame, d.state.Taker
	keeper := soccer.RobotID{Team: Opponent(taker), Number: d.state.Teams[Opponent(taker)].Keeper}
	isTurned := f.hasTouched(keeper) && d.lastBall.Velocity.Len() > minSpeed &&
		f.Ball.Velocity.Dot(d.lastBall.Velocity) <= 0
	isGoingBack := f.Ball.Velocity.X*Forward(taker) < -minSpeed && d.state.hasMovedSinceCommand(f.Ball.Position)
	if isTurned || isGoingBack {
		d.stopPlay(Event{Type: PenaltyFailed, By: wholeTeam(taker), Location: f.Ball.Position})
	}
}

// checkPlacement accepts a placement once the ball lies still on its spot, and the placing robots have withdrawn.
func (d *detection) checkPlacement() {
	const stillSpeed, gapBeforeFreeKick = 0.02, 0.05
	f, s := d.frame, d.state
	miss := Distance(f.Ball.Position, s.Spot)
	if s.commandAge() < repeatInterval || miss > placementTolerance || f.Ball.Velocity.Len() > stillSpeed {
		return
	}

	neededGap := KeepOutRadius
	if s.Next == DirectFree.For(s.Taker) {
		neededGap = gapBeforeFreeKick
	}
	placers := f.Team(s.Taker)
	for i := range placers {
		if f.gapToBall(&placers[i])-f.BallModel.Radius < neededGap {
			return
		}
	}
	d.stopPlay(Event{Type: PlacementSucceeded, By: wholeTeam(s.Taker), Location: f.Ball.Position, Amount: miss})
}
