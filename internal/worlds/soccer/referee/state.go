package referee

import (
	"slices"
	"time"

	"github.com/myriad/myriad/soccer"
)

// These are figures of the rule book that several parts of the referee use.
const (
	// inPlayDistance is how far the ball must move for a restart to have been taken.
	inPlayDistance = 0.05
	// KeepOutRadius is the gap that robots must leave to the ball in a stoppage.
	KeepOutRadius = 0.5
	// AreaMargin is the gap that robots must leave to the other team's defence area in a stoppage.
	AreaMargin = 0.2
	// PenaltyDistance is how far behind the ball the other robots must stand at a penalty.
	PenaltyDistance = 1.0
	// placementTolerance is how near to its spot the ball must be placed.
	placementTolerance = 0.15

	kickTime      = 10 * time.Second // It limits a kick-off and a penalty.
	placementTime = 30 * time.Second
)

// A Phase says what the robots may do. It follows from the commands, and from whether the ball has been played.
type Phase int

// These are the phases. From Kickoff on, the clock runs.
const (
	Halted Phase = iota
	InTimeout
	Stopped
	Placing
	PreparingKickoff
	PreparingPenalty
	// Kickoff and FreeKick last until the ball is in play. Penalty lasts until the penalty is decided.
	Kickoff
	FreeKick
	Penalty
	Running
)

// IsPlay reports whether the ball may be played.
func (p Phase) IsPlay() bool { return p >= Kickoff }

// IsRestart reports whether a kick-off or a free kick is waiting to be taken.
func (p Phase) IsRestart() bool { return p == Kickoff || p == FreeKick }

// State is the state of a match, as the teams are told it.
type State struct {
	IsDivisionA bool
	// Now is the simulated time of the last tick.
	Now           time.Duration
	Stage         Stage
	StageTimeLeft time.Duration

	Command Command
	// CommandCount counts the commands so far, and CommandAt is the time of the last.
	CommandCount uint32
	CommandAt    time.Duration
	// Next is the command that will end this stoppage, or NoCommand.
	Next  Command
	Phase Phase
	// Taker is the team that places the ball, takes the restart or has the timeout.
	Taker soccer.Team
	// ActionTimeLeft is the time that it has left to place the ball, or to kick.
	ActionTimeLeft time.Duration
	// Spot is where the ball must be for the next restart, if HasSpot is set.
	Spot    soccer.Vec
	HasSpot bool

	Teams [2]Team
	// Events holds the events since play last resumed. It is never changed in place.
	Events []Event

	// ballAtCommand is where the ball was when the last command was given. lastBall is where it is now.
	ballAtCommand, lastBall soccer.Vec
}

// Team is one team's part of the state.
type Team struct {
	Goals, Fouls, YellowCards, RedCards int
	// CardTimesLeft holds the playing time left of each yellow card that runs, and 0 otherwise.
	CardTimesLeft         [2]time.Duration
	AllowedRobots, Keeper int
	TimeoutsLeft          int
	TimeoutTimeLeft       time.Duration
	CanPlace              bool
	PlacementFailures     int
	// ShootoutAttempts counts the team's penalties in a shoot-out.
	ShootoutAttempts int
}

// noRobot stands for a robot's number in an event that concerns a whole team.
const noRobot = -1

// An Event is something that the rule book has a consequence for.
type Event struct {
	Type EventType
	At   time.Duration
	// By is the offender, or the last to touch the ball. For a goal its team is the one that scores.
	By soccer.RobotID
	// Other is the second robot of a crash, or the last to touch the ball before a goal.
	Other soccer.RobotID
	// Location is where it happened. Origin is where the ball came from, or where it lay meanwhile.
	Location, Origin soccer.Vec
	// Amount is the speed, distance, height or duration that was measured, in metres and seconds.
	Amount float64
	// Robots counts the team's robots, for a goal and for too many robots.
	Robots int
	// id is the name that an external controller gave the event.
	id string
}

func wholeTeam(team soccer.Team) soccer.RobotID { return soccer.RobotID{Team: team, Number: noRobot} }

// Opponent returns the other team.
func Opponent(team soccer.Team) soccer.Team { return 1 - team }

// divisionTime is the rule book's limit for a free kick, for a keeper with the ball, and for a stalemate.
func (s *State) divisionTime() time.Duration {
	if s.IsDivisionA {
		return 5 * time.Second
	}
	return 10 * time.Second
}

// commandAge returns the time since the last command.
func (s *State) commandAge() time.Duration { return s.Now - s.CommandAt }

// lead returns blue's goals less yellow's.
func (s *State) lead() int { return s.Teams[soccer.Blue].Goals - s.Teams[soccer.Yellow].Goals }

// countEvents returns how many events of a type a team has had since play last resumed.
func (s *State) countEvents(t EventType, team soccer.Team) (count int) {
	for i := range s.Events {
		if s.Events[i].Type == t && s.Events[i].By.Team == team {
			count++
		}
	}
	return count
}

// give makes a command the current one, and starts its phase and its timer.
func (s *State) give(command Command) {
	s.Phase = s.phaseAfter(command)
	s.Command = command
	s.CommandCount++
	s.CommandAt = s.Now
	s.ballAtCommand = s.lastBall
	if command.hasTeam() {
		s.Taker = command.Team()
	}
	s.ActionTimeLeft = s.actionTime()

	if s.Phase == Penalty && s.Stage == Shootout {
		s.Teams[s.Taker].ShootoutAttempts++
	}
	if s.Phase.IsPlay() {
		s.Next = NoCommand
		s.HasSpot = false
		s.Events = nil
	}
}

// phaseAfter returns the phase that a command starts. A normal start continues what was prepared.
func (s *State) phaseAfter(command Command) Phase {
	switch command.Kind() {
	case Halt, GoalScored:
		return Halted
	case Timeout:
		return InTimeout
	case Stop:
		return Stopped
	case BallPlacement:
		return Placing
	case PrepareKickoff:
		return PreparingKickoff
	case PreparePenalty:
		return PreparingPenalty
	case DirectFree, indirectFree:
		return FreeKick
	}
	switch {
	case command == NormalStart && s.Phase == PreparingKickoff:
		return Kickoff
	case command == NormalStart && s.Phase == PreparingPenalty:
		return Penalty
	}
	return Running
}

// actionTime returns the time limit of the current phase, or 0 if it has none.
func (s *State) actionTime() time.Duration {
	switch s.Phase {
	case Placing:
		return placementTime
	case Kickoff, Penalty:
		return kickTime
	case FreeKick:
		return s.divisionTime()
	}
	return 0
}

// runClocks brings all timers up to the time now.
func (s *State) runClocks(now time.Duration) {
	elapsed := now - s.Now
	s.Now = now
	if s.actionTime() > 0 {
		s.ActionTimeLeft -= elapsed
	}
	if s.IsClockRunning() {
		s.StageTimeLeft -= elapsed
	}
	if s.Phase == InTimeout {
		s.Teams[s.Taker].TimeoutTimeLeft = max(0, s.Teams[s.Taker].TimeoutTimeLeft-elapsed)
	}
	if !s.Phase.IsPlay() {
		return
	}
	for team := range s.Teams {
		cards := &s.Teams[team].CardTimesLeft
		for i := range cards {
			cards[i] = max(0, cards[i]-elapsed)
		}
	}
}

// IsClockRunning reports whether StageTimeLeft is falling.
func (s *State) IsClockRunning() bool {
	return s.Stage.IsBreak() || s.Stage.IsHalf() && s.Phase.IsPlay()
}

// noteBallInPlay ends a restart once the ball has moved, or the taker's time is up.
func (s *State) noteBallInPlay(ball soccer.Vec) {
	s.lastBall = ball
	if s.Phase.IsRestart() && (s.hasMovedSinceCommand(ball) || s.ActionTimeLeft <= 0) {
		s.Phase = Running
	}
}

func (s *State) hasMovedSinceCommand(ball soccer.Vec) bool {
	return Distance(ball, s.ballAtCommand) > inPlayDistance
}

// addEvent appends to the events of this stoppage. A long stretch of play keeps only its latest.
func (s *State) addEvent(e Event) {
	const maxEvents = 64
	kept := s.Events[max(0, len(s.Events)+1-maxEvents):]
	s.Events = append(slices.Clip(kept), e)
}

// IsDecided reports whether the match is over before its time, by ten goals or in a shoot-out.
func (s *State) IsDecided() bool {
	const mercyGoals, mercyLead = 10, 2
	// The rule book has no last round, but two teams that cannot score must come to an end.
	const regularRounds, maxRounds = 5, 30
	blue := &s.Teams[soccer.Blue]
	yellow := &s.Teams[soccer.Yellow]
	if s.Stage != Shootout {
		return max(blue.Goals, yellow.Goals) >= mercyGoals && max(s.lead(), -s.lead()) >= mercyLead
	}
	if s.Phase == Penalty || s.hasPendingGoal() {
		return false
	}
	rounds := max(regularRounds, blue.ShootoutAttempts, yellow.ShootoutAttempts)
	blueIsOutOfReach := s.lead() > rounds-yellow.ShootoutAttempts
	yellowIsOutOfReach := -s.lead() > rounds-blue.ShootoutAttempts
	return blueIsOutOfReach || yellowIsOutOfReach || min(blue.ShootoutAttempts, yellow.ShootoutAttempts) >= maxRounds
}

// hasPendingGoal reports whether a possible goal has been neither given nor disallowed.
func (s *State) hasPendingGoal() bool {
	_, isPending := s.PendingGoal()
	return isPending
}

// PendingGoal returns the possible goal that has been neither given nor disallowed, if there is one.
func (s *State) PendingGoal() (Event, bool) {
	for _, e := range slices.Backward(s.Events) {
		if e.Type == PossibleGoal || e.Type == Goal || e.Type == InvalidGoal {
			return e, e.Type == PossibleGoal
		}
	}
	return Event{}, false
}

// IsStageOver reports whether the stage's time is up. A penalty is still taken, and a goal still judged.
func (s *State) IsStageOver() bool {
	awaitsPenalty := s.Phase == PreparingPenalty || s.Phase == Penalty || s.Next.Kind() == PreparePenalty
	isTimed := s.Stage.IsBreak() || s.Stage.IsHalf() && !awaitsPenalty && !s.hasPendingGoal()
	return isTimed && s.StageTimeLeft <= 0
}

// StageAfter returns the stage that follows the current one.
func (s *State) StageAfter(rules *Rules) Stage {
	mayBeLast := s.Stage == SecondHalf || s.Stage == ExtraSecondHalf
	if mayBeLast && (!rules.IsKnockout || s.lead() != 0) {
		return PostGame
	}
	return min(s.Stage+1, PostGame)
}
