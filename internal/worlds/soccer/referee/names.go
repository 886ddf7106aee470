package referee

import (
	"fmt"

	"github.com/myriad/myriad/soccer"
)

// A Stage is a part of a match. Its values are the league's.
type Stage int32

// These are the stages, in their order. Each half has a stage before it, which lasts until its kick-off.
const (
	FirstHalfPre Stage = iota
	FirstHalf
	HalfTime
	SecondHalfPre
	SecondHalf
	ExtraTimeBreak
	ExtraFirstHalfPre
	ExtraFirstHalf
	ExtraHalfTime
	ExtraSecondHalfPre
	ExtraSecondHalf
	ShootoutBreak
	Shootout
	PostGame
)

var stageNames = [...]string{
	"NORMAL_FIRST_HALF_PRE", "NORMAL_FIRST_HALF", "NORMAL_HALF_TIME", "NORMAL_SECOND_HALF_PRE", "NORMAL_SECOND_HALF",
	"EXTRA_TIME_BREAK", "EXTRA_FIRST_HALF_PRE", "EXTRA_FIRST_HALF", "EXTRA_HALF_TIME", "EXTRA_SECOND_HALF_PRE",
	"EXTRA_SECOND_HALF", "PENALTY_SHOOTOUT_BREAK", "PENALTY_SHOOTOUT", "POST_GAME",
}

// String returns the league's name.
func (s Stage) String() string { return stageNames[s] }

// IsHalf reports whether the stage is a half, of normal time or of extra time.
func (s Stage) IsHalf() bool {
	return s == FirstHalf || s == SecondHalf || s == ExtraFirstHalf || s == ExtraSecondHalf
}

// IsBreak reports whether the stage is a break.
func (s Stage) IsBreak() bool {
	return s == HalfTime || s == ExtraTimeBreak || s == ExtraHalfTime || s == ShootoutBreak
}

func (s Stage) isBeforeHalf() bool { return (s + 1).IsHalf() }

// A Command is what the referee tells the teams. Its values are the league's.
type Command int32

// These are the commands. From PrepareKickoff on, each value is yellow's, and the next one is blue's.
const (
	NoCommand      Command = -1
	Halt           Command = 0
	Stop           Command = 1
	NormalStart    Command = 2
	ForceStart     Command = 3
	PrepareKickoff Command = 4
	PreparePenalty Command = 6
	DirectFree     Command = 8
	indirectFree   Command = 10
	Timeout        Command = 12
	GoalScored     Command = 14
	BallPlacement  Command = 16
	lastCommand            = BallPlacement + 1
)

var commandNames = map[Command]string{
	NoCommand: "", Halt: "HALT", Stop: "STOP", NormalStart: "NORMAL_START", ForceStart: "FORCE_START",
	PrepareKickoff: "PREPARE_KICKOFF", PreparePenalty: "PREPARE_PENALTY", DirectFree: "DIRECT_FREE",
	indirectFree: "INDIRECT_FREE", Timeout: "TIMEOUT", GoalScored: "GOAL", BallPlacement: "BALL_PLACEMENT",
}

func (c Command) hasTeam() bool { return c >= PrepareKickoff }

// For returns a team's form of one of the commands above.
func (c Command) For(team soccer.Team) Command {
	if c.hasTeam() && team == soccer.Blue {
		return c + 1
	}
	return c
}

// Kind returns the command without its team, as one of the constants above.
func (c Command) Kind() Command {
	if c.hasTeam() {
		return c - c%2
	}
	return c
}

// Team returns the team that a command is for, if it is for one.
func (c Command) Team() soccer.Team {
	if c == c.Kind() {
		return soccer.Yellow
	}
	return soccer.Blue
}

// String returns the league's name.
func (c Command) String() string {
	if c.hasTeam() {
		return commandNames[c.Kind()] + [...]string{soccer.Blue: "_BLUE", soccer.Yellow: "_YELLOW"}[c.Team()]
	}
	return commandNames[c]
}

// An EventType is a kind of game event. Its values are the league's.
type EventType int32

// These are the events that need no human.
const (
	NoProgress         EventType = 2
	PlacementFailed    EventType = 3
	PlacementSucceeded EventType = 5
	LeftByTouchLine    EventType = 6
	LeftByGoalLine     EventType = 7
	Goal               EventType = 8
	AimlessKick        EventType = 11
	KeeperHeldBall     EventType = 13
	DoubleTouch        EventType = 14
	AttackerInArea     EventType = 15
	DribbledTooFar     EventType = 17
	KickedTooFast      EventType = 18
	TooCloseToArea     EventType = 19
	Interference       EventType = 20
	DrawnCrash         EventType = 21
	Crash              EventType = 22
	TooFastInStop      EventType = 28
	TooCloseToKick     EventType = 29
	DefenderInArea     EventType = 31
	MultipleCards      EventType = 32
	MultipleFouls      EventType = 34
	TooManyRobots      EventType = 38
	PossibleGoal       EventType = 39
	BoundaryCrossing   EventType = 41
	InvalidGoal        EventType = 42
	PenaltyFailed      EventType = 43
	eventTypeCount               = PenaltyFailed + 1
)

// eventTypes gives the league's name of each type, and says whether it counts as a foul.
var eventTypes = [eventTypeCount]struct {
	name   string
	isFoul bool
}{
	NoProgress:         {name: "NO_PROGRESS_IN_GAME"},
	PlacementFailed:    {name: "PLACEMENT_FAILED"},
	PlacementSucceeded: {name: "PLACEMENT_SUCCEEDED"},
	LeftByTouchLine:    {name: "BALL_LEFT_FIELD_TOUCH_LINE"},
	LeftByGoalLine:     {name: "BALL_LEFT_FIELD_GOAL_LINE"},
	Goal:               {name: "GOAL"},
	AimlessKick:        {name: "AIMLESS_KICK"},
	KeeperHeldBall:     {name: "KEEPER_HELD_BALL", isFoul: true},
	DoubleTouch:        {name: "ATTACKER_DOUBLE_TOUCHED_BALL"},
	AttackerInArea:     {name: "ATTACKER_TOUCHED_BALL_IN_DEFENSE_AREA", isFoul: true},
	DribbledTooFar:     {name: "BOT_DRIBBLED_BALL_TOO_FAR", isFoul: true},
	KickedTooFast:      {name: "BOT_KICKED_BALL_TOO_FAST", isFoul: true},
	TooCloseToArea:     {name: "ATTACKER_TOO_CLOSE_TO_DEFENSE_AREA", isFoul: true},
	Interference:       {name: "BOT_INTERFERED_PLACEMENT", isFoul: true},
	DrawnCrash:         {name: "BOT_CRASH_DRAWN", isFoul: true},
	Crash:              {name: "BOT_CRASH_UNIQUE", isFoul: true},
	TooFastInStop:      {name: "BOT_TOO_FAST_IN_STOP", isFoul: true},
	TooCloseToKick:     {name: "DEFENDER_TOO_CLOSE_TO_KICK_POINT", isFoul: true},
	DefenderInArea:     {name: "DEFENDER_IN_DEFENSE_AREA"},
	MultipleCards:      {name: "MULTIPLE_CARDS"},
	MultipleFouls:      {name: "MULTIPLE_FOULS"},
	TooManyRobots:      {name: "TOO_MANY_ROBOTS"},
	PossibleGoal:       {name: "POSSIBLE_GOAL"},
	BoundaryCrossing:   {name: "BOUNDARY_CROSSING", isFoul: true},
	InvalidGoal:        {name: "INVALID_GOAL"},
	PenaltyFailed:      {name: "PENALTY_KICK_FAILED"},
}

// EventTypes lists the types above.
func EventTypes() (types []EventType) {
	for t := range eventTypeCount {
		if t.isKnown() {
			types = append(types, t)
		}
	}
	return types
}

func (t EventType) isKnown() bool { return t >= 0 && t < eventTypeCount && eventTypes[t].name != "" }

// String returns the league's name.
func (t EventType) String() string { return eventTypes[t].name }

// IsFoul reports whether such events count towards a yellow card.
func (t EventType) IsFoul() bool { return eventTypes[t].isFoul }

// String describes an event in a line, as in "BOT_CRASH_UNIQUE by blue 3".
func (e Event) String() string {
	switch {
	case e.Type == NoProgress || e.Type == DrawnCrash:
		return e.Type.String()
	case e.By.Number == noRobot:
		return fmt.Sprintf("%v by %v", e.Type, e.By.Team)
	}
	return fmt.Sprintf("%v by %v", e.Type, e.By)
}
