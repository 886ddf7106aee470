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
	if b := m.pitch.Ball(); id == idOf(ballBody) {
		return &world.Details{Facts: []world.Entry{
			entry("speed", "%.2f m/s", b.Velocity.Len()), entry("height", "%.3f m", b.Height), entry("slip", "%.2f m/s", b.Velocity.Sub(b.Spin).Len()),
		}}, true
	}
	robot := soccer.RobotID{Team: soccer.Team(id/100 - 1), Number: int(id % 100)}
	r, c := m.pitch.Robot(robot), m.pitch.Commanded(robot)
	if !r.Present {
		return nil, false
	}
	next := m.pitch // a copy tells what the wheels are doing to it
	next.Step()
	d := &world.Details{Facts: []world.Entry{
		entry("speed", "%.2f m/s", r.Velocity.Len()),
		entry("acceleration", "%.2f m/s²", next.Robot(robot).Velocity.Sub(r.Velocity).Len()/m.settings.Tick),
		entry("turn", "%.2f rad/s", r.Turn), entry("has the ball", "%v", m.pitch.HasBall(robot)),
	}}
	if c.Drive == soccer.Wheels {
		d.State = append(d.State, entry("wheels", "%.1f rad/s", c.Wheels))
	} else {
		frame := map[soccer.Drive]string{soccer.Local: "forward, left", soccer.Global: "along x, y"}[c.Drive]
		d.State = append(d.State, entry(frame, "%.2f, %.2f m/s", c.Velocity.X, c.Velocity.Y), entry("turn", "%.2f rad/s", c.Turn))
	}
	d.State = append(d.State, entry("kick", "%.1f m/s at %.0f°", c.Kick, c.KickAngle/radiansPerDegree), entry("dribbler", "%.0f rpm", c.Dribble))
	return d, true
}

// Flights implements world.Inspector. Robots send each other nothing.
func (m *Match) Flights(int) ([]world.Flight, int) { return nil, 0 }
