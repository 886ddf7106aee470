package referee

import (
	"math"

	"github.com/myriad/myriad/soccer"
)

// isSetPiece reports whether a kick-off or a penalty comes next. No team places the ball for those.
func (s *State) isSetPiece() bool {
	isPreparing := s.Phase == PreparingKickoff || s.Phase == PreparingPenalty
	return isPreparing || s.Next.Kind() == PrepareKickoff || s.Next.Kind() == PreparePenalty
}

// isFieldReady reports whether the ball and all robots are where the next command needs them.
func (s *State) isFieldReady(f *Frame) bool {
	for i := range f.Players() {
		p := &f.players[i]
		if !s.isInPosition(f, p) || f.counts[p.Team] > s.Teams[p.Team].AllowedRobots {
			return false
		}
	}
	return s.isBallReady(f)
}

// isBallReady reports whether play can restart from where the ball is.
func (s *State) isBallReady(f *Frame) bool {
	const maxSpeed, maxMiss, minAreaDistance = 0.2, 1.0, 0.7
	ball := f.Ball.Position
	miss := Distance(ball, s.Spot)
	if f.Ball.Velocity.Len() > maxSpeed || f.Ball.Height > 0 {
		return false
	}
	if miss <= placementTolerance {
		return true
	}
	areaDistance, _ := f.AreaDistance(defenderOf(ball), ball)
	return !s.isSetPiece() && miss <= maxMiss && f.Inside(ball, 0) == ball && areaDistance >= minAreaDistance
}

// isInPosition reports whether a robot lets the next command be given.
func (s *State) isInPosition(f *Frame, p *Player) bool {
	// The league's game controller forgives this much of the gap to the ball.
	const tolerance = 0.05
	switch {
	case s.Phase == PreparingKickoff:
		return p.Position.X*Forward(p.Team) <= -p.Radius
	case s.Phase == PreparingPenalty && s.isDefendingKeeper(p):
		goal := f.GoalOf(p.Team)
		return math.Abs(p.Position.X-goal.X) <= p.Radius && math.Abs(p.Position.Y) <= f.GoalWidth/2
	case s.Phase == PreparingPenalty:
		isBehind := (f.Ball.Position.X-p.Position.X)*Forward(s.Taker) > PenaltyDistance
		return isBehind || p == f.NearestToBall(s.Taker, s.Teams[s.Taker].Keeper)
	case s.Next == DirectFree.For(p.Team):
		return true
	}
	return f.gapToBall(p) >= KeepOutRadius-tolerance
}

func (s *State) isDefendingKeeper(p *Player) bool {
	return p.Team != s.Taker && p.Number == s.Teams[p.Team].Keeper
}

// NearestToBall returns a team's robot that is nearest to the ball, or nil. The keeper counts only if it is alone.
func (f *Frame) NearestToBall(team soccer.Team, keeper int) (nearest *Player) {
	players := f.Team(team)
	for i := range players {
		p := &players[i]
		if p.Number == keeper && len(players) > 1 {
			continue
		}
		if nearest == nil || f.gapToBall(p) < f.gapToBall(nearest) {
			nearest = p
		}
	}
	return nearest
}
