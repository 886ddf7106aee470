package soccer

import (
	"errors"
	"math"

	"github.com/myriad/myriad/internal/core/digest"
)

var (
	errNoSuchRobot = errors.New("a robot is blue or yellow, with a number from 0 to 15")
	errAbsent      = errors.New("that robot is not on the field")
)

// Pitch is a field, a ball and two teams. Make one with [New]; after that it may be copied freely.
type Pitch struct {
	config  Config
	chassis [2]chassis // by team
	arena   arena
	// hasFlatFronts says that some robots do not meet as discs.
	hasFlatFronts bool

	ticks  uint64
	ball   ball
	robots [2 * MaxRobots]robot
	// events holds the events of the last step, and pendingEvents collects those of the next.
	events, pendingEvents Events
	solver
}

// New returns a pitch with the teams in their starting formation, and the ball at rest on the centre spot.
func New(c Config) (*Pitch, error) {
	p := &Pitch{}
	for i := range p.robots {
		p.robots[i] = robot{team: Team(i / MaxRobots), forward: Vec{X: 1}}
	}
	if err := p.Reconfigure(c); err != nil {
		return nil, err
	}
	return p, nil
}

// Config returns the pitch's configuration.
func (p *Pitch) Config() Config { return p.config }

// Reconfigure changes the configuration in mid-run. Everything stays where it is, but a team
// whose number of robots changes gains or loses the robots with the highest numbers.
func (p *Pitch) Reconfigure(c Config) error {
	if err := c.Check(); err != nil {
		return err
	}
	old := p.config
	isNewPitch := old.Tick == 0
	p.config = c
	p.arena = newArena(&c.Field)
	p.hasFlatFronts = c.Teams[Blue].Handling.FlatFront || c.Teams[Yellow].Handling.FlatFront

	for team, squad := range c.Teams {
		p.chassis[team] = newChassis(&squad, c.Gravity)
		for number := range MaxRobots {
			wasInSquad := number < old.Teams[team].Robots
			isInSquad := number < squad.Robots
			if isNewPitch || wasInSquad != isInSquad {
				id := RobotID{Team: Team(team), Number: number}
				start := c.Field.Kickoff(id)
				start.Present = isInSquad
				p.place(id, start)
			}
		}
	}
	return nil
}

// kickoffFormation holds the yellow team's starting positions, by number. Blue's are their mirror image.
var kickoffFormation = [MaxRobots]Vec{
	{1.5, 1.12}, {1.5, 0}, {1.5, -1.12}, {0.55, 0}, {2.5, 0}, {3.6, 0}, {3.2, 0.75}, {3.2, -0.75},
	{3.2, 1.5}, {3.2, -1.5}, {3.2, 2.25}, {3.2, -2.25}, {2.4, 1.5}, {2.4, -1.5}, {0.8, 2.25}, {0.8, -2.25},
}

// Kickoff returns a robot's place in grSim's starting formation, which shrinks to fit a small field.
func (f *Field) Kickoff(id RobotID) Robot {
	const neededLength, neededWidth = 8, 5
	scale := min(1, f.Length/neededLength, f.Width/neededWidth)
	position := kickoffFormation[uint(id.Number)%MaxRobots].Scale(scale)
	if id.Team == Blue {
		return Robot{Present: true, Position: Vec{X: -position.X, Y: position.Y}}
	}
	return Robot{Present: true, Position: position, Heading: math.Pi}
}

// Ticks returns how many steps have been taken.
func (p *Pitch) Ticks() uint64 { return p.ticks }

// Events returns what happened in the last step.
func (p *Pitch) Events() Events { return p.events }

// Ball returns the ball's state.
func (p *Pitch) Ball() Ball { return p.ball.Ball }

// SetBall replaces the ball's state. If the ball then overlaps something, the next step pushes them apart.
func (p *Pitch) SetBall(b Ball) error {
	if err := b.check(); err != nil {
		return err
	}
	p.ball = ball{Ball: b, isOut: p.config.Field.isOutside(b.Position, p.config.Ball.Radius)}
	return nil
}

// Robot returns a robot's state. For an invalid id it returns a robot that is not present.
func (p *Pitch) Robot(id RobotID) Robot {
	if !id.isValid() {
		return Robot{}
	}
	r := &p.robots[id.index()]
	if !r.isPresent {
		return Robot{Position: r.position, Heading: r.placedHeading}
	}
	return Robot{
		Present:  true,
		Position: r.position,
		Velocity: r.velocity,
		Heading:  r.forward.Angle(),
		Turn:     r.angularVelocity,
	}
}

// SetRobot replaces a robot's state, which may take it off the field. A robot that stays keeps its command.
func (p *Pitch) SetRobot(id RobotID, state Robot) error {
	if !id.isValid() {
		return errNoSuchRobot
	}
	if err := state.check(); err != nil {
		return err
	}
	p.place(id, state)
	return nil
}

// place replaces a robot's state, which must be valid. The controller starts from the new velocity.
func (p *Pitch) place(id RobotID, state Robot) {
	r := &p.robots[id.index()]
	command := r.command
	if !state.Present {
		command = activeCommand{}
	}
	forward := direction(state.Heading)
	*r = robot{
		team:            id.Team,
		isPresent:       state.Present,
		position:        state.Position,
		velocity:        state.Velocity,
		forward:         forward,
		midForward:      forward,
		angularVelocity: state.Turn,
		placedHeading:   forward.Angle(),
		command:         command,
		setpoint:        twist{linear: state.Velocity.toLocal(forward), angular: state.Turn},
	}
}

// Hash returns a hash of all state. Two pitches with the same hash and configuration have the same future.
func (p *Pitch) Hash() uint64 {
	b := &p.ball
	h := digest.Hash(0).Add(p.ticks).Add(uint64(b.hops))
	h = hashVectors(h, b.Position, b.Velocity, b.Spin).Float(b.Height).Float(b.Climb)
	for i := range p.robots {
		if r := &p.robots[i]; r.isPresent {
			h = r.hash(h.Add(uint64(i)))
		}
	}
	contacts := p.contacts.all()
	for i := range contacts {
		h = h.Float(contacts[i].normalImpulse).Float(contacts[i].tangentImpulse)
	}
	return h.Sum()
}

// hash extends h by the robot's state. Recordings hold such hashes, so the sequence of values,
// with its final zero, must not change.
func (r *robot) hash(h digest.Hash) digest.Hash {
	c := &r.command
	h = h.Add(uint64(c.Drive))
	h = hashVectors(h, r.position, r.velocity, r.forward).Float(r.angularVelocity).Float(r.rechargeLeft)
	h = hashVectors(h, r.setpoint.linear).Float(r.setpoint.angular).Float(c.Turn)
	for _, impulse := range r.wheelImpulses {
		h = h.Float(impulse)
	}
	h = hashVectors(h, c.Velocity)
	for _, speed := range c.Wheels {
		h = h.Float(speed)
	}
	return h.Float(c.Kick).Float(c.KickAngle).Float(c.Dribble).Float(0)
}

func hashVectors(h digest.Hash, vectors ...Vec) digest.Hash {
	for _, v := range vectors {
		h = h.Float(v.X).Float(v.Y)
	}
	return h
}
