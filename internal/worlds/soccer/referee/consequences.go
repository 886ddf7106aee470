package referee

import (
	"slices"
	"time"

	"github.com/myriad/myriad/soccer"
)

const (
	foulsPerCard = 3
	cardTime     = 2 * time.Minute
	// A goal is invalid if the ball rose above maxGoalHeight, or the scorers had certain fouls within spoilerTime.
	maxGoalHeight = 0.15
	spoilerTime   = 2 * time.Second
	// interferenceBonus is added to a placement that the other team hinders.
	interferenceBonus = 10 * time.Second
)

// handle records an event, and draws all its consequences.
func (r *Referee) handle(f *Frame, e Event) {
	e.At = r.Now
	r.record(e)
	isRepeatedInterference := e.Type == Interference && r.countEvents(Interference, e.By.Team) > 1
	if e.Type.IsFoul() && !isRepeatedInterference {
		r.addFoul(e.By.Team)
	}
	if e.Type == DrawnCrash {
		r.addFoul(e.Other.Team)
	}

	isOffence := e.Type.IsFoul() || e.Type == DefenderInArea
	if r.Phase == Penalty && isOffence {
		r.decidePenalty(f, e)
		return
	}
	r.restartAfter(f, e)
}

// record adds an event to the state, the tally and the news.
func (r *Referee) record(e Event) {
	r.addEvent(e)
	r.Tally.Events[e.Type]++
	r.news = append(slices.Clip(r.news), e)
	r.noteSpoiler(e)
}

// noteSpoiler remembers a foul that disallows a goal soon after it.
func (r *Referee) noteSpoiler(e Event) {
	switch e.Type {
	case DrawnCrash:
		r.controller.lastSpoilerAt = [2]time.Duration{e.At, e.At}
	case AttackerInArea, KickedTooFast, Crash:
		r.controller.lastSpoilerAt[e.By.Team] = e.At
	}
}

// IsGoalValid reports whether a possible goal, as the detector raised it, counts.
func (r *Referee) IsGoalValid(goal Event) bool {
	scorer := goal.By.Team
	spoilerAt := r.controller.lastSpoilerAt[scorer]
	isSpoiled := spoilerAt > 0 && goal.At-spoilerAt < spoilerTime
	return goal.Amount <= maxGoalHeight && goal.Robots <= r.Teams[scorer].AllowedRobots && !isSpoiled
}

// decidePenalty ends a penalty in which there was an offence. The attackers' fails it, and the defenders' is a goal.
func (r *Referee) decidePenalty(f *Frame, offence Event) {
	outcome := Event{Type: Goal, By: wholeTeam(r.Taker), Other: wholeTeam(r.Taker), Location: f.Ball.Position}
	if offence.By.Team == r.Taker || offence.Type == DrawnCrash {
		outcome.Type = PenaltyFailed
	}
	r.handle(f, outcome)
}

// restartAfter stops play and awards the restart, if an event calls for that.
func (r *Referee) restartAfter(f *Frame, e Event) {
	team, other := e.By.Team, Opponent(e.By.Team)
	switch e.Type {
	case LeftByTouchLine, DoubleTouch, KeeperHeldBall:
		r.stopFor(DirectFree.For(other), f.freeKickSpot(e.Location))
	case AimlessKick, DribbledTooFar:
		r.stopFor(DirectFree.For(other), f.freeKickSpot(e.Origin))
	case LeftByGoalLine:
		r.stopFor(DirectFree.For(other), f.goalLineSpot(other, e.Location))
	case PenaltyFailed, InvalidGoal:
		r.stopFor(DirectFree.For(other), f.goalLineSpot(other, soccer.Vec{X: f.GoalOf(other).X, Y: e.Location.Y}))
	case DefenderInArea:
		r.stopFor(PreparePenalty.For(other), f.penaltyMarkFor(other))
	case NoProgress, TooManyRobots:
		r.stopFor(ForceStart, f.freeKickSpot(e.Location))
	case TooCloseToArea:
		r.awardFreeKickInStoppage(other, f.freeKickSpot(e.Origin))
		if r.countEvents(TooCloseToArea, team) > 1 {
			r.command(Halt) // The assistant moves the robot.
		}
	case BoundaryCrossing:
		r.awardFreeKickInStoppage(other, f.freeKickSpot(e.Location))
	case TooCloseToKick:
		r.ActionTimeLeft = r.actionTime()
	case Interference:
		r.ActionTimeLeft += interferenceBonus
	case PlacementSucceeded:
		r.Teams[team].PlacementFailures = max(0, r.Teams[team].PlacementFailures-1)
		r.command(Stop)
		r.controller.resumesAt = r.Now + briefStop
	case PlacementFailed:
		r.failPlacement(team)
	case PossibleGoal:
		r.command(Halt)
	case Goal:
		r.Teams[team].Goals++
		r.awardRestart(PrepareKickoff.For(other), soccer.Vec{})
		r.command(GoalScored.For(team))
	}
}

// stopFor awards a restart, and stops play if it has not been stopped.
func (r *Referee) stopFor(next Command, spot soccer.Vec) {
	r.awardRestart(next, spot)
	if r.Phase > Stopped {
		r.command(Stop)
	}
}

// awardFreeKickInStoppage is for the fouls that can happen while play is stopped. A kick-off or a penalty stands.
func (r *Referee) awardFreeKickInStoppage(team soccer.Team, spot soccer.Vec) {
	if !r.isSetPiece() && !r.hasPendingGoal() {
		r.stopFor(DirectFree.For(team), spot)
	}
}

// failPlacement ends a placement that ran out of time. In Division A a team then also loses a free
// kick that it had for a ball out of the field.
func (r *Referee) failPlacement(team soccer.Team) {
	r.Teams[team].PlacementFailures++
	other := Opponent(team)
	wasOut := r.countEvents(LeftByTouchLine, other)+r.countEvents(LeftByGoalLine, other) > 0
	if r.IsDivisionA && wasOut && r.Next == DirectFree.For(team) {
		r.Next = DirectFree.For(other)
	}
	r.command(Stop)
}

// addFoul counts a foul. Every third one brings a yellow card.
func (r *Referee) addFoul(team soccer.Team) {
	r.Teams[team].Fouls++
	if r.Teams[team].Fouls%foulsPerCard == 0 {
		r.record(Event{Type: MultipleFouls, At: r.Now, By: wholeTeam(team)})
		r.showYellowCard(team)
	}
}

// showYellowCard takes a robot from a team for a while. If two cards are running already, the card is red.
func (r *Referee) showYellowCard(team soccer.Team) {
	record := &r.Teams[team]
	r.controller.lastCardAt[team] = r.Now
	if free := slices.Index(record.CardTimesLeft[:], 0); free >= 0 {
		record.YellowCards++
		record.CardTimesLeft[free] = cardTime
		return
	}
	r.record(Event{Type: MultipleCards, At: r.Now, By: wholeTeam(team)})
	record.RedCards++
}

// updateAllowedRobots takes one robot off the division's limit for each card that counts.
func (r *Referee) updateAllowedRobots() {
	const limitInA, limitInB = 11, 6
	limit := limitInB
	if r.IsDivisionA {
		limit = limitInA
	}
	for i := range r.Teams {
		team := &r.Teams[i]
		team.AllowedRobots = max(0, limit-team.RedCards-len(team.RunningCards()))
	}
}

// RunningCards returns the time left of each yellow card that runs.
func (t *Team) RunningCards() (times []time.Duration) {
	for _, left := range t.CardTimesLeft {
		if left > 0 {
			times = append(times, left)
		}
	}
	return times
}
