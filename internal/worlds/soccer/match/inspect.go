package match

import (
	"fmt"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/soccer"
)

func entry(name, format string, values ...any) world.Entry {
	return world.Entry{Name: name, Value: fmt.Sprintf(format, values...)}
}

// Inspect implements world.Inspector.
func (m *Match) Inspect(id uint64) (*world.Details, bool) {
	if id == ballID {
		ball := m.pitch.Ball()
		return &world.Details{Facts: []world.Entry{
			entry("speed", "%.2f m/s", ball.Velocity.Len()),
			entry("height", "%.3f m", ball.Height),
			entry("slip", "%.2f m/s", ball.Velocity.Sub(ball.Spin).Len()),
		}}, true
	}

	robotID := robotOfSceneID(id)
	robot := m.pitch.Robot(robotID)
	if !robot.Present {
		return nil, false
	}
	// One step of a copy gives the acceleration.
	future := m.pitch
	future.Step()
	acceleration := future.Robot(robotID).Velocity.Sub(robot.Velocity).Len() / m.settings.Tick
	facts := []world.Entry{
		entry("speed", "%.2f m/s", robot.Velocity.Len()),
		entry("acceleration", "%.2f m/s²", acceleration),
		entry("turn", "%.2f rad/s", robot.Turn),
		entry("has the ball", "%v", m.pitch.HasBall(robotID)),
	}
	return &world.Details{Facts: facts, State: describeCommand(m.pitch.Commanded(robotID))}, true
}

// describeCommand lists the command that a robot follows, for the viewer.
func describeCommand(c soccer.Command) []world.Entry {
	axes := "forward, left"
	if c.Drive == soccer.Global {
		axes = "along x, y"
	}
	motion := []world.Entry{
		entry(axes, "%.2f, %.2f m/s", c.Velocity.X, c.Velocity.Y),
		entry("turn", "%.2f rad/s", c.Turn),
	}
	if c.Drive == soccer.Wheels {
		motion = []world.Entry{entry("wheels", "%.1f rad/s", c.Wheels)}
	}
	return append(motion,
		entry("kick", "%.1f m/s at %.0f°", c.Kick, c.KickAngle/radiansPerDegree),
		entry("dribbler", "%.0f rpm", c.Dribble))
}

// Flights implements world.Inspector. Robots send each other no messages.
func (m *Match) Flights(int) ([]world.Flight, int) { return nil, 0 }
