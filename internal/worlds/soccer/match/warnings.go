package match

import (
	"math"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/soccer"
)

// farOutside is the distance beyond the walls, in metres, from which a placement is probably a mistake.
// Teams park their spare robots up to about 10 m away on purpose.
const farOutside = 20

// warnings reports each kind of probable mistake once in a run. It changes no result.
type warnings struct {
	// report may be nil.
	report func(error)
	// origin is the place of the command that is being executed, if it came from a file.
	origin source.Pos

	hasFarPlacement bool
}

// warnIfFar warns if the ball or a robot is placed far outside the walls.
func (m *Match) warnIfFar(what string, position soccer.Vec) {
	w := &m.warnings
	if w.report == nil || w.hasFarPlacement {
		return
	}
	corner := outerCorner(m.settings.Field())
	beyond := max(math.Abs(position.X)-corner.X, math.Abs(position.Y)-corner.Y)
	if beyond > farOutside {
		w.hasFarPlacement = true
		w.report(w.origin.Errorf("%s is placed %.0f m outside the walls; positions are in metres, not millimetres",
			what, beyond))
	}
}

// outerCorner returns the outer corner of the walls at +x and +y.
func outerCorner(f *soccer.Field) soccer.Vec { return f.Walls()[0].High }

// placeBall sets the ball's state on behalf of a command.
func (m *Match) placeBall(ball soccer.Ball) error {
	if err := m.pitch.SetBall(ball); err != nil {
		return err
	}
	m.warnIfFar("the ball", ball.Position)
	return nil
}

// placeRobot sets a robot's state on behalf of a command.
func (m *Match) placeRobot(id soccer.RobotID, robot soccer.Robot) error {
	if err := m.pitch.SetRobot(id, robot); err != nil {
		return err
	}
	if robot.Present {
		m.warnIfFar(id.String(), robot.Position)
	}
	return nil
}
