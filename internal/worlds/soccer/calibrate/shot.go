package calibrate

import (
	"cmp"
	"context"
	"math"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/soccer"
)

const (
	// MaxShotSpeed is the fastest that a shot may be, in m/s.
	MaxShotSpeed = 20
	maxShotRows  = MaxRows / 2
	// openFieldSize is the length and width of a field whose walls are out of the way.
	openFieldSize = 100
	degree        = math.Pi / 180
)

// A Shot is a kick on open ground.
type Shot struct {
	From  soccer.Vec
	Speed float64
	// Heading and Elevation are in degrees.
	Heading, Elevation float64
	// IsRolling gives the ball the spin of a rolling one from the start.
	IsRolling bool
	// Interval is the time between rows.
	Interval float64
	// Duration is the time of the last row. If it is 0, the shot lasts until the ball stops,
	// and at least for MinDuration.
	Duration, MinDuration float64
}

// Run simulates the shot. The ball always travels along +x on an empty field, and each row is then
// turned to the shot's heading. The ball is moved back whenever it passes the middle of that field
// on the ground, so that it never reaches a wall.
func (s *Shot) Run(ctx context.Context, config soccer.Config) (*Trajectory, error) {
	start := soccer.Vec{X: 1 - openFieldSize/2}
	pitch, err := s.kick(config, start)
	if err != nil {
		return nil, err
	}

	trajectory := &Trajectory{Radius: config.Ball.Radius}
	movedBack := 0.0
	for ctx.Err() == nil {
		ball := pitch.Ball()
		now := float64(pitch.Ticks()) / (1 / s.Interval)
		distance := movedBack + ball.Position.X - start.X
		trajectory.Moments = append(trajectory.Moments, s.moment(now, distance, ball, trajectory.Radius))

		isOnGround := ball.Height == 0 && ball.Climb == 0
		isAtRest := isOnGround && ball.Velocity == (soccer.Vec{})
		mayEnd := isAtRest || s.Duration > 0
		switch {
		case mayEnd && now >= cmp.Or(s.Duration, s.MinDuration):
			return trajectory, nil
		case len(trajectory.Moments) == maxShotRows:
			return nil, source.Errorf("the shot has more rows than the limit of %d", maxShotRows)
		case isOnGround && ball.Position.X > 0:
			movedBack = distance
			ball.Position = start
			if err := pitch.SetBall(ball); err != nil {
				return nil, source.Errorf("%v", err)
			}
		case ball.Position.X > openFieldSize/2-1:
			return nil, source.Errorf("the ball still hops after %d m", openFieldSize-2)
		}
		pitch.Step()
	}
	return nil, ErrInterrupted
}

// kick returns an empty field on which the ball has just been kicked along +x.
func (s *Shot) kick(config soccer.Config, from soccer.Vec) (*soccer.Pitch, error) {
	const minInterval, maxInterval = 1e-4, 0.1
	if s.Interval < minInterval || s.Interval > maxInterval {
		return nil, source.Errorf("--every: got %g s, want a time from 100us to 100ms", s.Interval)
	}
	config.Teams[soccer.Blue].Robots = 0
	config.Teams[soccer.Yellow].Robots = 0
	config.Field.Length = openFieldSize
	config.Field.Width = openFieldSize
	config.Tick = s.Interval
	pitch, err := soccer.New(config)
	if err != nil {
		return nil, source.Errorf("%v", err)
	}

	launch := soccer.Vec{X: s.Speed}.Rotate(s.Elevation * degree)
	ball := soccer.Ball{Position: from, Velocity: soccer.Vec{X: launch.X}, Climb: launch.Y}
	if s.IsRolling {
		ball.Spin = ball.Velocity
	}
	if err := pitch.SetBall(ball); err != nil {
		return nil, source.Errorf("%v", err)
	}
	return pitch, nil
}

// moment returns the row for a ball that has travelled some distance along +x.
func (s *Shot) moment(time, distance float64, ball soccer.Ball, radius float64) Moment {
	alongHeading := func(length float64) soccer.Vec { return soccer.Vec{X: length}.Rotate(s.Heading * degree) }
	position := s.From.Add(alongHeading(distance))
	velocity := alongHeading(ball.Velocity.X)
	spin := alongHeading(ball.Spin.X / radius)
	// The axis of rotation is at right angles to the spin. Subtracting from 0 avoids a negative zero.
	return Moment{time, position.X, position.Y, ball.Height + radius, velocity.X, velocity.Y, 0 - spin.Y, spin.X}
}
