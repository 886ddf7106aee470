package match

import (
	"fmt"
	"math"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/soccer"
)

var teamLayout = message.MustParse(
	"id:uint8[] x:float[] y:float[] heading:float[] vx:float[] vy:float[] turn:float[] has_ball:bool[]")

// Topics gives the layout of each topic that a match publishes when it is mounted on a bus.
var Topics = map[string]message.Layout{
	"ball":   message.MustParse("position:float[3] velocity:float[3]"),
	"blue":   teamLayout,
	"yellow": teamLayout,
	"score":  message.MustParse("blue:int32 yellow:int32"),
}

// Controls lists the fields with which other modules command the robots.
var Controls = []string{"id", "yellow", "forward", "left", "vx", "vy", "turn", "kick", "kick_angle", "dribble"}

// Publish implements world.Mountable.
func (m *Match) Publish(topic string) []any {
	if team, isTeam := parseTeam(topic); isTeam {
		return m.teamMessage(team)
	}
	if topic == "ball" {
		ball := m.pitch.Ball()
		position := [3]float64{ball.Position.X, ball.Position.Y, ball.Height}
		velocity := [3]float64{ball.Velocity.X, ball.Velocity.Y, ball.Climb}
		return []any{position, velocity}
	}
	return []any{int32(m.referee.Goals[soccer.Blue]), int32(m.referee.Goals[soccer.Yellow])}
}

// teamMessage returns the values of teamLayout.
func (m *Match) teamMessage(team soccer.Team) []any {
	var numbers []uint8
	var x, y, heading, vx, vy, turn []float64
	var hasBall []bool
	for id, robot := range play.Robots(&m.pitch) {
		if id.Team != team {
			continue
		}
		numbers = append(numbers, uint8(id.Number))
		x = append(x, robot.Position.X)
		y = append(y, robot.Position.Y)
		heading = append(heading, robot.Heading)
		vx = append(vx, robot.Velocity.X)
		vy = append(vy, robot.Velocity.Y)
		turn = append(turn, robot.Turn)
		hasBall = append(hasBall, m.pitch.HasBall(id))
	}
	return []any{numbers, x, y, heading, vx, vy, turn, hasBall}
}

// Control implements world.Mountable. If the table has vx or vy, its velocities are in the field's frame.
func (m *Match) Control(t *message.Table) error {
	_, hasVX := t.Column("vx")
	_, hasVY := t.Column("vy")
	for row := range t.Rows {
		cell := func(name string) float64 {
			column, _ := t.Column(name) // A missing column reads as 0.
			return column(row)
		}
		number := cell("id")
		if number != math.Trunc(number) || number < 0 || number >= soccer.MaxRobots {
			return fmt.Errorf("got the robot id %g, want 0 to %d", number, soccer.MaxRobots-1)
		}

		c := soccer.Command{Turn: cell("turn"), Dribble: cell("dribble")}
		if hasVX || hasVY {
			c.Drive = soccer.Global
			c.Velocity = soccer.Vec{X: cell("vx"), Y: cell("vy")}
		} else {
			c.Velocity = soccer.Vec{X: cell("forward"), Y: cell("left")}
		}
		m.setKick(&c, cell("kick"), cell("kick_angle"))

		id := soccer.RobotID{Team: teamOf(cell("yellow") != 0), Number: int(number)}
		if err := m.Transmit(id, c); err != nil {
			return fmt.Errorf("robot %g: %w", number, err)
		}
	}
	return nil
}
