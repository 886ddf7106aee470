// Package referee referees a Small Size match by the league's rule book, on simulated time.
//
// The work is divided as it is at a tournament:
//
//	detector    watches the field and raises game events, as an auto-referee does
//	controller  turns events and time into commands, cards and stages, as the game controller does
//	assistant   does what people do on the field: it moves the ball, and takes robots off
//
// All three share one State, which is what the teams are told. When the league's own game controller
// referees, its messages replace the controller, and the other two work on unchanged.
//
// A Referee is a value, and a copy can go on independently. Lengths are in metres. Blue defends the
// goal at -x throughout. A product that feeds a sum is converted with float64, so that no CPU fuses them.
package referee

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

// randomStream is the stream of the referee's coin.
const randomStream = 1

// Rules are the choices that the rule book leaves to a tournament. Arrays are indexed by team.
type Rules struct {
	// Half is the playing time of one half. A half of extra time is half as long.
	Half time.Duration `json:"half_ns"`
	// Break is the length of every break between two stages.
	Break time.Duration `json:"break_ns"`
	// IsKnockout decides a draw by extra time, and then by a shoot-out.
	IsKnockout bool `json:"knockout"`
	// PlacesBall says which teams are asked to place the ball.
	PlacesBall [2]bool   `json:"places_ball"`
	Keepers    [2]int    `json:"keepers"`
	Names      [2]string `json:"names"`
	// IsExternal leaves the commands to the league's game controller.
	IsExternal bool `json:"external"`
}

// DefaultRules returns the rules of a group match, but with short breaks.
func DefaultRules() Rules {
	return Rules{
		Half:       5 * time.Minute,
		Break:      2 * time.Second,
		PlacesBall: [2]bool{true, true},
		Names:      [2]string{"Blue", "Yellow"},
	}
}

// Check returns an error if no match could be played by the rules.
func (r *Rules) Check() error {
	if r.Half <= 0 || r.Break < 0 {
		return errors.New("a half must have a length, and a break cannot be negative")
	}
	for _, keeper := range r.Keepers {
		if keeper < 0 || keeper >= soccer.MaxRobots {
			return fmt.Errorf("got the keeper %d, want 0 to %d", keeper, soccer.MaxRobots-1)
		}
	}
	return nil
}

// A Referee referees one match. A match's digest covers all its fields.
type Referee struct {
	State
	Rules Rules
	Tally Tally
	// Frame is the field after the last tick.
	Frame Frame
	// FirstKickoff is the team that won the toss.
	FirstKickoff soccer.Team
	// HasForfeited says which team has lost by forfeit, if any.
	HasForfeited [2]bool

	coin       sim.Rand
	detector   detector
	controller controller
	assistant  assistant
	// news holds the events that TakeNews has not yet handed over.
	news []Event
}

// Tally holds the figures of a match that the league's messages lack. Its pairs are indexed by team.
type Tally struct {
	// Events counts the events by type.
	Events [eventTypeCount]int
	// Shots counts the kicks that would have reached the goal, had nobody been in the way.
	Shots [2]int
	// Possession is the playing time for which each team was the last to have touched the ball.
	Possession [2]time.Duration
}

// ShareOfPossession returns a team's share of the playing time so far, to three decimals.
func (t *Tally) ShareOfPossession(team soccer.Team) float64 {
	total := max(t.Possession[soccer.Blue]+t.Possession[soccer.Yellow], 1)
	return math.Round(1000*float64(t.Possession[team])/float64(total)) / 1000
}

// New returns a referee whose match is halted before the first half.
func New(rules Rules, isDivisionA bool, seed uint64) Referee {
	r := Referee{Rules: rules, coin: sim.NewRand(seed, randomStream)}
	r.IsDivisionA = isDivisionA
	r.FirstKickoff = r.tossCoin()
	for team := range r.Teams {
		r.Teams[team] = Team{Keeper: rules.Keepers[team], CanPlace: rules.PlacesBall[team]}
	}
	r.updateAllowedRobots()
	r.enterStage(FirstHalfPre)
	return r
}

func (r *Referee) tossCoin() soccer.Team { return soccer.Team(r.coin.IntN(2)) }

// Judge looks at the tick that has just ended at the time now. It may move the ball and the robots.
// The first kick-off waits until areTeamsReady is set.
func (r *Referee) Judge(pitch *soccer.Pitch, now time.Duration, areTeamsReady bool) {
	frame := &r.Frame
	frame.Capture(pitch)
	elapsed := now - r.Now
	r.runClocks(now)

	events := r.detector.detect(&r.State, frame)
	r.keepTally(frame, elapsed)
	r.noteBallInPlay(frame.Ball.Position)
	if r.Rules.IsExternal {
		r.news = append(slices.Clip(r.news), events...)
	} else {
		r.Control(frame, events, areTeamsReady)
	}
	r.assistant.assist(&r.State, frame, pitch)
}

// TakeNews returns the events since its last call. Under an external controller these are the
// events to send to it. They change no result, so it must be called before a digest is taken.
func (r *Referee) TakeNews() []Event {
	news := r.news
	r.news = nil
	return news
}

// BarredRobot returns the robot that took the last restart, for as long as it may not touch the ball again.
func (r *Referee) BarredRobot() (soccer.RobotID, bool) {
	return r.detector.taker, r.detector.hasTaker && r.Phase == Running
}

// SinceLastKick returns the time since a robot last kicked the ball, or since the last command.
func (r *Referee) SinceLastKick() time.Duration { return r.Now - r.detector.lastKickAt }

// keepTally counts the possession and the shots of one tick.
func (r *Referee) keepTally(f *Frame, elapsed time.Duration) {
	if !r.Phase.IsPlay() {
		return
	}
	r.Tally.Possession[r.detector.lastTouch.Team] += elapsed
	for team := range soccer.Team(2) {
		if f.Events.Kicked[team] != 0 && f.isShot(team) {
			r.Tally.Shots[team]++
		}
	}
}

// Forfeit ends the match at once, with a loss for a team. It does nothing once the match is over.
func (r *Referee) Forfeit(team soccer.Team) {
	if r.Stage != PostGame {
		r.HasForfeited[team] = true
		r.enterStage(PostGame)
	}
}

// Winner returns the team that has won. There is none in a draw, or before the match is over.
func (r *Referee) Winner() (winner soccer.Team, hasWinner bool) {
	for team := range soccer.Team(2) {
		if r.HasForfeited[team] {
			return Opponent(team), true
		}
	}
	if r.lead() < 0 {
		winner = soccer.Yellow
	}
	return winner, r.Stage == PostGame && r.lead() != 0
}
