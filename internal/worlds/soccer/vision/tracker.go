package vision

import (
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

func nameOf(id soccer.RobotID) *ssl.RobotName {
	return &ssl.RobotName{Number: new(uint32(id.Number)), Team: new(2 - int32(id.Team))}
}

func point3(v soccer.Vec, z float64) *ssl.Point3 {
	return &ssl.Point3{X: float(v.X), Y: float(v.Y), Z: float(z)}
}
func point2(v soccer.Vec) *ssl.Point { return &ssl.Point{X: float(v.X), Y: float(v.Y)} }

// Track returns the truth about the last tick. Its times are simulated seconds, after an epoch.
func Track(m *match.Match, epoch float64) *ssl.TrackedFrame {
	const flyingBalls, kickedBalls = 1, 3
	p, b := m.Pitch(), m.Pitch().Ball()
	frame := &ssl.TrackedFrame{
		Frame: new(uint32(p.Ticks())), Time: new(epoch + m.TimeOf(p.Ticks()).Seconds()), Capabilities: []int32{flyingBalls, kickedBalls},
		Balls: []*ssl.TrackedBall{{Position: point3(b.Position, b.Height), Velocity: point3(b.Velocity, b.Climb), Visibility: float(1)}},
	}
	for id, r := range play.Robots(p) {
		frame.Robots = append(frame.Robots, &ssl.TrackedRobot{
			Robot: nameOf(id), Position: point2(r.Position), Heading: float(r.Heading), Velocity: point2(r.Velocity), Turn: float(r.Turn), Visibility: float(1),
		})
	}
	if kick, isFree := m.OngoingKick(); isFree {
		frame.Kick = &ssl.TrackedKick{
			Position: point2(kick.Ball.Position), Velocity: point3(kick.Ball.Velocity, kick.Ball.Climb),
			Time: new(epoch + kick.At.Seconds()), Robot: nameOf(kick.By),
		}
	}
	return frame
}
