package vision

import (
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// These are the protocol's numbers for what a tracker can do.
const (
	detectsFlyingBalls = 1
	detectsKickedBalls = 3
)

func point2(v soccer.Vec) *ssl.Point { return &ssl.Point{X: optional(v.X), Y: optional(v.Y)} }

func point3(v soccer.Vec, z float64) *ssl.Point3 {
	return &ssl.Point3{X: optional(v.X), Y: optional(v.Y), Z: optional(z)}
}

// Track returns the true state after the last tick, in metres. Its times are the epoch plus the simulated seconds.
func Track(m *match.Match, epoch float64) *ssl.TrackedFrame {
	pitch := m.Pitch()
	ball := pitch.Ball()
	frame := &ssl.TrackedFrame{
		Frame:        new(uint32(pitch.Ticks())),
		Time:         new(epoch + m.TimeOf(pitch.Ticks()).Seconds()),
		Capabilities: []int32{detectsFlyingBalls, detectsKickedBalls},
		Balls: []*ssl.TrackedBall{{
			Position:   point3(ball.Position, ball.Height),
			Velocity:   point3(ball.Velocity, ball.Climb),
			Visibility: optional(1),
		}},
	}
	for id, robot := range play.Robots(pitch) {
		frame.Robots = append(frame.Robots, &ssl.TrackedRobot{
			Robot:      match.NameOf(id),
			Position:   point2(robot.Position),
			Heading:    optional(robot.Heading),
			Velocity:   point2(robot.Velocity),
			Turn:       optional(robot.Turn),
			Visibility: optional(1),
		})
	}
	if kick, isOngoing := m.OngoingKick(); isOngoing {
		frame.Kick = &ssl.TrackedKick{
			Position: point2(kick.Ball.Position),
			Velocity: point3(kick.Ball.Velocity, kick.Ball.Climb),
			Time:     new(epoch + kick.At.Seconds()),
			Robot:    match.NameOf(kick.By),
		}
	}
	return frame
}
