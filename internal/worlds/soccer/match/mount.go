package match

import (
	"fmt"
	"math"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/soccer"
)

var teamLayout = message.MustParse("id:uint8[] x:float[] y:float[] heading:float[] vx:float[] vy:float[] turn:float[] has_ball:bool[]")

// Topics and Controls are what a match has for the bus.
var (
	Topics = map[string]message.Layout{
		"ball": message.MustParse("position:float[3] velocity:float[3]"), "blue": teamLayout, "yellow": teamLayout, "score": message.MustParse("blue:int32 yellow:int32"),
	}
	Controls = []string{"id", "yellow", "forward", "left", "vx", "vy", "turn", "kick", "kick_angle", "dribble"}
)

// Publish implements world.Mountable.
func (m *Match) Publish(topic string) []any {
	team, isTeam := parseTeam(topic)
	if b := m.pitch.Ball(); topic == "ball" {
		return []any{[3]float64{b.Position.X, b.Position.Y, b.Height}, [3]float64{b.Velocity.X, b.Velocity.Y, b.Climb}}
	} else if !isTeam {
		return []any{int32(m.referee.Goals[soccer.Blue]), int32(m.referee.Goals[soccer.Yellow])}
	}
	var ids []uint8
	var columns [6][]float64
	var hasBall []bool
	for id, r := range play.Robots(&m.pitch) {
		if id.Team == team {
			ids, hasBall = append(ids, uint8(id.Number)), append(hasBall, m.pitch.HasBall(id))
			for i, x := range [...]float64{r.Position.X, r.Position.Y, r.Heading, r.Velocity.X, r.Velocity.Y, r.Turn} {
				columns[i] = append(columns[i], x)
			}
		}
	}
	return []any{ids, columns[0], columns[1], columns[2], columns[3], columns[4], columns[5], hasBall}
}

// Control implements world.Mountable. A row with vx or vy is in the field's frame.
func (m *Match) Control(t *message.Table) error {
	_, hasX := t.Column("vx")
	_, hasY := t.Column("vy")
	for row := range t.Rows {
		get := func(name string) float64 {
			number, _ := t.Column(name)
			return number(row)
		}
		c := soccer.Command{Velocity: soccer.Vec{X: get("forward"), Y: get("left")}, Turn: get("turn"), Kick: get("kick"), KickAngle: get("kick_angle"), Dribble: get("dribble")}
		if hasX || hasY {
			c.Drive, c.Velocity = soccer.Global, soccer.Vec{X: get("vx"), Y: get("vy")}
		}
		if id := get("id"); !(id >= 0 && id < soccer.MaxRobots) || id != math.Trunc(id) {
			return fmt.Errorf("got the robot id %g, want 0 to %d", id, soccer.MaxRobots-1)
		} else if err := m.Transmit(soccer.RobotID{Team: teamOf(get("yellow") != 0), Number: int(id)}, c); err != nil {
			return fmt.Errorf("robot %g: %w", id, err)
		}
	}
	return nil
}
