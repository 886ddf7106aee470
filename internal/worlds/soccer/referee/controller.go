package referee

import (
	"time"

	"github.com/myriad/myriad/soccer"
)

// These are the waits between one command and the next.
const (
	// HaltTime is how long an unattended match stays halted. Robots have as long to brake.
	HaltTime = 2 * time.Second
	// stopTimeAfterHalt and stopTime are the least that STOP lasts. stopTime also applies to a prepared kick.
	stopTimeAfterHalt = 10 * time.Second
	stopTime          = 2 * time.Second
	// goalDelay is how long a possible goal waits for its verdict.
	goalDelay = 500 * time.Millisecond
	// briefStop is how long STOP lasts before and after a placement. It lets every team see that command.
	briefStop = 100 * time.Millisecond
)

const maxPlacementFailures = 5

// controller is what the built-in game controller remembers beside the state.
type controller struct {
	// isHeld is set while a person has halted or stopped the match, which then waits for that person.
	isHeld bool
	// resumesAt is the earliest time at which the current STOP may end.
	resumesAt time.Duration
	// The ball has been near stillLocation since stillSince, and in a defence area since inAreaSince.
	stillLocation           soccer.Vec
	stillSince, inAreaSince time.Duration
	// lastCardAt is when each team was last shown a card, and lastSpoilerAt when it last had a
	// foul that disallows a goal. Both are 0 for never.
	lastCardAt, lastSpoilerAt [2]time.Duration
	// adopted holds the events of an external controller's last message.
	adopted []Event
}

// Control does the game controller's work for one tick: it takes the events, and gives the command that is due.
func (r *Referee) Control(f *Frame, events []Event, areTeamsReady bool) {
	for _, e := range events {
		r.handle(f, e)
	}
	r.findEvents(f)
	r.updateAllowedRobots()

	switch {
	case r.Stage == PostGame || r.controller.isHeld:
	case r.IsDecided():
		r.enterStage(PostGame)
	case r.IsStageOver():
		r.enterStage(r.StageAfter(&r.Rules))
	case !r.Stage.IsBreak():
		r.proceed(f, areTeamsReady)
	}
}

// proceed gives the next command of a stoppage, once its time has come and the field is ready.
func (r *Referee) proceed(f *Frame, areTeamsReady bool) {
	if r.Stage == Shootout && r.Phase <= Stopped && r.Next.Kind() != PreparePenalty {
		r.awardShootoutPenalty(f)
	}
	switch r.Phase {
	case Halted:
		r.proceedFromHalt(f)
	case InTimeout:
		if r.Teams[r.Taker].TimeoutTimeLeft == 0 {
			r.command(Stop)
		}
	case Stopped:
		if areTeamsReady {
			r.proceedFromStop(f)
		}
	case PreparingKickoff, PreparingPenalty:
		if r.commandAge() >= stopTime && r.isFieldReady(f) {
			r.command(NormalStart)
		}
	}
}

// proceedFromHalt judges a possible goal, and then resumes. The command GOAL lasts for one tick.
func (r *Referee) proceedFromHalt(f *Frame) {
	goal, isPending := r.PendingGoal()
	switch {
	case r.Command.Kind() == GoalScored:
		r.command(Halt)
	case isPending && r.commandAge() < goalDelay:
	case isPending:
		goal.Type = Goal
		if !r.IsGoalValid(goal) {
			goal.Type = InvalidGoal
		}
		r.handle(f, goal)
	case r.commandAge() >= HaltTime:
		r.command(Stop)
	}
}

// proceedFromStop has the ball placed if it must be, and then restarts play.
func (r *Referee) proceedFromStop(f *Frame) {
	if r.Next == NoCommand {
		r.awardRestart(ForceStart, f.freeKickSpot(f.Ball.Position))
	}

	if r.Now >= r.controller.resumesAt && r.isFieldReady(f) {
		r.command(r.Next)
		return
	}
	if !r.isSetPiece() && r.commandAge() >= briefStop && !r.isBallReady(f) {
		if placer, hasPlacer := r.choosePlacer(); hasPlacer {
			r.command(BallPlacement.For(placer))
		}
	}
}

// choosePlacer returns the team that will kick, or else the other one, if either may still place the ball.
func (r *Referee) choosePlacer() (placer soccer.Team, hasPlacer bool) {
	mayPlace := func(team soccer.Team) bool {
		record := &r.Teams[team]
		hasFailed := record.PlacementFailures >= maxPlacementFailures || r.countEvents(PlacementFailed, team) > 0
		return record.CanPlace && !hasFailed
	}
	placer = r.Next.Team()
	if !r.Next.hasTeam() {
		placer = r.tossCoin()
	}
	if !mayPlace(placer) {
		placer = Opponent(placer)
	}
	return placer, mayPlace(placer)
}

// command gives a command, and starts the controller's own timers for it.
func (r *Referee) command(command Command) {
	wait := stopTime
	if r.Phase <= InTimeout {
		wait = stopTimeAfterHalt
	}
	r.controller.resumesAt = r.Now + wait
	r.give(command)
	if r.Phase.IsPlay() && r.Stage.isBeforeHalf() {
		r.enterStage(r.Stage + 1)
	}
}

// awardRestart says how and where play will go on.
func (s *State) awardRestart(next Command, spot soccer.Vec) {
	s.Next = next
	s.Spot = spot
	s.HasSpot = true
}

// awardShootoutPenalty gives the next penalty of a shoot-out to the team whose turn it is.
func (r *Referee) awardShootoutPenalty(f *Frame) {
	taker := r.FirstKickoff
	if r.Teams[taker].ShootoutAttempts > r.Teams[Opponent(taker)].ShootoutAttempts {
		taker = Opponent(taker)
	}
	r.awardRestart(PreparePenalty.For(taker), f.penaltyMarkFor(taker))
}

// enterStage begins a stage.
func (r *Referee) enterStage(stage Stage) {
	r.Stage = stage
	r.StageTimeLeft = 0
	switch {
	case stage.IsHalf():
		r.StageTimeLeft = r.halfLength()
	case stage.isBeforeHalf():
		r.prepareHalf()
	case stage != Shootout:
		r.Next = NoCommand
		r.HasSpot = false
		r.Events = nil
		r.command(Halt)
	}
	if stage.IsBreak() {
		r.StageTimeLeft = r.Rules.Break
	}
}

func (r *Referee) halfLength() time.Duration {
	if r.Stage > ExtraTimeBreak {
		return r.Rules.Half / 2
	}
	return r.Rules.Half
}

// prepareHalf awards a half's kick-off, and renews what the teams have for each half or for extra time.
func (r *Referee) prepareHalf() {
	const normalTimeouts, normalTimeoutTime = 4, 5 * time.Minute
	taker := r.FirstKickoff
	if r.Stage == SecondHalfPre || r.Stage == ExtraSecondHalfPre {
		taker = Opponent(taker)
	}
	r.awardRestart(PrepareKickoff.For(taker), soccer.Vec{})

	for i := range r.Teams {
		team := &r.Teams[i]
		team.PlacementFailures = 0
		switch r.Stage {
		case FirstHalfPre:
			team.TimeoutsLeft = normalTimeouts
			team.TimeoutTimeLeft = normalTimeoutTime
		case ExtraFirstHalfPre:
			team.TimeoutsLeft = normalTimeouts / 2
			team.TimeoutTimeLeft = normalTimeoutTime / 2
		}
	}
}

// findEvents raises the events that the game controller finds by itself.
func (r *Referee) findEvents(f *Frame) {
	ball := f.Ball.Position
	switch {
	case r.Phase == Placing && r.ActionTimeLeft <= 0:
		r.handle(f, Event{Type: PlacementFailed, By: wholeTeam(r.Taker), Location: ball, Amount: Distance(ball, r.Spot)})
	case r.Phase == Penalty && r.ActionTimeLeft <= 0:
		r.handle(f, Event{Type: PenaltyFailed, By: wholeTeam(r.Taker), Location: ball})
	}
	r.checkStalemate(f)
	r.checkRobotCounts(f)
}

// checkStalemate stops play if the ball has stayed in a defence area, or in one place, for too long.
func (r *Referee) checkStalemate(f *Frame) {
	const stillRadius = 0.1
	c, ball := &r.controller, f.Ball.Position
	if r.Phase != Running || Distance(ball, c.stillLocation) > stillRadius {
		c.stillLocation = ball
		c.stillSince = r.Now
	}
	if distance, _ := f.AreaDistance(defenderOf(ball), ball); r.Phase != Running || distance > 0 {
		c.inAreaSince = r.Now
	}

	limit := r.divisionTime()
	switch {
	case r.Now-c.inAreaSince > limit:
		r.handle(f, Event{Type: KeeperHeldBall, By: wholeTeam(defenderOf(ball)), Location: ball, Amount: limit.Seconds()})
	case r.Now-c.stillSince > limit:
		r.handle(f, Event{Type: NoProgress, By: wholeTeam(r.Taker), Location: ball, Amount: limit.Seconds()})
	}
}

// checkRobotCounts stops play if a team has more robots than it may.
func (r *Referee) checkRobotCounts(f *Frame) {
	const timeToLeave = 10 * time.Second
	for team := range soccer.Team(2) {
		cardAt := r.controller.lastCardAt[team]
		mayBeLeaving := cardAt > 0 && r.Now-cardAt < timeToLeave
		if r.Phase.IsPlay() && f.counts[team] > r.Teams[team].AllowedRobots && !mayBeLeaving {
			r.handle(f, Event{Type: TooManyRobots, By: wholeTeam(team), Location: f.Ball.Position, Robots: f.counts[team]})
		}
	}
}
