package match

import (
	"fmt"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

// The ball is body 0. Then come the robots, by turns of the two teams, so that a snapshot can end with the last that plays.
const (
	ballBody  = 0
	bodyCount = 1 + 2*soccer.MaxRobots
	// kickShown is for how many ticks a kick is reported, as in grSim.
	kickShown = 10
)

func robotOf(body int) soccer.RobotID {
	return soccer.RobotID{Team: soccer.Team((body - 1) % 2), Number: (body - 1) / 2}
}

// idOf gives the ball 1, blue robots 100 and up, and yellow ones 200 and up.
func idOf(body int) uint64 {
	if body == ballBody {
		return 1
	}
	return uint64(100*(int(robotOf(body).Team)+1) + robotOf(body).Number)
}

// HasJustKicked reports whether a robot's last kick is still news.
func (m *Match) HasJustKicked(id soccer.RobotID) bool {
	tick := m.LastKick(id).Tick
	return tick > 0 && m.pitch.Ticks() < tick+kickShown
}

// A journal keeps what there is to see. A nil one keeps nothing.
type journal struct {
	changes scene.Changes
	bodies  [bodyCount]scene.Body
	config  soccer.Config // that the last decor shows
}

// Watch implements world.World.
func (m *Match) Watch() (*scene.Stage, *scene.State) {
	stage := &scene.Stage{Look: "soccer", Names: []string{"ball"}}
	m.journal = &journal{}
	for body := range bodyCount {
		if m.journal.bodies[body] = m.bodyOf(body); body != ballBody {
			stage.Names = append(stage.Names, robotOf(body).String())
		}
	}
	corner := m.settings.Field().Walls()[0].High
	stage.Low, stage.High = scene.Vec{-corner.X, -corner.Y}, scene.Vec{corner.X, corner.Y, m.settings.Field().GoalHeight}
	m.journal.snap(m, m.now)
	state := &scene.State{Time: m.now, Bodies: new(m.journal.bodies)[:]}
	state.Apply(m.Changes(), m.now)
	return stage, state
}

// Changes implements world.World.
func (m *Match) Changes() *scene.Changes {
	changes := m.journal.changes
	changes.Time = max(changes.Time, m.now)
	m.journal.changes = scene.Changes{Time: changes.Time}
	return &changes
}

func (m *Match) bodyOf(body int) scene.Body {
	if body == ballBody {
		return scene.Body{ID: idOf(body), Color: sim.RGB(255, 128, 0)}
	}
	id := robotOf(body)
	return scene.Body{
		ID: idOf(body), Color: m.settings.Teams[id.Team].Color, Number: int64(id.Number), HasNumber: true,
		Stance: scene.Stance{IsGone: !m.pitch.Robot(id).Present},
	}
}

func (j *journal) say(m *Match, body uint32, format string, args ...any) {
	if j != nil {
		j.changes.Lines = append(j.changes.Lines, scene.Line{At: m.Now(), Body: body, Text: fmt.Sprintf(format, args...)})
	}
}

// snap notes where everything is.
func (j *journal) snap(m *Match, at time.Duration) {
	if j == nil {
		return
	}
	c := &j.changes
	if at > scene.BeforeStart {
		c.Time = max(c.Time, at)
	} else {
		c.Time = at
	}
	shown := 1
	for body := range bodyCount {
		now, was := m.bodyOf(body), &j.bodies[body]
		if now.IsGone != was.IsGone {
			c.Places = append(c.Places, scene.Place{At: at, Body: uint32(body), ID: now.ID, Stance: now.Stance})
		}
		if now.Color != was.Color {
			c.Paints = append(c.Paints, scene.Paint{At: at, Body: uint32(body), Color: now.Color})
		}
		if *was = now; !now.IsGone {
			shown = body + 1
		}
	}
	b := m.pitch.Ball()
	snapshot := scene.Snapshot{At: at, Spots: make([]scene.Spot, shown)}
	snapshot.Spots[ballBody] = scene.Spot{X: float32(b.Position.X), Y: float32(b.Position.Y), Z: float32(b.Height)}
	for body := 1; body < shown; body++ {
		snapshot.Spots[body] = m.spotOf(robotOf(body))
	}
	if config := m.pitch.Config(); config != j.config {
		j.config, snapshot.Decor = config, decorOf(&config)
	}
	c.Snapshots = append(c.Snapshots, snapshot)
}

func (m *Match) spotOf(id soccer.RobotID) scene.Spot {
	r := m.pitch.Robot(id)
	s := scene.Spot{X: float32(r.Position.X), Y: float32(r.Position.Y), Heading: float32(r.Heading), Figure: 1 + uint8(id.Team)}
	if m.pitch.HasBall(id) {
		s.Lights |= scene.HasBall
	}
	if m.pitch.Commanded(id).Dribble > 0 {
		s.Lights |= scene.Dribbles
	}
	if m.HasJustKicked(id) {
		s.Lights |= scene.Kicks
	}
	return s
}
