package referee

import (
	"math"
	"slices"
	"time"

	"github.com/myriad/myriad/soccer"
)

// These are how long the assistant waits after a command.
const (
	// fetchDelay applies to a ball that no team will be asked to place.
	fetchDelay = 500 * time.Millisecond
	// placingDelay applies to any other ball, so that the controller can first ask a team.
	placingDelay = 3 * time.Second
	// patience applies to a robot that holds up the match.
	patience = 12 * time.Second
)

// An assistant does by hand what the teams cannot do, or fail to do, so that no stoppage lasts for ever.
type assistant struct {
	// isSentOff marks the robots that the assistant has taken off, and will bring back.
	isSentOff perRobot[bool]
	// allowedRobots is each team's limit in the last tick.
	allowedRobots [2]int
}

// assist acts on the pitch after one tick. The pitch accepts every state that it sets.
func (a *assistant) assist(s *State, f *Frame, pitch *soccer.Pitch) {
	if s.Stage == PostGame {
		return
	}
	if s.needsBallMoved(f) {
		_ = pitch.SetBall(soccer.Ball{Position: s.Spot})
	}
	moveObstructingRobots(s, f, pitch)
	for team := range soccer.Team(2) {
		a.enforceRobotLimit(s, f, pitch, team)
	}
}

// needsBallMoved reports whether the ball is away from its spot, and no team is going to put it there.
func (s *State) needsBallMoved(f *Frame) bool {
	const exact = 0.01
	if !s.HasSpot || s.Phase.IsPlay() || s.commandAge() < fetchDelay {
		return false
	}
	miss := Distance(f.Ball.Position, s.Spot)
	switch {
	case f.isBallBeyondWalls():
		return true
	case s.Phase == Placing:
		return false
	case s.Phase == Halted || s.isSetPiece():
		return miss > exact
	}
	return s.commandAge() >= placingDelay && (miss > placementTolerance || !s.isBallReady(f))
}

// moveObstructingRobots moves the robots that the match is waiting for. In a halt it also moves those
// of a team that has been called for standing too near the other team's defence area.
func moveObstructingRobots(s *State, f *Frame, pitch *soccer.Pitch) {
	isWaiting := s.Phase == Stopped || s.Phase == PreparingKickoff || s.Phase == PreparingPenalty
	isOverdue := isWaiting && s.commandAge() >= patience
	if !isOverdue && s.Phase != Halted {
		return
	}
	for i := range f.Players() {
		p := &f.players[i]
		isAtArea := f.gapToArea(Opponent(p.Team), p) < AreaMargin && s.countEvents(TooCloseToArea, p.Team) > 0
		switch {
		case isOverdue && s.Phase == PreparingPenalty && s.isDefendingKeeper(p) && !s.isInPosition(f, p):
			putRobot(pitch, p, f.GoalOf(p.Team))
		case isOverdue && !s.isInPosition(f, p):
			side := -Forward(p.Team)
			if s.Phase == PreparingPenalty {
				side = -Forward(s.Taker)
			}
			putRobot(pitch, p, f.freePlace(side))
		case isAtArea:
			putRobot(pitch, p, f.freePlace(-Forward(p.Team)))
		}
	}
}

// putRobot sets a robot down at rest, on the pitch and in its frame.
func putRobot(pitch *soccer.Pitch, p *Player, position soccer.Vec) {
	p.Robot = soccer.Robot{Present: true, Position: position, Heading: p.Heading}
	_ = pitch.SetRobot(p.RobotID, p.Robot)
}

// freePlace returns a place at the touch line, in the half with the sign side, that is clear of the ball
// and of all robots. The places begin near the corner, so that they are behind a penalty mark.
func (f *Frame) freePlace(side float64) soccer.Vec {
	const spacing, perRow = 0.25, 4
	corner := f.Corner()
	for i := 0; ; i++ {
		inset := soccer.Vec{X: float64(1 + i%perRow), Y: float64(i / perRow)}.Scale(spacing)
		place := soccer.Vec{
			X: math.Copysign(corner.X-inset.X, side),
			Y: float64(math.Copysign(1, -f.Ball.Position.Y) * (corner.Y - inset.Y)),
		}
		isTaken := slices.ContainsFunc(f.Players(), func(p Player) bool { return Distance(p.Position, place) < spacing })
		if !isTaken {
			return place
		}
	}
}

// enforceRobotLimit takes a robot off when a card is shown, and any other surplus robot in a stoppage.
// It brings a robot back when a card has run out.
func (a *assistant) enforceRobotLimit(s *State, f *Frame, pitch *soccer.Pitch, team soccer.Team) {
	allowed := s.Teams[team].AllowedRobots
	hasNewCard := allowed < a.allowedRobots[team]
	a.allowedRobots[team] = allowed

	surplus := f.counts[team] - allowed
	if surplus > 0 && (hasNewCard || !s.Phase.IsPlay()) {
		a.sendOff(f.Team(team), s.Teams[team].Keeper, surplus, pitch)
	}
	if number := slices.Index(a.isSentOff[team][:], true); surplus < 0 && number >= 0 {
		id := soccer.RobotID{Team: team, Number: number}
		*a.isSentOff.of(id) = false
		if !pitch.Robot(id).Present {
			_ = pitch.SetRobot(id, soccer.Robot{Present: true, Position: f.freePlace(-Forward(team))})
		}
	}
}

// sendOff takes off a number of a team's robots, from the highest number down. The keeper goes last.
func (a *assistant) sendOff(players []Player, keeper, count int, pitch *soccer.Pitch) {
	sparesKeeper := count < len(players)
	for _, p := range slices.Backward(players) {
		if count == 0 || p.Number == keeper && sparesKeeper {
			continue
		}
		count--
		*a.isSentOff.of(p.RobotID) = true
		_ = pitch.SetRobot(p.RobotID, soccer.Robot{Position: p.Position, Heading: p.Heading})
	}
}
