package match

import (
	"fmt"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/soccer"
)

// In the scene, the ball is body 0. The robots follow as blue 0, yellow 0, blue 1 and so on, so that a
// snapshot of small teams can leave out the rest.
const (
	ballBody  = 0
	bodyCount = 1 + 2*soccer.MaxRobots
)

// The ball's id in the viewer is 1. Blue robots have ids from 100 up, and yellow ones from 200 up.
const (
	ballID     = 1
	idsPerTeam = 100
)

func robotOfBody(body int) soccer.RobotID {
	return soccer.RobotID{Team: soccer.Team((body - 1) % 2), Number: (body - 1) / 2}
}

func sceneID(id soccer.RobotID) uint64 { return uint64(idsPerTeam*(int(id.Team)+1) + id.Number) }

// robotOfSceneID is the inverse of sceneID. For any other id it returns a robot that cannot exist.
func robotOfSceneID(id uint64) soccer.RobotID {
	return soccer.RobotID{Team: soccer.Team(id/idsPerTeam - 1), Number: int(id % idsPerTeam)}
}

// A journal collects the changes of the scene, for the viewer and the recorder.
type journal struct {
	changes scene.Changes
	// bodies, config and scoreboard are as the journal last reported them.
	bodies     [bodyCount]scene.Body
	config     soccer.Config
	scoreboard scoreboard
}

// Watch implements world.World.
func (m *Match) Watch() (*scene.Stage, *scene.State) {
	field := m.settings.Field()
	corner := outerCorner(field)
	stage := &scene.Stage{
		Look:  "soccer",
		Names: []string{"ball"},
		Low:   scene.Vec{-corner.X, -corner.Y},
		High:  scene.Vec{corner.X, corner.Y, field.GoalHeight},
	}
	m.journal = &journal{}
	for body := range bodyCount {
		m.journal.bodies[body] = m.sceneBody(body)
		if body != ballBody {
			stage.Names = append(stage.Names, robotOfBody(body).String())
		}
	}

	m.recordSnapshot(m.now)
	state := &scene.State{Time: m.now, Bodies: slices.Clone(m.journal.bodies[:])}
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

func (m *Match) sceneBody(body int) scene.Body {
	if body == ballBody {
		return scene.Body{ID: ballID, Color: ballColor}
	}
	id := robotOfBody(body)
	return scene.Body{
		ID:        sceneID(id),
		Color:     m.settings.Teams[id.Team].Color,
		Number:    int64(id.Number),
		HasNumber: true,
		Placement: scene.Placement{IsGone: !m.pitch.Robot(id).Present},
	}
}

// log adds a line to the viewer's log, if the match is watched.
func (m *Match) log(format string, args ...any) {
	if m.journal == nil {
		return
	}
	line := scene.Line{At: m.Now(), Body: ballBody, Text: fmt.Sprintf(format, args...)}
	m.journal.changes.Lines = append(m.journal.changes.Lines, line)
}

// recordSnapshot adds the positions of all bodies to the journal, if the match is watched.
func (m *Match) recordSnapshot(at time.Duration) {
	j := m.journal
	if j == nil {
		return
	}
	if at > scene.BeforeStart {
		j.changes.Time = max(j.changes.Time, at)
	} else {
		j.changes.Time = at
	}

	lastPresent := ballBody
	for body := range bodyCount {
		now := m.sceneBody(body)
		j.updateBody(at, body, now)
		if !now.IsGone {
			lastPresent = body
		}
	}

	ball := m.pitch.Ball()
	states := make([]scene.BodyState, lastPresent+1)
	states[ballBody] = scene.BodyState{
		X: float32(ball.Position.X),
		Y: float32(ball.Position.Y),
		Z: float32(ball.Height),
	}
	for body := ballBody + 1; body <= lastPresent; body++ {
		states[body] = m.robotState(robotOfBody(body))
	}
	snapshot := scene.Snapshot{At: at, BodyStates: states}
	config := m.pitch.Config()
	board := m.scoreboard()
	if config != j.config || board != j.scoreboard {
		j.config = config
		j.scoreboard = board
		snapshot.Decor = decorOf(&config)
		snapshot.Decor.Notes = board.notes()
	}
	j.changes.Snapshots = append(j.changes.Snapshots, snapshot)
}

// updateBody records that a body has come, gone or changed its colour, if it has.
func (j *journal) updateBody(at time.Duration, body int, now scene.Body) {
	c, before := &j.changes, &j.bodies[body]
	if now.IsGone != before.IsGone {
		c.Places = append(c.Places, scene.Place{At: at, Body: uint32(body), ID: now.ID, Placement: now.Placement})
	}
	if now.Color != before.Color {
		c.Paints = append(c.Paints, scene.Paint{At: at, Body: uint32(body), Color: now.Color})
	}
	*before = now
}

// robotState returns a robot's pose, and the lights that show what it does with the ball.
func (m *Match) robotState(id soccer.RobotID) scene.BodyState {
	robot := m.pitch.Robot(id)
	state := scene.BodyState{
		X:       float32(robot.Position.X),
		Y:       float32(robot.Position.Y),
		Heading: float32(robot.Heading),
		Figure:  firstRobotFigure + uint8(id.Team),
	}
	if m.pitch.HasBall(id) {
		state.Lights |= scene.HasBall
	}
	if m.pitch.Commanded(id).Dribble > 0 {
		state.Lights |= scene.Dribbles
	}
	if m.HasJustKicked(id) {
		state.Lights |= scene.Kicks
	}
	return state
}
