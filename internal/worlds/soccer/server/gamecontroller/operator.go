package gamecontroller

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// The controller serves its inputs from several queues in no set order, so the steps of the set-up lie ticks apart.
const (
	resetTick = 1
	setUpTick = 10
	readyTick = 20
)

// A button is one of the controller's continue actions, by the protocol's number.
type button int32

const (
	noButton       button = 0
	halt           button = 1
	nextStage      button = 8
	resumeFromHalt button = 10
	forceStart     button = 11
	acceptGoal     button = 12
	endGame        button = 16
	rejectGoal     button = 20
)

// An operator does what the person at the controller would, wherever the controller waits for one.
type operator struct {
	match *match.Match
	// stage is the current stage, which began at stageBegan.
	stage      referee.Stage
	stageBegan time.Duration
	// busyUntil gives the controller time to act on the last button.
	busyUntil time.Duration
}

func change(c *ssl.ControllerChange) *ssl.ControllerInput { return &ssl.ControllerInput{Change: c} }

// inputs returns what the operator does in this tick.
func (o *operator) inputs() []*ssl.ControllerInput {
	const timeToAct = 500 * time.Millisecond
	r := o.match.Referee()
	if r.Stage != o.stage {
		o.stage = r.Stage
		o.stageBegan = r.Now
	}

	switch tick := o.match.Pitch().Ticks(); {
	case tick == resetTick:
		// The controller resumes its last match otherwise.
		return []*ssl.ControllerInput{{ResetsMatch: new(true)}}
	case tick == setUpTick:
		return setUp(r)
	case tick <= readyTick || r.Now < o.busyUntil:
		return nil
	}

	pressed, team := o.chooseButton(r)
	if pressed == noButton {
		return nil
	}
	o.busyUntil = r.Now + timeToAct
	return []*ssl.ControllerInput{{Action: &ssl.ControllerAction{Type: new(int32(pressed)), Team: &team}}}
}

// setUp returns the changes that describe the match and its teams.
func setUp(r *referee.Referee) []*ssl.ControllerInput {
	const divisionA, divisionB = 1, 2
	division := int32(divisionB)
	if r.IsDivisionA {
		division = divisionA
	}
	inputs := []*ssl.ControllerInput{change(&ssl.ControllerChange{Match: &ssl.MatchUpdate{
		Division:     &division,
		FirstKickoff: referee.TeamNumber(r.FirstKickoff),
		MatchType:    r.Rules.MatchType(),
	}})}
	for team := range soccer.Team(2) {
		inputs = append(inputs, change(&ssl.ControllerChange{Team: &ssl.TeamUpdate{
			Team:             referee.TeamNumber(team),
			Name:             &ssl.WrappedText{Value: new(r.Rules.Names[team])},
			Keeper:           &ssl.WrappedNumber{Value: new(int32(r.Rules.Keepers[team]))},
			IsOnPositiveHalf: &ssl.WrappedFlag{Value: new(team == soccer.Yellow)},
			CanPlace:         &ssl.WrappedFlag{Value: new(r.Rules.PlacesBall[team])},
		}}))
	}
	return inputs
}

// chooseButton returns the button that the controller is waiting for, and the protocol's number of its team, or 0.
func (o *operator) chooseButton(r *referee.Referee) (pressed button, team int32) {
	// This is well within the time that the controller holds STOP after a halt.
	const longStop = 5 * time.Second
	commandAge := r.Now - r.CommandAt
	goal, isGoalPending := r.PendingGoal()
	switch {
	case isGoalPending && r.IsGoalValid(goal):
		return acceptGoal, *referee.TeamNumber(goal.By.Team)
	case isGoalPending:
		return rejectGoal, *referee.TeamNumber(goal.By.Team)
	case r.IsDecided() || r.IsStageOver() && r.StageAfter(&r.Rules) == referee.PostGame:
		return endGame, 0
	case r.IsStageOver() || r.Stage.IsBreak() && r.Now-o.stageBegan >= r.Rules.Break:
		return nextStage, 0
	case r.Stage.IsBreak():
		return noButton, 0
	case r.Phase == referee.Halted && commandAge >= referee.HaltTime:
		return resumeFromHalt, 0
	case r.Phase == referee.Stopped && commandAge >= longStop && !o.match.AreTeamsReady():
		return halt, 0
	case r.Phase == referee.Stopped && commandAge >= longStop && r.Next == referee.NoCommand:
		return forceStart, 0
	}
	return noButton, 0
}
