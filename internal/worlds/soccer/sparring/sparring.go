// Package sparring is the scripted team of a refereed match.
//
// In every tick each robot gets a role afresh. The keeper guards the goal. The robot that can reach
// the ball first is the striker, and shoots or passes. The others defend, or offer themselves for a
// pass. The referee's phase decides which zones a robot must keep out of, and navigation.go steers
// round those and round the other robots.
//
// The team remembers nothing, so it can play on from any state. Its errors of aim are drawn from the
// run's seed, so that each seed gives another match. Figures are in metres, seconds and radians, and
// were tuned on whole matches. A product that feeds a sum is converted with float64, so that no CPU fuses them.
package sparring

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

// firstStream is the first of the team's random streams. The radio's and the cameras' lie below it.
const firstStream = 1 << 62

// A robot that only keeps its station gets a new command once in stationInterval ticks.
const stationInterval = 3

type player = referee.Player

// A situation is one team's view of one tick.
type situation struct {
	*referee.Frame
	pitch   *soccer.Pitch
	referee *referee.Referee
	seed    uint64
	team    soccer.Team
	// forward is the sign of x in the other team's half.
	forward         float64
	goal, farGoal   soccer.Vec
	mates, rivals   []player
	keeper, striker *player
	// focus is the point that the team forms up round: the ball, or in a stoppage the spot where it will be.
	focus soccer.Vec
	// path holds the ball's future positions in open play. The first pathLength are in use.
	path       [pathSteps]soccer.Vec
	pathLength int
}

// Play commands a whole team for one tick. It sees the field as the referee last saw it.
func Play(pitch *soccer.Pitch, r *referee.Referee, team soccer.Team, seed uint64) {
	frame := &r.Frame
	s := situation{
		Frame:   frame,
		pitch:   pitch,
		referee: r,
		seed:    seed,
		team:    team,
		forward: referee.Forward(team),
		goal:    frame.GoalOf(team),
		farGoal: frame.GoalOf(referee.Opponent(team)),
		mates:   frame.Team(team),
		rivals:  frame.Team(referee.Opponent(team)),
		focus:   frame.Inside(frame.Ball.Position, 0),
	}
	if r.HasSpot {
		s.focus = r.Spot
	}
	s.chooseRoles()

	rank := 0
	for i := range s.mates {
		me := &s.mates[i]
		var command soccer.Command
		switch {
		case r.Phase == referee.Halted:
			// The zero command stops the robot.
		case me == s.striker:
			command = s.strike(me)
		case me == s.keeper:
			command = s.keepGoal(me)
		case (pitch.Ticks()+uint64(rank))%stationInterval != 0:
			rank++
			continue
		default:
			command = s.driveTo(me, s.station(rank), s.Ball.Position, s.usualLimits())
			rank++
		}
		_ = pitch.Command(me.RobotID, command) // The robot is present, and the values are in range.
	}
}

// chooseRoles picks the keeper and the striker. Either is nil if the team has no robot for it.
func (s *situation) chooseRoles() {
	keeperNumber := s.referee.Teams[s.team].Keeper
	for i := range s.mates {
		if s.mates[i].Number == keeperNumber {
			s.keeper = &s.mates[i]
		}
	}

	switch {
	case s.isPenalty() && s.referee.Taker != s.team:
		// Only the keeper takes part.
	case s.referee.Phase == referee.Running:
		s.predictPath()
		s.striker = s.firstToBall()
	case len(s.mates) > 1 || s.isOurRestart():
		s.striker = s.NearestToBall(s.team, keeperNumber)
	}
}

func (s *situation) isPenalty() bool {
	return s.referee.Phase == referee.PreparingPenalty || s.referee.Phase == referee.Penalty
}

// isOurRestart reports whether this team is to place the ball, or to play it first.
func (s *situation) isOurRestart() bool {
	r := s.referee
	if r.Phase <= referee.Stopped {
		return r.Next.Kind() >= referee.PrepareKickoff && r.Next.Team() == s.team
	}
	return r.Phase != referee.Running && r.Taker == s.team
}

// strike commands the striker, whose task depends on the phase.
func (s *situation) strike(me *player) soccer.Command {
	phase := s.referee.Phase
	switch {
	case phase == referee.Running:
		return s.attack(me)
	case !s.isOurRestart() || phase <= referee.Stopped:
		return s.waitNearBall(me)
	case phase == referee.Placing:
		return s.placeBall(me)
	case phase == referee.Penalty:
		return s.takePenalty(me)
	case phase.IsRestart():
		return s.takeRestart(me)
	}
	const standOff = 0.25
	limits := s.usualLimits()
	limits.ballRadius = standOff - ballClearance
	return s.driveTo(me, s.Ball.Position.Add(soccer.Vec{X: float64(-s.forward * standOff)}), s.farGoal, limits)
}

// jitter returns a number from -1 to 1 that stays the same for a period of time. purpose keeps several apart.
func (s *situation) jitter(purpose uint64, period time.Duration) float64 {
	const purposes = 16
	interval := uint64(s.referee.Now / period)
	random := sim.NewRand(s.seed, firstStream+(2*interval+uint64(s.team))*purposes+purpose)
	return float64(2*random.Float64()) - 1
}

// These are the purposes of jitter.
const (
	forAim = iota
	forKeeper
	forDaring
	forWings
)
