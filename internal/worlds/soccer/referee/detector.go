package referee

import (
	"time"

	"github.com/myriad/myriad/soccer"
)

// repeatInterval is the least time between two like fouls of one team. Robots also have this long
// to obey a new command.
const repeatInterval = 2 * time.Second

// perRobot holds a value for each robot, by team and number.
type perRobot[T any] [2][soccer.MaxRobots]T

func (p *perRobot[T]) of(id soccer.RobotID) *T { return &p[id.Team][id.Number] }

// A detector raises the events that an auto-referee does. It sees the true state of the field.
type detector struct {
	// commandCount is that of the state in the last tick.
	commandCount uint32
	// hasStoppedPlay is set from an event that ends the current phase until the next command.
	// An external controller takes a few ticks to give that.
	hasStoppedPlay bool
	// quietUntil is the time before which an event is not raised again, by team and type.
	quietUntil [2][eventTypeCount]time.Duration
	// hasOffended marks the robots that have had a foul which counts only once for each command.
	hasOffended perRobot[bool]
	// interferenceSince is when each robot began to stand in the way of a placement, or 0.
	interferenceSince perRobot[time.Duration]

	// lastBall and lastVelocities are from the tick before.
	lastBall       soccer.Ball
	lastVelocities perRobot[soccer.Vec]

	// lastTouch is the robot that touched the ball last, and touchLocation is where the ball was.
	lastTouch     soccer.RobotID
	touchLocation soccer.Vec
	// lastKickAt is the time of the last kick, or of the last command if that came later.
	lastKickAt time.Duration
	// maxHeights is the ball's greatest height since each team last touched it.
	maxHeights [2]float64
	// taker took the last restart. hasTaker is set until another robot has touched the ball.
	taker             soccer.RobotID
	hasTaker          bool
	isStraightKickoff bool
	// isFlyingOut is set while a ball that has left the field in play is still in the air.
	isFlyingOut bool
	dribbles    perRobot[dribble]
}

// A dribble is one robot's unbroken contact with the ball.
type dribble struct {
	isActive bool
	start    soccer.Vec
}

// A detection is the detector's work on one tick.
type detection struct {
	*detector
	state  *State
	frame  *Frame
	events []Event
}

// detect returns the events of the last tick.
func (d *detector) detect(state *State, frame *Frame) []Event {
	if d.commandCount != state.CommandCount {
		d.beginCommand(state)
	}
	work := detection{detector: d, state: state, frame: frame}
	isMatchOn := state.Stage.IsHalf() || state.Stage == Shootout
	if isMatchOn && !d.hasStoppedPlay {
		work.checkPhase()
	}
	work.checkBoundaryCrossing()

	d.lastBall = frame.Ball
	for i := range frame.Players() {
		p := &frame.players[i]
		*d.lastVelocities.of(p.RobotID) = p.Velocity
	}
	return work.events
}

// beginCommand forgets what applied only to the previous command.
func (d *detector) beginCommand(state *State) {
	d.commandCount = state.CommandCount
	d.hasStoppedPlay = false
	d.lastKickAt = state.Now
	d.hasOffended = perRobot[bool]{}
	d.interferenceSince = perRobot[time.Duration]{}
	d.dribbles = perRobot[dribble]{}
	d.hasTaker = false
	if state.Phase.IsPlay() {
		// If nobody touches the ball before it leaves the field, the team that should have is to blame.
		d.lastTouch = wholeTeam(state.Taker)
		d.touchLocation = state.ballAtCommand
		d.maxHeights = [2]float64{}
		d.isStraightKickoff = state.Phase == Kickoff
	}
}

// checkPhase applies the rules of the current phase.
func (d *detection) checkPhase() {
	phase := d.state.Phase
	if phase > InTimeout {
		d.checkCrashes()
	}
	if phase == Stopped || phase == FreeKick {
		d.checkDistanceToArea()
	}
	switch {
	case phase == Stopped:
		d.checkSpeedInStop()
	case phase == Placing:
		d.checkInterference()
		d.checkPlacement()
	case phase.IsRestart():
		d.checkDistanceToKick()
	}
	if phase.IsPlay() {
		d.checkTouches()
		d.checkBallOut()
	}
	if phase == Penalty {
		d.checkPenalty()
	}
}

// raise reports an event.
func (d *detection) raise(e Event) {
	e.At = d.state.Now
	d.events = append(d.events, e)
}

// raiseSparingly reports an event, unless its team has just had one of the same type.
func (d *detection) raiseSparingly(e Event) {
	quietUntil := &d.quietUntil[e.By.Team][e.Type]
	if d.state.Now >= *quietUntil {
		*quietUntil = d.state.Now + repeatInterval
		d.raise(e)
	}
}

// stopPlay reports an event that ends the current phase. Only the first such event counts.
func (d *detection) stopPlay(e Event) {
	if !d.hasStoppedPlay {
		d.hasStoppedPlay = true
		d.raise(e)
	}
}
