package referee

import (
	"errors"
	"fmt"

	"github.com/myriad/myriad/soccer"
)

// This file holds what a person can do at the controller.

// Hold halts or stops the match until the person's next command.
func (r *Referee) Hold(command Command) {
	r.controller.isHeld = true
	r.command(command)
}

// Resume hands a held match, or one in a timeout, back to the referee.
func (r *Referee) Resume() {
	r.controller.isHeld = false
	if r.Phase <= InTimeout && !r.hasPendingGoal() && !r.Stage.IsBreak() {
		r.command(Stop)
	}
}

// Give gives a command at once, ready or not, and the referee carries on from there. spot is for a placement.
func (r *Referee) Give(f *Frame, command Command, spot soccer.Vec) error {
	if r.Stage.IsBreak() {
		return errors.New("the match is in a break")
	}
	team := command.Team()
	switch command.Kind() {
	case NormalStart:
		if r.Phase != PreparingKickoff && r.Phase != PreparingPenalty {
			return errors.New("a normal start must follow a kick-off or a penalty")
		}
	case Timeout:
		if r.Teams[team].TimeoutsLeft == 0 || r.Teams[team].TimeoutTimeLeft == 0 {
			return fmt.Errorf("%v has no timeout left", team)
		}
		r.Teams[team].TimeoutsLeft--
	case PrepareKickoff:
		r.awardRestart(command, soccer.Vec{})
	case PreparePenalty:
		r.awardRestart(command, f.penaltyMarkFor(team))
	case BallPlacement:
		if f.Inside(spot, 0) != spot {
			return fmt.Errorf("the point %g, %g is outside the field; positions are in metres", spot.X, spot.Y)
		}
		r.awardRestart(DirectFree.For(team), spot)
	}
	r.controller.isHeld = false
	r.lastBall = f.Ball.Position
	r.command(command)
	return nil
}

// AwardGoal gives a team a goal, and the other team the kick-off.
func (r *Referee) AwardGoal(f *Frame, team soccer.Team) {
	r.controller.isHeld = false
	r.handle(f, Event{Type: Goal, By: wholeTeam(team), Other: wholeTeam(team), Location: f.Ball.Position})
}

// ShowCard shows a team a yellow or a red card.
func (r *Referee) ShowCard(team soccer.Team, isRed bool) {
	if isRed {
		r.controller.lastCardAt[team] = r.Now
		r.Teams[team].RedCards++
	} else {
		r.showYellowCard(team)
	}
	r.updateAllowedRobots()
}

// EndStage goes on to the next stage, whatever the clock says.
func (r *Referee) EndStage() {
	r.controller.isHeld = false
	r.enterStage(r.StageAfter(&r.Rules))
}
