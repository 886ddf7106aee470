package soccer

import (
	"errors"
	"fmt"
	"math"

	"github.com/myriad/myriad/internal/core/digest"
)

// Team is Blue or Yellow.
type Team int

// The teams.
const (
	Blue Team = iota
	Yellow
)

// String returns "blue" or "yellow".
func (t Team) String() string { return [...]string{"blue", "yellow"}[t&1] }

// RobotID names a robot. Its number is below [MaxRobots].
type RobotID struct {
	Team   Team
	Number int
}

// String returns a name such as "blue 3".
func (id RobotID) String() string { return fmt.Sprint(id.Team, " ", id.Number) }

func (id RobotID) isValid() bool { return uint(id.Team) < 2 && uint(id.Number) < MaxRobots }
func (id RobotID) index() int    { return int(id.Team)*MaxRobots + id.Number }

// Robot is a robot's state.
type Robot struct {
	// Present says that it is on the field. One that is not takes no room, and keeps its last place.
	Present            bool
	Position, Velocity Vec
	// Heading is from -π to π, and Turn is its rate.
	Heading, Turn float64
}

// Ball is the ball's state.
type Ball struct {
	Position, Velocity Vec
	// Height is that of its underside, and Climb is its rate.
	Height, Climb float64
	// Spin is the velocity at which it would roll without sliding: zero just after a kick, and Velocity once it rolls.
	Spin Vec
}

// Events are what happened in one step, or since the one before it.
type Events struct {
	// Touched and Kicked have bit n of a team's word set if its robot n did so.
	Touched, Kicked [2]uint16
	// Goal says that the ball has wholly entered a team's goal, which for Blue is at -x.
	Goal [2]bool
	// Out says that it has wholly left the field elsewhere.
	Out bool
}

// Limits on a state, far beyond any match.
const (
	maxDistance = 1e4
	maxSpeed    = 50
	maxTurn     = 500
)

// Pitch is a field, a ball and two teams. Make one with [New]; after that it may be copied freely.
type Pitch struct {
	config Config
	builds [2]build
	arena  arena

	ticks  uint64
	ball   ball
	robots [2 * MaxRobots]robot
	// events are those of the last step, and brewing those of the next.
	events, brewing Events
	solver
}

// New returns a pitch with the teams in their starting formation, and the ball at rest on the centre spot.
func New(c Config) (*Pitch, error) {
	p := &Pitch{}
	for i := range p.robots {
		p.robots[i] = robot{team: Team(i / MaxRobots), facing: Vec{X: 1}}
	}
	if err := p.Reconfigure(c); err != nil {
		return nil, err
	}
	return p, nil
}

// Config returns the pitch's configuration.
func (p *Pitch) Config() Config { return p.config }

// Reconfigure changes the configuration in mid-run. Everything stays where it is, but a team
// whose number of robots changes gains or loses those of the highest ids.
func (p *Pitch) Reconfigure(c Config) error {
	if err := c.Check(); err != nil {
		return err
	}
	old := p.config
	p.config, p.arena = c, newArena(&c.Field)
	for team, squad := range c.Teams {
		p.builds[team] = newBuild(&squad.Model, c.Gravity)
		for n := range MaxRobots {
			id, was := RobotID{Team(team), n}, old.Teams[team].Robots
			if old.Tick == 0 || (n < was) != (n < squad.Robots) {
				start := c.Field.Kickoff(id)
				start.Present = n < squad.Robots
				p.place(id, start)
			}
		}
	}
	return nil
}

// Kickoff returns a robot's place in grSim's starting formation, which shrinks to fit a small field.
func (f *Field) Kickoff(id RobotID) Robot {
	formation := [MaxRobots]Vec{
		{1.5, 1.12}, {1.5, 0}, {1.5, -1.12}, {0.55, 0}, {2.5, 0}, {3.6, 0}, {3.2, 0.75}, {3.2, -0.75},
		{3.2, 1.5}, {3.2, -1.5}, {3.2, 2.25}, {3.2, -2.25}, {2.4, 1.5}, {2.4, -1.5}, {0.8, 2.25}, {0.8, -2.25},
	}
	spot := formation[uint(id.Number)%MaxRobots].Scale(min(1, f.Length/8, f.Width/5))
	if id.Team == Blue {
		return Robot{Present: true, Position: Vec{-spot.X, spot.Y}}
	}
	return Robot{Present: true, Position: spot, Heading: math.Pi}
}

// Ticks returns how many steps have been taken.
func (p *Pitch) Ticks() uint64 { return p.ticks }

// Events returns what happened in the last step.
func (p *Pitch) Events() Events { return p.events }

// Ball returns the ball's state.
func (p *Pitch) Ball() Ball { return p.ball.Ball }

// SetBall puts the ball somewhere. What it then overlaps is pushed apart in the next step.
func (p *Pitch) SetBall(b Ball) error {
	var k checker
	k.within("the ball's distance from the centre", b.Position.Len(), 0, maxDistance)
	k.within("the ball's height", b.Height, 0, maxDistance)
	k.within("the ball's speed", b.Velocity.Len(), 0, maxSpeed)
	k.within("the ball's vertical speed", b.Climb, -maxSpeed, maxSpeed)
	k.within("the ball's spin", b.Spin.Len(), 0, maxSpeed)
	if k.err == nil {
		p.ball = ball{Ball: b, isOut: p.config.Field.isOutside(b.Position, p.config.Ball.Radius)}
	}
	return k.err
}

var errNoSuchRobot = errors.New("a robot is blue or yellow, with a number from 0 to 15")

// Robot returns a robot's state. One that cannot exist is not present.
func (p *Pitch) Robot(id RobotID) Robot {
	if !id.isValid() {
		return Robot{}
	}
	r := &p.robots[id.index()]
	if !r.isPresent { // which spares a look through all 32 most of its arctangents
		return Robot{Position: r.position, Heading: r.lastHeading}
	}
	return Robot{true, r.position, r.velocity, r.facing.Angle(), r.turn}
}

// SetRobot puts a robot somewhere, or takes it off the field. Its command stays in force while it is present.
func (p *Pitch) SetRobot(id RobotID, state Robot) error {
	if !id.isValid() {
		return errNoSuchRobot
	}
	var k checker
	k.within("a robot's distance from the centre", state.Position.Len(), 0, maxDistance)
	k.within("a robot's speed", state.Velocity.Len(), 0, maxSpeed)
	k.within("a robot's heading", state.Heading, -1e6, 1e6)
	k.within("a robot's turning speed", state.Turn, -maxTurn, maxTurn)
	if k.err == nil {
		p.place(id, state)
	}
	return k.err
}

func (p *Pitch) place(id RobotID, s Robot) {
	r, facing := &p.robots[id.index()], direction(s.Heading)
	order := r.order
	if !s.Present {
		order = orders{}
	}
	*r = robot{
		team: id.Team, isPresent: s.Present, position: s.Position, velocity: s.Velocity, facing: facing, midway: facing, turn: s.Turn,
		lastHeading: facing.Angle(), order: order, setpoint: twist{s.Velocity.unturned(facing), s.Turn},
	}
}

// Hash sums up all state. Pitches with the same hash and configuration go on alike.
func (p *Pitch) Hash() uint64 {
	h := digest.Hash(0).Add(p.ticks).Add(uint64(p.ball.hops))
	add := func(vectors ...Vec) {
		for _, v := range vectors {
			h = h.Float(v.X).Float(v.Y)
		}
	}
	add(p.ball.Position, p.ball.Velocity, p.ball.Spin, Vec{p.ball.Height, p.ball.Climb})
	for i := range p.robots {
		if r, c := &p.robots[i], &p.robots[i].order.Command; r.isPresent {
			h = h.Add(uint64(i)).Add(uint64(c.Drive))
			add(r.position, r.velocity, r.facing, Vec{r.turn, r.recharge}, r.setpoint.linear, Vec{r.setpoint.turn, c.Turn},
				Vec{r.impulses[0], r.impulses[1]}, Vec{r.impulses[2], r.impulses[3]},
				c.Velocity, Vec{c.Wheels[0], c.Wheels[1]}, Vec{c.Wheels[2], c.Wheels[3]}, Vec{c.Kick, c.KickAngle}, Vec{X: c.Dribble})
		}
	}
	for i := range p.contactCount {
		add(Vec{p.contacts[i].push, p.contacts[i].rub})
	}
	return h.Sum()
}
